"""What to try next in one descent: the most troublesome number, its most promising letter, and words last."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf, log
from typing import NamedTuple

from filippine.bitsets import lowest, members
from filippine.solver.columns import LetterId
from filippine.solver.matching import Value, Variable
from filippine.solver.tuned.propagation import DeadEndError, Propagator, letters_in


class OutOfPatienceError(Exception):
    """The descent has failed so often that it is better to start over."""


class Experience(NamedTuple):
    """What all descents in one group go by."""

    blame: list[int]
    """How many dead ends each variable has caused."""
    prefer_early_words: bool


class Descent:
    """A `backtracking.Strategy`."""

    def __init__(
        self,
        propagator: Propagator,
        experience: Experience,
        *,
        patience: float = inf,
        numbers_only: bool = False,
    ) -> None:
        """`patience` is how much work to throw away, in narrowings, before giving up."""
        self._propagator = propagator
        self._network = network = propagator.network
        self._state = propagator.state
        self._experience = experience
        self._patience = patience
        self._numbers = [number for number in network.numbers.values() if self._state.sizes[number] > 1]
        self._slots = [] if numbers_only else sorted(network.slots.values(), key=network.sizes.__getitem__)
        self.variables = [*self._numbers, *self._slots]
        self._assigned: list[Variable] = []
        self._marks = [self._state.mark()]
        """The state at each depth."""

    def next_variable(self) -> Variable | None:
        depth = len(self._assigned)
        if depth < len(self._numbers):
            return self._most_troublesome()
        return self.variables[depth] if depth < len(self.variables) else None

    def values_of(self, variable: Variable) -> Iterator[Value]:
        choices = self._propagator.choices(variable)
        if self._state.sizes[variable] == 1:
            return iter([choices.bit_length() - 1])
        if variable < len(self._network.slots):
            return members(choices)
        return iter(sorted(letters_in(choices), key=lambda letter: -self._promise(variable, letter)))

    def back_to(self, depth: int) -> None:
        self._patience -= self._state.undo(self._marks[depth])
        del self._assigned[depth:], self._marks[depth + 1 :]

    def assign(self, variable: Variable, value: Value) -> bool:
        self._propagator.clock.check()
        if self._state.sizes[variable] > 1:
            try:
                self._propagator.restrict({variable: 1 << value})
            except DeadEndError as dead_end:
                self._note_failure(dead_end.culprits)
                return False
        self._assigned.append(variable)
        self._marks.append(self._state.mark())
        return True

    def _most_troublesome(self) -> Variable:
        """Fewest letters for the most blame on the slots that tie it to other open numbers (dom/wdeg)."""
        sizes, neighbours, blame = self._state.sizes, self._network.neighbours, self._experience.blame
        assigned = set(self._assigned)
        waiting = [number for number in self._numbers if number not in assigned]
        if forced := [number for number in waiting if sizes[number] == 1]:
            return forced[0]
        ties = Counter(slot for number in waiting for slot, _ in neighbours[number])

        def trouble(number: Variable) -> float:
            on_slots = sum(1 + blame[slot] for slot, _ in neighbours[number] if ties[slot] > 1)
            return (blame[number] + on_slots) / sizes[number]

        return max(waiting, key=trouble)

    def _promise(self, number: Variable, letter: LetterId) -> float:
        """A letter is promising if it leaves its rows common words or, without scores, many."""
        domains = self._state.domains
        left = [domains[slot] & words_with[letter] for slot, words_with in self._network.neighbours[number]]
        if not all(left):
            return -inf
        if self._experience.prefer_early_words:
            return -sum(log(lowest(words) + 2) for words in left)
        return sum(log(words.bit_count()) for words in left)

    def _note_failure(self, culprits: Sequence[Variable]) -> None:
        for variable in culprits:
            self._experience.blame[variable] += 1
        if self._patience < 0:
            raise OutOfPatienceError
