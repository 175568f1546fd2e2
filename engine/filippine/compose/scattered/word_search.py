"""Find words that can give a scattered secret: first a few that cover it, and then the rest.

The cover is a depth-first search that branches on the scarcest letter. Any cover whose words can each give
can be filled up to as many rows as any choice of words has, so the rest is chosen greedily.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from filippine.compose.requirements import Cells
from filippine.compose.scattered import givers
from filippine.solver.clock import Clock
from filippine_models.entry import Entry

# How many words a search may try. A class's list is searched to the end well within the second number.
_STEPS_WITH_TASTE = 100
_STEPS = 3000
_PER_CELL = 0.4
"""What a cell costs, where one that gives a letter gains 1. Otherwise the longest words would always win."""


class Offer(NamedTuple):
    entry: Entry
    letters: frozenset[str]
    """Those that the secret has too."""
    stage: int
    rank: tuple[float, ...]
    """Within its stage, the lowest first."""
    luck: float


class WordSearch:
    def __init__(
        self,
        letters: Cells,
        offers: Sequence[Offer],
        goes_well: Callable[[Entry, list[Entry]], bool],
        clock: Clock,
    ) -> None:
        self._letters = letters
        self._offers = offers
        self._goes_well = goes_well
        self._clock = clock
        self._holders = {letter: [each for each in offers if letter in each.letters] for letter in letters}
        self._most_letters = max((len(offer.letters) for offer in offers), default=0)
        self._steps_left = 0

    def words(self, pinned: list[Offer], rows: int) -> list[Offer] | None:
        """For as many of the rows as the words allow, the pinned ones first. None if no cover was found."""
        self._steps_left = _STEPS_WITH_TASTE
        if (
            chosen := self._cover(pinned, rows, set(), self._best_first) or self.any_cover(pinned, rows)
        ) is None:
            return None
        while len(chosen) < rows:
            self._clock.check()
            unused = self._best_first(self._unused(self._offers, chosen), chosen)
            if (offer := next((each for each in unused if self._each_gives([*chosen, each])), None)) is None:
                break
            chosen = [*chosen, offer]
        return chosen

    def any_cover(self, pinned: list[Offer], rows: int) -> list[Offer] | None:
        self._steps_left = _STEPS
        return self._cover(pinned, rows, set(), self._most_covering_first)

    def _cover(
        self,
        chosen: list[Offer],
        rows: int,
        tried: set[Cells],
        in_order: Callable[[list[Offer], list[Offer]], Iterable[Offer]],
    ) -> list[Offer] | None:
        """`tried` has the words with which `chosen` has been seen to lead nowhere."""
        self._clock.check()
        missing = self._missing(chosen)
        if not (wanted := self._wanted(chosen, missing)):
            return chosen
        if len(chosen) == rows:
            return None
        must_add = len(missing) - (rows - len(chosen) - 1) * self._most_letters
        helpful = {
            offer.entry.cells: offer
            for letter in wanted
            for offer in self._holders[letter]
            if len(offer.letters & missing) >= must_add and offer.entry.cells not in tried
        }
        tried = set(tried)
        for offer in in_order(self._unused(helpful.values(), chosen), chosen):
            if self._steps_left <= 0:
                break
            self._steps_left -= 1
            if self._each_gives([*chosen, offer]) and (
                found := self._cover([*chosen, offer], rows, tried, in_order)
            ):
                return found
            tried.add(offer.entry.cells)
        return None

    def _missing(self, chosen: list[Offer]) -> set[str]:
        return set(self._holders).difference(*(offer.letters for offer in chosen))

    def _wanted(self, chosen: list[Offer], missing: set[str]) -> Cells:
        """Some further word must have one of these letters. Empty if the chosen ones are a cover."""
        if missing:
            return (min(missing, key=lambda letter: (len(self._holders[letter]), letter)),)
        run = givers.bottleneck(self._letters, [offer.letters for offer in chosen])
        return self._letters[run.start : run.stop]

    def _each_gives(self, chosen: list[Offer]) -> bool:
        return givers.each_can_give(self._letters, [offer.letters for offer in chosen])

    def _unused(self, offers: Iterable[Offer], chosen: list[Offer]) -> list[Offer]:
        taken = {offer.entry.cells for offer in chosen}
        return [offer for offer in offers if offer.entry.cells not in taken]

    def _most_covering_first(self, offers: list[Offer], chosen: list[Offer]) -> list[Offer]:
        missing = self._missing(chosen)
        return sorted(offers, key=lambda offer: -len(offer.letters & missing))

    def _best_first(self, offers: list[Offer], chosen: list[Offer]) -> Iterator[Offer]:
        """Of words as good, those with most cells for the letters that have no cell of their own yet."""
        entries = [offer.entry for offer in chosen]
        short = Counter(self._letters) - Counter(letter for entry in entries for letter in entry.cells)

        def badness(offer: Offer) -> tuple[float, ...]:
            cells = offer.entry.cells
            gain = sum(min(cells.count(letter), short[letter]) for letter in offer.letters)
            return offer.stage, *offer.rank, _PER_CELL * len(cells) - gain - offer.luck

        for _, stage in groupby(sorted(offers, key=badness), lambda offer: offer.stage):
            clashing = []
            for offer in stage:
                if self._goes_well(offer.entry, entries):
                    yield offer
                else:
                    clashing.append(offer)
            yield from clashing
