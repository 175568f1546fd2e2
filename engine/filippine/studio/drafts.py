"""Keep what was typed on the Enter tab in the puzzle's text, also while it cannot be read or does not fit.

A row that cannot be read has a stand-in: one cell, with its fields and a solver's letters as the clue. In
the file that has a marker too, so that every reader but `read` refuses the line. A phrase that does not fit
the secret waits in a comment.
"""

import json
import re
from contextlib import suppress
from dataclasses import astuple, replace
from typing import NamedTuple

import filippine
from filippine import InputError, PaperRow, Puzzle, Row, Text
from filippine.formats.text.cells import UNFINISHED

_UNREAD = "not read yet: "
_MARKER = f" {UNFINISHED}"
_STAND_IN_LINE = re.compile(rf"(?m)^([ \t]*[.*])(?:{_MARKER})?(?=[^#\n]*# {_UNREAD}\[)")
_WAITING = "# phrase that does not fit yet: "
_WAITING_LINE = re.compile(rf"(?m)^{_WAITING}([^\r\n]*)\r?\n?")


class UnreadRow(NamedTuple):
    typed: PaperRow
    letters: list[str]


def read(text: str, name: str | None = None) -> Puzzle:
    """As `filippine.read_puzzle`, but it takes stand-ins."""
    return filippine.read_puzzle(Text(_STAND_IN_LINE.sub(r"\1", text) if _MARKER in text else text, name))


def write(puzzle: Puzzle) -> str:
    text = filippine.write_puzzle(puzzle)
    return _STAND_IN_LINE.sub(rf"\1{_MARKER}", text) if unread_rows(puzzle) else text


def unread_rows(puzzle: Puzzle) -> list[int]:
    return [number for number, row in enumerate(puzzle.rows, 1) if unread(row)]


def transcribe(rows: list[PaperRow], letters: list[list[str]], like: Puzzle) -> Puzzle:
    """As `filippine.transcribe`, with a stand-in for each row that cannot be read."""
    try:
        return filippine.transcribe(rows, like)
    except InputError as error:
        bad = {each.line for each in error.errors}
    filled = {number: own for number, own in enumerate(letters, 1) if any(own)}
    readable = [
        _stand_in(row, filled.get(number, [])) if number in bad else row for number, row in enumerate(rows, 1)
    ]
    return filippine.transcribe(readable, like)


def unread(row: Row) -> UnreadRow | None:
    """What was typed, if this is a stand-in."""
    if len(row.cells) == 1 and row.clue and row.clue.startswith(_UNREAD):
        with suppress(ValueError, RecursionError):
            match json.loads(row.clue.removeprefix(_UNREAD)):
                case [str(length), str(cells), str(secret), str(clue), *letters]:
                    return UnreadRow(PaperRow(length, cells, secret, clue), list(map(str, letters)))
    return None


def with_typed_clues(puzzle: Puzzle) -> Puzzle:
    """To be shown: a stand-in has the clue that was typed, and not all its fields."""
    rows = (replace(row, clue=held.typed.clue) if (held := unread(row)) else row for row in puzzle.rows)
    return replace(puzzle, rows=tuple(rows))


def fault_of(typed: PaperRow, puzzle: Puzzle) -> str:
    try:
        filippine.transcribe([typed], Puzzle(puzzle.rows, puzzle.rules))
    except InputError as error:
        return error.cause
    return ""


def waiting_phrase(text: str) -> str | None:
    found = _WAITING_LINE.search(text)
    return found[1] if found else None


def with_phrase(puzzle: Puzzle, typed: str) -> Puzzle:
    """It is typed as in puzzle text, so that is what reads it."""
    line = f"phrase: {' '.join(typed.split())}\n" if typed.strip() else ""
    return filippine.read_puzzle(Text(_without_phrase(puzzle) + line))


def holding_phrase(puzzle: Puzzle, phrase: str) -> Puzzle:
    """The puzzle with the phrase, at once or as soon as it fits."""
    with suppress(InputError):
        if (fitting := with_phrase(puzzle, phrase)).phrase == phrase:
            return fitting
    return filippine.read_puzzle(Text(f"{_without_phrase(puzzle)}{_WAITING}{phrase}\n"))


def _without_phrase(puzzle: Puzzle) -> str:
    return _WAITING_LINE.sub("", filippine.write_puzzle(replace(puzzle, phrase=None))).rstrip() + "\n"


def _stand_in(row: PaperRow, letters: list[str]) -> PaperRow:
    fields = json.dumps([*astuple(row), *letters], ensure_ascii=False)
    return PaperRow(length="1", cells="", secret="1" if row.secret.strip() else "", clue=_UNREAD + fields)
