from hypothesis import settings

import filippine

slow_property = settings(max_examples=settings().max_examples // 3)
"""For a property that builds several indexes for each example."""


def read(words, **reading):
    """Every entry, and the warnings of every doubtful line that has a reading."""
    return filippine.match(".+", filippine.Lexicon(words, **reading), regex=True)


def listed(text, name="w.txt"):
    """In these tests ¶ ends a line."""
    return filippine.Text(text.replace("¶", "\n") + "\n", name)


def reading(text, name="w.txt", **options):
    return read(listed(text, name), **options)


def entries(found):
    """In list order, each as `word`, `word=clue` or `word=clue=score`."""
    return [
        "=".join([entry.word, entry.clue or "", "" if entry.score is None else f"{entry.score:g}"]).rstrip(
            "="
        )
        for entry in sorted(found.entries, key=lambda entry: entry.line)
    ]


def question_in(found):
    """The warning that the list was not understood, if there is one."""
    return next((warning for warning in found.warnings if "The first entries were read as" in warning), None)
