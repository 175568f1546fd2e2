"""The sheets of an `.xlsx` workbook."""

import re
from collections.abc import Iterator
from functools import cache
from zipfile import ZipFile

from filippine.reading.formats.office.fonts import HIDDEN, Font, font_of, shown
from filippine.reading.formats.office.numbers import SHOWS_NOTHING, format_code, number_text
from filippine.reading.formats.office.workbooks import MAX_COLUMNS, ErrorValue, Sheet
from filippine.reading.formats.office.xml_parts import Element, attributes, elements, name_of, properties

RichText = list[tuple[str, Font | None]]
"""A run without a font has that of its cell."""

_YES = ("1", "true")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def sheets(archive: ZipFile) -> Iterator[Sheet]:
    parts, by_kind = {}, {}
    for link in elements(archive, "xl/_rels/workbook.xml.rels", "Relationship"):
        part = link.get("Target")[1:] if link.get("Target").startswith("/") else f"xl/{link.get('Target')}"
        parts[link.get("Id")] = by_kind[link.get("Type").rpartition("/")[2]] = part
    cells = _CellReader(archive, by_kind)
    for listed in map(attributes, elements(archive, "xl/workbook.xml", "sheet")):
        if (part := parts.get(listed.get("id"))) and "chartsheets/" not in part:
            sheet = Sheet(listed["name"], listed.get("state", "visible") == "visible")
            _fill(sheet, elements(archive, archive.getinfo(part).filename, "col", "row", "mergeCell"), cells)
            yield sheet


class _CellReader:
    def __init__(self, archive: ZipFile, parts: dict[str, str]) -> None:
        self._strings = list(map(_rich_text, elements(archive, parts.get("sharedStrings", ""), "si")))
        settings = elements(archive, "xl/workbook.xml", "workbookPr")
        self._is_1904 = any(found.get("date1904") in _YES for found in settings)
        self._styles: dict[str, tuple[Font, str]] = {}
        for root in elements(archive, parts.get("styles", ""), "styleSheet"):
            fonts = dict(enumerate(properties(font, ".") for font in root.iterfind("{*}fonts//{*}font")))
            codes = {int(f.get("numFmtId")): f.get("formatCode") for f in root.iterfind("{*}numFmts/*")}
            for at, style in enumerate(root.iterfind("{*}cellXfs//{*}xf")):
                font, number = fonts.get(int(style.get("fontId", 0)), {}), int(style.get("numFmtId", 0))
                code = format_code(number, codes.get(number))
                self._styles[str(at)] = HIDDEN if code == SHOWS_NOTHING else font_of(font), code

    def text(self, cell: Element, left_out: list[str]) -> str:
        within = {name_of(child): child for child in cell}
        kind, value = cell.get("t", "n"), within["v"].text if "v" in within else None
        font, code = self._styles.get(cell.get("s", "0")) or (Font(), "")
        runs: RichText
        if "is" in within:
            runs = _rich_text(within["is"])
        elif value is None:
            return ErrorValue(f"={within['f'].text or ''}") if "f" in within and kind != "str" else ""
        elif kind == "e":
            return ErrorValue(value)
        elif kind == "s":
            runs = self._strings[int(value)]
        elif kind == "n":
            runs = [(number_text(float(value), code, counts_from_1904=self._is_1904), None)]
        else:
            runs = [(str(value in _YES).upper() if kind == "b" else _unescaped(value), None)]
        return shown([(text, own or font) for text, own in runs], left_out)


def _fill(sheet: Sheet, found: Iterator[Element], cells: _CellReader) -> None:
    row = -1
    for element in found:
        is_hidden = element.get("hidden") in _YES or "0" in (element.get("ht"), element.get("width"))
        match name_of(element):
            case "col" if is_hidden:
                columns = range(MAX_COLUMNS)[int(element.get("min")) - 1 : int(element.get("max"))]
                sheet.hidden_columns.update(columns)
            case "mergeCell":
                corners = re.findall(r"([A-Z]{1,3})(\d+)", element.get("ref"))
                (left, top), (right, bottom) = corners[0], corners[-1]
                columns = range(_column(left), _column(right) + 1)
                sheet.merges.append((range(int(top) - 1, int(bottom)), columns))
            case "row":
                row, column = int(element.get("r") or row + 2) - 1, -1
                if is_hidden:
                    sheet.hidden_rows.add(row)
                for cell in element:
                    column = _column(place.rstrip("0123456789")) if (place := cell.get("r")) else column + 1
                    if text := cells.text(cell, sheet.left_out):
                        sheet.rows[row][column] = text


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _rich_text(string: Element) -> RichText:
    """Without the furigana, which stand in `rPh`."""
    runs = [(text.text or "", text.getparent()) for text in string.iter("{*}t")]
    return [
        (_unescaped(text), font_of(own) if run is not string and (own := properties(run, "{*}rPr")) else None)
        for text, run in runs
        if name_of(run) != "rPh"
    ]


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text
