"""What a source holds, as lines of text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from filippine.decoding.files import RawText
from filippine.messages import Remedy
from filippine.reading.columns import RowDoubt
from filippine_models.puzzle import Puzzle

Shape = Literal["text", "sheet", "rows", "records", "strings", "words"]
"""How much is known about the lines:

text     nothing
sheet    they were a workbook's rows, and are now text with tabs between the cells
rows     tabs part the cells, and no other character means anything; titles or a header may come first
records  the same, and each line is an entry
strings  each line was a string in JSON, and seems to hold more than a word
words    each line is a word
"""

_SHEETS_OFFERED = 12
_LINE_BREAKING = re.compile("[\t\n\r]")
_NO_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")


@dataclass(frozen=True)
class Content:
    raw: RawText
    shape: Shape = "text"
    container: str | None = None
    """What the lines were unpacked from, which then names the format."""
    suffixes: frozenset[str] = frozenset()
    """Those that may suggest a format."""
    header: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    """The roles of the columns, where they are known."""
    lines_of: Callable[[int], Sequence[int]] | None = None
    """Gives the line of the file for each cell of a column, unless the lines are the file's own."""
    original: RawText | None = None
    """The text that the lines were unpacked from."""
    asides: tuple[RowDoubt, ...] = ()
    """About text outside the lines that may have been meant as words. Their rows are the file's own."""
    other_sheets: tuple[tuple[str, "Content"], ...] = ()
    notes: tuple[str, ...] = ()
    sheet: str = ""
    """The name of the workbook's sheet that these lines are."""
    sheets: tuple[str, ...] = ()
    """The names of all its visible sheets."""


class PuzzleReader(Protocol):
    """The formats of puzzles lie above this package, so whoever opens a list hands one of these in."""

    def __call__(self, raw: RawText, *, is_certain: bool) -> Puzzle | None: ...


def from_columns(columns: Sequence[Sequence[str]], name: str, encoding: str = "utf-8") -> RawText:
    """Records, with tabs between the cells. Surrogate escapes stand for bytes that are no UTF-8."""
    size, width = len(columns[0]), len(columns)
    text = _joined(columns)
    if text.count("\n") != size or text.count("\t") != size * (width - 1) or "\r" in text:
        text = _joined([[on_one_line(cell) for cell in column] for column in columns])
    try:
        return RawText(name, text.encode(errors="surrogateescape"), encoding)
    except UnicodeEncodeError:
        return RawText(name, _NO_BYTE.sub("\ufffd", text).encode(errors="surrogateescape"), encoding)


def on_one_line(cell: str) -> str:
    """Other white space stays, since it may be half of a damaged letter."""
    return _LINE_BREAKING.sub(" ", cell)


def _joined(columns: Sequence[Sequence[str]]) -> str:
    records = columns[0] if len(columns) == 1 else map("\t".join, zip(*columns, strict=True))
    return "\n".join([*records, ""])


def sheet_choices(names: Sequence[str]) -> list[Remedy]:
    """For a message about the sheets of a workbook, or the lists in JSON."""
    return [Remedy("sheet", name) for name in names[:_SHEETS_OFFERED]]
