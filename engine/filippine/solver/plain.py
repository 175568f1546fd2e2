"""The plain engine: a filippine as python-constraint's manual would have it written.

Each row is a variable. Its domain is the words that fit it. No word may be used twice, and equal numbers hold
equal letters. The library enumerates the fills. If there is no second one, the first is the only one.

Nothing here is clever, so that it can be trusted. The tuned engine is checked against it.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

from constraint import AllDifferentConstraint, BacktrackingSolver, Problem

from filippine.solver.clock import Clock
from filippine.solver.model import Number, SlotId

Word = tuple[str, ...]
"""The letter in each cell."""


class PlainRow(NamedTuple):
    candidates: Sequence[Word]
    cell_of: Mapping[Number, int]
    """Where each of its numbers stands."""
    may_repeat_a_word: bool


class PlainPuzzle(NamedTuple):
    rows: Mapping[SlotId, PlainRow]
    distinct: Collection[Number]
    """The numbers that must hold different letters."""


def fills(puzzle: PlainPuzzle, clock: Clock) -> Iterator[dict[SlotId, Word]]:
    if not puzzle.rows:
        return iter([{}])
    if not all(row.candidates for row in puzzle.rows.values()):
        return iter([])

    problem = Problem(BacktrackingSolver())
    for name, row in puzzle.rows.items():
        clock.check()
        problem.addVariable(name, row.candidates[::-1])  # the library tries the last value first

    if different := [name for name, row in puzzle.rows.items() if not row.may_repeat_a_word]:
        problem.addConstraint(_NoWordTwice(clock), different)

    numbered = [name for name, row in puzzle.rows.items() if row.cell_of]
    for one, other in combinations_with_replacement(numbered, 2):
        clock.check()
        if agree := _rule_of_numbers(puzzle.rows[one], puzzle.rows[other], puzzle.distinct, clock):
            if one == other:
                problem.addConstraint(lambda word, agree=agree: agree(word, word), [one])
            else:
                problem.addConstraint(agree, [one, other])

    solutions: Iterator[dict[SlotId, Word]] = problem.getSolutionIter()
    return solutions


def _rule_of_numbers(
    one: PlainRow, other: PlainRow, distinct: Collection[Number], clock: Clock
) -> Callable[[Word, Word], bool] | None:
    """What the numbers demand of two rows' words, if anything."""
    equal, unequal = [], []
    for (number, cell), (other_number, other_cell) in product(one.cell_of.items(), other.cell_of.items()):
        if number == other_number:
            equal.append((cell, other_cell))
        elif number in distinct and other_number in distinct:
            unequal.append((cell, other_cell))

    def agree(word: Word, other_word: Word) -> bool:
        clock.check()
        return all(word[a] == other_word[b] for a, b in equal) and all(
            word[a] != other_word[b] for a, b in unequal
        )

    return agree if equal or unequal else None


class _NoWordTwice(AllDifferentConstraint):  # type: ignore[misc]
    """The library's own, under the time limit. It may not look ahead, which scans domains unchecked."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def __call__(self, variables: Any, domains: Any, assignments: Any, forwardcheck: Any = False) -> bool:
        self._clock.check()
        return bool(super().__call__(variables, domains, assignments))
