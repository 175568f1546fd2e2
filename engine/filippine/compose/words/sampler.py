"""Draw a sample of a list's words that could stand in a row."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from filippine.bitsets import members, without
from filippine.compose.requirements import Cells, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words.ranking import PLEASANT_LENGTHS
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.words_of_length import WordsOfLength
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.solver.clock import Clock
from filippine.spelling.profiles import profile_of
from filippine_models.entry import Entry

SPARE_WORDS = 12
"""How many more words than there are rows to draw of each length, to have some choice."""
_LENGTHS_FOR_A_FEW = 4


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

    def draw(self, letter: str, window: Window) -> Iterator[Entry]:
        """Of each length, some words at random and as many of the best scored, less the coarse ones."""
        yield from self.draw_stems(letter, window)
        yield from self.draw_inflections(letter, window)

    def draw_stems(self, letter: str, window: Window) -> Iterator[Entry]:
        """Every word is a stem, but for those that only a Hunspell dictionary's affixes give."""
        for length in self._lengths:
            yield from self._some_of(self._fitting_stems(length, letter, window), length, self._sample.size)

    def draw_inflections(self, letter: str, window: Window) -> Iterator[Entry]:
        for length in self._lengths if self._index.has_inflections else ():
            words = without(self._fitting(length, letter, window), self._index.stems(length))
            yield from self._some_of(words, length, self._sample.size)

    def draw_few(self, letter: str, window: Window) -> Iterator[Entry]:
        """A few stems of each pleasant length, if those are so plentiful that no other would come first."""
        size = self._sample.size
        lengths = [length for length in self._lengths if length in PLEASANT_LENGTHS]
        fitting = {length: self._fitting_stems(length, letter, window) for length in lengths}
        if sum(words.bit_count() > size for words in fitting.values()) >= _LENGTHS_FOR_A_FEW:
            for length, words in fitting.items():
                yield from self._some_of(words, length, size // (_LENGTHS_FOR_A_FEW - 1) + 1)

    def _fitting_stems(self, length: int, letter: str, window: Window) -> int:
        return self._fitting(length, letter, window) & self._index.stems(length)

    def _fitting(self, length: int, letter: str, window: Window) -> int:
        self._clock.check()
        same_length, words = self._index.of_length(length), 0
        for position in window.positions(length):
            words |= same_length.having(position, letter)
        if self._sample.containing:
            words &= _containing(same_length, self._sample.containing)
        return words

    def _some_of(self, words: int, length: int, size: int) -> Iterator[Entry]:
        best = islice(members(words), size) if self._index.scored else ()
        for word in dict.fromkeys([*best, *self._rng.draw(words, size)]):
            if not is_coarse(entry := self._entry(length, word)):
                yield entry


def is_built_in(list_name: str) -> bool:
    return list_name.startswith(BUILT_IN_PREFIX)


def is_coarse(entry: Entry) -> bool:
    """The built-in lists come from the web. What stands in a user's own list is the user's choice."""
    pattern = _coarse_words(entry.source) if is_built_in(entry.source) else None
    return pattern is not None and pattern.search(entry.word) is not None


def _containing(same_length: WordsOfLength, letters: Cells) -> int:
    found = 0
    for start in range(same_length.length - len(letters) + 1):
        words = same_length.everything
        for position, letter in enumerate(letters, start):
            words &= same_length.having(position, letter)
        found |= words
    return found


@cache
def _coarse_words(list_name: str) -> re.Pattern[str] | None:
    avoid = profile_of(list_name.removeprefix(BUILT_IN_PREFIX)).avoid
    return re.compile("|".join(avoid)) if avoid else None
