"""Choose words as an editor would: as many of the user's own as can be, in the narrowest grid for those."""

from collections.abc import Collection, Iterator
from itertools import groupby

from filippine.compose.brief import Cells, PlacedWord, Requirements
from filippine.compose.clues.spoilers import parts_of_secret
from filippine.compose.words.matching import RowMatching, Source
from filippine.compose.words.supply import WordSupply
from filippine.solver.clock import Clock
from filippine_models.entry import Entry


class WordChooser:
    def __init__(
        self, requirements: Requirements, supply: WordSupply, longest_word: int, clock: Clock
    ) -> None:
        self._requirements = requirements
        self._supply = supply
        self._clock = clock
        self._spoilers = [requirements.secret, *requirements.spoilers]
        self._windows = [
            window
            for window in requirements.windows(longest_word)
            if all(
                window.admits(entry.cells, requirements.secret[row])
                for row, entry in requirements.pins.items()
            )
        ]

    def choose(self, barred: Collection[Cells] = ()) -> dict[int, PlacedWord]:
        """Words for as many rows as can have one, the settled rows included. Empty if those are too wide."""
        requirements, taken = self._requirements, [*self._requirements.taken, *barred]
        matchings = [
            RowMatching(requirements.open_rows, window, taken, self._clock) for window in self._windows
        ]
        if not matchings:
            return {}
        matching = self._first_full(matchings, self._supply.stages) or min(matchings, key=_emptiness)
        pinned = {
            row: matching.window.place(entry, requirements.secret[row])
            for row, entry in requirements.pins.items()
        }
        return dict(sorted({**requirements.kept, **pinned, **matching.placed}.items()))

    def words_for(self, row: int, barred: Collection[Cells]) -> Iterator[Entry]:
        """Those that could stand in a row, best first."""
        seen = {*self._requirements.taken, *barred}
        # The narrowest window has the best words, and the others add those that only they have room for.
        for sources in self._supply.stages:
            for window in self._windows:
                for source in sources:
                    for entry in source(self._requirements.secret[row], window):
                        if entry.cells not in seen:
                            seen.add(entry.cells)
                            yield entry

    def _suits(self, entry: Entry, matched: Collection[Entry]) -> bool:
        secret = parts_of_secret(self._requirements.secret, self._requirements.spoilers)
        return not self._supply.clues_clash(entry, [*self._requirements.settled, *matched], secret)

    def _first_full(self, matchings: list[RowMatching], stages: list[list[Source]]) -> RowMatching | None:
        """Each stage goes on with the matchings that the earlier stages filled best."""
        if not stages:
            return None
        for matching in matchings:
            matching.fill(stages[0], self._spoilers, self._suits)
            if not matching.empty_rows:
                return matching
        equally_full = [list(group) for _, group in groupby(sorted(matchings, key=_emptiness), _emptiness)]
        return next(filter(None, (self._first_full(group, stages[1:]) for group in equally_full)), None)


def _emptiness(matching: RowMatching) -> int:
    return len(matching.empty_rows)
