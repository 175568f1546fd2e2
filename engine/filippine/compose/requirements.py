"""What the words of a puzzle must do. Rows count from 0."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from filippine.limits import MAX_CELLS
from filippine_models.entry import Entry

Cells = tuple[str, ...]

LAST = -1
"""The position of a word's last cell, however long the word is."""
_REACHES = (5, 6, 7, 9, 12, 16)
"""How far words may reach on either side of the column, in the order in which we try."""


class PlacedWord(NamedTuple):
    entry: Entry
    marks: tuple[int, ...]
    """Which of its cells are marked."""
    before: int = 0
    """How many cells it has before the column along which it slides, if it does."""


class Window(NamedTuple):
    """How many cells a word may have on either side of the secret's column."""

    before: int
    after: int

    def positions(self, length: int) -> range:
        return range(max(0, length - 1 - self.after), min(length, self.before + 1))


UNBOUNDED = Window(MAX_CELLS, MAX_CELLS)


class Need(NamedTuple):
    """What a row's word must give to the secrets.

    A word that slides must keep within a window. Any other starts at that window's column.
    """

    marked: Cells = ()
    """The letters of its marked cells."""
    at: tuple[int, ...] | None = None
    """Their positions. None if there is one letter, and the word slides until that is in the column."""
    loose: Cells = ()
    """Letters that may stand anywhere in it, each in a cell of its own, since numbers point to them."""
    condition: Callable[[Cells], bool] | None = None
    """Whatever else it must do, which no index can look up."""

    @property
    def slides(self) -> bool:
        return self.at is None

    def markings(self, length: int, window: Window) -> list[tuple[int, ...]]:
        """The cells that could be the marked ones, in a word of this length."""
        if self.at is None:
            return [(position,) for position in window.positions(length)]
        marks = tuple(length - 1 if position == LAST else position for position in self.at)
        is_long_enough = all(first < second for first, second in pairwise((*marks, length)))
        return [marks] if is_long_enough and 0 in window.positions(length) else []

    def admits(self, cells: Cells, window: Window = UNBOUNDED) -> bool:
        if self.loose and any(cells.count(letter) < self.loose.count(letter) for letter in self.loose):
            return False
        if self.condition and not self.condition(cells):
            return False
        if self.at is None:
            positions = window.positions(len(cells))
            return self.marked[0] in cells[positions.start : positions.stop]
        return bool(self._markings_of(cells, window))

    def place(self, entry: Entry, window: Window = UNBOUNDED) -> PlacedWord:
        """A word that slides is marked as near its middle as can be."""
        markings = self._markings_of(entry.cells, window)
        if not self.slides:
            return PlacedWord(entry, markings[0])
        marks = min(markings, key=lambda marks: abs(2 * marks[0] - len(entry.cells)))
        return PlacedWord(entry, marks, marks[0])

    def _markings_of(self, cells: Cells, window: Window) -> list[tuple[int, ...]]:
        markings = self.markings(len(cells), window)
        return [marks for marks in markings if tuple(cells[at] for at in marks) == self.marked]


def in_a_column(letters: Iterable[str]) -> tuple[Need, ...]:
    """A row for each letter, which may stand anywhere in its word."""
    return tuple(Need((letter,)) for letter in letters)


def window_around(words: Sequence[PlacedWord]) -> Window:
    return Window(
        max((word.before for word in words), default=0),
        max((len(word.entry.cells) - 1 - word.before for word in words), default=0),
    )


@dataclass(frozen=True)
class Requirements:
    needs: Sequence[Need]
    """One for each row."""
    lengths: range
    width: int | None = None
    pins: Mapping[int, Entry] = field(default_factory=dict)
    kept: Mapping[int, PlacedWord] = field(default_factory=dict)
    """The rows that an edit leaves as they are."""
    secrets: Sequence[Sequence[Cells]] = ()
    """The words of each secret, which no row or clue should give away."""

    @property
    def spoilers(self) -> list[Cells]:
        """Each secret as a whole, and its words."""
        return list(dict.fromkeys(cells for words in self.secrets for cells in (sum(words, ()), *words)))

    @property
    def open_rows(self) -> dict[int, Need]:
        """Those that still need a word."""
        settled = self.pins.keys() | self.kept.keys()
        return {row: need for row, need in enumerate(self.needs) if row not in settled}

    @property
    def settled(self) -> list[Entry]:
        return [*self.pins.values(), *(word.entry for word in self.kept.values())]

    @property
    def taken(self) -> list[Cells]:
        return [entry.cells for entry in self.settled]

    @property
    def slides(self) -> bool:
        return all(need.slides for need in self.needs)

    def pins_fit(self, window: Window) -> bool:
        return all(self.needs[row].admits(entry.cells, window) for row, entry in self.pins.items())

    def placed_pins(self, window: Window) -> dict[int, PlacedWord]:
        return {row: self.needs[row].place(entry, window) for row, entry in self.pins.items()}

    def windows(self, longest_word: int) -> Iterator[Window]:
        """Narrow ones first. Any layout that keeps to the width lies within one of them."""
        least = window_around(list(self.kept.values()))
        longest = max([longest_word, *map(len, self.taken)])
        for window in dict.fromkeys(self._windows_around(least, longest)):
            if window.before >= least.before and window.after >= least.after:
                yield window

    def _windows_around(self, least: Window, longest: int) -> Iterator[Window]:
        width = self.width
        if not self.slides:
            yield Window(0, width - 1) if width else UNBOUNDED
            return
        for reach in _REACHES:
            window = Window(max(reach, least.before), max(reach, least.after))
            if reach < longest - 1 and (width is None or window.before + 1 + window.after < width):
                yield window
        if width is None or width >= 2 * longest:
            yield UNBOUNDED
        else:
            for before in sorted(range(width), key=lambda before: abs(2 * before - width)):
                yield Window(before, width - 1 - before)
