"""A sheet of an `.xlsx`, `.xls` or `.ods` workbook, as a line of text for each row."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from filippine.decoding.files import RawText
from filippine.prose import series
from filippine.reading.content import Content, on_one_line
from filippine.reading.strays import stacked_words
from filippine_models.errors import InputError

MAX_CELLS = 20_000_000
"""A sheet is held as a full rectangle, so one stray cell far from the others would take gigabytes."""

_PIECE_BYTES = 1 << 22
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*+(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_REPEATED = re.compile(rb"""-repeated=["'](\d{1,18})""")


def unpack(data: bytes, name: str, sheet: str | None) -> Content:
    """The sheet that is asked for, or else the first that holds anything, with the others beside it."""
    with _as_input_error(name):
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [found for found in workbook.sheets_metadata if found.typ == SheetTypeEnum.WorkSheet]
    names = [found.name for found in sheets]
    if sheet is not None:
        if chosen := _named(sheet, names):
            return _content(workbook, chosen, name)
        # The option may be meant for another workbook, and here there is nothing to choose.
        if len(names) == 1:
            return replace(
                _content(workbook, names[0], name),
                notes=(f'it has no sheet "{sheet}", so its only one is used',),
            )
        raise InputError(f'there is no sheet "{sheet}", only {series(map(_quoted, names))}', name)
    visible = [found.name for found in sheets if found.visible == SheetVisibleEnum.Visible] or names
    filled = [
        (title, content) for title in visible if (content := _content(workbook, title, name)).raw.data.strip()
    ]
    if not filled:
        raise InputError("the workbook is empty", name, 1)
    (title, content), *others = filled
    if not others:
        return content
    note = (
        f'only the sheet "{title}" is read; --sheet chooses {series(_quoted(other) for other, _ in others)}'
    )
    return replace(content, other_sheets=tuple(others), notes=(note.replace('" and "', '" or "'),))


def refuse_if_vast(archive: zipfile.ZipFile, name: str) -> None:
    for part in archive.namelist():
        if part == "content.xml":
            size = _ods_size(_pieces(archive, part))
        else:
            size = _xlsx_size(_pieces(archive, part)) if part.startswith("xl/worksheets/") else 0
        if size > MAX_CELLS:
            cause = f"a sheet spans more than the limit of {MAX_CELLS:,} cells; delete any far from the list"
            raise InputError(cause, name)


def _named(sheet: str, names: list[str]) -> str | None:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    return (
        sheet
        if sheet in names
        else (by_number | {name.casefold(): name for name in names}).get(sheet.casefold())
    )


def _quoted(name: str) -> str:
    return f'"{name}"'


def _content(workbook: CalamineWorkbook, title: str, name: str) -> Content:
    with _as_input_error(name):
        sheet = workbook.get_sheet_by_name(title)
        rows = sheet.to_python()
    first_row, first_column = sheet.start or (0, 0)
    above = "\n" * first_row
    asides = tuple(
        aside for line, row in enumerate(rows, first_row + 1) for aside in stacked_words(row, line)
    )
    # One column may hold anything that a text file does, such as `cat - It purrs`.
    if sheet.width <= 1:
        text = above + "".join(f"{_text(row[0])}\n" for row in rows if row)
        return Content(RawText(name, text.encode()), "text", "workbook", asides=asides)
    # Empty columns stay, so that --columns counts from column A.
    text = above + "".join("\t" * first_column + "\t".join(map(_field, row)) + "\n" for row in rows)
    return Content(RawText(name, text.encode()), "sheet", "workbook", frozenset({".tsv"}), asides=asides)


def _field(value: object) -> str:
    text = _text(value)
    return '"{}"'.format(text.replace('"', '""')) if '"' in text else text


def _text(value: object) -> str:
    """As a spreadsheet shows it: `1984`, not `1984.0`."""
    if isinstance(value, str):
        return on_one_line(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.isoformat() if isinstance(value, datetime.date | datetime.time) else str(value)


@contextmanager
def _as_input_error(name: str) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit, MemoryError):
        raise
    # A panic of the Rust code within the package is no Exception.
    except BaseException as error:
        raise InputError(f"cannot read this workbook: {error}", name) from None


def _pieces(archive: zipfile.ZipFile, part: str) -> Iterator[bytes]:
    """Of whole tags."""
    rest = b""
    with archive.open(part) as file:
        while piece := file.read(_PIECE_BYTES):
            whole, _, rest = (rest[-_PIECE_BYTES:] + piece).rpartition(b">")
            yield whole + b">"


def _xlsx_size(pieces: Iterator[bytes]) -> int:
    height = width = 0
    for piece in pieces:
        if cells := _FILLED_CELL.findall(piece):
            height = max(height, *(int(row) for _, row in cells))
            width = max(width, *map(_column_number, {column for column, _ in cells}))
    return height * width


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _ods_size(pieces: Iterator[bytes]) -> int:
    """That of all its sheets, which are unpacked at once. Empty rows and cells at the ends do not count."""
    total = height = width = row = column = 0
    for tag in (tag for piece in pieces for tag in _ODS_TAG.finditer(piece)):
        repeats = int(found[1]) if (found := _REPEATED.search(tag[2])) else 1
        if tag[1] == b"table":
            total, height, width, row = total + height * width, 0, 0, 0
        elif tag[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"office:value-type" in tag[2] or b"table:formula" in tag[2]:
                height, width = row, max(width, column)
    return total + height * width
