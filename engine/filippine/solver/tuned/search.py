"""Enumerate the fills of one group with python-constraint's backtracking solver.

The library walks the tree. It is given a variable for every slot and number, and three hooks: bitset
domains, one global constraint that propagates, and an order that takes the most troublesome number next.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import inf, log
from typing import TYPE_CHECKING, Any, Self

from constraint import Constraint, Domain, OptimizedBacktrackingSolver, Problem

from filippine.bitsets import lowest, members
from filippine.solver.clock import Clock
from filippine.solver.model import Fill, Model
from filippine.solver.tuned.propagation import DeadEndError, Network, State, letters_in

if TYPE_CHECKING:
    from filippine.solver.tuned.compaction import Compaction

# A bad early choice can hide the trouble for a very long time. Starting over, with more patience and
# with the blame that was gathered, finds it first.
_FIRST_PATIENCE = 50
_PATIENCE_GROWTH = 4


class _OutOfPatienceError(Exception):
    pass


class Search:
    """The searches of one presolved group, which share what they learn about its hard parts."""

    def __init__(self, model: Model, clock: Clock) -> None:
        self.model = model
        self.network = Network(model, clock)
        self.blame = [0] * len(self.network.neighbours)
        self.variable_of = {slot: variable for variable, slot in enumerate(self.network.slots)}
        self._compacted: tuple[Compaction, Search] | None = None

    def fills(self) -> Iterator[Fill]:
        """Every fill once, in one pass."""
        return map(self._fill, _Walk(self, {}).solutions())

    def some_fills(self, limits: Mapping[int, int] | None = None) -> Iterator[Fill]:
        """Every fill that keeps some slots to some words. Quicker than `fills` for the first few."""
        seen = set()
        patience = _FIRST_PATIENCE if self.network.numbers else None
        while True:
            try:
                for fill in self._attempt(limits or {}, patience):
                    if (words := tuple(fill.values())) not in seen:
                        seen.add(words)
                        yield fill
            except _OutOfPatienceError:
                patience = patience and patience * _PATIENCE_GROWTH
                self._compact()
            else:
                return

    def letterings(self) -> Iterator[dict[int, int]]:
        """For every lettering that has a fill, the words that it leaves each slot."""
        walk = _Walk(self, {}, numbers_only=True)
        for _ in walk.solutions() if self.network.numbers else [{}]:
            yield dict(zip(self.network.slots, walk.states[-1].domains, strict=False))

    def words_left(self, limits: Mapping[int, int]) -> dict[int, int]:
        """What propagation alone leaves each slot, under limits that allow a fill."""
        return dict(zip(self.network.slots, _Walk(self, limits).states[0].domains, strict=False))

    def variations(self, fill: Fill) -> dict[int, int]:
        """Exactly the words that each slot takes in the fills with the same lettering as this one."""
        walk = _Walk(self, {})
        lettering = {
            number: 1 << letter
            for variable, slot in enumerate(self.network.slots)
            for number, words_with in self.network.neighbours[variable]
            for letter in letters_in(self.network.root.domains[number])
            if words_with[letter] >> fill[slot] & 1
        }
        state = self.network.restrict(walk.states[0], lettering, walk.matchings)
        state = self.network.without_hopeless_values(state, walk.matchings)
        return dict(zip(self.network.slots, state.domains, strict=False))

    def _attempt(self, limits: Mapping[int, int], patience: int | None) -> Iterator[Fill]:
        if self._compacted is None:
            return map(self._fill, _Walk(self, limits, patience).solutions())
        compaction, search = self._compacted
        return map(compaction.restored, search._attempt(compaction.packed(limits), patience))

    def _compact(self) -> None:
        if self._compacted is None:
            from filippine.solver.tuned.compaction import Compaction

            compaction = Compaction(self.model, self.network.clock)
            search = Search(compaction.model, self.network.clock)
            search.blame = self.blame
            self._compacted = compaction, search

    def _fill(self, solution: Mapping[int, int]) -> Fill:
        return {slot: solution[variable] for slot, variable in self.variable_of.items()}


class _Walk(Constraint):  # type: ignore[misc]
    """One descent by the library, and the global constraint that guards it.

    There is a state for each depth, so stepping back is dropping states and the domains need no undo log.
    """

    def __init__(
        self,
        search: Search,
        limits: Mapping[int, int],
        patience: int | None = None,
        numbers_only: bool = False,
    ) -> None:
        self._search = search
        self._network = network = search.network
        self._patience = patience
        self._numbers = list(network.numbers.values())
        slots = range(0 if numbers_only else len(network.slots))
        self._slots = sorted(slots, key=network.root.sizes.__getitem__)
        self.matchings = {pool: matching.copy() for pool, matching in network.matchings.items()}
        self._assigned: Mapping[int, int] = {}
        try:
            by_variable = {search.variable_of[slot]: words for slot, words in limits.items()}
            self.states = [network.restrict(network.root, by_variable, self.matchings)]
        except DeadEndError:
            self.states = []

    def solutions(self) -> Iterator[dict[int, int]]:
        if not self.states:
            return iter(())
        problem = Problem(_OrderedSolver(self))
        for variable in (*self._numbers, *self._slots):
            problem.addVariable(variable, _BitsetDomain(self, variable))
        problem.addConstraint(self)
        solutions: Iterator[dict[int, int]] = problem.getSolutionIter()
        return solutions

    def preProcess(self, *_: Any) -> None:
        """The library would try every value of a lone variable up front."""

    def __call__(
        self, variables: Any, domains: Any, assignments: dict[int, int], forwardcheck: Any = False
    ) -> bool:
        self._network.clock.check()
        self._assigned = assignments
        variable, value = next(reversed(assignments.items()))
        del self.states[len(assignments) :]
        state = self.states[-1]
        if state.sizes[variable] > 1:
            try:
                state = self._network.restrict(state, {variable: 1 << value}, self.matchings)
            except DeadEndError as dead_end:
                self._note_failure(dead_end.args)
                return False
        self.states.append(state)
        return True

    def __iter__(self) -> Iterator[int]:
        """The library reads its variable order anew at every step, and takes the first that is open."""
        depth = len(self.states) - 1
        if depth < len(self._numbers):
            return iter([self._most_troublesome()])
        at = depth - len(self._numbers)
        return iter(self._slots[at : at + 1])

    def values_of(self, variable: int) -> Iterator[int]:
        state = self.states[-1]
        choices = self._network.choices(state, variable)
        if state.sizes[variable] == 1:
            return iter([choices.bit_length() - 1])
        if variable < len(self._network.slots):
            return members(choices)
        return iter(sorted(letters_in(choices), key=lambda letter: -self._promise(state, variable, letter)))

    def _most_troublesome(self) -> int:
        """Fewest letters for the most blame on the slots that tie it to other open numbers (dom/wdeg)."""
        sizes, neighbours = self.states[-1].sizes, self._network.neighbours
        waiting = [number for number in self._numbers if number not in self._assigned]
        if forced := [number for number in waiting if sizes[number] == 1]:
            return forced[0]
        ties = Counter(slot for number in waiting for slot, _ in neighbours[number])
        blame = self._search.blame

        def trouble(number: int) -> float:
            on_slots = sum(1 + blame[slot] for slot, _ in neighbours[number] if ties[slot] > 1)
            return (blame[number] + on_slots) / sizes[number]

        return max(waiting, key=trouble)

    def _promise(self, state: State, number: int, letter: int) -> float:
        """A letter is promising if it leaves its rows common words or, without scores, many."""
        left = [
            state.domains[slot] & words_with[letter] for slot, words_with in self._network.neighbours[number]
        ]
        if not all(left):
            return -inf
        if self._search.model.ranked:
            return -sum(log(lowest(words) + 2) for words in left)
        return sum(log(words.bit_count()) for words in left)

    def _note_failure(self, culprits: Sequence[int]) -> None:
        for variable in culprits:
            self._search.blame[variable] += 1
        if self._patience is not None:
            self._patience -= 1
            if self._patience < 0:
                raise _OutOfPatienceError


class _OrderedSolver(OptimizedBacktrackingSolver):  # type: ignore[misc]
    def __init__(self, walk: _Walk) -> None:
        # Forward checking would save and restore every domain at every step; the walk's states do that.
        super().__init__(forwardcheck=False)
        self._walk = walk

    def getSortedVariables(self, domains: Any, vconstraints: Any) -> _Walk:
        return self._walk


class _BitsetDomain(Domain):  # type: ignore[misc]
    """A view of one variable's values in the walk's current state."""

    def __init__(self, walk: _Walk, variable: int) -> None:
        super().__init__(())
        self._walk = walk
        self._variable = variable

    def __len__(self) -> int:
        return self._walk.states[-1].sizes[self._variable]

    def __getitem__(self, everything: slice) -> "_Untried":
        return _Untried(self._walk.values_of(self._variable))

    def __deepcopy__(self, memo: Any) -> Self:
        return self


class _Untried:
    """The stack of values that the library pops, without listing half a million words to try the first."""

    def __init__(self, values: Iterator[int]) -> None:
        self._values = values
        self._next = next(values, None)

    def __bool__(self) -> bool:
        return self._next is not None

    def pop(self) -> int | None:
        value, self._next = self._next, next(self._values, None)
        return value
