"""All-different as bipartite matching, on bitsets: augmenting paths, and Régin's filter.

A variable with at least as many values as its pool has members can always be served last. So only the
*tight* variables are matched, and a row with thousands of candidates costs nothing.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from filippine.bitsets import lowest, members, without
from filippine.solver.clock import Clock

Variable: TypeAlias = int
Value: TypeAlias = int
ValueSet: TypeAlias = int
"""A bitset of Values."""


class Matching:
    """Different values for the tight variables of one pool.

    Values that fit narrow domains fit wider ones too, so nothing is undone when the search steps back.
    """

    def __init__(self, pool: Sequence[Variable]) -> None:
        self.pool = pool
        self._value_of: dict[Variable, Value] = {}
        self._owner_of: dict[Value, Variable] = {}
        self._taken: ValueSet = 0
        self._waiting = dict.fromkeys(pool)

    def repair(
        self, changed: Iterable[Variable], domains: list[ValueSet], sizes: list[int], clock: Clock
    ) -> list[Variable]:
        """Match again after some domains shrank. Returns variables with too few values between them, if any.

        Those are a minimal such set: without any one of them, the others can be matched.
        """
        for variable in changed:
            value = self._value_of.get(variable)
            if value is not None and not domains[variable] >> value & 1:
                del self._value_of[variable], self._owner_of[value]
                self._taken ^= 1 << value
            if variable not in self._value_of:
                self._waiting[variable] = None
        for variable in list(self._waiting):
            if sizes[variable] < len(self.pool):
                clock.check()
                if crowded := self._augment(variable, domains):
                    return crowded
            del self._waiting[variable]
        return []

    def viable(self, domains: list[ValueSet]) -> dict[Variable, ValueSet]:
        """The smaller domain of each variable that has values which no complete matching gives it."""
        locked = 0
        bounds = {}
        for component in self._components(domains):
            own = reach = 0
            for variable in component:
                own |= 1 << self._value_of[variable]
                reach |= domains[variable]
            # These variables have nowhere else to go, so they need all their values.
            if not without(reach, own | locked):
                locked |= own
                bounds.update(dict.fromkeys(component, own))
        if not locked:
            return {}
        narrowed = {
            variable: domains[variable] & bounds[variable]
            if variable in bounds
            else without(domains[variable], locked)
            for variable in self.pool
        }
        return {variable: values for variable, values in narrowed.items() if values != domains[variable]}

    def _augment(self, start: Variable, domains: list[ValueSet]) -> list[Variable]:
        """Breadth first, look for a free value that a chain of swaps hands down to `start`."""
        asked_by = {start: start}
        queue = [start]
        seen = 0
        for variable in queue:
            if free := without(domains[variable], self._taken):
                value = lowest(free)
                self._taken |= 1 << value
                while True:
                    released = self._value_of.get(variable)
                    self._value_of[variable], self._owner_of[value] = value, variable
                    if released is None:
                        return []
                    variable, value = asked_by[variable], released
            for value in members(without(domains[variable], seen)):
                asked_by[self._owner_of[value]] = variable
                queue.append(self._owner_of[value])
            seen |= domains[variable]
        return queue

    def _components(self, domains: list[ValueSet]) -> list[list[Variable]]:
        """Strongly connected components of "could take the value of", each after those that it reaches.

        This is Gabow's path-based algorithm. A variable is named by its value, so its edges are its domain.
        """
        components = []
        unvisited = self._taken
        path: list[Variable] = []
        stack: list[Variable] = []
        stacked = 0
        boundaries: list[tuple[int, ValueSet]] = []  # a height in the stack, and the values below it
        while unvisited or path:
            edges = domains[path[-1]] if path else unvisited
            if ahead := edges & unvisited:
                value = lowest(ahead)
                boundaries.append((len(stack), stacked))
                path.append(self._owner_of[value])
                stack.append(path[-1])
                unvisited ^= 1 << value
                stacked |= 1 << value
                continue
            while edges & boundaries[-1][1]:
                boundaries.pop()
            if stack[boundaries[-1][0]] == path.pop():
                height, stacked = boundaries.pop()
                components.append(stack[height:])
                del stack[height:]
        return components
