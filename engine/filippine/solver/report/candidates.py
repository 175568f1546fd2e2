"""The words that fit one row of a puzzle, with the letters that the other rows already give it."""

from itertools import islice

from filippine.bitsets import members
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.lazy_entries import LazyEntries
from filippine.solver.clock import Clock
from filippine_models.entry import Matches


def candidates_of(job: PreparedPuzzle, r: int, limit: int | None, clock: Clock) -> Matches:
    row = job.puzzle.rows[r]
    same_length = job.index.of_length(len(row.cells))
    words = same_length.fitting(row, distinct_numbers=job.puzzle.rules.distinct_numbers)
    for cell, letter in _letters_from_other_rows(job, r):
        words &= same_length.having(cell, letter)
    count, numbers, spellings = words.bit_count(), [], []
    for word in islice(members(words), count if limit is None else min(limit, count)):
        clock.check()
        numbers.append(same_length.line_of(word, row.breaks))
        spellings.append(job.index.word_at(numbers[-1]))
    return Matches(
        count, tuple(spellings), LazyEntries(job.index, numbers), job.warnings, job.lists, job.rules
    )


def _letters_from_other_rows(job: PreparedPuzzle, r: int) -> list[tuple[int, str]]:
    puzzle = job.puzzle
    return [
        (cell, letter)
        for cell, own in enumerate(puzzle.rows[r].cells)
        if own.number is not None
        for other, at in puzzle.numbered[own.number]
        if other != r and (letter := job.written(other)[at])
    ]
