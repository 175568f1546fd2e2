"""Choose words as an editor would: as many of the user's own as can be, in the narrowest grid for those."""

from collections.abc import Collection, Iterator
from itertools import groupby

from filippine.compose.brief import Brief, Cells, Placed
from filippine.compose.seating import Seating, Source
from filippine.compose.supply import Supply
from filippine.compose.telling import parts_of_secret
from filippine.solver.clock import Clock
from filippine_models.entry import Entry


class Curator:
    def __init__(self, brief: Brief, supply: Supply, longest_word: int, clock: Clock) -> None:
        self._brief = brief
        self._supply = supply
        self._clock = clock
        self._spoilers = [brief.secret, *brief.spoilers]
        self._windows = [
            window
            for window in brief.windows(longest_word)
            if all(window.admits(entry.cells, brief.secret[row]) for row, entry in brief.pins.items())
        ]

    def choose(self, barred: Collection[Cells] = ()) -> dict[int, Placed]:
        """Words for as many rows as can have one, the settled rows included. Empty if those are too wide."""
        brief, taken = self._brief, [*self._brief.taken, *barred]
        seatings = [Seating(brief.open_rows, window, taken, self._clock) for window in self._windows]
        if not seatings:
            return {}
        seating = self._first_full(seatings, self._supply.stages) or min(seatings, key=_emptiness)
        pinned = {row: seating.window.place(entry, brief.secret[row]) for row, entry in brief.pins.items()}
        return dict(sorted({**brief.kept, **pinned, **seating.placed}.items()))

    def words_for(self, row: int, barred: Collection[Cells]) -> Iterator[Entry]:
        """Those that could stand in a row, best first."""
        seen = {*self._brief.taken, *barred}
        # The narrowest window has the best words, and the others add those that only they have room for.
        for sources in self._supply.stages:
            for window in self._windows:
                for source in sources:
                    for entry in source(self._brief.secret[row], window):
                        if entry.cells not in seen:
                            seen.add(entry.cells)
                            yield entry

    def _suits(self, entry: Entry, seated: Collection[Entry]) -> bool:
        secret = parts_of_secret(self._brief.secret, self._brief.spoilers)
        return not self._supply.clues_clash(entry, [*self._brief.settled, *seated], secret)

    def _first_full(self, seatings: list[Seating], stages: list[list[Source]]) -> Seating | None:
        """Each stage goes on with the seatings that the earlier stages filled best."""
        if not stages:
            return None
        for seating in seatings:
            seating.fill(stages[0], self._spoilers, self._suits)
            if not seating.empty_rows:
                return seating
        equally_full = [list(group) for _, group in groupby(sorted(seatings, key=_emptiness), _emptiness)]
        return next(filter(None, (self._first_full(group, stages[1:]) for group in equally_full)), None)


def _emptiness(seating: Seating) -> int:
    return len(seating.empty_rows)
