"""The rivals of an answer: the other words that fit its row when all other rows are right.

This takes no search, so it also serves a key with unlisted answers, and a puzzle without a verdict.
"""

from collections.abc import Iterator, Sequence

from filippine.bitsets import bitset, lowest, without
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import Candidates, WordSet
from filippine.solver.clock import Clock
from filippine.solver.model import RowIndex
from filippine.spelling.phrases import secret_words
from filippine_models.puzzle import Cell, Row

Letters = Sequence[tuple[str, ...]]
"""The letters of each row."""


def rivals_of(prepared: PreparedPuzzle, key: Letters, r: RowIndex, own: Candidates, clock: Clock) -> WordSet:
    """For a key that keeps the rules. Only a secret list takes time, and can raise OutOfTimeError."""
    if prepared.puzzle.rows[r].known is not None:
        return 0
    taken = [key[r]] if prepared.puzzle.rules.allow_reuse else key
    found = (prepared.index.find(word) for word in taken if len(word) == len(key[r]))
    words = without(own.words, bitset(word for word in found if word is not None))
    words = _keeping_the_numbers(prepared, key, r, own, words)
    if prepared.secret_index is None:
        return words
    rivals = 0
    for alike in _split_by_letters(own, words, [c for row, c in prepared.puzzle.secret if row == r]):
        clock.check()
        if spells_a_listed_secret(prepared, [*key[:r], own.cells(lowest(alike)), *key[r + 1 :]]):
            rivals |= alike
    return rivals


def spells_a_listed_secret(prepared: PreparedPuzzle, letters: Letters) -> bool:
    """True too if there is no secret list."""
    if (index := prepared.secret_index) is None:
        return True
    rows = (
        Row(tuple(Cell(letters[place[0]][place[1]]) if place else cell for cell, place in word))
        for word in secret_words(prepared.puzzle, index.speller)
    )
    return all(index.of_length(len(row.cells)).fitting(row) for row in rows)


def _keeping_the_numbers(
    prepared: PreparedPuzzle, key: Letters, r: RowIndex, own: Candidates, words: WordSet
) -> WordSet:
    puzzle = prepared.puzzle
    elsewhere = {
        number: key[row][c] for number, places in puzzle.numbered.items() for row, c in places if row != r
    }
    for c, cell in enumerate(puzzle.rows[r].cells):
        if cell.number in elsewhere:
            words &= own.having(c, key[r][c])
        elif cell.number is not None and puzzle.rules.distinct_numbers:
            for letter in elsewhere.values():
                words = without(words, own.having(c, letter))
    return words


def _split_by_letters(own: Candidates, words: WordSet, cells: Sequence[int]) -> Iterator[WordSet]:
    """Into sets of words that agree in these cells."""
    while words:
        letters, alike = own.cells(lowest(words)), words
        for c in cells:
            alike &= own.having(c, letters[c])
        yield alike
        words ^= alike
