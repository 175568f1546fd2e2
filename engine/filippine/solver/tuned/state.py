"""The domains at one point of a search, and a trail to undo their changes."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from filippine.solver.matching import Value, ValueSet, Variable
from filippine.solver.model import Pool


class NumberPool(Enum):
    DISTINCT_NUMBERS = "the numbers that must hold different letters"


AnyPool: TypeAlias = Pool | NumberPool


class Checkpoint(NamedTuple):
    """A point to come back to."""

    narrowings: int
    uses: int


class SearchState:
    """It keeps a trail of its changes, since a copy for each depth would take the square of the rows."""

    def __init__(self, domains: list[ValueSet], sizes: list[int], pools: Iterable[AnyPool]) -> None:
        self.domains = domains
        self.sizes = sizes
        self.used: dict[AnyPool, ValueSet] = dict.fromkeys(pools, 0)
        """The values that are spoken for in each pool. Rows without links keep them in their domains."""
        self._narrowings: list[tuple[Variable, ValueSet, int]] = []
        self._uses: list[tuple[AnyPool, Value]] = []

    def narrow(self, variable: Variable, values: ValueSet) -> None:
        self._narrowings.append((variable, self.domains[variable], self.sizes[variable]))
        self.domains[variable], self.sizes[variable] = values, values.bit_count()

    def use(self, pool: AnyPool, only_value: ValueSet) -> None:
        if not self.used[pool] & only_value:
            self.used[pool] |= only_value
            self._uses.append((pool, only_value.bit_length() - 1))

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(len(self._narrowings), len(self._uses))

    def rewind(self) -> Iterator[tuple[Variable, ValueSet]]:
        """Take back every narrowing, last first, and yield what it had removed. No search can follow."""
        for variable, values, _ in reversed(self._narrowings):
            removed, self.domains[variable] = values ^ self.domains[variable], values
            yield variable, removed

    def undo(self, checkpoint: Checkpoint) -> int:
        """Returns how many narrowings that took back."""
        if not (undone := len(self._narrowings) - checkpoint.narrowings):
            return 0
        for variable, values, size in reversed(self._narrowings[checkpoint.narrowings :]):
            self.domains[variable], self.sizes[variable] = values, size
        for pool, value in self._uses[checkpoint.uses :]:
            self.used[pool] ^= 1 << value
        del self._narrowings[checkpoint.narrowings :], self._uses[checkpoint.uses :]
        return undone
