"""Lines that have been cut into cells, and the columns of those cells, in bulk."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.reading import weights
from filippine.reading.columns import RowDoubt
from filippine.reading.text import malformed
from filippine_models.reading import Fate

TAB = 9
_BLANKS = " \xa0-:+"
_IS_BLANK = np.isin(np.arange(256), list(_BLANKS.encode()))


class Record(NamedTuple):
    row: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def doubt(self, cause: str) -> RowDoubt:
        return malformed.doubt(self.row, self.filled[0], cause, *self.filled)


@dataclass
class Records:
    data: bytes = b""
    """In UTF-8, with a tab between cells and a line end after each record."""
    rows: Array | None = None
    """The row of each record, unless there is one for each line."""
    passed: dict[int, Fate] = field(default_factory=dict)
    unsure: list[RowDoubt] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._bytes = np.frombuffer(self.data, np.uint8)
        self._edges = np.concatenate(([-1], np.flatnonzero(self._bytes - np.uint8(TAB) <= NEWLINE - TAB)))
        """Cell n, counted through all records, lies between edges n and n + 1."""
        self._last_cells = np.flatnonzero(self._bytes[self._edges[1:]] == NEWLINE)
        self._first_cells = np.concatenate(([0], self._last_cells + 1))[:-1]
        self._known_spans: dict[tuple[int, bool], tuple[Array, Array]] = {}
        self.widths: Array = self._last_cells - self._first_cells + 1
        self.sizes: Array = self.cell_sizes(0, to_the_end=True) - (self.widths - 1)
        """How many bytes the cells of each record hold."""

    def with_texts(self, texts: Iterable[str], rows: Sequence[int] | None = None) -> "Records":
        data = Lines.from_list(texts).utf8
        return Records(data, None if rows is None else np.array(rows, int), self.passed, self.unsure)

    def __getitem__(self, at: int) -> Record:
        start, stop = self._edges[self._first_cells[at]] + 1, self._edges[self._last_cells[at] + 1]
        row = at if self.rows is None else int(self.rows[at])
        return Record(row, [cell.strip() for cell in self.data[start:stop].decode().split("\t")])

    def filled(self) -> list[Record]:
        records = map(self.__getitem__, np.flatnonzero(self.sizes).tolist())
        return [record for record in records if any(record.cells)]

    def cell_sizes(self, column: int, *, to_the_end: bool = False) -> Array:
        starts, stops = self._spans(column, to_the_end)
        sizes: Array = stops - starts
        return sizes

    def lacks_text(self, column: int) -> Array:
        """Flags the records whose cell in a column is empty, or only spaces, or the rule of a drawn table."""
        starts, stops = self._spans(column, to_the_end=False)
        lacking: Array = starts == stops
        is_unclear = _IS_BLANK[self._bytes[starts]] & _IS_BLANK[self._bytes[stops - 1]] & ~lacking
        for at in np.flatnonzero(is_unclear).tolist():
            lacking[at] = not self.data[starts[at] : stops[at]].decode().strip(_BLANKS)
        return lacking

    def holding(self, text: str, within: int) -> list[int]:
        """The records with some text in them, among those that hold no more than so many bytes."""
        places = [found.start() for found in re.finditer(re.escape(text.encode()), self.data)]
        found = np.searchsorted(self._edges[self._last_cells + 1], places)
        return sorted(set(found[self.sizes[found] <= within].tolist()))

    def column(self, column: int, wanted: Array, *, to_the_end: bool = False) -> bytes:
        """One cell of each record, a line each. The line is empty unless the record is flagged as wanted."""
        starts, stops = self._spans(column, to_the_end)
        sizes = np.where(wanted, stops - starts, 0) + 1
        gaps = np.diff(stops, prepend=-1) - sizes
        is_kept = np.tile([False, True], len(sizes)).repeat(np.stack([gaps, sizes], axis=1).ravel())
        cells: Array = self._bytes[: len(is_kept)][is_kept]
        cells[np.cumsum(sizes) - 1] = NEWLINE
        return cells.tobytes()

    def _spans(self, column: int, to_the_end: bool) -> tuple[Array, Array]:
        if (column, to_the_end) not in self._known_spans:
            cells = np.minimum(self._first_cells + column, self._last_cells)
            stops = self._edges[(self._last_cells if to_the_end else cells) + 1]
            starts = np.where(cells == self._first_cells + column, self._edges[cells] + 1, stops)
            self._known_spans[column, to_the_end] = starts, stops
        return self._known_spans[column, to_the_end]


class Cutter:
    """One way to cut lines into cells. This one is for lines that were written as records to begin with."""

    name = "table"
    format = ""
    """The value of the option `format` that chooses it, if that is not its name."""
    delimiter: str | None = None
    """What stood between the cells, if that may also stand within a clue."""
    shares_lines = False
    doubts_the_format = False
    """Whether its doubts are settled by naming the format."""
    may_wrap = False
    """Whether a clue may go on in the next line, with no quotes to show it."""
    leads_to_a_clue = False
    """Whether it cuts at a sign that people put before a clue, and seldom before a score."""

    def cut(self, lines: Lines) -> Records:
        return Records(lines.utf8)

    def line_score(self, line: str, record: Record) -> float:
        """How surely a line was meant to be cut like this."""
        return weights.UNCUT if self.stands_alone(line, record) else 1.0

    def stands_alone(self, line: str, record: Record) -> bool:
        """Whether a line lacks the form of an entry, as a title does."""
        return len(record.filled) < 2

    def can_stop_after(self, lines: Lines) -> bool:
        return True
