"""What follows from narrowing a domain: letters pass between rows, and pools keep a matching."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from filippine.bitsets import without
from filippine.solver.clock import Clock
from filippine.solver.matching import Matching
from filippine.solver.model import Model

_NUMBERS_POOL = 0
"""No row has length 0."""
# A slot that keeps most of many words seldom loses a letter, and looking is the bulk of a search's time.
# Skipping the look is safe: every letter is still passed on to the slots when it is tried.
_FEW_WORDS = 20
_WORTH_A_LOOK = 0.5


class State(NamedTuple):
    domains: list[int]
    sizes: list[int]
    used: dict[int, int]
    """The values that are spoken for in each pool. Rows without links keep them in their domains."""


class DeadEndError(Exception):
    """No fill lies below this point, for which the variables in `args` are to blame."""


@lru_cache(1 << 14)
def letters_in(letters: int) -> tuple[int, ...]:
    """Like `bitsets.members`, but quicker on sets this small."""
    found = []
    while letters:
        found.append(letters.bit_length() - 1)
        letters ^= 1 << found[-1]
    return tuple(reversed(found))


class Network:
    """A model with its variables numbered: the slots first, then the numbers."""

    def __init__(self, model: Model, clock: Clock) -> None:
        self.clock = clock
        self.slots = list(model.slots)
        letters: dict[int, int] = {}
        for slot in model.slots.values():
            for link in slot.links:
                letters[link.number] = letters.get(link.number, 0) | link.letters
        self.numbers = {number: at for at, number in enumerate(letters, len(self.slots))}
        domains = [slot.words for slot in model.slots.values()]
        domains += [model.letters.get(number, possible) for number, possible in letters.items()]

        self.neighbours: list[list[tuple[int, Sequence[int]]]] = [[] for _ in domains]
        """A slot's numbers, or a number's slots, each with the slot's words for every letter."""
        for variable, slot in enumerate(model.slots.values()):
            for link in slot.links:
                self.neighbours[variable].append((self.numbers[link.number], link.words_with))
                self.neighbours[self.numbers[link.number]].append((variable, link.words_with))

        self.pool_of = [slot.pool for slot in model.slots.values()]
        self.pool_of += [_NUMBERS_POOL if number in model.distinct else None for number in letters]
        pools: dict[int, list[int]] = {}
        for variable, pool in enumerate(self.pool_of):
            if pool is not None:
                pools.setdefault(pool, []).append(variable)
        self.matchings = {
            pool: Matching(variables) for pool, variables in pools.items() if len(variables) > 1
        }
        self._linked = {
            pool: [v for v in variables if self.neighbours[v]] for pool, variables in pools.items()
        }
        self.root = State(domains, [domain.bit_count() for domain in domains], dict.fromkeys(pools, 0))

    def choices(self, state: State, variable: int) -> int:
        pool = self.pool_of[variable]
        if pool is None or state.sizes[variable] == 1:
            return state.domains[variable]
        return without(state.domains[variable], state.used[pool])

    def restrict(
        self,
        state: State,
        limits: Mapping[int, int],
        matchings: Mapping[int, Matching],
        revisit: Sequence[int] = (),
    ) -> State:
        """A new state with some variables held to some values, and what follows; or DeadEndError."""
        step = _Step(self, State(state.domains.copy(), state.sizes.copy(), state.used.copy()), revisit)
        for variable, values in limits.items():
            step.narrow(variable, state.domains[variable] & values, variable)
        step.run(self._linked)
        for pool, matching in matchings.items():
            changed = step.changed.get(pool, ())
            if crowded := matching.repair(changed, step.state.domains, step.state.sizes, self.clock):
                raise DeadEndError(*crowded)
        return step.state

    def without_hopeless_values(self, state: State, matchings: Mapping[int, Matching]) -> State:
        """Filter the pools too. For rows without links, every word that is left then stands in some fill."""
        while limits := {
            v: values for m in matchings.values() for v, values in m.viable(state.domains).items()
        }:
            state = self.restrict(state, limits, matchings)
        return state


class _Step:
    """One run of propagation to a fixed point."""

    def __init__(self, network: Network, state: State, revisit: Sequence[int]) -> None:
        self.network = network
        self.state = state
        self.changed: dict[int | None, list[int]] = {}
        self._first_number = len(network.slots)
        self._slots: dict[int, None] = {}
        self._numbers: dict[int, int] = {}  # with the letters that their slots last heard of
        self._settled: list[int] = []
        self._sizes_seen = None if revisit else state.sizes.copy()
        for variable in revisit:
            self._schedule(variable, state.domains[variable], variable)

    def narrow(self, variable: int, values: int, culprit: int) -> None:
        before = self.state.domains[variable]
        if values != before:
            self.state.domains[variable], self.state.sizes[variable] = values, values.bit_count()
            self._schedule(variable, before, culprit)

    def run(self, linked: Mapping[int, list[int]]) -> None:
        # Cheap work first. The slot with the fewest words tells the most about its letters.
        while True:
            self.network.clock.check()
            if self._numbers:
                self._tell_slots(*self._numbers.popitem())
            elif self._settled:
                self._tell_pool(self._settled.pop(), linked)
            elif self._slots:
                slot = min(self._slots, key=self.state.sizes.__getitem__)
                del self._slots[slot]
                self._tell_numbers(slot)
            else:
                return

    def _schedule(self, variable: int, before: int, culprit: int) -> None:
        size = self.state.sizes[variable]
        if not size:
            raise DeadEndError(culprit)
        if variable >= self._first_number:
            self._numbers.setdefault(variable, before)
        elif self.network.neighbours[variable] and self._is_worth_a_look(variable, size):
            self._slots[variable] = None
        self.changed.setdefault(self.network.pool_of[variable], []).append(variable)
        if size == 1:
            self._settled.append(variable)

    def _is_worth_a_look(self, slot: int, size: int) -> bool:
        if self._sizes_seen is None or size <= _FEW_WORDS:
            return True
        if size > self._sizes_seen[slot] * _WORTH_A_LOOK:
            return False
        self._sizes_seen[slot] = size
        return True

    def _tell_slots(self, number: int, before: int) -> None:
        domains = self.state.domains
        kept, lost = letters_in(domains[number]), letters_in(before ^ domains[number])
        by_kept = len(kept) <= len(lost)
        for slot, words_with in self.network.neighbours[number] if lost else ():
            union = 0
            for letter in kept if by_kept else lost:
                union |= words_with[letter]
            hit = domains[slot] & union
            if by_kept or hit:
                self.narrow(slot, hit if by_kept else domains[slot] ^ hit, slot)

    def _tell_numbers(self, slot: int) -> None:
        domains, sizes = self.state.domains, self.state.sizes
        words = domains[slot]
        for number, words_with in self.network.neighbours[slot]:
            if sizes[number] > 1:
                letters = domains[number]
                for letter in letters_in(letters):
                    if not words & words_with[letter]:
                        letters ^= 1 << letter
                self.narrow(number, letters, slot)

    def _tell_pool(self, variable: int, linked: Mapping[int, list[int]]) -> None:
        pool = self.network.pool_of[variable]
        if pool is not None:
            domains = self.state.domains
            self.state.used[pool] |= domains[variable]
            for other in linked[pool]:
                if other != variable and domains[other] & domains[variable]:
                    self.narrow(other, domains[other] ^ domains[variable], other)
