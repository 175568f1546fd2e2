"""Before any search: propagate, drop what is settled from the constraints, and split what is independent."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterSet
from filippine.solver.model import Model, Number, NumberedCell, Pool, Shape, Slot, SlotId
from filippine.solver.tuned.propagation import ConstraintGraph, DeadEndError, Propagator
from filippine.solver.tuned.refutation import slots_behind
from filippine.solver.tuned.state import NumberPool


def presolved(model: Model, clock: Clock) -> Model | set[SlotId]:
    """A model with the same fills and no values that propagation can rule out.

    If that shows that there is no fill: the slots that it took to show it.
    """
    model = _without_lone_numbers(model)
    propagator = Propagator(ConstraintGraph(model), clock)
    try:
        propagator.revise_everything()
        propagator.filter_pools()
    except DeadEndError as dead_end:
        return slots_behind(dead_end.culprits, propagator)
    domains = propagator.state.domains
    letters = {number: domains[variable] for number, variable in propagator.graph.numbers.items()}
    if identical := _identical_rows(model.slots, letters):
        return identical
    open_letters = {number: possible for number, possible in letters.items() if possible.bit_count() > 1}
    slots = {}
    for (key, slot), words, size in zip(model.slots.items(), domains, propagator.state.sizes, strict=False):
        # The word of a settled slot is gone from the rest of its pool by now.
        pool = slot.pool if size > 1 else None
        slots[key] = Slot(words, pool, tuple([link for link in slot.links if link.number in open_letters]))
    return replace(model, slots=slots, letters=open_letters)


def independent_components(model: Model) -> list[Model]:
    """Split a presolved model so that any fills of its components combine to a fill of the whole."""
    leaders = {key: key for key in model.slots}

    def leader(key: SlotId) -> SlotId:
        while leaders[key] != key:
            leaders[key] = leaders[leaders[key]]
            key = leaders[key]
        return key

    first_with: dict[Number | NumberPool, SlotId] = {}
    for key, slot in model.slots.items():
        for link in slot.links:
            tie = NumberPool.DISTINCT_NUMBERS if link.number in model.distinct else link.number
            leaders[leader(key)] = leader(first_with.setdefault(tie, key))
    for cluster in competing(model.slots):
        for key in cluster:
            leaders[leader(key)] = leader(cluster[0])
    components: dict[SlotId, dict[SlotId, Slot]] = {}
    for key, slot in model.slots.items():
        components.setdefault(leader(key), {})[key] = slot
    return [submodel(model, slots) for slots in components.values()]


def submodel(model: Model, slots: Mapping[SlotId, Slot]) -> Model:
    """Some slots of a presolved model and nothing of the others, so that equal components compare equal."""
    letters = {link.number: model.letters[link.number] for slot in slots.values() for link in slot.links}
    return Model(slots, model.distinct.intersection(letters), model.ranked, letters)


def competing(slots: Mapping[SlotId, Slot]) -> list[list[SlotId]]:
    """The slots, in clusters that share no word with each other."""
    alone = []
    pools: dict[Pool, list[tuple[WordSet, list[SlotId]]]] = {}
    wanted: dict[Pool, WordSet] = {}
    for key, (words, pool, *_) in slots.items():
        if pool is None:
            alone.append([key])
            continue
        clusters, keys = pools.setdefault(pool, []), [key]
        if words & wanted.get(pool, 0):
            for at in reversed([at for at, (theirs, _) in enumerate(clusters) if theirs & words]):
                theirs, others = clusters.pop(at)
                words, keys = words | theirs, others + keys
        clusters.append((words, keys))
        wanted[pool] = wanted.get(pool, 0) | words
    return alone + [keys for clusters in pools.values() for _, keys in clusters]


def _without_lone_numbers(model: Model) -> Model:
    """Where rows are left out, many numbers stand in one row only, and so tie it to nothing."""
    uses = Counter(link.number for slot in model.slots.values() for link in slot.links)
    lone = {number for number, count in uses.items() if count == 1}.difference(model.distinct, model.letters)
    if not lone:
        return model
    slots = {
        key: slot._replace(links=tuple([link for link in slot.links if link.number not in lone]))
        for key, slot in model.slots.items()
    }
    return replace(model, slots=slots)


def _identical_rows(slots: Mapping[SlotId, Slot], letters: Mapping[Number, LetterSet]) -> set[SlotId]:
    """Two rows that are bound to be the same word, which a search would find out once for every word."""
    settled: dict[LetterSet | NumberedCell, LetterSet] = {
        NumberedCell(number): possible for number, possible in letters.items() if possible.bit_count() == 1
    }
    first_with: dict[Shape, SlotId] = {}
    for key, slot in slots.items():
        if slot.shape and slot.pool is not None:
            first = first_with.setdefault(tuple(settled.get(cell, cell) for cell in slot.shape), key)
            if first != key:
                return {first, key}
    return set()
