"""Count fills without listing them all.

The counts of independent components multiply. Within a component the library enumerates the assignments.
For each, the ways to give the rows different words are counted by inclusion and exclusion.
"""

from collections.abc import Iterator
from functools import cache
from math import factorial, prod

from filippine.bitsets import lowest
from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.model import Model, Slot
from filippine.solver.tuned.presolve import competing, independent_components
from filippine.solver.tuned.search import ComponentSearch

_LARGEST_CLUSTER = 12
"""The formula takes up to 3 to the power n steps for n competing rows. Larger clusters are enumerated."""


def partial_counts(presolved: Model, clock: Clock) -> list[Iterator[int]]:
    """The components that are quickest to count come first."""
    components = independent_components(presolved)
    components.sort(key=lambda component: (bool(component.letters), len(component.slots)))
    return [_partial_counts_of(component, clock) for component in components]


def _partial_counts_of(component: Model, clock: Clock) -> Iterator[int]:
    search = ComponentSearch(component)
    if max(map(len, competing(component.slots))) > _LARGEST_CLUSTER:
        yield from (1 for _ in search.all_fills(clock))
        return
    for words in search.assignments(clock):
        slots = {key: Slot(words[key], slot.pool) for key, slot in component.slots.items()}
        yield prod(_ways_to_differ([words[key] for key in cluster], clock) for cluster in competing(slots))


def _ways_to_differ(domains: list[WordSet], clock: Clock) -> int:
    """Sum over all ways to part the rows into blocks that share a word, with the Möbius function's signs."""
    blocks: list[list[tuple[int, int]]] = [[] for _ in domains]  # by first row: their rows and their weight

    def grow(first: int, last: int, rows: int, shared: WordSet) -> None:
        others = rows.bit_count() - 1
        blocks[first].append((rows, (-1) ** others * factorial(others) * shared.bit_count()))
        for row in range(last + 1, len(domains)):
            if still_shared := shared & domains[row]:
                grow(first, row, rows | 1 << row, still_shared)

    @cache
    def ways(left: int) -> int:
        clock.check()
        if not left:
            return 1
        first = lowest(left)
        return sum(weight * ways(left ^ rows) for rows, weight in blocks[first] if rows & left == rows)

    for row, words in enumerate(domains):
        grow(row, row, 1 << row, words)
    return ways((1 << len(domains)) - 1)
