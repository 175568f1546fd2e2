"""Keep a cell that lies far from the others from costing gigabytes.

calamine holds a sheet as a full rectangle, at 32 bytes a cell. So a workbook with a large, mostly empty sheet
is rewritten without its empty rows and columns first. An `.xls` file cannot be rewritten, and is refused.
"""

import io
import re
import struct
import zipfile
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from filippine.messages import message
from filippine_models.errors import InputError

MAX_CELLS = 20_000_000
_CHEAP_CELLS = 2_000_000
_MOST_CELLS_PER_FILLED_CELL = 50
_UNMOVED = range(1 << 32)
_PIECE_BYTES = 1 << 22

_ODS_CONTENT = "content.xml"
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_REPEATED = re.compile(rb"""(?<=-repeated=["'])\d{1,18}""")
_XLSX_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\br=["'])([A-Z]{1,7})(\d{1,10})(?=["'])""")
_XLSX_FILLED_CELL = re.compile(_XLSX_CELL.pattern + rb"[^<>]*+(?<!/)>")
_XLSX_CELL_WITHOUT_ADDRESS = re.compile(rb"<(?:\w+:)?c(?=[\s/>])(?![^<>]*\br=)")
# The records BOF, which starts a sheet, and LABELSST, NUMBER, RK, BOOLERR and FORMULA with their addresses.
_XLS_SHEET = re.compile(rb"\x09\x08\x10\x00\x00\x06\x10\x00")
_XLS_CELL = re.compile(
    rb"(?s)(?:\xfd\x00\x0a|\x03\x02\x0e|\x7e\x02\x0a|\x05\x02\x08|\x06\x00[\x17-\xff])\x00(...\x00).[\x00-\x0f]"
)


class Compacted(NamedTuple):
    """A workbook, and the original number of each of its rows and columns, counted from 0."""

    data: bytes
    rows: Sequence[int] = _UNMOVED
    columns: Sequence[int] = _UNMOVED


@dataclass
class _UsedCells:
    """The rows and columns in use."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    filled: int = 0
    can_be_compacted: bool = True

    def add(self, row: int, column: int) -> None:
        self.rows.add(row)
        self.columns.add(column)
        self.filled += 1

    def area(self, rows: Sequence[int] = _UNMOVED, columns: Sequence[int] = _UNMOVED) -> int:
        """Of the rectangle around its cells, if only these rows and columns are kept."""
        return _extent(self.rows, rows) * _extent(self.columns, columns) if self.filled else 0


def compacted(data: bytes, name: str, archive: zipfile.ZipFile | None) -> Compacted:
    sheets = _xls_sheets(data) if archive is None else list(_zipped_sheets(archive, name))
    sheets = [sheet for sheet in sheets if sheet.filled]
    if sum(sheet.area() for sheet in sheets) <= _CHEAP_CELLS:
        return Compacted(data)
    if archive is None or not all(sheet.can_be_compacted for sheet in sheets):
        _refuse_if_vast(sheets, _UNMOVED, _UNMOVED, name)
        return Compacted(data)
    rows = sorted({row for sheet in sheets for row in sheet.rows})
    columns = sorted({column for sheet in sheets for column in sheet.columns})
    _refuse_if_vast(sheets, rows, columns, name)
    if all(sheet.area(rows, columns) == sheet.area() for sheet in sheets):
        return Compacted(data)
    return Compacted(_rewritten(archive, rows, columns), rows, columns)


def column_name(column: int) -> str:
    """`A` for 0, `AA` for 26."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


@cache
def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _extent(used: set[int], kept: Sequence[int]) -> int:
    return bisect_left(kept, max(used)) - bisect_left(kept, min(used)) + 1


def _refuse_if_vast(sheets: list[_UsedCells], rows: Sequence[int], columns: Sequence[int], name: str) -> None:
    for sheet in sheets:
        area = sheet.area(rows, columns)
        if area > MAX_CELLS:
            raise InputError(message("reading.sheet_too_large", limit=MAX_CELLS), name)
        if area > max(_CHEAP_CELLS, sheet.filled * _MOST_CELLS_PER_FILLED_CELL):
            corner = f"{column_name(max(sheet.columns))}{max(sheet.rows) + 1}"
            raise InputError(message("reading.sheet_nearly_empty", corner=corner), name)


def _xls_sheets(data: bytes) -> list[_UsedCells]:
    sheets = []
    for records in _XLS_SHEET.split(data)[1:]:
        sheets.append(sheet := _UsedCells())
        for address in _XLS_CELL.findall(records):
            sheet.add(*struct.unpack("<HH", address))
    return sheets


def _zipped_sheets(archive: zipfile.ZipFile, name: str) -> Iterator[_UsedCells]:
    for part in archive.namelist():
        if part == _ODS_CONTENT:
            yield from _ods_sheets(_pieces(archive, part), name)
        elif _is_xlsx_sheet(part):
            yield _xlsx_sheet(_pieces(archive, part))


def _is_xlsx_sheet(part: str) -> bool:
    return part.startswith("xl/worksheets/") and part.endswith(".xml")


def _xlsx_sheet(pieces: Iterator[bytes]) -> _UsedCells:
    sheet = _UsedCells()
    for piece in pieces:
        sheet.can_be_compacted &= not _XLSX_CELL_WITHOUT_ADDRESS.search(piece)
        for _, column, row in _XLSX_FILLED_CELL.findall(piece):
            sheet.add(int(row) - 1, _column_number(column))
    return sheet


class _OdsCursor:
    """Follows the tags of an `.ods` file, in which a row or a cell may stand for many."""

    def __init__(self) -> None:
        self.rows = self.columns = range(0)

    def advance(self, tag: re.Match[bytes]) -> None:
        repeats = int(found[0]) if (found := _REPEATED.search(tag[2])) else 1
        if tag[1] == b"table":
            self.rows = range(0)
        elif tag[1] == b"table-row":
            self.rows, self.columns = range(self.rows.stop, self.rows.stop + repeats), range(0)
        else:
            self.columns = range(self.columns.stop, self.columns.stop + repeats)


def _ods_sheets(pieces: Iterator[bytes], name: str) -> list[_UsedCells]:
    sheets, cursor, filled = [_UsedCells()], _OdsCursor(), 0
    row_starts: list[int] = []
    for tag in (tag for piece in pieces for tag in _ODS_TAG.finditer(piece)):
        cursor.advance(tag)
        if tag[1] == b"table":
            sheets.append(_UsedCells())
            row_starts = []
        elif tag[1] == b"table-row":
            row_starts.append(cursor.rows.start)
        elif b"office:value" in tag[2] or b"table:formula" in tag[2]:
            cells = len(cursor.rows) * len(cursor.columns)
            filled += cells
            # All sheets are unpacked at once.
            if filled > MAX_CELLS:
                raise InputError(message("reading.sheet_too_large", limit=MAX_CELLS), name)
            # calamine counts a row that is repeated 0 times as one, so a run of empty rows keeps its first.
            sheets[-1].rows.update(cursor.rows, row_starts)
            sheets[-1].columns.update(cursor.columns)
            sheets[-1].filled += cells
            row_starts = []
    return sheets


def _rewritten(archive: zipfile.ZipFile, rows: list[int], columns: list[int]) -> bytes:
    cursor = _OdsCursor()

    def moved_cell(cell: re.Match[bytes]) -> bytes:
        column, row = bisect_left(columns, _column_number(cell[2])), bisect_left(rows, int(cell[3]) - 1)
        return cell[1] + f"{column_name(column)}{row + 1}".encode()

    def shortened_run(tag: re.Match[bytes]) -> bytes:
        cursor.advance(tag)
        run, kept = (cursor.rows, rows) if tag[1] == b"table-row" else (cursor.columns, columns)
        repeats = bisect_left(kept, run.stop) - bisect_left(kept, run.start)
        if repeats == len(run) or tag[1] == b"table":
            return tag[0]
        if _REPEATED.search(tag[2]) or tag[1] == b"table-row":
            return _REPEATED.sub(b"%d" % repeats, tag[0])
        return b'<table:%s table:number-columns-repeated="0"%s>' % tag.groups()

    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for part in archive.namelist():
            with copy.open(part, "w") as file:
                if part == _ODS_CONTENT:
                    file.writelines(_ODS_TAG.sub(shortened_run, piece) for piece in _pieces(archive, part))
                elif _is_xlsx_sheet(part):
                    file.writelines(_XLSX_CELL.sub(moved_cell, piece) for piece in _pieces(archive, part))
                else:
                    file.write(archive.read(part))
    return data.getvalue()


def _pieces(archive: zipfile.ZipFile, part: str) -> Iterator[bytes]:
    """A part of the archive, in pieces of whole tags."""
    rest = b""
    with archive.open(part) as file:
        while piece := file.read(_PIECE_BYTES):
            whole, end, rest = (rest + piece).rpartition(b">")
            yield whole + end
