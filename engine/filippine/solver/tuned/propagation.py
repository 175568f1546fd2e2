"""What follows from narrowing a domain: letters pass between rows, and pools keep a matching."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache

from filippine.bitsets import without
from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.columns import Column, LetterId, LetterSet
from filippine.solver.matching import Matching, ValueSet, Variable
from filippine.solver.model import Model, Number, SlotId
from filippine.solver.tuned.state import AnyPool, NumberPool, State

# A slot that keeps most of many words seldom loses a letter, and looking is the bulk of a search's time.
# Skipping the look is safe: every letter is still passed on to the slots when it is tried.
_FEW_WORDS = 20
_WORTH_A_LOOK = 0.5


class DeadEndError(Exception):
    """No fill lies below this point."""

    def __init__(self, culprits: Sequence[Variable]) -> None:
        self.culprits = culprits


@lru_cache(1 << 14)
def letters_in(letters: LetterSet) -> tuple[LetterId, ...]:
    """Like `bitsets.members`, but quicker on sets this small."""
    return tuple([letter for letter, bit in enumerate(bin(letters)[:1:-1]) if bit == "1"])


class Network:
    """A model with its variables numbered: the slots first, then the numbers. It never changes."""

    def __init__(self, model: Model) -> None:
        self.slots = {slot: variable for variable, slot in enumerate(model.slots)}
        self.slot_of = list(model.slots)
        letters: dict[Number, LetterSet] = {}
        for slot in model.slots.values():
            for link in slot.links:
                letters[link.number] = letters.get(link.number, 0) | link.words_with.letters
        self.numbers = {number: variable for variable, number in enumerate(letters, len(self.slots))}
        self.domains = [slot.words for slot in model.slots.values()]
        self.domains += [model.letters.get(number, possible) for number, possible in letters.items()]
        self.sizes = [domain.bit_count() for domain in self.domains]

        self.neighbours: list[list[tuple[Variable, Column]]] = [[] for _ in self.domains]
        """A slot's numbers, or a number's slots, each with the slot's words for every letter."""
        for variable, slot in enumerate(model.slots.values()):
            for link in slot.links:
                self.neighbours[variable].append((self.numbers[link.number], link.words_with))
                self.neighbours[self.numbers[link.number]].append((variable, link.words_with))

        self.pool_of: list[AnyPool | None] = [slot.pool for slot in model.slots.values()]
        self.pool_of += [
            NumberPool.DISTINCT_NUMBERS if number in model.distinct else None for number in letters
        ]
        self.pools: dict[AnyPool, list[Variable]] = {}
        for variable, pool in enumerate(self.pool_of):
            if pool is not None:
                self.pools.setdefault(pool, []).append(variable)
        self.linked = {
            pool: [variable for variable in variables if self.neighbours[variable]]
            for pool, variables in self.pools.items()
        }

    def narrowed(self, state: State) -> "Network":
        """The same network, starting from a state in which all fills are still possible."""
        network = copy(self)
        network.domains, network.sizes = state.domains.copy(), state.sizes.copy()
        return network


class Propagator:
    """One search's view of a network. After a DeadEndError its state must be undone, or dropped."""

    def __init__(self, network: Network, clock: Clock) -> None:
        self.network = network
        self.clock = clock
        self.state = State(network.domains.copy(), network.sizes.copy(), network.pools)
        self._matchings = {
            pool: Matching(variables) for pool, variables in network.pools.items() if variables[1:]
        }

    def choices(self, variable: Variable) -> ValueSet:
        pool, state = self.network.pool_of[variable], self.state
        if pool is None or state.sizes[variable] == 1:
            return state.domains[variable]
        return without(state.domains[variable], state.used[pool])

    def words(self) -> dict[SlotId, WordSet]:
        return dict(zip(self.network.slots, self.state.domains, strict=False))

    def restrict(self, limits: Mapping[Variable, ValueSet]) -> None:
        """Hold some variables to some values, and draw the conclusions."""
        step = _Step(self)
        for variable, values in limits.items():
            step.narrow(variable, self.state.domains[variable] & values, variable)
        self._finish(step)

    def revise_everything(self) -> None:
        step = _Step(self)
        step.revisit_all()
        self._finish(step)

    def drop_hopeless_values(self) -> None:
        """Filter the pools too. For rows without links, every word that is left then stands in some fill."""
        while limits := {
            variable: values
            for matching in self._matchings.values()
            for variable, values in matching.viable(self.state.domains).items()
        }:
            self.restrict(limits)
            if not self.network.numbers:
                return  # one round is exact, and no letter can start another

    def _finish(self, step: "_Step") -> None:
        step.run()
        for pool, matching in self._matchings.items():
            changed = step.changed.get(pool, ())
            if crowded := matching.repair(changed, self.state.domains, self.state.sizes, self.clock):
                raise DeadEndError(crowded)


class _Step:
    """One run of propagation to a fixed point."""

    def __init__(self, propagator: Propagator) -> None:
        self.changed: dict[AnyPool | None, list[Variable]] = {}
        self._network = propagator.network
        self._state = propagator.state
        self._clock = propagator.clock
        self._first_number = len(self._network.slots)
        self._slots: dict[Variable, None] = {}
        self._numbers: dict[Variable, LetterSet] = {}  # with the letters that their slots last heard of
        self._settled: list[Variable] = []
        self._size_when_seen: dict[Variable, int] = {}

    def revisit_all(self) -> None:
        domains = self._state.domains
        for variable, values in enumerate(domains):
            # A column knows the letters of all the words of its length, which are about this many.
            self._size_when_seen[variable] = values.bit_length()
            self._schedule(variable, values, variable)
        for number in self._network.numbers.values():
            for slot, column in self._network.neighbours[number]:
                self.narrow(number, domains[number] & column.letters, slot)

    def narrow(self, variable: Variable, values: ValueSet, culprit: Variable) -> None:
        before = self._state.domains[variable]
        if values != before:
            self._size_when_seen.setdefault(variable, self._state.sizes[variable])
            self._state.narrow(variable, values)
            self._schedule(variable, before, culprit)

    def run(self) -> None:
        # Cheap work first. The slot with the fewest words tells the most about its letters.
        while True:
            self._clock.check()
            if self._numbers:
                self._tell_slots(*self._numbers.popitem())
            elif self._settled:
                self._tell_pool(self._settled.pop())
            elif self._slots:
                slot = min(self._slots, key=self._state.sizes.__getitem__)
                del self._slots[slot]
                self._tell_numbers(slot)
            else:
                return

    def _schedule(self, variable: Variable, before: ValueSet, culprit: Variable) -> None:
        size = self._state.sizes[variable]
        if not size:
            raise DeadEndError([culprit])
        if variable >= self._first_number:
            self._numbers.setdefault(variable, before)
        elif self._network.neighbours[variable] and self._is_worth_a_look(variable, size):
            self._slots[variable] = None
        self.changed.setdefault(self._network.pool_of[variable], []).append(variable)
        if size == 1:
            self._settled.append(variable)

    def _is_worth_a_look(self, slot: Variable, size: int) -> bool:
        if size <= _FEW_WORDS:
            return True
        if size > self._size_when_seen[slot] * _WORTH_A_LOOK:
            return False
        self._size_when_seen[slot] = size
        return True

    def _tell_slots(self, number: Variable, before: LetterSet) -> None:
        domains = self._state.domains
        kept, lost = letters_in(domains[number]), letters_in(before ^ domains[number])
        if not lost:
            return
        for slot, words_with in self._network.neighbours[number]:
            # The shorter of the two lists of letters says the same in fewer steps.
            if len(kept) <= len(lost):
                self.narrow(slot, domains[slot] & _with_any(words_with, kept), slot)
            elif ruled_out := domains[slot] & _with_any(words_with, lost):
                self.narrow(slot, domains[slot] ^ ruled_out, slot)

    def _tell_numbers(self, slot: Variable) -> None:
        domains, sizes = self._state.domains, self._state.sizes
        words = domains[slot]
        for number, words_with in self._network.neighbours[slot]:
            if sizes[number] > 1:
                letters = domains[number]
                for letter in letters_in(letters):
                    if not words & words_with[letter]:
                        letters ^= 1 << letter
                self.narrow(number, letters, slot)

    def _tell_pool(self, variable: Variable) -> None:
        pool = self._network.pool_of[variable]
        if pool is not None:
            domains = self._state.domains
            self._state.use(pool, domains[variable])
            for other in self._network.linked[pool]:
                if other != variable and domains[other] & domains[variable]:
                    self.narrow(other, domains[other] ^ domains[variable], other)


def _with_any(words_with: Sequence[WordSet], letters: Iterable[LetterId]) -> WordSet:
    words = 0
    for letter in letters:
        words |= words_with[letter]
    return words
