"""Making each kind of puzzle, beside an ordinary column from the same words."""

import time
from collections.abc import Iterator
from statistics import median

import filippine
from benchmarks.report import Table, verify
from filippine_models.making import MakeOptions

_SHORT = "Golden harvest"
_SENTENCE = "A journey of a thousand miles begins with a single step"
_QUOTATION = (
    "It is a truth universally acknowledged, that a single man in possession of a good fortune must be in "
    "want of a wife"
)


def _jobs() -> Iterator[tuple[str, str, MakeOptions]]:
    """The first is the peer."""
    yield "a column", _SHORT, {}
    yield "vertical", _SHORT, {"vertical": True}
    yield "first letters", _SHORT, {"at": 1}
    yield "first and last", _SHORT, {"at": "1,last"}
    yield "a rectangle", _SHORT, {"at": 3, "min_length": 7, "max_length": 7}
    yield "a diagonal", _SHORT, {"at": "diagonal"}
    yield "scattered", _SENTENCE, {"kind": "scattered"}
    yield "scattered, long", _QUOTATION, {"kind": "scattered"}
    yield "scattered, long, in 8 rows", _QUOTATION, {"kind": "scattered", "rows": 8}
    yield "a double acrostic", _QUOTATION, {"kind": "acrostic", "source": "Austen, first line"}


def run(words: list[str] | None, seeds: int) -> Table:
    """Without `words` it takes the built-in English ones."""
    lexicon = filippine.Lexicon(words) if words else filippine.Lexicon()
    filippine.make(_SHORT, lexicon, lang="en")
    if not words:
        # No word with a built-in clue is so long, so this loads wordfreq and the thesaurus.
        filippine.make(_SHORT, lexicon, lang="en", min_length=13)
    table, column = Table("making", "Making each kind, in processor seconds with the words loaded"), 0.0
    for kind, secret, options in _jobs():
        try:
            runs = [_timed(secret, lexicon, {**options, "seed": seed, "lang": "en"}) for seed in range(seeds)]
        except (filippine.ImpossibleError, filippine.OutOfTimeError):
            verify(words is not None, f"the built-in words make {kind}")
            continue
        seconds, made = median(each for each, _ in runs), runs[0][1]
        column = column or seconds
        table.rows.append(
            {
                "kind": kind,
                "letters": len(made.secret),
                "rows": len(made.words),
                "seconds": seconds,
                "÷ a column": seconds / column,
            }
        )
    verify(bool(table.rows), "the words make some kind of puzzle")
    return table


def _timed(
    secret: str, lexicon: filippine.Lexicon, options: MakeOptions
) -> tuple[float, filippine.MadePuzzle]:
    start = time.process_time()
    made = filippine.make(secret, lexicon, **options)
    seconds = time.process_time() - start
    verify(made.phrase == secret.lower(), f"the puzzle spells {secret}")
    return seconds, made
