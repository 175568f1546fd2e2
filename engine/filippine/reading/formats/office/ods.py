"""The sheets of an `.ods` workbook, in which one row, column or cell may stand for many."""

from collections.abc import Iterator
from zipfile import ZipFile

from filippine.reading.formats.office.fonts import Font, Properties, Run, Styles, inherit, shown
from filippine.reading.formats.office.workbooks import (
    BYTES_A_CELL,
    MAX_COLUMNS,
    ErrorValue,
    Sheet,
    check_size,
)
from filippine.reading.formats.office.xml_parts import Element, attributes, elements, name_of

_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}


def sheets(archive: ZipFile) -> Iterator[Sheet]:
    styles, sheet, row, size = _styles(archive), Sheet(), 0, 0
    columns: list[Properties] = []
    for element in elements(archive, "content.xml", "table-column", "table-row", "table"):
        about = attributes(element)
        repeats = int(about.get("number-rows-repeated") or about.get("number-columns-repeated") or 1)
        if name_of(element) == "table-column":
            columns += [about] * min(repeats, MAX_COLUMNS - len(columns))
        elif name_of(element) == "table-row":
            rows = range(row, row := row + repeats)
            if cells := dict(_cells(element, rows.start, columns, styles, sheet)):
                check_size(size := size + repeats * sum(BYTES_A_CELL + len(text) for text in cells.values()))
                sheet.rows.update((number, cells.copy()) for number in rows)
                sheet.hidden_rows.update(rows if _is_hidden(about) else ())
        else:
            sheet.title = about["name"]
            sheet.is_visible = styles[about.get("style-name")].get("display") != "false"
            sheet.hidden_columns = {column for column, about in enumerate(columns) if _is_hidden(about)}
            yield sheet
            sheet, row, columns = Sheet(), 0, []


def _styles(archive: ZipFile) -> Styles:
    styles = {}
    for part in ("styles.xml", "content.xml"):
        for group in elements(archive, part, "styles", "automatic-styles", "table-row"):
            if name_of(group) == "table-row":
                break
            for style in group.iterfind("{*}style"):
                found = {name: value for part in (*style, style) for name, value in attributes(part).items()}
                styles[found["name"]] = found
    return inherit(styles, "parent-style-name")


def _is_hidden(about: Properties) -> bool:
    return about.get("visibility", "visible") != "visible"


def _cells(
    row: Element, number: int, columns: list[Properties], styles: Styles, sheet: Sheet
) -> Iterator[tuple[int, str]]:
    end = 0
    for cell in row:
        about = attributes(cell)
        start, end = end, end + int(about.get("number-columns-repeated", 1))
        height, width = int(about.get("number-rows-spanned", 1)), int(about.get("number-columns-spanned", 1))
        if height * width > 1:
            sheet.merges.append((range(number, number + height), range(start, start + width)))
        for column in range(start, min(end, MAX_COLUMNS)) if len(cell) or "value" in about else ():
            defaults = (columns[column] if column < len(columns) else {}) | attributes(row)
            style = styles[about.get("style-name") or defaults.get("default-cell-style-name")]
            lines = cell.iterfind("{*}p")
            runs = [run for line in lines for run in (("\n", Font()), *_runs(line, style, styles))]
            if about.get("value-type") == "error":
                yield column, ErrorValue(shown(runs[1:], []))
            elif text := shown(runs[1:] or [(about.get("value", ""), _font(style))], sheet.left_out):
                yield column, text


def _runs(parent: Element, outer: Properties, styles: Styles) -> Iterator[Run]:
    style = outer | styles[attributes(parent).get("style-name")]
    yield _CHARACTERS.get(name_of(parent)) or parent.text or "", _font(style)
    for child in parent:
        yield from _runs(child, style, styles)
        yield child.tail or "", _font(style)


def _font(style: Properties) -> Font:
    height = style.get("text-position", "0%").split()[0]
    position = "subscript" if height.startswith(("sub", "-")) else "" if height == "0%" else "superscript"
    line = {style.get("text-line-through-style"), style.get("text-line-through-type")} - {None}
    return Font(bool(line) and "none" not in line, position)
