"""Rule out letters by a generic join of the rows' words, which extends all partial assignments at once.

Propagation looks at one row at a time, so on a densely numbered grid with nothing given it rules out next to
nothing, and a search must guess. But where a few rows share many numbers, few assignments suit them all.
The join takes the numbers one by one, and keeps each assignment that every row has a word for. It ignores
the pools, so it keeps too much and never too little.

Where the assignments become too many, it goes on as a beam search with those that leave the most words. That
proves nothing, but it often finds a fill.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from filippine.bitsets import bitset
from filippine.solver.columns import LetterSet
from filippine.solver.matching import Variable
from filippine.solver.tuned.assignments import Indexes, Level, PartialAssignments, likeliest_first
from filippine.solver.tuned.join_order import plan
from filippine.solver.tuned.propagation import DeadEndError, Propagator

_ASSIGNMENTS_FOR_EACH_ORDER = 7000
"""A larger join is worth a wider search for its plan."""
_COLLAPSE = 50
"""Once the assignments are this many times fewer than at their peak, the hard part is over."""
_MOST_AFTER_A_COLLAPSE = 2000
"""From there on, a search does better than a join that grows again."""
_THINNING = 8
"""How many times fewer assignments are followed once not all can be."""
_LIKELY_ASSIGNMENTS = 20
_ASSIGNMENTS_IN_A_CHECK = 60
"""So many take about as long as a search does between two checks of the clock."""


class JoinResult(NamedTuple):
    possible: dict[Variable, LetterSet]
    """No fill gives these numbers any other letter."""
    likely: dict[Variable, LetterSet]
    """Where to look for a fill first. Empty if the join knows no more than `possible`."""


def join(propagator: Propagator, most_assignments: int) -> JoinResult:
    """Raises DeadEndError if no assignment survives."""
    clock, assignments, levels = propagator.clock, PartialAssignments(propagator), list[Level]()
    beam = most_assignments // _ASSIGNMENTS_FOR_EACH_ORDER + 1
    numbers = plan(propagator.graph, propagator.state.sizes, beam, clock)
    peak, has_collapsed = 1, False
    for number in numbers:
        clock.check(assignments.size // _ASSIGNMENTS_IN_A_CHECK + 1)
        if (step := assignments.step(number)) is None or step.size > most_assignments:
            break
        if not step.size:
            raise DeadEndError([number])
        levels.append(assignments.take(step))
        peak = max(peak, step.size)
        if step.size * _COLLAPSE <= peak:
            has_collapsed, most_assignments = True, max(_MOST_AFTER_A_COLLAPSE, 4 * step.size)
    possible = _letters_of(levels)
    if has_collapsed or len(levels) == len(numbers):
        return JoinResult(possible, {})

    for number in numbers[len(levels) :]:
        clock.check(assignments.size // _ASSIGNMENTS_IN_A_CHECK + 1)
        if (step := assignments.step(number)) is None or not step.size:
            return JoinResult(possible, {})
        if step.size > most_assignments // _THINNING:
            step.keep_likeliest(assignments.likelihoods(), most_assignments // _THINNING)
        levels.append(assignments.take(step))
    best = likeliest_first(assignments.likelihoods())[:_LIKELY_ASSIGNMENTS]
    return JoinResult(possible, _letters_of(levels, best))


def _letters_of(levels: Sequence[Level], chosen: Indexes | None = None) -> dict[Variable, LetterSet]:
    """The letters on the way back from some of the last level's assignments, by default from all."""
    found = {}
    for level in reversed(levels):
        if chosen is None:
            chosen = np.arange(len(level.parents))
        found[level.number] = bitset(np.flatnonzero(np.bincount(level.letters[chosen])).tolist())
        chosen = np.flatnonzero(np.bincount(level.parents[chosen]))
    return found
