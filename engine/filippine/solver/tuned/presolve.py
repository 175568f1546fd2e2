"""Before any search: propagate, drop what is settled from the constraints, and split what is independent."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from filippine.solver.clock import Clock
from filippine.solver.model import Model, Slot
from filippine.solver.tuned.propagation import DeadEndError, Network


def presolved(model: Model, clock: Clock) -> Model | None:
    """A model with the same fills and no values that propagation can rule out, or None if it has no fill."""
    network = Network(model, clock)
    try:
        state = network.restrict(network.root, {}, network.matchings, revisit=range(len(network.neighbours)))
        state = network.without_hopeless_values(state, network.matchings)
    except DeadEndError:
        return None
    letters = {number: state.domains[variable] for number, variable in network.numbers.items()}
    if _has_twins(model.slots.values(), letters):
        return None
    open_letters = {number: possible for number, possible in letters.items() if possible.bit_count() > 1}
    slots = {
        key: Slot(words, slot.pool, tuple(link for link in slot.links if link.number in open_letters))
        for (key, slot), words in zip(model.slots.items(), state.domains, strict=False)
    }
    return replace(model, slots=slots, letters=open_letters)


def independent_groups(model: Model) -> list[Model]:
    """Split a model so that any fills of its parts combine to a fill of the whole."""
    leaders = {key: key for key in model.slots}

    def leader(key: int) -> int:
        while leaders[key] != key:
            leaders[key] = leaders[leaders[key]]
            key = leaders[key]
        return key

    first_with: dict[int | None, int] = {}
    for key, slot in model.slots.items():
        for link in slot.links:
            tie = None if link.number in model.distinct else link.number
            leaders[leader(key)] = leader(first_with.setdefault(tie, key))
    for cluster in competing(model.slots):
        for key in cluster:
            leaders[leader(key)] = leader(cluster[0])
    groups: dict[int, dict[int, Slot]] = {}
    for key, slot in model.slots.items():
        groups.setdefault(leader(key), {})[key] = slot
    return [replace(model, slots=slots) for slots in groups.values()]


def competing(slots: Mapping[int, Slot]) -> list[list[int]]:
    """The slots, in clusters that share no word with each other."""
    alone = []
    pools: dict[int, list[tuple[int, list[int]]]] = {}
    wanted: dict[int, int] = {}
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


def _has_twins(slots: Iterable[Slot], letters: Mapping[int, int]) -> bool:
    """Whether two rows are bound to be the same word, which a search would find out once for every word."""
    known: dict[Hashable, int] = {
        (number,): bits for number, bits in letters.items() if bits.bit_count() == 1
    }
    shapes = [
        tuple(known.get(cell, cell) for cell in slot.shape) for slot in slots if slot.shape and slot.pool
    ]
    return len(set(shapes)) < len(shapes)
