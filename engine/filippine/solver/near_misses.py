"""For a row that nothing fits: the words that almost do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from filippine.bitsets import members, without
from filippine.lexicon.candidates import WordSet
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import message
from filippine.spelling.speller import without_accents
from filippine_models.puzzle import Cell, Row
from filippine_models.result import NearMiss

_EXAMPLES_OF_EACH_KIND = 3


def near_misses(row: Row, index: MergedIndex) -> tuple[NearMiss, ...]:
    found = []
    shown: dict[int, WordSet] = {}
    for kind, length, words in _loosened(row, index):
        for word in islice(members(without(words, shown.get(length, 0))), _EXAMPLES_OF_EACH_KIND):
            entry = index.entry(length, word)
            found.append(NearMiss(entry.word, entry.line, entry.source, kind))
        shown[length] = shown.get(length, 0) | words
    return tuple(found)


def _loosened(row: Row, index: MergedIndex) -> Iterator[tuple[str, int, WordSet]]:
    cells, size = row.cells, len(row.cells)
    given = [at for at, cell in enumerate(cells) if cell.given]

    def fitting(*variants: tuple[Cell, ...]) -> WordSet:
        words = 0
        for variant in variants:
            words |= index.of_length(len(variant)).fitting(Row(variant))
        return words

    yield message("solver.other_word_breaks"), size, fitting(cells) if row.breaks else 0
    for at, (first, second) in enumerate(pairwise(cells)):
        if (joined := f"{first.given}{second.given}") in index.speller.digraphs:
            merged = (*cells[:at], Cell(joined), *cells[at + 2 :])
            yield message("solver.as_one_cell", letters=joined), size - 1, fitting(merged)

    same_length = index.of_length(size)
    accented = fitting(tuple(replace(cell, given=None) for cell in cells))
    for at in given:
        bare = without_accents(cells[at].given or "")
        # Words with different letters in one cell are disjoint, so their sum is their union.
        accented &= sum(
            words for letter, words in same_length.letters(at).items() if without_accents(letter) == bare
        )
    yield message("solver.another_accent"), size, accented

    fixed = [at for at, cell in enumerate(cells) if cell.given or cell.number is not None]
    blanked = [(*cells[:at], Cell(), *cells[at + 1 :]) for at in fixed]
    yield message("solver.one_letter_off"), size, fitting(*blanked)
    longer = [(*cells[:at], Cell(), *cells[at:]) for at in (size, *fixed)]
    yield message("solver.one_cell_longer"), size + 1, fitting(*longer)
    blanks = [at for at in range(size) if at not in fixed and (at == 0 or at - 1 in fixed) and size > 1]
    shorter = [cells[:at] + cells[at + 1 :] for at in blanks]
    yield message("solver.one_cell_shorter"), size - 1, fitting(*shorter)
