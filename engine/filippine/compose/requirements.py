"""What the words of a puzzle must do. Rows count from 0."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from filippine.limits import MAX_CELLS
from filippine_models.entry import Entry

Cells = tuple[str, ...]

_REACHES = (5, 6, 7, 9, 12, 16)
"""How far words may reach on either side of the column, in the order in which we try."""


class PlacedWord(NamedTuple):
    entry: Entry
    position: int
    """Which of its cells lies in the secret's column."""


class Window(NamedTuple):
    """How many cells a word may have on either side of the secret's column."""

    before: int
    after: int

    def positions(self, length: int) -> range:
        return range(max(0, length - 1 - self.after), min(length, self.before + 1))

    def admits(self, cells: Cells, letter: str) -> bool:
        positions = self.positions(len(cells))
        return letter in cells[positions.start : positions.stop]

    def place(self, entry: Entry, letter: str) -> PlacedWord:
        """As near the word's middle as can be."""
        size = len(entry.cells)
        positions = [at for at in self.positions(size) if entry.cells[at] == letter]
        return PlacedWord(entry, min(positions, key=lambda at: abs(2 * at - size)))


UNBOUNDED = Window(MAX_CELLS, MAX_CELLS)


def window_around(words: Sequence[PlacedWord]) -> Window:
    return Window(
        max((word.position for word in words), default=0),
        max((len(word.entry.cells) - 1 - word.position for word in words), default=0),
    )


@dataclass(frozen=True)
class Requirements:
    letters: Cells
    """The letter that the word of each row must have."""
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
    def open_rows(self) -> dict[int, str]:
        """The letter of each row that still needs a word."""
        settled = self.pins.keys() | self.kept.keys()
        return {row: letter for row, letter in enumerate(self.letters) if row not in settled}

    @property
    def settled(self) -> list[Entry]:
        return [*self.pins.values(), *(word.entry for word in self.kept.values())]

    @property
    def taken(self) -> list[Cells]:
        return [entry.cells for entry in self.settled]

    def pins_fit(self, window: Window) -> bool:
        return all(window.admits(entry.cells, self.letters[row]) for row, entry in self.pins.items())

    def placed_pins(self, window: Window) -> dict[int, PlacedWord]:
        return {row: window.place(entry, self.letters[row]) for row, entry in self.pins.items()}

    def windows(self, longest_word: int) -> Iterator[Window]:
        """Narrow ones first. Any layout that keeps to the width lies within one of them."""
        least = window_around(list(self.kept.values()))
        longest = max([longest_word, *map(len, self.taken)])
        for window in dict.fromkeys(self._windows_around(least, longest)):
            if window.before >= least.before and window.after >= least.after:
                yield window

    def _windows_around(self, least: Window, longest: int) -> Iterator[Window]:
        width = self.width
        for reach in _REACHES:
            window = Window(max(reach, least.before), max(reach, least.after))
            if reach < longest - 1 and (width is None or window.before + 1 + window.after < width):
                yield window
        if width is None or width >= 2 * longest:
            yield UNBOUNDED
        else:
            for before in sorted(range(width), key=lambda before: abs(2 * before - width)):
                yield Window(before, width - 1 - before)
