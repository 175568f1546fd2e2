"""The sheets of an `.xls` workbook."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from filippine.reading.formats.office.fonts import HIDDEN, Font, shown
from filippine.reading.formats.office.numbers import SHOWS_NOTHING, format_code, number_text
from filippine.reading.formats.office.workbooks import ErrorValue, Sheet

_POSITIONS = {1: "superscript", 2: "subscript"}


def sheets(data: bytes) -> Iterator[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
    )
    fonts = [Font(font.struck_out, _POSITIONS.get(font.escapement, "")) for font in book.font_list]
    for found in book.sheets():
        sheet = Sheet(found.name, not found.visibility)
        sheet.hidden_rows = {row for row, about in found.rowinfo_map.items() if about.hidden}
        sheet.hidden_columns = {column for column, about in found.colinfo_map.items() if about.hidden}
        sheet.merges = [(range(*merge[:2]), range(*merge[2:])) for merge in found.merged_cells]
        for row, cells in enumerate(found.get_rows()):
            for column, cell in ((column, cell) for column, cell in enumerate(cells) if cell.value != ""):
                style = book.xf_list[cell.xf_index]
                code = format_code(style.format_key, book.format_map[style.format_key].format_str)
                text, changes = _text(cell, code, book), found.rich_text_runlist_map.get((row, column), ())
                spans = pairwise([(0, style.font_index), *changes, (None, 0)])
                runs = [(text[start:end], fonts[font]) for (start, font), (end, _) in spans]
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    sheet.rows[row][column] = ErrorValue(xlrd.error_text_from_code[cell.value])
                elif text := shown([(text, HIDDEN)] if code == SHOWS_NOTHING else runs, sheet.left_out):
                    sheet.rows[row][column] = text
        yield sheet


def _text(cell: Any, code: str, book: Any) -> str:
    if isinstance(cell.value, float):
        return number_text(cell.value, code, counts_from_1904=book.datemode)
    return str(bool(cell.value)).upper() if cell.ctype == xlrd.XL_CELL_BOOLEAN else str(cell.value)
