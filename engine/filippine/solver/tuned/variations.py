"""From one fill to many without a search: keep its assignment, or change the letter of one number."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from filippine.bitsets import without
from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.matching import Value, ValueSet, Variable
from filippine.solver.model import Fill, SlotId
from filippine.solver.tuned.propagation import ConstraintGraph, Propagator, letters_in, with_any
from filippine.solver.tuned.state import AnyPool


def variations(graph: ConstraintGraph, fill: Fill, clock: Clock) -> dict[SlotId, WordSet]:
    """For each slot, words that stand in some fill. All those under this fill's assignment are among them."""
    values = {variable: fill[slot] for slot, variable in graph.slots.items()}
    for number in graph.numbers.values():
        slot, words_with = graph.neighbours[number][0]
        word, letters = 1 << values[slot], letters_in(graph.domains[number])
        values[number] = next(letter for letter in letters if words_with[letter] & word)

    propagator = Propagator(graph, clock)
    propagator.restrict({number: 1 << values[number] for number in graph.numbers.values()})
    propagator.filter_pools()
    found = propagator.words()
    for slot, words in _one_letter_away(graph, values, clock):
        found[graph.slot_of[slot]] |= words
    return found


def _one_letter_away(
    graph: ConstraintGraph, values: Mapping[Variable, Value], clock: Clock
) -> Iterator[tuple[Variable, WordSet]]:
    """A number can take another letter if each of its slots has an unused word with just that change."""
    used: dict[AnyPool | None, ValueSet] = defaultdict(int)
    for pool, variables in graph.pools.items():
        for variable in variables:
            used[pool] |= 1 << values[variable]

    def unused(variable: Variable) -> ValueSet:
        return without(graph.domains[variable], used[graph.pool_of[variable]])

    for number in graph.numbers.values():
        clock.check()
        pools = [
            graph.pool_of[slot] for slot, _ in graph.neighbours[number] if graph.pool_of[slot] is not None
        ]
        if len(set(pools)) < len(pools):
            continue  # two slots might need the same new word
        letters, fitting = letters_in(unused(number)), {}
        for slot, words_with in graph.neighbours[number]:
            fitting[slot] = unused(slot)
            for other, column in graph.neighbours[slot]:
                if other != number:
                    fitting[slot] &= column[values[other]]
            letters = tuple([letter for letter in letters if fitting[slot] & words_with[letter]])
        if letters:
            for slot, words_with in graph.neighbours[number]:
                yield slot, fitting[slot] & with_any(words_with, letters)
