"""Give words to rows, one source after another, so that each source fills as many rows as it can.

This is bipartite matching by augmenting paths. A word that has a row may be moved to another to make room,
but never loses its place, so no later source can push out a word of an earlier one.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache

from filippine.compose.requirements import Cells, Need, PlacedWord, Window
from filippine.solver.clock import Clock
from filippine_models.entry import Entry

WordFinder = Callable[[Need, Window], Iterable[Entry]]
"""Gives words that meet a need within a window, best first."""


class RowMatching:
    def __init__(
        self, rows: Mapping[int, Need], window: Window, taken: Iterable[Cells], clock: Clock
    ) -> None:
        self.window = window
        self._needs = rows
        self.taken = set(taken)
        self._clock = clock
        self._matched: dict[int, Entry] = {}

    @property
    def empty_rows(self) -> list[int]:
        return [row for row in self._needs if row not in self._matched]

    @property
    def entries(self) -> Collection[Entry]:
        return self._matched.values()

    @property
    def placed(self) -> dict[int, PlacedWord]:
        return {row: self._needs[row].place(entry, self.window) for row, entry in self._matched.items()}

    def fill_from(self, source: WordFinder, is_wanted: Callable[[Entry], bool] = lambda entry: True) -> None:
        @cache
        def fresh_words(need: Need) -> Iterator[Entry]:
            offered = source(need, self.window)
            return (entry for entry in offered if entry.cells not in self.taken and is_wanted(entry))

        for row in self.empty_rows:
            self._clock.check()
            for chain in self._chains(row):
                if entry := next(fresh_words(self._needs[chain[-1]]), None):
                    self._augment(entry, chain)
                    break

    def _chains(self, row: int) -> Iterator[list[int]]:
        """Series of rows that start with this one, in which each could take the word of the next."""
        chains, reached = [[row]], {self._needs[row]}
        for chain in chains:
            yield chain
            needed = self._needs[chain[-1]]
            for other, entry in self._matched.items():
                if self._needs[other] not in reached and needed.admits(entry.cells, self.window):
                    reached.add(self._needs[other])
                    chains.append([*chain, other])

    def _augment(self, entry: Entry, chain: list[int]) -> None:
        words = [*(self._matched[row] for row in chain[1:]), entry]
        self._matched.update(zip(chain, words, strict=True))
        self.taken.add(entry.cells)
