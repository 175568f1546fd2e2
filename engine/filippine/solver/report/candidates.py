"""The words that fit one row of a puzzle, with the letters that the other rows already give it."""

from itertools import islice

from filippine.bitsets import members
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.lazy_entries import LazyEntries
from filippine.solver.clock import Clock
from filippine_models.entry import Matches


def candidates_of(prepared: PreparedPuzzle, r: int, limit: int | None, clock: Clock) -> Matches:
    row = prepared.puzzle.rows[r]
    same_length = prepared.index.of_length(len(row.cells))
    words = same_length.fitting(row, distinct_numbers=prepared.puzzle.rules.distinct_numbers)
    for cell, letter in _letters_from_other_rows(prepared, r):
        words &= same_length.having(cell, letter)
    count, numbers, spellings = words.bit_count(), [], []
    for word in islice(members(words), count if limit is None else min(limit, count)):
        clock.check()
        numbers.append(same_length.line_of(word, row.breaks))
        spellings.append(prepared.index.word_at(numbers[-1]))
    return Matches(
        count,
        tuple(spellings),
        LazyEntries(prepared.index, numbers),
        prepared.warnings,
        prepared.lists,
        prepared.rules,
    )


def _letters_from_other_rows(prepared: PreparedPuzzle, r: int) -> list[tuple[int, str]]:
    puzzle = prepared.puzzle
    return [
        (cell, letter)
        for cell, own in enumerate(puzzle.rows[r].cells)
        if own.number is not None
        for other, at in puzzle.numbered[own.number]
        if other != r and (letter := prepared.written(other)[at])
    ]
