"""Ask the solver which choices of words cover the rows, good or bad, and why none does.

Each row is offered all its words, or more than there are rows, so if there is a choice, one is found.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from filippine.bitsets import bitset
from filippine.compose.requirements import (
    LAST,
    UNBOUNDED,
    Need,
    PlacedWord,
    Requirements,
    Window,
    window_around,
)
from filippine.compose.rng import StableRandom
from filippine.compose.words.sampler import SPARE_WORDS, Sampler, SampleSpec
from filippine.lexicon.merged_index import MergedIndex
from filippine.limits import MAX_CELLS
from filippine.messages import Message, Remedy, message
from filippine.solver.clock import Clock
from filippine.solver.conflict import find_core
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
        sample = SampleSpec(requirements.lengths, len(requirements.needs) + spare)
        self._requirements = requirements
        self._longest = max(index.lengths, default=0)
        self._sampler = Sampler(index, sample, rng, clock)
        self._clock = clock

    def choices(self) -> Iterator[list[PlacedWord]]:
        """All that there are, or more than `spare`. Some come twice."""
        for window in self._requirements.windows(self._longest):
            entries, model = self.model(window)
            for fill in TunedEngine(model, self._clock).fills(self._clock):
                needs = enumerate(self._requirements.needs)
                yield [need.place(entries[fill[row]], window) for row, need in needs]

    def model(self, window: Window) -> tuple[list[Entry], Model]:
        """Some words, and the model that gives each row a different one of those."""
        needs, pins = self._requirements.needs, self._requirements.pins
        offered = {entry.cells: entry for entry in pins.values()}
        for need in dict.fromkeys(self._requirements.open_rows.values()):
            for entry in self._sampler.draw(need, window):
                offered.setdefault(entry.cells, entry)
        words_with = {
            need: bitset([word for word, cells in enumerate(offered) if need.admits(cells, window)])
            for need in set(needs)
        }
        # The pinned words were offered first.
        pinned = {row: 1 << word for word, row in enumerate(pins)}
        unpinned = ~sum(pinned.values())
        slots: dict[SlotId, Slot] = {
            row: Slot(words_with[need] & pinned.get(row, unpinned), _ONE_POOL)
            for row, need in enumerate(needs)
        }
        return list(offered.values()), Model(slots)


def why_not_covered(
    requirements: Requirements, index: MergedIndex, clock: Clock, *, may_print_missing: bool
) -> Message:
    def any_choice(width: int | None, lengths: range = requirements.lengths) -> list[PlacedWord] | None:
        relaxed = replace(requirements, width=width, lengths=lengths)
        return next(Coverage(relaxed, index, StableRandom(0), clock).choices(), None)

    if (width := requirements.width) and (words := any_choice(None)):
        wider = range(width + 1, sum(window_around(words)) + 1)
        needed = wider.start + bisect_left(wider, True, key=lambda each: bool(any_choice(each)))
        return message("compose.secret_too_wide", Remedy("width", str(needed)), width=width, needed=needed)

    _, model = Coverage(requirements, index, StableRandom(0), clock).model(UNBOUNDED)
    causes = list(_shortages(requirements.needs, model, clock))
    remedies = [Remedy("print_missing")] if may_print_missing else []
    if words := any_choice(None, range(1, MAX_CELLS + 1)):
        causes.append(message("compose.other_lengths_would_do"))
        remedies[:0] = length_remedies(
            requirements.lengths, [words[row].entry for row in requirements.open_rows]
        )
    cause = reduce(lambda first, second: message("compose.both_causes", first=first, second=second), causes)
    return message("compose.not_covered", *remedies, cause=cause)


def described(need: Need) -> str:
    """Its marked letters, with their places."""
    if need.at is None:
        return f'"{need.marked[0]}"'
    parts = [
        message("compose.letter_at_end", letter=letter)
        if position == LAST
        else message("compose.letter_at", letter=letter, cell=position + 1)
        for letter, position in zip(need.marked, need.at, strict=True)
    ]
    return reduce(lambda first, second: message("compose.both_letters", first=first, second=second), parts)


def length_remedies(allowed: range, words: Sequence[Entry]) -> Iterator[Remedy]:
    """The limits that these words break."""
    if any(len(word.cells) < allowed.start for word in words):
        yield Remedy("min_length")
    if any(len(word.cells) >= allowed.stop for word in words):
        yield Remedy("max_length")


def _shortages(needs: Sequence[Need], model: Model, clock: Clock) -> Iterator[Message]:
    if missing := dict.fromkeys(needs[row] for row in model.rows if not model.slots[row].words):
        yield message("compose.needs_missing", needs=list(map(described, missing)))
    model = model.only([row for row in model.rows if model.slots[row].words])
    while (engine := TunedEngine(model, clock)).any_fill(clock) is None:
        crowded = find_core(engine, clock).rows
        scarce = dict.fromkeys(needs[row] for row in crowded)
        rows = [row for row in model.rows if needs[row] in scarce]
        names = list(map(described, scarce))
        yield message("compose.needs_scarce", rows=len(rows), needs=names, words=len(crowded) - 1)
        model = model.only(set(model.rows) - set(rows))
