"""What a sheet and a page tell their solver about the puzzle in hand, in the words of `sheet_labels`."""

import unicodedata
from collections.abc import Mapping, Sequence

from filippine.spelling.profiles import profile_of
from filippine.spelling.speller import Speller, speller_for
from filippine_models.puzzle import Puzzle

Labels = Mapping[str, str]


def secret_titles(puzzle: Puzzle, labels: Labels) -> list[str]:
    """One for each secret of the layout. A column beside a scattered secret shares that one's title."""
    titles = [labels["quotation"], labels["source"]] if puzzle.kind == "acrostic" else [labels["secret"], ""]
    return titles[: len(puzzle.whole_secrets)]


def how_to_play(puzzle: Puzzle, labels: Labels, word_bank: Sequence[str] = ()) -> list[str]:
    """Where the words go, and how the secret is read."""
    filling = "how_with_word_bank" if word_bank else "how_with_clues"
    sentences = [labels[f"{filling}_down" if puzzle.vertical else filling]]
    if puzzle.secret:
        sentences.append(labels[f"how_to_read_{puzzle.kind}"])
    return sentences


def number_rules(puzzle: Puzzle, labels: Labels) -> list[str]:
    sentences = []
    if any(len(places) > 1 for places in puzzle.numbered.values()):
        sentences.append(labels["numbers"])
    if puzzle.rules.distinct_numbers and len(puzzle.numbered) > 1:
        sentences.append(labels["different_numbers"])
    return sentences


def spelling_rules(puzzle: Puzzle, labels: Labels, word_bank: Sequence[str] = ()) -> list[str]:
    """That IJ takes one box, or that Ü is UE, unless the words are known to have no such letter.

    A sentence names all such letters of the language, so it does not tell which of them an answer has.
    """
    speller, words = speller_for(puzzle.rules), [*word_bank, *(puzzle.answers or ())]
    sentences = []
    cells = {cell for word in words for cell in speller.cells(word)}
    if speller.digraphs and (not words or not cells.isdisjoint(speller.digraphs)):
        template = labels["one_box" if len(speller.digraphs) == 1 else "one_box_each"]
        sentences.append(template.format(", ".join(map(speller.capital, speller.digraphs))))
    respelled = _respelled_letters(speller)
    if _may_be_respelled(puzzle, words, respelled):
        pairs = (f"{letter}\u00a0=\u00a0{text}" for letter, text in _in_capitals(respelled, speller))
        sentences.append(labels["respelled"].format(", ".join(pairs)))
    return sentences


def _respelled_letters(speller: Speller) -> dict[str, str]:
    """The small letters that these rules write as others. The ligature ĳ is only a way to type its cell."""
    profile = profile_of(speller.lang)
    return {
        letter: text
        for letter, text in {**profile.umlauts, **profile.respell}.items()
        if letter == letter.lower() and speller.cells(letter) == tuple(text)
    }


def _may_be_respelled(puzzle: Puzzle, words: Sequence[str], respelled: Mapping[str, str]) -> bool:
    """Umlauts are in everyday words, so where the spelling is unknown they count. English œ does not."""
    speller = speller_for(puzzle.rules)
    umlauts = [respelled[letter] for letter in profile_of(speller.lang).umlauts if letter in respelled]
    if not words:
        return bool(umlauts)
    if not respelled.keys().isdisjoint(unicodedata.normalize("NFC", "".join(words)).lower()):
        return True
    # Only the cells of a secret are saved, so its UE may have been Ü.
    rows = list(map(speller.cells, puzzle.answers or ()))
    secret = "".join(rows[r][c] for r, c in puzzle.secret) if rows else ""
    return any(text in secret for text in umlauts)


def _in_capitals(respelled: Mapping[str, str], speller: Speller) -> list[tuple[str, str]]:
    return [(speller.capital(letter), speller.capital(text)) for letter, text in respelled.items()]
