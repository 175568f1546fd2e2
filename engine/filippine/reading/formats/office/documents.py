"""A Word document as text: a line for each paragraph, and one with tabs for each row of a table."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from zipfile import ZipFile

from filippine.decoding.files import RawText
from filippine.reading.columns import RowDoubt
from filippine.reading.content import Content, on_one_line
from filippine.reading.formats.office.fonts import notes_on
from filippine.reading.formats.office.paragraphs import Paragraph, ParagraphReader, accept_changes
from filippine.reading.formats.office.workbooks import as_title
from filippine.reading.formats.office.xml_parts import Element, elements, name_of, properties
from filippine.reading.text import features, malformed

Row = list[str]
Block = Paragraph | list[Row]


def unpack(archive: ZipFile, part: str, name: str) -> Content:
    reader = ParagraphReader(archive)
    blocks = [block for body in elements(archive, part, "body") for block in _blocks(body, reader)]
    texts = [block for block in blocks if isinstance(block, Paragraph) and block.text.strip()]
    tables = [block for block in blocks if isinstance(block, list)]
    _drop_extra_numbers(tables)
    glossed = _glossed([paragraph for paragraph in texts if not paragraph.is_title])
    # Where every paragraph is a heading, they are the list.
    has_titles = bool(tables) or not all(paragraph.is_title for paragraph in texts)
    lines: list[str] = []
    asides: list[RowDoubt] = []
    for block in blocks:
        if isinstance(block, list):
            lines += [""] if block is not tables[0] and lines[-1] else []
            for row in block:
                lines += (of_row := _lines_of_row(row))
                asides += malformed.flag_stacked_words(row if len(of_row) == 1 else (), len(lines) - 1)
        elif has_titles and block.is_title and block.text.strip():
            asides.append(as_title(block.text, len(lines)))
            lines.append("")
        else:
            lines += glossed.get(block, block.text).split("\n")
    raw = RawText(name, "".join(f"{line}\n" for line in lines).encode())
    return Content(raw, "text", "document", asides=tuple(asides), notes=notes_on(reader.left_out))


def _blocks(body: Element, reader: ParagraphReader) -> Iterator[Block]:
    accept_changes(body)
    for table, group in groupby(_paragraphs_and_rows(body), _table_of):
        found = list(group)
        yield from map(reader.read, found) if table is None else _table(found, reader)


def _paragraphs_and_rows(parent: Element) -> Iterator[Element]:
    """Also those within text boxes, forms and rows that frame other tables."""
    for child in parent:
        is_a_row = name_of(child) == "tr" and child.find("{*}tc/{*}tbl") is None
        if is_a_row or name_of(child) == "p":
            yield child
        if not is_a_row:
            yield from _paragraphs_and_rows(child)


def _table_of(element: Element) -> Element:
    return next(element.iterancestors("{*}tbl")) if name_of(element) == "tr" else None


def _table(rows: list[Element], reader: ParagraphReader) -> Iterator[Block]:
    """A merged cell belongs to each row beside it. One that spans the table is a title."""
    found = [[cell for cell in row.iter("{*}tc") if next(cell.iterancestors("{*}tr")) is row] for row in rows]
    width, above = max(map(len, found)), dict[int, str]()
    table: list[Row] = []
    for cells in found:
        row, column = list[str](), 0
        for cell in cells:
            about = properties(cell, "{*}tcPr")
            if about.get("vMerge", "restart") == "restart":
                above[column] = "\n".join(reader.read(paragraph).text for paragraph in cell.iter("{*}p"))
            span = int(about.get("gridSpan") or 1)
            # In a row that has all its cells, a span only makes one of them wider.
            row += [above.get(column, ""), *[""] * min(span - 1, width - len(cells))]
            column += span
        if len(cells) == 1 < width and "\n" not in row[0]:
            yield from filter(None, [table, Paragraph(row[0], "", is_title=True)])
            table = []
        else:
            table.append(row or [""])
    yield from filter(None, [table])


def _drop_extra_numbers(tables: list[list[Row]]) -> None:
    """Where only some tables number their rows, those lose their numbers, so that the columns agree."""
    wide = [table for table in tables if len(table[-1]) > 1]
    numbered = [table for table in wide if _counts_up([row[0].strip(" .)") for row in table])]
    for table in numbered if len(numbered) < len(wide) else ():
        table[:] = [row[1:] if len(row) > 2 else row for row in table]


def _counts_up(texts: list[str]) -> bool:
    """The first may be a heading."""
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 4]
    return all(map(str.isdecimal, texts[1:])) and features.is_counting(numbers)


def _glossed(paragraphs: list[Paragraph]) -> dict[Paragraph, str]:
    """Where only bold type parts most words from their clues, a tab is put between them."""
    glossed = {}
    for paragraph in paragraphs:
        word, clue = paragraph.bold_start, paragraph.text.removeprefix(paragraph.bold_start)
        if word.strip()[-1:].isalpha() and clue.strip()[:1].isalpha() and " " in (word[-1], clue[0]):
            glossed[paragraph] = f"{word.strip()}\t{clue.strip()}"
    return glossed if len(glossed) > 1 and len(glossed) * 2 > len(paragraphs) else {}


def _lines_of_row(cells: Row) -> list[str]:
    # A table of one cell is a frame around a list.
    if len(cells) == 1:
        return cells[0].split("\n")
    # Each cell may hold a whole list.
    lists = [[line for line in cell.split("\n") if line.strip()] for cell in cells]
    if min(map(len, lists)) > 1 and all(
        line[0].isalpha() and features.headword_score(line) == 1 for line in lists[0]
    ):
        return ["\t".join(map(on_one_line, row)) for row in zip_longest(*lists, fillvalue="")]
    return ["\t".join(map(on_one_line, cells))]
