"""The consistent fill believed most, by branch and bound through the constraint engine's backtracking.

Every factor may also stay blank, at a price, so there is always a fill and one odd row spoils no other.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from filippine.bitsets import lowest, members, without
from filippine.guessing.inference.factor import Tie
from filippine.solver.clock import Clock
from filippine.solver.tuned import backtracking
from filippine_models.errors import OutOfTimeError

MOST_STEPS = 1500
"""Beyond the first descent. Unlike seconds, these give the same fill on every machine."""


class Choice(NamedTuple):
    """One thing that a slot can hold."""

    score: float
    letters: dict[Tie, int]
    """Empty for a blank."""
    exclusive: frozenset[Hashable] = frozenset()
    """What no other slot's choice may have too, such as the word."""


def best_fill(slots: Sequence[Sequence[Choice]], distinct: Sequence[Tie], clock: Clock) -> list[int]:
    """A place in each slot's choices, which come best first and include a blank.

    With no time left it is the first fill found, which takes no backtracking.
    """
    strategy = _BranchAndBound(slots, frozenset(distinct), clock)
    best: dict[int, int] = {}
    with suppress(OutOfTimeError):
        for fill in backtracking.solutions(range(len(slots)), strategy):
            best = dict(fill)
            strategy.must_beat(sum(slots[slot][choice].score for slot, choice in best.items()))
    return [best[slot] for slot in range(len(slots))]


class _SearchNode(NamedTuple):
    score: float
    left: dict[int, int]
    """For each open slot, the bitset of its choices that agree with those made."""


class _BranchAndBound:
    """A `backtracking.Strategy`."""

    def __init__(self, slots: Sequence[Sequence[Choice]], distinct: frozenset[Tie], clock: Clock) -> None:
        self._slots = slots
        self._distinct = distinct
        self._clock = clock
        self._to_beat = -inf
        self._steps_left = MOST_STEPS
        self._states = [
            _SearchNode(0.0, {slot: (1 << len(choices)) - 1 for slot, choices in enumerate(slots)})
        ]
        self._with_letter: dict[Tie, dict[int, dict[int, int]]] = {}
        """By tie, slot and letter: a bitset of choices."""
        self._with_exclusive: dict[Hashable, dict[int, int]] = {}
        for slot, choices in enumerate(slots):
            for at, choice in enumerate(choices):
                for tie, letter in choice.letters.items():
                    by_letter = self._with_letter.setdefault(tie, {}).setdefault(slot, {})
                    by_letter[letter] = by_letter.get(letter, 0) | 1 << at
                for item in choice.exclusive:
                    by_slot = self._with_exclusive.setdefault(item, {})
                    by_slot[slot] = by_slot.get(slot, 0) | 1 << at

    def must_beat(self, score: float) -> None:
        self._to_beat = score

    def next_variable(self) -> int | None:
        """The surest."""
        left = self._states[-1].left
        return max(left, key=lambda slot: self._best_score(slot, left[slot]), default=None)

    def values_of(self, variable: int) -> Iterator[int]:
        return members(self._states[-1].left[variable])

    def back_to(self, depth: int) -> None:
        del self._states[depth + 1 :]

    def assign(self, variable: int, value: int) -> bool:
        state, choice = self._states[-1], self._slots[variable][value]
        left = {slot: choices for slot, choices in state.left.items() if slot != variable}
        score = state.score + choice.score
        if not self._can_beat(score, left):
            return False
        self._take_a_step()
        for slot, clashing in self._clashes(choice):
            if slot in left:
                left[slot] = without(left[slot], clashing)
        if not self._can_beat(score, left):
            return False
        self._states.append(_SearchNode(score, left))
        return True

    def _take_a_step(self) -> None:
        if self._to_beat > -inf:
            self._clock.check()
            self._steps_left -= 1
            if self._steps_left < 0:
                raise OutOfTimeError  # the caller settles for the best fill so far

    def _can_beat(self, score: float, left: dict[int, int]) -> bool:
        return score + sum(map(self._best_score, left, left.values())) > self._to_beat + 1e-9

    def _best_score(self, slot: int, choices: int) -> float:
        return self._slots[slot][lowest(choices)].score

    def _clashes(self, choice: Choice) -> Iterator[tuple[int, int]]:
        """Slots, each with a bitset of choices that this one rules out."""
        for tie, letter in choice.letters.items():
            for slot, by_letter in self._with_letter[tie].items():
                yield slot, sum(by_letter.values()) - by_letter.get(letter, 0)
            if tie not in self._distinct:
                continue
            for other in self._distinct - {tie}:
                for slot, by_letter in self._with_letter.get(other, {}).items():
                    yield slot, by_letter.get(letter, 0)
        for item in choice.exclusive:
            yield from self._with_exclusive[item].items()
