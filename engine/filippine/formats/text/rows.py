"""Read one row of puzzle text. docs/puzzle-format.md gives the grammar.

The functions here raise InputError with the cause alone; the caller knows the file and the line.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from filippine.formats.text import cells as cell_text
from filippine.formats.text.cells import BRACKETED, MARKS, compact_tokens, spaced_tokens
from filippine.limits import MAX_CELLS
from filippine.messages import message
from filippine.prose import one_line
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Row

_TAB_WIDTH = 8
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_LOCKED = r"(?i)\(locked\)"
_LETTERS_START = r"(?<=\s)~"
_LENGTHS = re.compile(r"\s*+[0-9]{1,9}+(?:[\s,;+\-–]++[0-9]{1,9}+)*+\s*+\)")


class RowParts(NamedTuple):
    cells: str
    """With the spaces before them."""
    lengths: list[int]
    known: str | None
    clue: str | None
    letters: str | None = None
    locked: bool = False


class ParsedRow(NamedTuple):
    row: Row
    pattern: str
    """The cells as they were typed."""
    columns: list[range] | None
    """Where each of its cells stands in the line, if they are spaced. Otherwise each takes one column."""

    def cells_under(self, column: int) -> list[int]:
        """What a `|` above or below the row points at."""
        if self.columns is None:
            return [at for at in range(len(self.row.cells)) if self.row.indent + at == column]
        return [at for at, columns in enumerate(self.columns) if column in columns]


class _ParsedCells(NamedTuple):
    cells: list[Cell]
    gaps: list[int]
    indent: int
    columns: list[range] | None


@cache
def _parts_grammar(spaced: bool) -> re.Pattern[str]:
    # Nothing here backtracks far, so no line can stall the reader.
    given_number = rf"(?<=[0-9{MARKS}])=(?=[^\s#])|" if spaced else ""
    cells = rf"(?P<cells>(?:{BRACKETED}|{given_number}[^#=])*+)"
    known = r'=\s*+(?:"(?P<quoted>(?:[^"]|"")*+)"\s*+|(?P<known>[^#]*+))'
    return re.compile(rf"(?s){cells}(?:{known})?(?:#(?P<clue>.*))?")


def split(line: str, *, spaced: bool = False) -> RowParts:
    if "#" not in line and "=" not in line:
        return _before_the_answer(line)
    found = _parts_grammar(spaced).fullmatch(line)
    assert found is not None, "every line has these parts, if only empty ones"
    parts = _before_the_answer(found["cells"])
    lengths = parts.lengths
    if found["quoted"] is not None:
        known = found["quoted"].replace('""', '"')
    elif lengths:
        known = found["known"] or ""
    else:
        known, lengths = _without_lengths(found["known"] or "")
    clue = one_line(found["clue"] or "")
    return parts._replace(lengths=lengths, known=one_line(known) or None, clue=clue or None)


def parse(line: str, speller: Speller, *, spaced: bool = False) -> ParsedRow:
    parts = split(line, spaced=spaced)
    cells, gaps, indent, columns = (_spaced_cells if spaced else _compact_cells)(parts.cells, speller)
    if not cells:
        raise InputError(message("formats.no_cells"))
    if len(cells) > MAX_CELLS:
        raise InputError(message("formats.row_too_long", cells=len(cells), most=MAX_CELLS))
    breaks = tuple(at for at in dict.fromkeys(gaps) if 0 < at < len(cells))
    if parts.lengths:
        breaks = checked_breaks(parts.lengths, len(cells), breaks)
    if parts.letters and parts.known:
        raise InputError(message("formats.letters_and_answer"))
    row = Row(tuple(cells), indent, breaks, parts.clue, parts.known, locked=parts.locked)
    if parts.letters:
        row = with_letters(row, [cell.given for cell in _letter_cells(parts.letters, speller)])
    return ParsedRow(row, parts.cells.strip(), columns)


def with_letters(row: Row, letters: Sequence[str | None]) -> Row:
    """The row with a solver's letters. A known answer or a given letter leaves no room for those."""
    if len(letters) != len(row.cells):
        raise InputError(message("formats.letter_count", letters=len(letters), cells=len(row.cells)))
    own = tuple(
        None if cell.given else letter or None for cell, letter in zip(row.cells, letters, strict=True)
    )
    return replace(row, letters=own if any(own) and not row.known else ())


def multi_letter_cells(line: str, *, spaced: bool = False) -> Iterator[str]:
    """What stands as one cell but is several letters, such as the ij of `[ij]`."""
    if not (spaced or "[" in line) or not _TWO_LETTERS.search(line):
        return
    text = split(line, spaced=spaced).cells
    tokens = [token.text for token in spaced_tokens(text, _TAB_WIDTH)] if spaced else compact_tokens(text)
    yield from filter(None, (cell_text.digraph_in(token, spaced=spaced) for token in tokens))


def is_marker(line: str) -> bool:
    """Whether the line is the `|` that points at the secret's column."""
    return line.partition("#")[0].strip() == "|"


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(_TAB_WIDTH))


def word_lengths(row: Row) -> list[int]:
    edges = [0, *row.breaks, len(row.cells)]
    return [stop - start for start, stop in pairwise(edges)]


def checked_breaks(lengths: list[int], size: int, breaks: tuple[int, ...]) -> tuple[int, ...]:
    """The word breaks that the lengths give. They may add to a row without any, but not contradict it."""
    *stated, total = accumulate(lengths)
    if total != size or 0 in lengths or (breaks and stated and tuple(stated) != breaks):
        actual = ", ".join(map(str, word_lengths(Row((Cell(),) * size, breaks=breaks))))
        raise InputError(
            message("formats.lengths_differ", stated=", ".join(map(str, lengths)), actual=actual)
        )
    return breaks or tuple(stated)


def _before_the_answer(text: str) -> RowParts:
    """The cells, and what may follow them before an = or a #."""
    if "(" not in text and "~" not in text:
        return RowParts(text, [], None, None)
    text, locks = re.subn(_LOCKED, "", text)
    text, lengths = _without_lengths(text)
    cells, *letters = re.split(_LETTERS_START, text, maxsplit=1)
    if letters and not lengths:
        cells, lengths = _without_lengths(cells)
    return RowParts(cells, lengths, None, None, "".join(letters).strip() or None, locks > 0)


def _letter_cells(text: str, speller: Speller) -> list[Cell]:
    cells = _compact_cells(text, speller).cells
    if any(cell.number is not None or cell.marked for cell in cells):
        raise InputError(message("formats.only_letters"))
    return cells


def _compact_cells(text: str, speller: Speller) -> _ParsedCells:
    cells: list[Cell] = []
    gaps = []
    for token in compact_tokens(text):
        if token.isspace():
            gaps.append(len(cells))
        else:
            cells += cell_text.read(token, speller, False)
    return _ParsedCells(cells, gaps, indent_of(text), None)


def _spaced_cells(text: str, speller: Speller) -> _ParsedCells:
    cells: list[Cell] = []
    gaps, columns = [], []
    for token in spaced_tokens(text, _TAB_WIDTH):
        if token.text == "/":
            gaps.append(len(cells))
            continue
        for cell in cell_text.read(token.text, speller, True):
            cells.append(cell)
            columns.append(token.columns)
    return _ParsedCells(cells, gaps, _spaced_indent(text), columns)


def _spaced_indent(text: str) -> int:
    """A cell and its gap are two spaces wide. A spreadsheet writes a tab or a comma for an empty column."""
    margin = text[: len(text) - len(text.lstrip(" \xa0\t,;"))]
    return sum(map(margin.count, "\t,;")) or len(margin) // 2


def _without_lengths(text: str) -> tuple[str, list[int]]:
    before, bracket, inside = text.rstrip().rpartition("(")
    if bracket and _LENGTHS.fullmatch(inside):
        return before, [int(size) for size in re.findall("[0-9]+", inside)]
    return text, []
