"""Draw a sample of a list's words that could stand in a row."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from filippine.bitsets import members, without
from filippine.compose.requirements import Cells, Need, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words.ranking import PLEASANT_LENGTHS
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.words_of_length import WordsOfLength
from filippine.reading.sources import is_built_in, language_of_built_in
from filippine.solver.clock import Clock
from filippine.spelling.profiles import profile_of
from filippine_models.entry import Entry

SPARE_WORDS = 12
"""How many more words than there are rows to draw of each length, to have some choice."""
_LENGTHS_FOR_A_FEW = 4
_MOST_PICKED_BY_HAND = 5000


class SampleSpec(NamedTuple):
    lengths: range
    size: int
    """How many words to draw of each length."""
    containing: Cells = ()
    """Letters that a word must have, side by side."""
    few_first: bool = False
    """For a caller who wants `size` words in all, of whatever length."""

    def admits(self, cells: Cells) -> bool:
        size = len(self.containing)
        has_them = any(cells[at : at + size] == self.containing for at in range(len(cells)))
        return len(cells) in self.lengths and has_them


class Sampler:
    def __init__(self, index: MergedIndex, sample: SampleSpec, rng: StableRandom, clock: Clock) -> None:
        self._index = index
        self._entry = cache(index.entry)
        self._lengths = [length for length in index.lengths if length in sample.lengths]
        self._sample = sample
        self._rng = rng
        self._clock = clock

    def draw(self, need: Need, window: Window) -> Iterator[Entry]:
        """Of each length, some words at random and as many of the best scored, less the coarse ones."""
        yield from self.draw_stems(need, window)
        yield from self.draw_inflections(need, window)

    def draw_stems(self, need: Need, window: Window) -> Iterator[Entry]:
        """Every word is a stem, but for those that only a Hunspell dictionary's affixes give."""
        for length in self._lengths:
            yield from self._some_of(
                need, self._fitting_stems(length, need, window), length, self._sample.size
            )

    def draw_inflections(self, need: Need, window: Window) -> Iterator[Entry]:
        for length in self._lengths if self._index.has_inflections else ():
            words = without(self._fitting(length, need, window), self._index.stems(length))
            yield from self._some_of(need, words, length, self._sample.size)

    def draw_few(self, need: Need, window: Window) -> Iterator[Entry]:
        """A few stems of each pleasant length, if those are so plentiful that no other would come first."""
        size = self._sample.size
        lengths = [length for length in self._lengths if length in PLEASANT_LENGTHS]
        fitting = {length: self._fitting_stems(length, need, window) for length in lengths}
        if sum(words.bit_count() > size for words in fitting.values()) >= _LENGTHS_FOR_A_FEW:
            for length, words in fitting.items():
                yield from self._some_of(need, words, length, size // (_LENGTHS_FOR_A_FEW - 1) + 1)

    def _fitting_stems(self, length: int, need: Need, window: Window) -> int:
        return self._fitting(length, need, window) & self._index.stems(length)

    def _fitting(self, length: int, need: Need, window: Window) -> int:
        self._clock.check()
        same_length, words = self._index.of_length(length), 0
        for marks in need.markings(length, window):
            words |= _spelling(same_length, marks, need.marked)
        for letter in set(need.loose):
            words &= _having_at_least(same_length, need.loose.count(letter), letter)
        if self._sample.containing:
            words &= _containing(same_length, self._sample.containing)
        return words

    def _some_of(self, need: Need, words: int, length: int, size: int) -> Iterator[Entry]:
        best = islice(members(words), size) if self._index.scored else ()
        for word in dict.fromkeys([*best, *self._rng.draw(words, size)]):
            entry = self._entry(length, word)
            if not is_coarse(entry) and (need.condition is None or need.condition(entry.cells)):
                yield entry


def is_picked_by_hand(listed: ListIndex) -> bool:
    size = min(sum(listed.sizes.values()), listed.summary["numbers"] - listed.summary["inflections"])
    return not is_built_in(listed.name) and size <= _MOST_PICKED_BY_HAND


def is_coarse(entry: Entry) -> bool:
    """The built-in lists come from the web. What stands in a user's own list is the user's choice."""
    pattern = _coarse_words(entry.source) if is_built_in(entry.source) else None
    return pattern is not None and pattern.search(entry.word) is not None


def _spelling(same_length: WordsOfLength, positions: Iterable[int], letters: Cells) -> int:
    words = same_length.everything
    for position, letter in zip(positions, letters, strict=True):
        words &= same_length.having(position, letter)
    return words


def _containing(same_length: WordsOfLength, letters: Cells) -> int:
    found = 0
    for start in range(same_length.length - len(letters) + 1):
        found |= _spelling(same_length, range(start, start + len(letters)), letters)
    return found


def _having_at_least(same_length: WordsOfLength, times: int, letter: str) -> int:
    at_least = [same_length.everything] + [0] * times
    for position in range(same_length.length):
        for count in range(times, 0, -1):
            at_least[count] |= at_least[count - 1] & same_length.having(position, letter)
    return at_least[times]


@cache
def _coarse_words(list_name: str) -> re.Pattern[str] | None:
    avoid = profile_of(language_of_built_in(list_name)).avoid
    return re.compile("|".join(avoid)) if avoid else None
