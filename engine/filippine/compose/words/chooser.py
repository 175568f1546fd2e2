"""Choose words as an editor would: as many of the user's own as can be, in the narrowest grid for those.

The supply comes in stages, best first. Each stage fills as many rows as it can in each window, and the last
ones offer every word, so if any choice of words covers the rows, one is found.
"""

from collections.abc import Collection, Iterator
from itertools import groupby

from filippine.compose.clues.spoilers import telling_parts
from filippine.compose.requirements import Cells, PlacedWord, Requirements
from filippine.compose.words.matching import RowMatching, WordFinder
from filippine.compose.words.ranking import share_a_stem
from filippine.compose.words.supply import WordSupply
from filippine.solver.clock import Clock
from filippine_models.entry import Entry


class WordChooser:
    def __init__(self, requirements: Requirements, supply: WordSupply, longest: int, clock: Clock) -> None:
        """`longest` is the length of the supply's longest word."""
        self._requirements = requirements
        self._supply = supply
        self._clock = clock
        self._spoilers = requirements.spoilers
        self._hidden = telling_parts(requirements.secrets)
        self._windows = [window for window in requirements.windows(longest) if requirements.pins_fit(window)]

    def choose(self, barred: Collection[Cells] = ()) -> dict[int, PlacedWord]:
        """Words for as many rows as can have one, the settled rows included. Empty if those are too wide."""
        requirements, taken = self._requirements, [*self._requirements.taken, *barred]
        matchings = [RowMatching(requirements.open_rows, each, taken, self._clock) for each in self._windows]
        if not matchings:
            return {}
        # A word of the secret is the very last resort, even if it has a clue.
        stages = [list(map(self._without_spoilers, sources)) for sources in self._supply.stages]
        stages.append([self._supply.only(self._spoilers)])
        best = self._best_complete_matching(matchings, stages) or min(matchings, key=_count_empty)
        return dict(
            sorted({**requirements.kept, **requirements.placed_pins(best.window), **best.placed}.items())
        )

    def words_for(self, row: int, barred: Collection[Cells]) -> Iterator[Entry]:
        """Those that could stand in a row, best first."""
        seen = {*self._requirements.taken, *barred}
        # The narrowest window has the best words, and the others add those that only they have room for.
        need, settled = self._requirements.needs[row], self._requirements.settled
        for sources in self._supply.stages:
            clashing = []
            for entry in (e for window in self._windows for source in sources for e in source(need, window)):
                if entry.cells not in seen:
                    seen.add(entry.cells)
                    if entry.clue and self._supply.clashes(entry, settled, self._hidden):
                        clashing.append(entry)
                    else:
                        yield entry
            yield from clashing

    def _best_complete_matching(
        self, matchings: list[RowMatching], stages: list[list[WordFinder]]
    ) -> RowMatching | None:
        """A matching that fills every row: the narrowest of those with the fewest lookalikes.

        If a stage fills none, the next stage goes on with those that have the fewest empty rows.
        """
        if not stages:
            return None
        for matching in matchings:
            self._fill(matching, stages[0])
            if not matching.empty_rows and not self._count_lookalikes(matching):
                return matching
        if full := [matching for matching in matchings if not matching.empty_rows]:
            return min(full, key=self._count_lookalikes)
        equally_full = [
            list(group) for _, group in groupby(sorted(matchings, key=_count_empty), _count_empty)
        ]
        return next(
            filter(None, (self._best_complete_matching(group, stages[1:]) for group in equally_full)), None
        )

    def _fill(self, matching: RowMatching, sources: list[WordFinder]) -> None:
        """Lookalikes come last, as do words whose clue clashes with another row."""

        def goes_well(entry: Entry) -> bool:
            others = [*self._requirements.settled, *matching.entries]
            is_lookalike = self._is_lookalike(entry, matching)
            return not is_lookalike and not self._supply.clashes(entry, others, self._hidden)

        for source in sources:
            matching.fill_from(source, goes_well)
        for source in sources:
            matching.fill_from(source)

    def _count_lookalikes(self, matching: RowMatching) -> int:
        return sum(self._is_lookalike(entry, matching) for entry in matching.entries)

    def _is_lookalike(self, entry: Entry, matching: RowMatching) -> bool:
        """Whether it shares a stem with a word of the secret, or with another row."""
        others = [*self._spoilers, *(cells for cells in matching.taken if cells != entry.cells)]
        return any(share_a_stem(entry.cells, cells) for cells in others)

    def _without_spoilers(self, source: WordFinder) -> WordFinder:
        return lambda need, window: (e for e in source(need, window) if e.cells not in self._spoilers)


def _count_empty(matching: RowMatching) -> int:
    return len(matching.empty_rows)
