"""A sheet of an `.xlsx`, `.xls` or `.ods` workbook, as a line of text for each row."""

import datetime
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from filippine.decoding.files import RawText
from filippine.messages import message
from filippine.reading.content import Content, on_one_line, sheet_choices
from filippine.reading.formats.office import sparse_sheets
from filippine.reading.text.malformed import flag_stacked_words
from filippine_models.errors import InputError

_LETTERED_COLUMNS = 26
"""Up to column Z, empty columns stay, so that --columns counts from column A."""


def unpack(data: bytes, name: str, sheet: str | None, archive: zipfile.ZipFile | None) -> Content:
    """The sheet that is asked for, or else the first that holds anything, with the others beside it."""
    compact = sparse_sheets.compacted(data, name, archive)
    with _as_input_error(name):
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(compact.data))

    def content_of(title: str) -> Content:
        with _as_input_error(name):
            cells = workbook.get_sheet_by_name(title)
            rows = cells.to_python()
        first_row, first_column = cells.start or (0, 0)
        columns = compact.columns[first_column : first_column + cells.width]
        return _content(rows, compact.rows[first_row : first_row + len(rows)], columns, name)

    sheets = [found for found in workbook.sheets_metadata if found.typ == SheetTypeEnum.WorkSheet]
    names = [found.name for found in sheets]
    if sheet is not None:
        if chosen := _named(sheet, names):
            return content_of(chosen)
        # The option may be meant for another workbook, and here there is nothing to choose.
        if len(names) == 1:
            return replace(content_of(names[0]), notes=(message("reading.only_sheet_used", sheet=sheet),))
        cause = message("reading.no_such_sheet", *sheet_choices(names), sheet=sheet, sheets=names)
        raise InputError(cause, name)
    visible = [found.name for found in sheets if found.visible == SheetVisibleEnum.Visible] or names
    filled = [(title, content) for title in visible if (content := content_of(title)).raw.data.strip()]
    if not filled:
        raise InputError(message("reading.empty_workbook"), name, 1)
    (title, content), *others = filled
    if not others:
        return content
    unread = [other for other, _ in others]
    note = message("reading.one_sheet_read", *sheet_choices(unread), sheet=title, others=unread)
    return replace(content, other_sheets=tuple(others), notes=(note,))


def _named(sheet: str, names: list[str]) -> str | None:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    in_any_case = {name.casefold(): name for name in names}
    return sheet if sheet in names else (by_number | in_any_case).get(sheet.casefold())


def _content(
    rows: Sequence[Sequence[object]], row_numbers: Sequence[int], column_numbers: Sequence[int], name: str
) -> Content:
    """The numbers say where the rows and columns stand in the sheet, counted from 0."""
    numbered = list(zip(row_numbers, rows, strict=False))
    asides = tuple(aside for number, row in numbered for aside in flag_stacked_words(row, number + 1))
    # One column may hold anything that a text file does, such as `cat - It purrs`.
    if len(column_numbers) <= 1:
        text = _on_their_lines((number, _text(row[0])) for number, row in numbered if row)
        return Content(RawText(name, text.encode()), "text", "workbook", asides=asides)
    lettered = [min(number, _LETTERED_COLUMNS) for number in column_numbers]
    tabs = ["\t" * lettered[0], *("\t" * max(after - before, 1) for before, after in pairwise(lettered))]
    text = _on_their_lines(
        (number, "".join(gap + _field(cell) for gap, cell in zip(tabs, row, strict=True)))
        for number, row in numbered
    )
    return Content(RawText(name, text.encode()), "sheet", "workbook", frozenset({".tsv"}), asides=asides)


def _on_their_lines(texts: Iterable[tuple[int, str]]) -> str:
    pieces, next_row = [], 0
    for row, text in texts:
        pieces += ["\n" * (row - next_row), text, "\n"]
        next_row = row + 1
    return "".join(pieces)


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
        raise InputError(message("reading.bad_workbook", reason=str(error)), name) from None
