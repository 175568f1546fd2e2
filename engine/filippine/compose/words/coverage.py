"""Ask the solver which choices of words cover the rows, good or bad, and why none does.

Each row is offered all its words, or more than there are rows, so if there is a choice, one is found.
"""

from collections import defaultdict
from collections.abc import Iterator

from filippine.bitsets import bitset
from filippine.compose.requirements import PlacedWord, Requirements, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words.sampler import SPARE_WORDS, Sampler, SampleSpec
from filippine.lexicon.merged_index import MergedIndex
from filippine.solver.clock import Clock
from filippine.solver.model import Model, Slot, SlotId
from filippine.solver.tuned.engine import TunedEngine
from filippine_models.entry import Entry

_ONE_POOL = 1


class Coverage:
    def __init__(
        self,
        requirements: Requirements,
        index: MergedIndex,
        rng: StableRandom,
        clock: Clock,
        spare: int = SPARE_WORDS,
    ) -> None:
        sample = SampleSpec(requirements.lengths, len(requirements.letters) + spare)
        self._requirements = requirements
        self._longest = max(index.lengths, default=0)
        self._sampler = Sampler(index, sample, rng, clock)
        self._clock = clock

    def choices(self) -> Iterator[list[PlacedWord]]:
        """All that there are, or more than `spare`. Some come twice."""
        for window in self._requirements.windows(self._longest):
            entries, model = self.model(window)
            for fill in TunedEngine(model, self._clock).fills(self._clock):
                letters = enumerate(self._requirements.letters)
                yield [window.place(entries[fill[row]], letter) for row, letter in letters]

    def model(self, window: Window) -> tuple[list[Entry], Model]:
        """Some words, and the model that gives each row a different one of those."""
        letters, pins = self._requirements.letters, self._requirements.pins
        offered = {entry.cells: entry for entry in pins.values()}
        for letter in dict.fromkeys(self._requirements.open_rows.values()):
            for entry in self._sampler.draw(letter, window):
                offered.setdefault(entry.cells, entry)
        holding: defaultdict[str, list[int]] = defaultdict(list)
        for word, cells in enumerate(offered):
            for position in window.positions(len(cells)):
                holding[cells[position]].append(word)
        words_with = {letter: bitset(holding[letter]) for letter in set(letters)}
        # The pinned words were offered first.
        pinned = {row: 1 << word for word, row in enumerate(pins)}
        unpinned = ~sum(pinned.values())
        slots: dict[SlotId, Slot] = {
            row: Slot(words_with[letter] & pinned.get(row, unpinned), _ONE_POOL)
            for row, letter in enumerate(letters)
        }
        return list(offered.values()), Model(slots)
