"""The words that a puzzle may use: the indexes of several lists as one, less the excluded words.

Entries are numbered through all the lists in order.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, islice
from math import nan
from typing import TYPE_CHECKING

from filippine.cache import CacheKey, Sections, SectionStore
from filippine.lexicon import merge_cache
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.words_of_length import WordsOfLength, plane_count
from filippine.messages import about_error
from filippine.spelling.speller import Speller
from filippine_models.entry import Doubt, Entry, WordList
from filippine_models.errors import InputError

if TYPE_CHECKING:
    from filippine.lexicon.bulk_speller import SpelledWords

_DOUBTS_NAMED = 10
_MOST_MASKED = 200
"""With more excluded words of one length, a full merge is quicker than finding each."""


class MergedIndex:
    def __init__(
        self,
        lists: Sequence[ListIndex],
        excluded: Sequence[ListIndex],
        speller: Speller,
        min_score: float | None,
        warnings: Sequence[str] = (),
    ) -> None:
        of_lists = [warning for index in (*lists, *excluded) for warning in index.summary["warnings"]]
        self._questions = [
            InputError(question, index.name, 1)
            for index in (*lists, *excluded)
            if (question := index.summary["question"])
        ]
        self.warnings = list(dict.fromkeys([*map(about_error, self._questions), *warnings, *of_lists]))
        """Those that hold whatever the puzzle is."""
        self.speller = speller
        self.lists = lists
        self.scored = any(index.scored for index in lists)
        self.lengths = sorted({length for index in lists for length in index.sizes})
        self.excluded = excluded
        self._min_score = min_score
        self._all = [*lists, *excluded]
        self._offsets = [0, *accumulate(index.summary["numbers"] for index in self._all)]
        letters = dict.fromkeys(letter for index in self._all for letter in index.summary["alphabet"])
        self.alphabet = {letter: number for number, letter in enumerate(letters)}
        self._by_length: dict[int, WordsOfLength] = {}
        self._inflections = [
            range(last + 1 - index.summary["inflections"], last + 1)
            for index, last in zip(lists, self._offsets[1:], strict=False)
        ]
        self.has_inflections = any(self._inflections)
        self._stems: dict[int, int] = {}

    def require_understood(self) -> None:
        """For work that hands the words on, where a misread list would do harm unseen."""
        if self._questions:
            raise self._questions[0]

    def of_length(self, length: int) -> WordsOfLength:
        if length not in self._by_length:
            self._by_length.setdefault(length, self._words_of(length))
        return self._by_length[length]

    def stems(self, length: int) -> int:
        """The words of a length that some list spells out: all but the inflections of Hunspell stems."""
        if not self.has_inflections:
            return self.of_length(length).everything
        if length not in self._stems:
            from filippine.lexicon.stems import stems_among

            self._stems[length] = stems_among(self.of_length(length), self._inflections)
        return self._stems[length]

    def find(self, cells: Sequence[str]) -> int | None:
        """The word with these cells, among those of their length."""
        return self.of_length(len(cells)).find(cells)

    def entry(self, length: int, word: int, breaks: tuple[int, ...] = ()) -> Entry:
        return self.entry_at(self.of_length(length).line_of(word, breaks))

    def word(self, length: int, word: int, breaks: tuple[int, ...] = ()) -> str:
        return self.word_at(self.of_length(length).line_of(word, breaks))

    def entries_of(self, length: int, word: int) -> list[Entry]:
        """Every entry with a word's cells, list by list and line by line. The first stands for the word."""
        return self.entries_with(self.entry(length, word).cells)

    def entries_with(self, cells: Sequence[str]) -> list[Entry]:
        return [entry for index in self.lists for entry in index.entries_with(cells)]

    def clued_entries(self) -> Iterator[Entry]:
        """Every entry that has a clue, in order. Those of excluded words are among them."""
        return (entry for index in self.lists for entry in index.clued_entries())

    def excluded_clues(self) -> Iterator[Entry]:
        """The entries of the excluded lists and puzzles that have a clue."""
        return (entry for index in self.excluded for entry in index.clued_entries())

    def scores(self, length: int) -> list[float]:
        """The score of each word of a length, with NaN for none."""
        numbers = self.of_length(length).lines()
        if not self.scored:
            return [nan] * len(numbers)
        return list(map(self._scores.__getitem__, numbers))

    def entry_at(self, number: int) -> Entry:
        index, own = self._locate(number)
        return index.entry(own)

    def word_at(self, number: int) -> str:
        index, own = self._locate(number)
        return index.word(own)

    def score_at(self, number: int) -> float | None:
        index, own = self._locate(number)
        return index.score(own)

    def texts(self) -> Iterator[tuple[int, list[str]]]:
        """The text of every entry, in runs, each with the number of its first."""
        for index, offset in zip(self.lists, self._offsets, strict=False):
            for first, words in index.words():
                yield offset + first, words

    def doubts(self) -> Iterator[Doubt]:
        return (doubt for index in self._all for doubt in index.doubts())

    def with_doubts(self) -> list[ListIndex]:
        return [index for index in self._all if index.summary["doubts"]]

    def cache_key(self, kind: str) -> CacheKey:
        """For a result that is worked out from these words, such as `"clues"`."""
        return merge_cache.key_of(self.lists, self.excluded, kind)

    def describe(self, role: str = "words") -> tuple[WordList, ...]:
        return tuple(
            WordList(
                index.name,
                "exclude" if index in self.excluded else role,
                index.summary["format"],
                index.summary["encoding"],
                sum(index.sizes.values()),
                self._min_score if index.scored and index in self.lists else None,
                tuple(index.summary["notes"]),
                index.summary["doubts"],
                tuple(doubt.line for doubt in islice(index.doubts(), _DOUBTS_NAMED)),
                tuple(index.summary["not_formed"]),
            )
            for index in self._all
        )

    @cached_property
    def _scores(self) -> Sequence[float]:
        """Indexed by an entry's number."""
        if len(self._all) == 1:
            return self._all[0].scores()
        scores = array("d", [nan]) * (self._offsets[-1] + 1)
        for index, offset in zip(self.lists, self._offsets, strict=False):
            if index.scored:
                own = index.stored.read("scores").cast("d")[1:]
                memoryview(scores)[offset + 1 : offset + 1 + len(own)] = own
        return scores

    def _locate(self, number: int) -> tuple[ListIndex, int]:
        at = bisect_left(self._offsets, number) - 1
        return self._all[at], number - self._offsets[at]

    def _words_of(self, length: int) -> WordsOfLength:
        if length not in self.lengths:
            return WordsOfLength(SectionStore({}), length, 0, self.alphabet)
        first, *others = self._all
        # The first list's numbers for its letters and entries are ours too.
        if not any(length in index.sizes for index in others):
            return first.of_length(length)
        size, stored = merge_cache.load(self.lists, self.excluded, length, partial(self._merge, length))
        return WordsOfLength(stored, length, size, self.alphabet)

    def _merge(self, length: int) -> tuple[int, Sections]:
        return self._masked(length) if self._only_drops_a_few(length) else self._merged_in_full(length)

    def _only_drops_a_few(self, length: int) -> bool:
        first, *others = self.lists
        barred = sum(index.sizes.get(length, 0) for index in self.excluded)
        return (
            not any(length in index.sizes for index in others)
            and 0 < barred <= _MOST_MASKED
            and plane_count(len(first.summary["alphabet"])) == plane_count(len(self.alphabet))
        )

    def _masked(self, length: int) -> tuple[int, Sections]:
        import numpy as np

        from filippine.lexicon import exclusion

        barred = self._unpacked(length, range(len(self.lists), len(self._all)))
        return exclusion.without(
            self.lists[0].of_length(length), np.concatenate([one.cells for one in barred])
        )

    def _merged_in_full(self, length: int) -> tuple[int, Sections]:
        import numpy as np

        from filippine.lexicon import bit_planes

        listed = self._unpacked(length, range(len(self.lists)))
        barred = self._unpacked(length, range(len(self.lists), len(self._all)))
        scores = np.asarray(self._scores) if self.scored else None
        count = sum(len(group.lines) for group in barred)
        return bit_planes.pack([*barred, *listed], len(self.alphabet), scores, count)

    def _unpacked(self, length: int, places: range) -> list["SpelledWords"]:
        """The words of some of the lists, with our numbers for letters and entries."""
        from filippine.lexicon import bit_planes

        return [
            bit_planes.unpack(
                self._all[at].of_length(length),
                [self.alphabet[letter] for letter in self._all[at].summary["alphabet"]],
                self._offsets[at],
            )
            for at in places
            if length in self._all[at].sizes
        ]
