"""What a search tries next: numbers in dom/wdeg order, the most promising letter first, and words last."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf, log
from typing import NamedTuple

from filippine.bitsets import lowest, members
from filippine.solver.columns import LetterId
from filippine.solver.matching import Value, Variable
from filippine.solver.tuned.propagation import DeadEndError, Propagator, letters_in


class RestartError(Exception):
    """The search has failed so often that it is better to start over."""


class Heuristics(NamedTuple):
    """What the searches of one component share across restarts."""

    failures: list[int]
    """How many dead ends each variable has caused."""
    prefer_early_words: bool


class DomWdegStrategy:
    """A `backtracking.Strategy`."""

    def __init__(
        self,
        propagator: Propagator,
        heuristics: Heuristics,
        *,
        budget: float = inf,
        numbers_only: bool = False,
    ) -> None:
        """`budget` is how much work to throw away, in narrowings, before giving up."""
        self._propagator = propagator
        self._graph = graph = propagator.graph
        self._state = propagator.state
        self._heuristics = heuristics
        self._budget = budget
        self._numbers = [number for number in graph.numbers.values() if self._state.sizes[number] > 1]
        self._slots = [] if numbers_only else sorted(graph.slots.values(), key=graph.sizes.__getitem__)
        self.variables = [*self._numbers, *self._slots]
        self._assigned: list[Variable] = []
        self._checkpoints = [self._state.checkpoint()]
        """The state at each depth."""

    def next_variable(self) -> Variable | None:
        depth = len(self._assigned)
        if depth < len(self._numbers):
            return self._most_constrained()
        return self.variables[depth] if depth < len(self.variables) else None

    def values_of(self, variable: Variable) -> Iterator[Value]:
        choices = self._propagator.choices(variable)
        if self._state.sizes[variable] == 1:
            return iter([choices.bit_length() - 1])
        if variable < len(self._graph.slots):
            return members(choices)
        return iter(sorted(letters_in(choices), key=lambda letter: -self._promise(variable, letter)))

    def back_to(self, depth: int) -> None:
        self._budget -= self._state.undo(self._checkpoints[depth])
        del self._assigned[depth:], self._checkpoints[depth + 1 :]

    def assign(self, variable: Variable, value: Value) -> bool:
        self._propagator.clock.check()
        if self._state.sizes[variable] > 1:
            try:
                self._propagator.restrict({variable: 1 << value})
            except DeadEndError as dead_end:
                self._note_failure(dead_end.culprits)
                return False
        self._assigned.append(variable)
        self._checkpoints.append(self._state.checkpoint())
        return True

    def _most_constrained(self) -> Variable:
        """Fewest letters for the most failures on the slots that tie it to other open numbers (dom/wdeg)."""
        sizes, neighbours, failures = self._state.sizes, self._graph.neighbours, self._heuristics.failures
        assigned = set(self._assigned)
        waiting = [number for number in self._numbers if number not in assigned]
        if forced := [number for number in waiting if sizes[number] == 1]:
            return forced[0]
        ties = Counter(slot for number in waiting for slot, _ in neighbours[number])

        def weight_per_letter(number: Variable) -> float:
            on_slots = sum(1 + failures[slot] for slot, _ in neighbours[number] if ties[slot] > 1)
            return (failures[number] + on_slots) / sizes[number]

        return max(waiting, key=weight_per_letter)

    def _promise(self, number: Variable, letter: LetterId) -> float:
        """A letter is promising if it leaves its rows common words or, without scores, many."""
        domains = self._state.domains
        left = [domains[slot] & words_with[letter] for slot, words_with in self._graph.neighbours[number]]
        if not all(left):
            return -inf
        if self._heuristics.prefer_early_words:
            return -sum(log(lowest(words) + 2) for words in left)
        return sum(log(words.bit_count()) for words in left)

    def _note_failure(self, culprits: Sequence[Variable]) -> None:
        for variable in culprits:
            self._heuristics.failures[variable] += 1
        if self._budget < 0:
            raise RestartError
