"""What a layout makes of some lines. A row is a line's place among them, counted from 0."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from filippine.decoding.lines import Array, Lines
from filippine.messages import Message
from filippine.prose import shortened
from filippine_models.reading import Fate

_LONGEST_QUOTE = 80


def clipped(text: str) -> str:
    return shortened(text, _LONGEST_QUOTE)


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
    of_whole_columns: list[RowDoubt] = field(default_factory=list)
    """A doubt for each column that was not read as words, but could be."""
    notes: dict[int, str] = field(default_factory=dict)
    inflected: bool = False
    """Whether these are further forms of the words that these lines gave before."""

    def row_of(self, at: int) -> int:
        return at if self.rows is None else int(self.rows[at])

    def drop(self, places: list[int]) -> None:
        if places:
            self.words = self.words.replace(np.array(places, int), Lines.from_text("\n" * len(places)))

    def entries(self) -> list[tuple[int, str, str]]:
        """The row, word and clue of each."""
        words = [(at, word.strip()) for at, word in filled(self.words) if not word.isspace()]
        clues = self.clues.to_list() if self.clues else [""] * len(self.words)
        return [(self.row_of(at), word, clues[at].strip()) for at, word in words]


class Layout(ABC):
    """One way to read a list."""

    name: str
    format = "plain"
    """The value of the option `format` that chooses it."""
    columns = "word"
    """As `--columns` takes them."""
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    """For every result that rests on the list. They are known once all its lines are split."""
    not_formed: tuple[str, ...] = ()
    """See `WordList.not_formed`."""
    width: int | None = None
    """The most cells that a line of the sample had, if it was cut into any."""
    has_our_header = False
    """Whether it stands under `word,clue`, as a question advises and `merge` writes. That settles it."""
    has_named_clues = False
    """Whether a heading or the user says where they are."""
    shares_lines = False
    """Whether it puts many entries on a line, which may then be of any length."""

    @abstractmethod
    def split(self, lines: Lines, first_row: int | None) -> Columns:
        """`first_row` is where the lines start in the list, or None if they were picked from all over it."""

    def words_in(self, lines: Lines, first_row: int | None = None) -> dict[int, list[str]]:
        """By row."""
        found = defaultdict(list)
        for row, word, _ in self.split(lines, first_row).entries():
            found[row].append(word)
        return found

    def with_other_words(self) -> list["Layout"]:
        """The same with its words from another column, for each that could hold them."""
        return []

    def can_stop_after(self, lines: Lines) -> bool:
        """Whether the lines that follow these can be split without them."""
        return True


class Proposal(NamedTuple):
    layout: Layout
    evidence: float
    other_columns: tuple[tuple[Layout, Message], ...] = ()
    """The same with other roles for the columns, where those are nearly as likely, and what differs."""
    is_conclusive: bool = False
    """Whether it spares trying the fallback formats."""
