"""The `# unsure:` comments of a scanned puzzle, as places that the page can mark and mend.

The comments are all that says which doubts are open. So those follow undo, a copy and a second tab, and the
command line warns of the same ones.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from filippine import InputError, Puzzle
from filippine.formats.text import doubt_comments
from filippine.formats.text.grid_reader import LineKind, kind_of
from filippine.messages import Message, message
from filippine.studio.cell_mending import read_cell

_COMMENT = re.compile(rf"[ \t]*{doubt_comments.PREFIX}(.*)")
_PLACE = re.compile(r"row (\d{1,5})(?:, cell (\d{1,3}))?: ")
_BEFORE_READINGS = "; it may be "


class Unsure(NamedTuple):
    comment: str
    row: int | None
    """The row below the comment, which may have moved since. None if it is about the whole puzzle."""
    cell: int | None
    cause: str
    readings: list[str]


def in_puzzle(puzzle: Puzzle) -> Iterator[Unsure]:
    if not puzzle.origin.doubts:
        return
    rows_above = 0
    for line in puzzle.origin.text.splitlines():
        if found := _COMMENT.match(line):
            yield _read(found[1].strip(), min(rows_above + 1, len(puzzle.rows)), puzzle)
        rows_above += kind_of(line) is LineKind.ROW


def for_page(puzzle: Puzzle) -> list[dict[str, object]]:
    return [
        {
            **unsure._asdict(),
            "readings": list(_readings(unsure, puzzle)),
            "isAboutBreak": bool(unsure.cell) and unsure.cause == message("scanning.unsure_break"),
        }
        for unsure in in_puzzle(puzzle)
    ]


def without(text: str, comments: Iterable[str]) -> str:
    for comment in comments:
        line = rf"(?m)^[ \t]*{doubt_comments.PREFIX}[ \t]*{re.escape(comment)}[ \t\r]*$\n?"
        text = re.sub(line, "", text, count=1)
    return text


def other_warnings(warnings: Iterable[str]) -> list[str]:
    """A solver is shown the unsure places in the grid, and needs no warning for each of them too."""
    causes = ((each, each.values.get("cause") if isinstance(each, Message) else None) for each in warnings)
    return [each for each, cause in causes if getattr(cause, "code", None) != "formats.marked_unsure"]


def _read(comment: str, row: int, puzzle: Puzzle) -> Unsure:
    if not (place := _PLACE.match(comment)):
        return Unsure(comment, None, None, comment, [])
    cause, _, readings = comment[place.end() :].partition(_BEFORE_READINGS)
    if not 0 < (cell := int(place[2] or 0)) <= len(puzzle.rows[row - 1].cells):
        return Unsure(comment, row, None, cause, [])
    return Unsure(comment, row, cell, cause, re.findall(r'"([^"]+)"', readings))


def _readings(unsure: Unsure, puzzle: Puzzle) -> Iterator[dict[str, object]]:
    for text in unsure.readings:
        with suppress(InputError):
            cell = read_cell(text, puzzle)
            yield {"text": text, "number": cell.number, "given": cell.given or "", "secret": cell.marked}
