"""The searches of one presolved component, which share what they learn about it."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from math import inf

from filippine.lexicon.candidates import WordId, WordSet
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterSet
from filippine.solver.engine import Component
from filippine.solver.matching import Variable
from filippine.solver.model import Fill, Limits, Model, SlotId
from filippine.solver.tuned import backtracking
from filippine.solver.tuned.propagation import ConstraintGraph, DeadEndError, Propagator
from filippine.solver.tuned.strategy import DomWdegStrategy, Heuristics, RestartError
from filippine.solver.tuned.variations import variations

# A search that keeps failing is stopped. A join then rules out what it can, and the search restarts with the
# failure counts that it has gathered. Both budgets grow each time, so neither can waste much of the time.
_FIRST_BUDGET = 500
"""In narrowings that were undone. This many take about as long as a small join."""
_FIRST_ASSIGNMENTS = 200_000
_MOST_ASSIGNMENTS = 1_800_000
"""A join that keeps this many takes some 400 MB."""
_GROWTH = 3

Letters = Mapping[Variable, LetterSet]


class ComponentSearch(Component):
    def __init__(self, model: Model) -> None:
        self.model = model
        self._graph = ConstraintGraph(model)
        self.possible = {key: slot.words for key, slot in model.slots.items()}
        # Presolving leaves a component without numbers only words that stand in some fill.
        self.all_possible_words_occur = not self._graph.numbers
        self._heuristics = Heuristics([0] * len(self._graph.domains), model.ranked)
        self._found: dict[tuple[WordId, ...], Fill] = {}
        self._all_are_found = False
        self._largest_join = 0
        """The size of the largest join that was run without limits."""

    def first_fills(self, clock: Clock) -> Iterator[Fill]:
        """Every fill once. Those that are taken are remembered, so this is for the first one or two."""
        all_are_found, remembered = self._all_are_found, dict(self._found)
        yield from remembered.values()
        if all_are_found:
            return
        for fill in self.fills_within({}, clock):
            if (words := tuple(fill.values())) not in remembered:
                self._found[words] = fill
                yield fill
        self._all_are_found = True

    def all_fills(self, clock: Clock) -> Iterator[Fill]:
        """Every fill once, in one pass that needs no memory of them. For a component with a fill."""
        return self._fills_of(DomWdegStrategy(self._propagated({}, clock), self._heuristics))

    def fills_within(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        seen = set()
        for fill in self._with_restarts(limits, clock):
            if (words := tuple(fill.values())) not in seen:
                seen.add(words)
                yield fill

    def assignments(self, clock: Clock) -> Iterator[Mapping[SlotId, WordSet]]:
        """For every assignment that has a fill, the words that it leaves each slot. There must be one."""
        propagator = self._propagated({}, clock)
        strategy = DomWdegStrategy(propagator, self._heuristics, numbers_only=True)
        for _ in backtracking.solutions(strategy.variables, strategy):
            yield propagator.words()

    def words_left(self, limits: Limits, clock: Clock) -> Mapping[SlotId, WordSet]:
        return self._propagated(limits, clock).words()

    def variations(self, fill: Fill, clock: Clock) -> Mapping[SlotId, WordSet]:
        return variations(self._graph, fill, clock)

    def failure_counts(self) -> dict[SlotId, int]:
        return {slot: self._heuristics.failures[variable] for slot, variable in self._graph.slots.items()}

    def _with_restarts(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        """Every fill at least once."""
        budget = _FIRST_BUDGET if self._graph.numbers else inf
        assignments = _FIRST_ASSIGNMENTS
        with suppress(DeadEndError):
            propagator = self._propagated(limits, clock)
            while not (yield from self._attempt(propagator, {}, budget)):
                if likely := self._join(propagator, assignments, is_limited=bool(limits)):
                    yield from self._attempt(propagator, likely, budget)
                budget, assignments = budget * _GROWTH, min(assignments * _GROWTH, _MOST_ASSIGNMENTS)

    def _attempt(self, propagator: Propagator, likely: Letters, budget: float) -> Generator[Fill, None, bool]:
        """Yield fills with the likely letters, and return whether those were all. Restores the state."""
        start = propagator.state.checkpoint()
        try:
            propagator.restrict(likely)
            yield from self._fills_of(DomWdegStrategy(propagator, self._heuristics, budget=budget))
        except DeadEndError:
            return True
        except RestartError:
            return False
        finally:
            propagator.state.undo(start)
        return True

    def _join(self, propagator: Propagator, most_assignments: int, *, is_limited: bool) -> Letters:
        """Narrow the state, and return the likely letters. What holds without limits is kept."""
        from filippine.solver.tuned.join import join

        if is_limited and self._largest_join < most_assignments:
            self._join(self._propagated({}, propagator.clock), most_assignments, is_limited=False)
            propagator.restrict(dict(enumerate(self._graph.domains)))
            return {}
        joined = join(propagator, most_assignments)
        propagator.restrict(joined.possible)
        if not is_limited:
            self._graph, self.possible = propagator.graph.narrowed(propagator.state), propagator.words()
            self._largest_join = max(self._largest_join, most_assignments)
        return joined.likely

    def _propagated(self, limits: Limits, clock: Clock) -> Propagator:
        propagator = Propagator(self._graph, clock)
        propagator.restrict({self._graph.slots[slot]: words for slot, words in limits.items()})
        return propagator

    def _fills_of(self, strategy: DomWdegStrategy) -> Iterator[Fill]:
        return map(self._fill, backtracking.solutions(strategy.variables, strategy))

    def _fill(self, solution: Mapping[Variable, WordId]) -> Fill:
        return {slot: solution[variable] for slot, variable in self._graph.slots.items()}
