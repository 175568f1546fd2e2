"""Choose a different word for each letter of the secret, through the constraint engine.

Each row is offered all its words, or at least as many as there are rows, so no assignment is ever missed.
People keep seeds, so a change here must leave the words for one list and one seed as they are.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from filippine.bitsets import bitset, without
from filippine.compose.brief import PlacedWord, Requirements, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words import ranking
from filippine.compose.words.matching import RowMatching, Source
from filippine.compose.words.sampler import SPARE_WORDS, Sampler, SampleSpec
from filippine.lexicon.candidates import WordId
from filippine.lexicon.merged_index import MergedIndex
from filippine.solver.clock import Clock
from filippine.solver.model import Model, RowIndex, Slot, SlotId
from filippine.solver.tuned.engine import TunedEngine
from filippine_models.entry import Entry

_ONE_POOL = 1

Choice = dict[RowIndex, WordId]


class Offer(NamedTuple):
    """Some words, best first, and the model that puts them in rows."""

    window: Window
    entries: list[Entry]
    model: Model


class Coverage:
    def __init__(
        self,
        requirements: Requirements,
        index: MergedIndex,
        rng: StableRandom,
        clock: Clock,
        spare: int = SPARE_WORDS,
    ) -> None:
        self._requirements = requirements
        self._has_inflections = index.has_inflections
        self._longest = max(index.lengths, default=0)
        self._sampler = Sampler(
            index, SampleSpec(requirements.lengths, len(requirements.secret) + spare), rng, clock
        )
        self._rng = rng
        self._clock = clock

    def choose(self) -> list[PlacedWord] | None:
        """With as few inflections as can be."""
        windows = list(self._requirements.windows(self._longest))
        words = self._best_of(self.offer(window, self._sampler.draw_stems) for window in windows)
        if words or not self._has_inflections:
            return words
        needed = {window: self._inflections_needed(window) for window in windows}
        fewest = min((len(some) for some in needed.values() if some), default=0)
        return self._best_of(
            self.offer(window, self._sampler.draw_stems, some)
            for window, some in needed.items()
            if some and len(some) == fewest
        )

    def choices(self) -> Iterator[list[PlacedWord]]:
        """Without regard to taste, and some twice: all that there are, or more than `spare`."""
        for offer in self._offers():
            for fill in TunedEngine(offer.model, self._clock).fills(self._clock):
                yield self._placed(offer, {row: fill[row] for row in offer.model.rows})

    def offer(self, window: Window, source: Source | None = None, extra: Iterable[Entry] = ()) -> Offer:
        requirements, source = self._requirements, source or self._sampler.draw
        offered = {entry.cells: entry for entry in (*requirements.pins.values(), *extra)}
        for letter in dict.fromkeys(requirements.open_rows.values()):
            offered |= {entry.cells: entry for entry in source(letter, window)}
        entries = ranking.best_first(list(offered.values()), self._rng)
        holding: dict[str, list[int]] = {}
        for word, entry in enumerate(entries):
            for position in window.positions(len(entry.cells)):
                holding.setdefault(entry.cells[position], []).append(word)
        words_with = {letter: bitset(words) for letter, words in holding.items()}
        word_with = {entry.cells: word for word, entry in enumerate(entries)}
        pinned = {row: 1 << word_with[entry.cells] for row, entry in requirements.pins.items()}
        unpinned = ~sum(pinned.values())
        slots: dict[SlotId, Slot] = {
            row: Slot(words_with.get(letter, 0) & pinned.get(row, unpinned), _ONE_POOL)
            for row, letter in enumerate(requirements.secret)
        }
        return Offer(window, entries, Model(slots))

    def _best_of(self, offers: Iterable[Offer]) -> list[PlacedWord] | None:
        fallback = None
        for offer in offers:
            if (choice := self._solve(offer.model)) is None:
                continue
            if varied := self._varied(offer):
                return self._placed(offer, varied)
            fallback = fallback or self._placed(offer, choice)
        return fallback

    def _offers(self) -> Iterator[Offer]:
        return map(self.offer, self._requirements.windows(self._longest))

    def _inflections_needed(self, window: Window) -> list[Entry]:
        """For the rows that the stems leave empty at best. There are none if that would still leave one."""
        requirements = self._requirements
        if not all(
            window.admits(entry.cells, requirements.secret[row]) for row, entry in requirements.pins.items()
        ):
            return []
        matching = RowMatching(requirements.open_rows, window, requirements.taken, self._clock)
        matching.fill_from(self._sampler.draw_stems)
        stems = {word.entry for word in matching.placed.values()}
        matching.fill_from(self._sampler.draw_inflections)
        matched = [] if matching.empty_rows else [word.entry for word in matching.placed.values()]
        return [entry for entry in matched if entry not in stems]

    def _solve(self, model: Model) -> Choice | None:
        fill = TunedEngine(model, self._clock).any_fill(self._clock)
        return None if fill is None else {row: fill[row] for row in model.rows}

    def _varied(self, offer: Offer) -> Choice | None:
        """A choice in which no word shares a stem with another, or with the secret."""
        secret, pins = self._requirements.secret, self._requirements.pins
        _, entries, model = offer
        banned = bitset(
            word for word, entry in enumerate(entries) if ranking.share_a_stem(entry.cells, secret)
        )
        while True:
            slots = {
                row: slot if row in pins else slot._replace(words=without(slot.words, banned))
                for row, slot in model.slots.items()
            }
            model = Model(slots)
            if (choice := self._solve(model)) is None:
                return None
            # Of two alike, the row with more to choose from gives way.
            rows = sorted(choice, key=lambda row: (row not in pins, slots[row].words.bit_count()))
            banned = bitset(
                choice[second]
                for first, second in combinations(rows, 2)
                if second not in pins
                and ranking.share_a_stem(entries[choice[first]].cells, entries[choice[second]].cells)
            )
            if not banned:
                return choice

    def _placed(self, offer: Offer, choice: Choice) -> list[PlacedWord]:
        requirements = self._requirements
        return [
            offer.window.place(requirements.pins.get(row) or offer.entries[choice[row]], letter)
            for row, letter in enumerate(requirements.secret)
        ]
