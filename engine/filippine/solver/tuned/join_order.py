"""Choose the order in which a join takes the numbers, so that few partial assignments are alive at any time.

The best orders start where a few rows share many numbers. Finding them takes looking ahead, so this is a beam
search, on an estimate of how many assignments survive each set of numbers.
"""

from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from filippine.solver.clock import Clock
from filippine.solver.matching import Variable
from filippine.solver.tuned.propagation import ConstraintGraph

_USUAL_LETTERS = 12
"""A number has about this many letters that matter, however many rare ones it could also take."""
_LETTERS_AFTER = (12, 11, 9)
"""How many of those can follow in a row after none, one or more of its cells, until its words run out."""
_LONGEST_PLAN = 120
_WEIGHT_OF_THE_PAST = log(0.15)
"""An order is judged by the assignments that are alive now, and a little by those that it has cost so far."""

Floats = NDArray[np.float64]


def plan(graph: ConstraintGraph, sizes: Sequence[int], beam: int, clock: Clock) -> list[Variable]:
    """The numbers that have more than one letter left, or the first so many of them."""
    numbers = [number for number in graph.numbers.values() if sizes[number] > 1]
    if not numbers:
        return []
    estimate = _Estimate(graph, numbers, sizes)
    # Each line of these arrays is one order in the beam. Sizes and costs are logarithms.
    orders = np.zeros((1, 0), np.intp)
    cells_taken = np.zeros((1, len(graph.slots)), np.intp)
    alive, cost, fingerprints = np.zeros((3, 1))
    salt = np.sqrt(np.arange(len(numbers)) + np.pi)
    for _ in range(min(len(numbers), _LONGEST_PLAN)):
        clock.check()
        ahead = alive[:, None] + estimate.growth(cells_taken)
        # Rounded, so that the last digits of another machine's arithmetic make no other plan.
        merit = np.logaddexp(ahead, cost[:, None] + _WEIGHT_OF_THE_PAST).round(6)
        np.put_along_axis(merit, orders, np.inf, axis=1)
        parents, added = np.divmod(_best(merit.ravel(), 4 * beam), len(numbers))
        # Of the orders that take the same set of numbers, only the best is kept.
        _, firsts = np.unique((fingerprints[parents] + salt[added]).round(8), return_index=True)
        kept = np.sort(firsts)[:beam]
        parents, added = parents[kept], added[kept]
        orders = np.column_stack((orders[parents], added))
        cells_taken = cells_taken[parents] + estimate.cells_of[added]
        alive, fingerprints = ahead[parents, added], fingerprints[parents] + salt[added]
        cost = np.logaddexp(cost[parents], alive)
    return [numbers[at] for at in orders[cost.round(6).argmin()]]


def _best(merit: Floats, count: int) -> NDArray[np.intp]:
    """The places of the lowest finite values, in order."""
    threshold = np.partition(merit, count)[count] if len(merit) > count else np.inf
    places = np.flatnonzero((merit <= threshold) & np.isfinite(merit))
    return places[np.argsort(merit[places], kind="stable")][:count]


class _Estimate:
    """As if the rows were independent: each multiplies the assignments, and all must agree on the letter."""

    def __init__(self, graph: ConstraintGraph, numbers: Sequence[Variable], sizes: Sequence[int]) -> None:
        slots_of = [[slot for slot, _ in graph.neighbours[number]] for number in numbers]
        degrees = np.array(list(map(len, slots_of)))
        letters = np.log(np.minimum([sizes[number] for number in numbers], _USUAL_LETTERS))
        self.cells_of = np.zeros((len(numbers), len(graph.slots)), np.int8)
        self._slot_of_link = np.concatenate(slots_of)
        self.cells_of[np.arange(len(numbers)).repeat(degrees), self._slot_of_link] = 1
        self._letters_of_link = letters.repeat(degrees)
        self._first_links = np.cumsum(degrees) - degrees
        self._agreement = (degrees - 1) * letters

        words = np.array(sizes[: len(graph.slots)], float)[:, None]
        cells = int(self.cells_of.sum(axis=0).max()) + 1
        following = [*_LETTERS_AFTER, *[_LETTERS_AFTER[-1]] * cells][:cells]
        with_endless_words = np.cumsum(np.log([1, *following]))
        spellings = -np.logaddexp(-with_endless_words, -np.log(words))
        self._branching = np.diff(spellings, axis=1)
        """For each slot and each count of cells taken: how many letters may follow."""

    def growth(self, cells_taken: NDArray[np.intp]) -> Floats:
        """For each order and each number, by how much taking it would multiply the assignments."""
        branching = self._branching[np.arange(cells_taken.shape[1]), cells_taken]
        by_link = np.minimum(branching[:, self._slot_of_link], self._letters_of_link)
        growth: Floats = np.add.reduceat(by_link, self._first_links, axis=1) - self._agreement
        return growth
