"""Rule out letters by following all partial letterings at once, in arrays: a generic join of the rows' words.

Propagation looks at one row at a time, so on a densely numbered grid with nothing given it rules out next to
nothing, and a search must guess. But where a few rows share many numbers, few letterings suit them all.
The join takes the numbers one by one, and keeps each lettering that every row has a word for. It ignores the
pools, so it keeps too much and never too little.

Where the letterings become too many, it goes on with those that leave the most words. From there on it proves
nothing, but it often comes upon a fill.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from filippine.bitsets import bitset
from filippine.solver.columns import LetterSet
from filippine.solver.matching import Variable
from filippine.solver.tuned.letterings import Indexes, Letterings, Level, likeliest_first
from filippine.solver.tuned.planning import plan
from filippine.solver.tuned.propagation import DeadEndError, Propagator

_LETTERINGS_FOR_EACH_ORDER = 7000
"""A larger join is worth a wider search for its plan."""
_COLLAPSE = 50
"""Once the letterings are this many times fewer than at their peak, the tangle has been passed."""
_MOST_AFTER_A_COLLAPSE = 2000
"""Past the tangle, a search does better than a join that grows again."""
_THINNING = 8
"""How many times fewer letterings are followed once not all can be."""
_LETTERINGS_IN_A_LEAD = 20
_LETTERINGS_IN_A_CHECK = 60
"""So many take about as long as a descent does between two looks at the clock."""


class Findings(NamedTuple):
    possible: dict[Variable, LetterSet]
    """No fill gives these numbers any other letter."""
    likely: dict[Variable, LetterSet]
    """Where to look for a fill first. It is empty if there is no better lead than `possible`."""


def join(propagator: Propagator, most_letterings: int) -> Findings:
    """Raises DeadEndError if no lettering survives."""
    clock, letterings, levels = propagator.clock, Letterings(propagator), list[Level]()
    beam = most_letterings // _LETTERINGS_FOR_EACH_ORDER + 1
    numbers = plan(propagator.network, propagator.state.sizes, beam, clock)
    peak, has_collapsed = 1, False
    for number in numbers:
        clock.check(letterings.size // _LETTERINGS_IN_A_CHECK + 1)
        if (step := letterings.step(number)) is None or step.size > most_letterings:
            break
        if not step.size:
            raise DeadEndError([number])
        levels.append(letterings.take(step))
        peak = max(peak, step.size)
        if step.size * _COLLAPSE <= peak:
            has_collapsed, most_letterings = True, max(_MOST_AFTER_A_COLLAPSE, 4 * step.size)
    possible = _letters_of(levels)
    if has_collapsed or len(levels) == len(numbers):
        return Findings(possible, {})

    for number in numbers[len(levels) :]:
        clock.check(letterings.size // _LETTERINGS_IN_A_CHECK + 1)
        if (step := letterings.step(number)) is None or not step.size:
            return Findings(possible, {})
        if step.size > most_letterings // _THINNING:
            step.keep_likeliest(letterings.likelihoods(), most_letterings // _THINNING)
        levels.append(letterings.take(step))
    best = likeliest_first(letterings.likelihoods())[:_LETTERINGS_IN_A_LEAD]
    return Findings(possible, _letters_of(levels, best))


def _letters_of(levels: Sequence[Level], chosen: Indexes | None = None) -> dict[Variable, LetterSet]:
    """The letters on the way back from some of the last level's letterings, by default from all."""
    found = {}
    for level in reversed(levels):
        if chosen is None:
            chosen = np.arange(len(level.parents))
        found[level.number] = bitset(np.flatnonzero(np.bincount(level.letters[chosen])).tolist())
        chosen = np.flatnonzero(np.bincount(level.parents[chosen]))
    return found
