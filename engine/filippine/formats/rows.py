"""One row of puzzle text, read and written. docs/puzzle-format.md gives the grammar."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise

import regex

from filippine.limits import MAX_CELLS, MAX_NUMBER
from filippine.prose import one_line
from filippine.spelling.speller import APOSTROPHES, Speller, graphemes
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Row

BLANKS = {".": 1, "_": 1, "?": 1, "-": 1, "‐": 1, "‑": 1, "–": 2, "—": 3, "…": 3}
MARKS = "*○〇◯"

_BLANK = Cell()
_TOKEN = regex.compile(r"\[[^\[\]]*\]|[0-9]+|\X")
_LENGTHS = regex.compile(r"\(\s*([0-9]{1,9}(?:[\s,;+\-–]+[0-9]{1,9})*)\s*\)$")
_CLUE = regex.compile(r"(?<!\[[^\s\[\]]*(?=#\]))#")
_TAB_WIDTH = 8


@cache
def _bracket_grammar() -> regex.Pattern[str]:
    return regex.compile(rf"\[\s*(?P<mark>[{MARKS}])?\s*(?P<number>[0-9]+)?(?:=?(?P<letter>[^\s\]]+?))?\s*\]")


def split_clue(line: str) -> tuple[str, str | None]:
    if "#" not in line or not (found := _CLUE.search(line)):
        return line, None
    return line[: found.start()], one_line(line[found.end() :]) or None


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(_TAB_WIDTH))


def multi_letter_cells(line: str) -> Iterator[str]:
    """What stands in brackets as one cell but is several letters, such as the ij of `[ij]`."""
    for found in _bracket_grammar().finditer(split_clue(line)[0]):
        if (text := found["letter"]) and text.isalpha() and len(graphemes(text)) > 1:
            yield text.lower()


def parse_row(line: str, speller: Speller) -> Row:
    """Raises InputError with the cause alone; the caller knows the file and line."""
    text, clue = split_clue(line)
    pattern = text.strip()
    lengths = _LENGTHS.search(pattern) if pattern.endswith(")") else None
    if lengths:
        pattern = pattern[: lengths.start()].rstrip()
    cells: list[Cell] = []
    gaps = []
    for token in _TOKEN.findall(pattern):
        if token.isspace():
            gaps.append(len(cells))
        else:
            cells += _cells_of(token, speller)
    if not cells:
        raise InputError("the row has no cells")
    if len(cells) > MAX_CELLS:
        raise InputError(f"the row has {len(cells):,} cells, and the limit is {MAX_CELLS}")
    breaks = tuple(at for at in dict.fromkeys(gaps) if 0 < at < len(cells))
    if lengths:
        breaks = _checked_breaks(
            [int(size) for size in regex.findall("[0-9]+", lengths[1])], len(cells), breaks
        )
    return Row(tuple(cells), indent_of(text), breaks, clue, pattern)


def word_lengths(row: Row) -> list[int]:
    edges = [0, *row.breaks, len(row.cells)]
    return [stop - start for start, stop in pairwise(edges)]


def write_pattern(row: Row) -> str:
    return "".join((" " if at in row.breaks else "") + _written(cell) for at, cell in enumerate(row.cells))


def _written(cell: Cell) -> str:
    if cell.number is None and cell.given is None:
        return "*" if cell.marked else "."
    given = cell.given or ""
    # Brackets also keep a cluster from fusing with its neighbour, as a Devanagari half letter would.
    if cell.number is None and not cell.marked and len(given) == 1 and given.isalpha():
        return given
    equals = "=" if given and (cell.number is not None or not given[0].isalpha()) else ""
    return f"[{'*' if cell.marked else ''}{'' if cell.number is None else cell.number}{equals}{given}]"


@lru_cache(4096)
def _cells_of(token: str, speller: Speller) -> tuple[Cell, ...]:
    if token in BLANKS:
        return (_BLANK,) * BLANKS[token]
    if token in MARKS:
        return (Cell(marked=True),)
    if token.isascii() and token.isdecimal():
        return (Cell(number=_number(token)),)
    if len(token) > 1 and token[0] == "[" and token[-1] == "]":
        return (_bracketed(token, speller),)
    category = unicodedata.category(token[0])
    if token[0] in APOSTROPHES or category == "Cf":
        return ()
    if category[0] != "L":
        raise InputError(_stray(token))
    return tuple(map(Cell, speller.cells(token)))


def _bracketed(token: str, speller: Speller) -> Cell:
    found = _bracket_grammar().fullmatch(token)
    if not found or not any(found.groups()):
        raise InputError(
            f'"{token}" is no cell; brackets hold a letter, a number or a mark, as in [ij] or [*7]'
        )
    text = found["letter"]
    letters = speller.cells(text) if text and ("=" in token or text not in BLANKS) else None
    if letters is not None and "=" not in token and unicodedata.category(text[0])[0] != "L":
        raise InputError(_stray(text[0]))
    if letters is not None and len(letters) != 1:
        raise InputError(f'"{token}" must be one cell, but under these rules it takes {len(letters)}')
    number = _number(found["number"]) if found["number"] else None
    return Cell(letters[0] if letters else None, number, bool(found["mark"]))


def _number(digits: str) -> int:
    if len(digits) > len(str(MAX_NUMBER)):
        raise InputError(f"the number {digits[:20]} is above {MAX_NUMBER:,}; part neighbours as in [1][2]")
    return int(digits)


def _stray(token: str) -> str:
    if token in "[]":
        return f'stray "{token}": a bracket is not paired'
    if token == "\ufffd":
        return "a letter of the row was lost (U+FFFD); type it again"
    return f'stray character "{token}" (U+{ord(token[0]):04X}) in the row; a clue starts with #'


def _checked_breaks(lengths: list[int], size: int, breaks: tuple[int, ...]) -> tuple[int, ...]:
    """The word breaks that the lengths give. They may add to a row without any, but not contradict it."""
    *stated, total = accumulate(lengths)
    if total != size or 0 in lengths or (breaks and stated and tuple(stated) != breaks):
        actual = ", ".join(map(str, word_lengths(Row((_BLANK,) * size, breaks=breaks))))
        raise InputError(
            f"the length says ({', '.join(map(str, lengths))}), but the row has ({actual}) cells"
        )
    return breaks or tuple(stated)
