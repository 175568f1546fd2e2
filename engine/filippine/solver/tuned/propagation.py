"""Constraint propagation: arc consistency between slots and numbers, and a matching for each pool."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache

from filippine.bitsets import without
from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterColumn, LetterId, LetterSet
from filippine.solver.matching import Matching, ValueSet, Variable
from filippine.solver.model import Model, Number, SlotId
from filippine.solver.tuned.state import AnyPool, NumberPool, SearchState

# A slot that keeps most of many words seldom loses a letter, and revising is most of a search's time.
# Skipping a revision is safe: every letter is still passed on to the slots when it is tried.
_FEW_WORDS = 20
_SHRINKAGE_TO_REVISE = 0.5


class DeadEndError(Exception):
    """No fill lies below this point."""

    def __init__(self, culprits: Sequence[Variable]) -> None:
        self.culprits = culprits


@lru_cache(1 << 14)
def letters_in(letters: LetterSet) -> tuple[LetterId, ...]:
    """Like `bitsets.members`, but quicker on sets this small."""
    return tuple([letter for letter, bit in enumerate(bin(letters)[:1:-1]) if bit == "1"])


class ConstraintGraph:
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

        self.neighbours: list[list[tuple[Variable, LetterColumn]]] = [[] for _ in self.domains]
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

    def narrowed(self, state: SearchState) -> "ConstraintGraph":
        """The same graph, starting from a state in which all fills are still possible."""
        graph = copy(self)
        graph.domains, graph.sizes = state.domains.copy(), state.sizes.copy()
        return graph


class Propagator:
    """One search's view of a graph. After a DeadEndError its state must be undone, or dropped."""

    def __init__(self, graph: ConstraintGraph, clock: Clock) -> None:
        self.graph = graph
        self.clock = clock
        self.state = SearchState(graph.domains.copy(), graph.sizes.copy(), graph.pools)
        self._matchings = {
            pool: Matching(variables) for pool, variables in graph.pools.items() if variables[1:]
        }

    def choices(self, variable: Variable) -> ValueSet:
        pool, state = self.graph.pool_of[variable], self.state
        if pool is None or state.sizes[variable] == 1:
            return state.domains[variable]
        return without(state.domains[variable], state.used[pool])

    def words(self) -> dict[SlotId, WordSet]:
        return dict(zip(self.graph.slots, self.state.domains, strict=False))

    def restrict(self, limits: Mapping[Variable, ValueSet]) -> None:
        """Hold some variables to some values, and draw the conclusions."""
        propagation = _PropagationRun(self)
        for variable, values in limits.items():
            propagation.narrow(variable, self.state.domains[variable] & values, variable)
        self._finish(propagation)

    def revise_everything(self) -> None:
        propagation = _PropagationRun(self)
        propagation.revisit_all()
        self._finish(propagation)

    def filter_pools(self) -> None:
        """Filter the pools too. For rows without links, every word that is left then stands in some fill."""
        while limits := {
            variable: values
            for matching in self._matchings.values()
            for variable, values in matching.viable(self.state.domains).items()
        }:
            self.restrict(limits)
            if not self.graph.numbers:
                return  # one round is exact, and no letter can start another

    def _finish(self, propagation: "_PropagationRun") -> None:
        propagation.run()
        for pool, matching in self._matchings.items():
            changed = propagation.changed.get(pool, ())
            if crowded := matching.repair(changed, self.state.domains, self.state.sizes, self.clock):
                raise DeadEndError(crowded)


class _PropagationRun:
    """One run of propagation to a fixed point."""

    def __init__(self, propagator: Propagator) -> None:
        self.changed: dict[AnyPool | None, list[Variable]] = {}
        self._graph = propagator.graph
        self._state = propagator.state
        self._clock = propagator.clock
        self._first_number = len(self._graph.slots)
        self._slots: dict[Variable, None] = {}
        self._numbers: dict[Variable, LetterSet] = {}
        """Each with the letters that it had when its slots were last revised."""
        self._narrowed_by: dict[Variable, Variable | None] = {}
        """For each of those numbers, the slot that took all its lost letters, and so has no word to lose."""
        self._settled: list[Variable] = []
        self._size_when_seen: dict[Variable, int] = {}

    def revisit_all(self) -> None:
        domains = self._state.domains
        for variable, values in enumerate(domains):
            # A column knows the letters of all the words of its length, which are about this many.
            self._size_when_seen[variable] = values.bit_length()
            self._schedule(variable, values, variable)
        for number in self._graph.numbers.values():
            for slot, column in self._graph.neighbours[number]:
                self.narrow(number, domains[number] & column.letters, slot)

    def narrow(self, variable: Variable, values: ValueSet, culprit: Variable) -> None:
        before = self._state.domains[variable]
        if values != before:
            self._size_when_seen.setdefault(variable, self._state.sizes[variable])
            self._state.narrow(variable, values)
            self._schedule(variable, before, culprit)

    def run(self) -> None:
        # Cheap work first. The slot with the fewest words rules out the most letters.
        while True:
            self._clock.check()
            if self._numbers:
                self._revise_slots(*self._numbers.popitem())
            elif self._settled:
                self._revise_pool(self._settled.pop())
            elif self._slots:
                slot = min(self._slots, key=self._state.sizes.__getitem__)
                del self._slots[slot]
                self._revise_numbers(slot)
            else:
                return

    def _schedule(self, variable: Variable, before: ValueSet, culprit: Variable) -> None:
        size = self._state.sizes[variable]
        if not size:
            raise DeadEndError([culprit])
        if variable >= self._first_number:
            is_only_cause = variable not in self._numbers or self._narrowed_by[variable] == culprit
            self._narrowed_by[variable] = culprit if is_only_cause else None
            self._numbers.setdefault(variable, before)
        elif self._graph.neighbours[variable] and self._needs_revision(variable, size):
            self._slots[variable] = None
        self.changed.setdefault(self._graph.pool_of[variable], []).append(variable)
        if size == 1:
            self._settled.append(variable)

    def _needs_revision(self, slot: Variable, size: int) -> bool:
        if size <= _FEW_WORDS:
            return True
        if size > self._size_when_seen[slot] * _SHRINKAGE_TO_REVISE:
            return False
        self._size_when_seen[slot] = size
        return True

    def _revise_slots(self, number: Variable, before: LetterSet) -> None:
        domains = self._state.domains
        kept, lost = letters_in(domains[number]), letters_in(before ^ domains[number])
        if not lost:
            return
        for slot, words_with in self._graph.neighbours[number]:
            if slot == self._narrowed_by[number]:
                continue
            # The shorter of the two lists of letters says the same in fewer steps.
            if len(kept) <= len(lost):
                self.narrow(slot, domains[slot] & with_any(words_with, kept), slot)
            elif ruled_out := domains[slot] & with_any(words_with, lost):
                self.narrow(slot, domains[slot] ^ ruled_out, slot)

    def _revise_numbers(self, slot: Variable) -> None:
        domains, sizes = self._state.domains, self._state.sizes
        words = domains[slot]
        for number, words_with in self._graph.neighbours[slot]:
            if sizes[number] > 1:
                letters = domains[number]
                for letter in letters_in(letters):
                    if not words & words_with[letter]:
                        letters ^= 1 << letter
                self.narrow(number, letters, slot)

    def _revise_pool(self, variable: Variable) -> None:
        pool = self._graph.pool_of[variable]
        if pool is not None:
            domains = self._state.domains
            self._state.use(pool, domains[variable])
            for other in self._graph.linked[pool]:
                if other != variable and domains[other] & domains[variable]:
                    self.narrow(other, domains[other] ^ domains[variable], other)


def with_any(words_with: Sequence[WordSet], letters: Sequence[LetterId]) -> WordSet:
    """The words that have one of these letters, of which there must be some."""
    words = words_with[letters[0]]
    for letter in letters[1:]:
        words |= words_with[letter]
    return words
