"""Several lists as one, less the excluded words, under one spelling.

Entries are numbered through all the lists in order; for a single list that is the line number.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from filippine.lexicon.index import Index
from filippine.lexicon.index_bytes import Store
from filippine.lexicon.words_of_length import Shelf
from filippine.spelling.speller import Speller
from filippine_models.entry import Doubt, Entry, WordList
from filippine_models.puzzle import Cell, Row

_DOUBTS_NAMED = 10


class Vocabulary:
    def __init__(
        self, lists: Sequence[Index], excluded: Sequence[Index], speller: Speller, min_score: float | None
    ) -> None:
        self.speller = speller
        self.lists = lists
        self.scored = any(index.scored for index in lists)
        self.lengths = sorted({length for index in lists for length in index.sizes})
        self._excluded = excluded
        self._min_score = min_score
        self._all = [*lists, *excluded]
        self._offsets = [0, *accumulate(index.summary["lines"] for index in self._all)]
        letters = dict.fromkeys(letter for index in self._all for letter in index.summary["alphabet"])
        self.alphabet = {letter: number for number, letter in enumerate(letters)}
        self._shelves: dict[int, Shelf] = {}

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            shelf = self._all[0].shelf(length) if len(self._all) == 1 else self._merged(length)
            self._shelves.setdefault(length, shelf)
        return self._shelves[length]

    def find(self, cells: Sequence[str]) -> int | None:
        """The word with these cells, on the shelf of their length."""
        words = self.shelf(len(cells)).fitting(Row(tuple(map(Cell, cells))))
        return words.bit_length() - 1 if words else None

    def entry(self, length: int, word: int, breaks: tuple[int, ...] = ()) -> Entry:
        return self.entry_at(self.shelf(length).line_of(word, breaks))

    def word(self, length: int, word: int, breaks: tuple[int, ...] = ()) -> str:
        return self.word_at(self.shelf(length).line_of(word, breaks))

    def entry_at(self, number: int) -> Entry:
        index, line = self._locate(number)
        return index.entry(line)

    def word_at(self, number: int) -> str:
        index, line = self._locate(number)
        return index.word(line)

    def score_at(self, number: int) -> float | None:
        index, line = self._locate(number)
        return index.score(line)

    def texts(self) -> Iterator[tuple[int, list[str]]]:
        """The text of every entry, in runs, each with the number of its first."""
        for index, offset in zip(self.lists, self._offsets, strict=False):
            for line, words in index.words():
                yield offset + line, words

    def doubts(self) -> Iterator[Doubt]:
        return (doubt for index in self._all for doubt in index.doubts())

    def describe(self, role: str = "words") -> tuple[WordList, ...]:
        return tuple(
            WordList(
                index.name,
                "exclude" if index in self._excluded else role,
                index.summary["format"],
                index.summary["encoding"],
                sum(index.sizes.values()),
                self._min_score if index.scored and index in self.lists else None,
                tuple(index.summary["notes"]),
                index.summary["doubts"],
                tuple(doubt.line for doubt in islice(index.doubts(), _DOUBTS_NAMED)),
            )
            for index in self._all
        )

    def _locate(self, number: int) -> tuple[Index, int]:
        at = bisect_left(self._offsets, number) - 1
        return self._all[at], number - self._offsets[at]

    def _merged(self, length: int) -> Shelf:
        import numpy as np

        from filippine.lexicon import packing

        groups = {
            at: packing.unpack(
                index.shelf(length), [self.alphabet[letter] for letter in index.summary["alphabet"]], offset
            )
            for at, (index, offset) in enumerate(zip(self._all, self._offsets, strict=False))
            if length in index.sizes
        }
        if not groups:
            return Shelf(Store({}), length, 0, self.alphabet)
        barred = [groups.pop(at) for at in range(len(self.lists), len(self._all)) if at in groups]
        scores = np.full(self._offsets[-1] + 1, np.nan) if self.scored else None
        for index, offset in zip(self.lists, self._offsets, strict=False):
            if scores is not None and index.scored:
                own = np.frombuffer(index.store.read("scores"))[1:]
                scores[offset + 1 : offset + 1 + len(own)] = own
        count = sum(len(group.lines) for group in barred)
        packed = packing.pack([*barred, *groups.values()], len(self.alphabet), scores, count)
        return Shelf(Store(packed.sections), length, packed.size, self.alphabet)
