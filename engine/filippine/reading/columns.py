"""What a layout makes of some lines. A row is a line's place among them, counted from 0."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from filippine.decoding.lines import Array, Lines
from filippine_models.reading import Fate


def filled(lines: Lines) -> Iterator[tuple[int, str]]:
    """The lines that are not empty, each with its row. Millions of empty ones cost next to nothing."""
    rows = np.flatnonzero(lines.ends > lines.starts).tolist()
    return zip(rows, filter(None, lines.text.split("\n")), strict=True)


class RowDoubt(NamedTuple):
    """Text that may not be what it was taken for."""

    row: int
    text: str
    cause: str
    readings: tuple[str, ...]
    """The words that it may stand for."""


@dataclass
class Columns:
    """Entries, side by side. An empty word is no entry."""

    words: Lines
    scores: Array | None = None
    clues: Lines | None = None
    rows: Array | None = None
    """The row of each word, unless there is one word for each line."""
    passed: dict[int, Fate] = field(default_factory=dict)
    """For each row that has text but no word: why."""
    unsure: list[RowDoubt] = field(default_factory=list)
    notes: dict[int, str] = field(default_factory=dict)
    inflected: bool = False
    """Whether these are further forms of the words that these lines gave before."""

    def row_of(self, at: int) -> int:
        return at if self.rows is None else int(self.rows[at])

    def drop(self, places: list[int]) -> None:
        if places:
            self.words = self.words.replace(np.array(places, int), Lines.from_text("\n" * len(places)))

    def words_by_row(self) -> dict[int, list[str]]:
        found = defaultdict(list)
        for at, text in filled(self.words):
            if word := text.strip():
                found[self.row_of(at)].append(word)
        return dict(found)


class Layout(ABC):
    """One way to read a list."""

    name: str
    columns = "word"
    """As `--columns` takes them."""
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    """For every result that rests on the list. They are known once all its lines are split."""
    not_formed: tuple[str, ...] = ()
    """See `WordList.not_formed`."""
    width: int | None = None
    """The most cells that a line of the sample had, if it was cut into any."""
    shares_lines = False
    """Whether it puts many entries on a line, which may then be of any length."""

    @abstractmethod
    def split(self, lines: Lines, first_row: int | None) -> Columns:
        """`first_row` is where the lines start in the list, or None if they were picked from all over it."""

    def words_in(self, lines: Lines) -> dict[int, list[str]]:
        """By row, for lines that were picked from all over the list."""
        return self.split(lines, None).words_by_row()

    def can_stop_after(self, lines: Lines) -> bool:
        """Whether the lines that follow these can be split without them."""
        return True
