"""Read the cells of a row, typed compactly (`[3][8].[*6][ij]`) or spaced (`3 8 . *6 ij`)."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from filippine.limits import MAX_CELLS, MAX_NUMBER
from filippine.messages import message
from filippine.patterns import compiled
from filippine.prose import shortened
from filippine.spelling.speller import APOSTROPHES, Speller, graphemes
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell

if TYPE_CHECKING:
    import regex

BLANKS = {".": 1, "_": 1, "?": 1, "-": 1, "‐": 1, "‑": 1, "–": 2, "—": 3, "…": 3}
MARKS = "*○〇◯"
BRACKETED = r"\[[^\[\]#=]*+=[\[\]]\]|\[[^\[\]#]*+#?\]"
"""After `=` in brackets, a bracket or `#` is a given cell like any other sign."""
UNFINISHED = "unfinished!"
"""The studio saves this in a row that it cannot read yet, so that no command takes the row as it is."""

_BLANK = Cell()
_LONGEST_BARE_DIGRAPH = 2
"""More letters than this between spaces are likelier to be a word that was not parted."""


_COMPACT_TOKEN = rf"{BRACKETED}|[0-9]+|\s+|"
_SPACED_TOKEN = rf"(?P<empty>[\t,;][^\S\t]*+[\t,;])|{BRACKETED}|/|[^\s,;/]++"
_IN_BRACKETS = rf"\[\s*+(?P<mark>[{MARKS}])?\s*+(?P<number>[0-9]++)?(?:=?(?P<letter>[^\s\]]++|\]))?\s*+\]"
_ROW_LABEL = r"\(?[0-9]+[.:)]"
_MARK = rf"(?P<mark>[{MARKS}])?"
_LETTERS = rf"(?P<letter>\p{{L}}[^{MARKS}]*+)"
_BARE = rf"{_MARK}(?:(?P<number>[0-9]++)(?:=(?P<letter>\X|{_LETTERS}))?|=?{_LETTERS})?{_MARK}"


class SpacedToken(NamedTuple):
    text: str
    columns: range


def compact_tokens(text: str) -> list[str]:
    """The cells, and the spaces between them."""
    text = text.strip()
    if len(graphemes(text)) == len(text):
        return re.findall(f"{_COMPACT_TOKEN}.", text)
    return compiled(rf"{_COMPACT_TOKEN}\X").findall(text)


def spaced_tokens(text: str, tab_width: int) -> Iterator[SpacedToken]:
    """The cells, and the slashes between them."""
    text = text.rstrip(" \xa0\t,;")
    start = len(text) - len(text.lstrip(" \xa0\t,;"))
    column = len(text[:start].expandtabs(tab_width))
    for found in re.compile(_SPACED_TOKEN).finditer(text, start):
        if found["empty"]:
            raise InputError(message("formats.empty_between_separators"))
        gap = " " * (column % tab_width) + text[start : found.start()]
        column += len(gap.expandtabs(tab_width)) - column % tab_width
        yield SpacedToken(found[0], range(column, column + len(found[0])))
        start, column = found.end(), column + len(found[0])


@lru_cache(4096)
def read(token: str, speller: Speller, spaced: bool) -> tuple[Cell, ...]:
    if _is_bracketed(token):
        return (_bracketed(token, speller),)
    return _spaced(token, speller) if spaced else _compact(token, speller)


def digraph_in(token: str, *, spaced: bool) -> str | None:
    """The letters that a token puts in one cell, if they are several."""
    found: re.Match[str] | regex.Match[str] | None
    if _is_bracketed(token):
        found, longest = re.fullmatch(_IN_BRACKETS, token), MAX_CELLS
    elif spaced:
        found, longest = compiled(_BARE).fullmatch(token), _LONGEST_BARE_DIGRAPH
    else:
        return None
    text = found and found["letter"]
    return text.lower() if text and text.isalpha() and 1 < len(graphemes(text)) <= longest else None


def _is_bracketed(token: str) -> bool:
    return len(token) > 1 and token[0] == "[" and token[-1] == "]"


def _compact(token: str, speller: Speller) -> tuple[Cell, ...]:
    if token in BLANKS:
        return (_BLANK,) * BLANKS[token]
    if token in MARKS:
        return (Cell(marked=True),)
    if token.isascii() and token.isdecimal():
        return (Cell(number=_number(token)),)
    if _takes_no_cell(token[0]):
        return ()
    if unicodedata.category(token[0])[0] != "L":
        raise InputError(_stray(token))
    return tuple(map(Cell, speller.cells(token)))


def _spaced(token: str, speller: Speller) -> tuple[Cell, ...]:
    if not (visible := "".join(sign for sign in token if not _takes_no_cell(sign))):
        return ()
    if visible in "–—":
        return (_BLANK,)  # what a word processor makes of one hyphen between spaces
    if all(sign in BLANKS for sign in visible):
        return (_BLANK,) * sum(BLANKS[sign] for sign in visible)
    if visible == UNFINISHED:
        raise InputError(message("formats.unfinished_row"))
    found = compiled(_BARE).fullmatch(visible)
    if not found or len(found.captures("mark")) > 1:
        if len(visible) == 1:
            raise InputError(_stray(visible))
        advice = message("formats.spaced_cells_look_like")
        if re.fullmatch(_ROW_LABEL, visible):
            advice = message("formats.leave_out_row_number")
        raise InputError(message("formats.no_cell", text=shortened(token), advice=advice))
    try:
        return (_cell(found, token, speller),)
    except InputError as error:
        if len(graphemes(found["letter"] or "")) <= _LONGEST_BARE_DIGRAPH:
            raise
        raise InputError(message("formats.word_among_cells", cause=error.cause)) from None


def _bracketed(token: str, speller: Speller) -> Cell:
    found = re.fullmatch(_IN_BRACKETS, token)
    if not found or not any(found.groups()):
        advice = message("formats.brackets_hold")
        raise InputError(message("formats.no_cell", text=shortened(token), advice=advice))
    if (text := found["letter"]) and "=" not in token:
        if text in BLANKS:
            return Cell(None, _number(found["number"]), bool(found["mark"]))
        if unicodedata.category(text[0])[0] != "L":
            raise InputError(_stray(text[0]))
    return _cell(found, token, speller)


def _cell(found: "re.Match[str] | regex.Match[str]", token: str, speller: Speller) -> Cell:
    given = None
    if found["letter"]:
        letters = speller.cells(found["letter"])
        if len(letters) != 1:
            cause = message("formats.must_be_one_cell", text=shortened(token), cells=len(letters))
            raise InputError(cause)
        given = letters[0]
    return Cell(given, _number(found["number"]), bool(found["mark"]))


def _number(digits: str | None) -> int | None:
    if digits and len(digits) > len(str(MAX_NUMBER)):
        raise InputError(message("formats.number_too_large", number=digits[:20], most=MAX_NUMBER))
    return int(digits) if digits else None


def _takes_no_cell(character: str) -> bool:
    return character in APOSTROPHES or unicodedata.category(character) == "Cf"


def _stray(token: str) -> str:
    if token in "[]":
        return message("formats.stray_bracket", bracket=token)
    if token == "\ufffd":
        return message("formats.lost_letter")
    advice = message("formats.add_cells_spaced") if token in ",;/" else message("formats.clue_starts_with")
    return message("formats.stray_character", text=shortened(token), code=ord(token[0]), advice=advice)
