"""A Word document as text: a line for each paragraph, and one with tabs for each row of a table."""

import io
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile, zip_longest
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn

from filippine.decoding.files import RawText
from filippine.messages import message
from filippine.reading.content import Content, LineDoubt, on_one_line
from filippine.reading.text import features, headings, malformed
from filippine_models.errors import InputError

Element = Any
"""One of lxml's, which has no type annotations."""
Cells = list[list[str]]
"""The paragraphs in each cell of a row."""

_PARAGRAPH, _ROW, _CELL, _RUN, _TEXT = map(qn, ("w:p", "w:tr", "w:tc", "w:r", "w:t"))
_CHARACTERS = {
    qn(f"w:{tag}"): text
    for tag, text in {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}.items()
}
_INNER_TABLE = f"{_CELL}/{qn('w:tbl')}"
_RUBY, _RUBY_BASE = qn("w:ruby"), qn("w:rubyBase")
_BOLD = f"{qn('w:rPr')}/{qn('w:b')}"
# Word keeps a second copy of each text box for its older versions, and the old place of text that was moved.
_COPIES = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:moveFrom"))


def unpack(data: bytes, name: str) -> Content:
    try:
        document = docx.Document(io.BytesIO(data))
        titles = {
            s.style_id for s in document.styles if (s.name or "").startswith(("Heading", "Title", "Subtitle"))
        }
        blocks = list(_blocks(document.element.body))
    except (OpcError, KeyError, SyntaxError, AttributeError, RecursionError) as error:
        raise InputError(message("reading.bad_document", reason=str(error)), name) from None
    lines: list[str] = []
    asides: list[LineDoubt] = []
    rows = _in_line({block: _cells(block) for block in blocks if block.tag == _ROW})
    glossed = _glossed([block for block in blocks if block.tag == _PARAGRAPH and block.style not in titles])
    for block in blocks:
        if block.tag == _ROW:
            lines += (of_row := _lines_of_row(rows[block]))
            if len(of_row) == 1:
                asides += malformed.flag_stacked_words(map("\n".join, rows[block]), len(lines))
        elif block.style in titles and (title := on_one_line(_text(block)).strip()):
            lines.append("")
            cause = message("reading.taken_for_a_title")
            asides.append(LineDoubt(len(lines), title, cause, malformed.possible_words(title)))
        else:
            lines += (glossed.get(block) or _text(block)).split("\n")
    # Where every paragraph is a heading, they are the list.
    if not any(map(str.strip, lines)):
        for aside in asides:
            lines[aside.line - 1] = aside.text
        asides = []
    raw = RawText(name, "".join(f"{line}\n" for line in lines).encode())
    return Content(raw, "text", "document", asides=tuple(asides))


def _blocks(parent: Element) -> Iterator[Element]:
    """The paragraphs and table rows, also within text boxes, forms and rows that frame other tables."""
    for child in parent:
        is_a_row = child.tag == _ROW and child.find(_INNER_TABLE) is None
        if is_a_row or child.tag == _PARAGRAPH:
            yield child
        if not is_a_row and child.tag not in _COPIES:
            yield from _blocks(child)


def _glossed(paragraphs: list[Element]) -> dict[Element, str]:
    """Where only bold type parts most words from their clues, a tab is put between them."""
    texts = {paragraph: text for paragraph in paragraphs if (text := _text(paragraph)).strip()}
    glossed = {}
    for paragraph, text in texts.items():
        word = "".join(map(_text, takewhile(_is_bold, paragraph.iterchildren(_RUN))))
        clue = text.removeprefix(word)
        is_between_words = word.endswith(" ") or clue.startswith(" ")
        if word.strip()[-1:].isalpha() and clue != text and is_between_words and clue.strip()[:1].isalpha():
            glossed[paragraph] = f"{word.strip()}\t{clue.strip()}"
    return glossed if len(glossed) > 1 and len(glossed) * 2 > len(texts) else {}


def _is_bold(run: Element) -> bool:
    mark = run.find(_BOLD)
    return run.style == "Strong" or (mark is not None and mark.val)


def _in_line(rows: dict[Element, Cells]) -> dict[Element, Cells]:
    """Where only some tables number their rows, those lose their numbers, so that the columns agree."""
    firsts = defaultdict(list)
    for row, cells in rows.items():
        if len(cells) > 1:
            firsts[row.getparent()].append("".join(cells[0]).strip().rstrip(".)"))
    numbered = {table for table, texts in firsts.items() if _count_up(texts)}
    if len(numbered) == len(firsts):
        return rows
    return {
        row: cells[1:] if row.getparent() in numbered and len(cells) > 2 else cells
        for row, cells in rows.items()
    }


def _count_up(texts: list[str]) -> bool:
    """The first may be a heading."""
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 4]
    are_numbers = all(map(str.isdecimal, texts[1:])) and (
        texts[0].isdecimal() or not texts[0] or headings.role_of(texts[0]) == "other"
    )
    return are_numbers and features.is_counting(numbers)


def _cells(row: Element) -> Cells:
    return [
        [_text(paragraph) for paragraph in cell.iter(_PARAGRAPH)]
        for cell in row.iter(_CELL)
        if next(cell.iterancestors(_ROW)) is row
    ]


def _lines_of_row(cells: Cells) -> list[str]:
    # A table of one cell is a frame around a list.
    if len(cells) == 1:
        return "\n".join(cells[0]).split("\n")
    # Each cell may hold a whole list.
    lists = [[line for line in "\n".join(cell).split("\n") if line.strip()] for cell in cells]
    if min(map(len, lists)) > 1 and all(
        line[0].isalpha() and features.headword_score(line) == 1 for line in lists[0]
    ):
        return ["\t".join(map(on_one_line, row)) for row in zip_longest(*lists, fillvalue="")]
    return ["\t".join(on_one_line(" ".join(paragraphs)) for paragraphs in cells)]


def _text(parent: Element) -> str:
    """With tracked changes accepted, and without the paragraphs within."""
    if parent.tag == _RUN:
        return "".join(map(_part_of_run, parent))
    return "".join(_text(child) for child in parent if child.tag not in _COPIES)


def _part_of_run(part: Element) -> str:
    if part.tag == _TEXT:
        return part.text or ""
    # Furigana and pinyin stand above the text, and are no part of it.
    if part.tag == _RUBY:
        return "".join(map(_text, part.iterchildren(_RUBY_BASE)))
    return _CHARACTERS.get(part.tag, "")
