"""Let python-constraint's backtracking solver follow a strategy of ours.

The library walks the tree: it assigns, steps back and yields solutions. Three hooks hand the choices to the
strategy. They lean on behaviour that the library does not document; tests/solver/test_library.py pins each.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, Self

from filippine.solver.matching import Value, Variable
from filippine.solver.tuned.library import Constraint, Domain, OptimizedBacktrackingSolver, Problem


class Strategy(Protocol):
    def next_variable(self) -> Variable | None:
        """One that has no value yet, or None if all have one."""

    def values_of(self, variable: Variable) -> Iterator[Value]:
        """At least one, in the order in which to try them."""

    def back_to(self, depth: int) -> None:
        """Forget all but the first so many assignments."""

    def assign(self, variable: Variable, value: Value) -> bool:
        """Whether a solution may still lie below. If not, the assignment is not counted."""


def solutions(variables: Sequence[Variable], strategy: Strategy) -> Iterator[dict[Variable, Value]]:
    if not variables:
        return iter([{}])
    problem = Problem(_SolverInStrategicOrder(strategy))
    for variable in variables:
        problem.addVariable(variable, _StrategicDomain(strategy, variable))
    problem.addConstraint(_StrategicConstraint(strategy), variables)
    found: Iterator[dict[Variable, Value]] = problem.getSolutionIter()
    return found


class _SolverInStrategicOrder(OptimizedBacktrackingSolver):  # type: ignore[misc]
    def __init__(self, strategy: Strategy) -> None:
        # Forward checking would save and restore every domain at every step; the strategy keeps its own.
        super().__init__(forwardcheck=False)
        self._strategy = strategy

    def getSortedVariables(self, domains: Any, vconstraints: Any) -> "_VariableOrder":
        return _VariableOrder(self._strategy)


class _VariableOrder:
    """The library goes through its variable order anew at every step, and takes the first that is open."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def __iter__(self) -> Iterator[Variable]:
        variable = self._strategy.next_variable()
        return iter(() if variable is None else (variable,))


class _StrategicConstraint(Constraint):  # type: ignore[misc]
    """The library calls it after each assignment, which is then the last item of `assignments`."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def preProcess(self, *_: Any) -> None:
        """The library would try every value of a lone variable up front."""

    def __call__(
        self, variables: Any, domains: Any, assignments: dict[Variable, Value], forwardcheck: Any = False
    ) -> bool:
        self._strategy.back_to(len(assignments) - 1)
        return self._strategy.assign(*next(reversed(assignments.items())))


class _StrategicDomain(Domain):  # type: ignore[misc]
    """The library takes `domain[:]` when it turns to a variable, and pops the values off that."""

    def __init__(self, strategy: Strategy, variable: Variable) -> None:
        super().__init__(())
        self._strategy = strategy
        self._variable = variable

    def __getitem__(self, everything: slice) -> "_Untried":
        return _Untried(self._strategy.values_of(self._variable))

    def __len__(self) -> int:
        """Asked only to see that the domain is not empty."""
        return 1

    def __deepcopy__(self, memo: Any) -> Self:
        return self


class _Untried:
    """A stack of values that does not list half a million words to try the first."""

    def __init__(self, values: Iterator[Value]) -> None:
        self._values = values
        self._next = next(values, None)

    def __bool__(self) -> bool:
        return self._next is not None

    def pop(self) -> Value | None:
        value, self._next = self._next, next(self._values, None)
        return value
