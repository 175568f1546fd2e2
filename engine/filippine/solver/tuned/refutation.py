"""Trace a dead end back to the slots that led to it, as a SAT solver trims a proof to find its core."""

from collections import defaultdict
from collections.abc import Iterable

from filippine.bitsets import without
from filippine.solver.matching import ValueSet, Variable
from filippine.solver.model import SlotId
from filippine.solver.tuned.propagation import Propagator, letters_in


def slots_behind(culprits: Iterable[Variable], propagator: Propagator) -> set[SlotId]:
    """Walk back along the trail, and ask of each value that the dead end needed gone what removed it."""
    graph, domains = propagator.graph, propagator.state.domains
    emptied = [variable for variable, values in enumerate(domains) if not values]
    needed: dict[Variable, ValueSet] = defaultdict(int)
    needed.update({variable: graph.domains[variable] for variable in emptied or culprits})
    for variable, removed in propagator.state.rewind():
        if lost := needed.get(variable, 0) & removed:
            propagator.clock.check()
            blame = _blame_numbers if variable < len(graph.slots) else _blame_slots
            lost = blame(variable, lost, needed, propagator)
        if lost and (pool := graph.pool_of[variable]) is not None:
            needed.update(
                {rival: graph.domains[rival] for rival in graph.pools[pool] if domains[rival] & lost}
            )
    return {slot for slot, variable in graph.slots.items() if variable in needed}


def _blame_numbers(
    slot: Variable, words: ValueSet, needed: dict[Variable, ValueSet], propagator: Propagator
) -> ValueSet:
    """Note the letters whose loss cost the slot these words. Returns the words that are left."""
    graph, domains = propagator.graph, propagator.state.domains
    for number, words_with in sorted(graph.neighbours[slot], key=lambda link: link[0] not in needed):
        for letter in letters_in(without(graph.domains[number], domains[number])):
            if explained := words & words_with[letter]:
                needed[number] |= 1 << letter
                words ^= explained
    return words


def _blame_slots(
    number: Variable, letters: ValueSet, needed: dict[Variable, ValueSet], propagator: Propagator
) -> ValueSet:
    """The same for a number's letters, and the words whose loss cost it those."""
    graph, domains = propagator.graph, propagator.state.domains
    for slot, words_with in sorted(graph.neighbours[number], key=lambda link: link[0] not in needed):
        for letter in letters_in(letters):
            if not domains[slot] & words_with[letter]:
                needed[slot] |= words_with[letter]
                letters ^= 1 << letter
    return letters
