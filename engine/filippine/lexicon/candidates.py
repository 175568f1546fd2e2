"""The words that one row can take: those of the lists that fit it, or its known answer alone."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import TypeAlias

from filippine.lexicon.merged_index import MergedIndex
from filippine_models.entry import Entry
from filippine_models.puzzle import Row

WordId: TypeAlias = int
"""A word's place among those of its length, best first. Rows of one length share these."""
WordSet: TypeAlias = int
"""A bitset of WordIds."""


class Candidates(ABC):
    words: WordSet
    table: object
    """Candidates with the same table number their words alike, and have the same `letters`."""

    @abstractmethod
    def letters(self, cell: int) -> Mapping[str, WordSet]:
        """The words with each letter in a cell. They may include words that do not fit the row."""

    def having(self, cell: int, letter: str) -> WordSet:
        return self.letters(cell).get(letter, 0)

    @abstractmethod
    def spelling(self, word: WordId) -> str: ...

    @abstractmethod
    def cells(self, word: WordId) -> tuple[str, ...]: ...

    @abstractmethod
    def entry(self, word: WordId) -> Entry | None:
        """None for a word that no list has."""


class ListedCandidates(Candidates):
    def __init__(self, index: MergedIndex, row: Row, *, distinct_numbers: bool) -> None:
        self._index = index
        self._breaks = row.breaks
        self.table = self._same_length = index.of_length(len(row.cells))
        self.words = self._same_length.fitting(row, distinct_numbers=distinct_numbers)

    def letters(self, cell: int) -> Mapping[str, WordSet]:
        return self._same_length.letters(cell)

    def having(self, cell: int, letter: str) -> WordSet:
        return self._same_length.having(cell, letter)

    def spelling(self, word: WordId) -> str:
        return self._index.word(self._same_length.length, word, self._breaks)

    def cells(self, word: WordId) -> tuple[str, ...]:
        return self._index.speller.cells(self.spelling(word))

    def entry(self, word: WordId) -> Entry:
        return self._index.entry(self._same_length.length, word, self._breaks)


class KnownAnswer(Candidates):
    """One word, which is certain whatever the lists hold."""

    def __init__(
        self, spelling: str, cells: tuple[str, ...], word: WordId = 0, entry: Entry | None = None
    ) -> None:
        self.words = 1 << word
        self.table = self
        self._spelling = spelling
        self.word_cells = cells
        self._entry = entry
        self._letters = [{letter: self.words} for letter in cells]

    def letters(self, cell: int) -> Mapping[str, WordSet]:
        return self._letters[cell]

    def spelling(self, word: WordId) -> str:
        return self._spelling

    def cells(self, word: WordId) -> tuple[str, ...]:
        return self.word_cells

    def entry(self, word: WordId) -> Entry | None:
        return self._entry


class CandidateFinder:
    """Rows that are alike share their candidates, within a puzzle and with that puzzle after an edit."""

    def __init__(self, index: MergedIndex, earlier: "CandidateFinder | None" = None) -> None:
        self.index = index
        self._listed: dict[Hashable, ListedCandidates] = {}
        self._earlier = earlier._listed if earlier and earlier.index is index else {}
        self._unlisted: dict[tuple[str, ...], int] = {}

    def of(self, row: Row, *, distinct_numbers: bool = False) -> Candidates:
        if row.known is not None:
            return self._known(row, row.known)
        key = *[(cell.given, cell.number) for cell in row.cells], row.breaks, distinct_numbers
        listed = self._listed.get(key) or self._earlier.get(key)
        self._listed[key] = listed = listed or ListedCandidates(
            self.index, row, distinct_numbers=distinct_numbers
        )
        return listed

    def _known(self, row: Row, answer: str) -> KnownAnswer:
        cells = self.index.speller.cells(answer)
        same_length = self.index.of_length(len(cells))
        if (word := self.index.find(cells)) is None:
            # It is numbered after the listed words, so that the rule against reuse covers it too.
            return KnownAnswer(
                answer, cells, same_length.size + self._unlisted.setdefault(cells, len(self._unlisted))
            )
        has_the_breaks = same_length.fitting(row) >> word & 1
        entry = self.index.entry(len(cells), word, row.breaks if has_the_breaks else ())
        return KnownAnswer(entry.word, cells, word, entry)
