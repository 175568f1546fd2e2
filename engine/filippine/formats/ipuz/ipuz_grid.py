"""The grid of an ipuz document: its runs of squares, and what their labels and styles say."""

import html
import re
from collections import Counter
from typing import Any, NamedTuple

from filippine.limits import MAX_CELLS, MAX_ROWS
from filippine.messages import message
from filippine.prose import one_line
from filippine_models.errors import InputError
from filippine_models.puzzle import Place

IpuzDocument = dict[str, Any]

_WHITE = {"", "0", "ffffff", "fff"}


class Square(NamedTuple):
    label: str
    value: str
    solution: str
    style: dict[str, Any]


class GridLine(NamedTuple):
    """The squares of one line of the grid."""

    line: int
    start: int
    squares: list[Square]


def grid_lines(document: IpuzDocument, *, has_zeros: bool) -> list[GridLine]:
    """With `has_zeros`, "0" in a square is that digit, and not the sign for an empty square."""
    block, empty = document.get("block", "#"), str(document.get("empty", 0))
    blanks = set() if has_zeros else {empty, block}
    runs = []
    for line, items in enumerate(document["puzzle"]):
        described = [item if isinstance(item, dict) else {"cell": item} for item in items]
        used = [at for at, item in enumerate(described) if item.get("cell", 0) not in (None, block)]
        if not used:
            continue
        if len(used) != used[-1] - used[0] + 1 or len(used) > MAX_CELLS:
            raise InputError(message("formats.ipuz_row_shape", row=line + 1, most=MAX_CELLS))
        solutions = document["solution"][line] if document.get("solution") else []
        squares = [
            Square(
                label=_label(described[at], empty),
                value=_value(described[at], blanks),
                solution=_value(solutions[at], blanks) if at < len(solutions) else "",
                style=_style(described[at], document),
            )
            for at in used
        ]
        runs.append(GridLine(line, used[0], squares))
    if not 0 < len(runs) <= MAX_ROWS:
        raise InputError(message("formats.row_count", most=MAX_ROWS, rows=len(runs)))
    return runs


def differs_in_solution(run: GridLine, document: IpuzDocument) -> bool:
    """Whether the solution has a block among the run's squares, or a letter beside them."""
    if not document.get("solution"):
        return False
    block, empty = document.get("block", "#"), str(document.get("empty", 0))
    line, end = document["solution"][run.line], run.start + len(run.squares)
    beside = (_value(item, {empty, block}) for item in (*line[: run.start], *line[end:]))
    return block in line[run.start : end] or any(map(str.isalpha, beside))


def secret_places(runs: list[GridLine]) -> set[Place]:
    """The highlighted or circled squares, or else those of the shaded column, or of the only shade."""
    styles = {(r, c): square.style for r, run in enumerate(runs) for c, square in enumerate(run.squares)}
    if marked := {place for place, style in styles.items() if style.get("highlight") or style.get("shapebg")}:
        return marked
    shaded: dict[str, set[Place]] = {}
    for place, style in styles.items():
        if (colour := str(style.get("color") or "").lstrip("#").lower()) not in _WHITE:
            shaded.setdefault(colour, set()).add(place)
    columns = [
        places
        for places in shaded.values()
        if len(places) == len(runs) and len({runs[r].start + c for r, c in places}) == 1
    ]
    choices = columns or [places for places in shaded.values() if len(places) < len(styles)]
    return choices[0] if len(choices) == 1 else set()


def marks_of(square: Square) -> set[str]:
    return {str(mark).strip(" .()") for mark in (square.style.get("mark") or {}).values()} - {""}


def number_in_corner(square: Square) -> int | None:
    numbers = {int(mark) for mark in marks_of(square) if mark.isdecimal()}
    if len(numbers) > 1:
        raise InputError(message("formats.ipuz_several_numbers"))
    return numbers.pop() if numbers else None


def numbers_of_labels(runs: list[GridLine]) -> dict[str, int]:
    """A label that is no number, such as a letter, gets one that no other label has."""
    labels = dict.fromkeys(square.label for run in runs for square in run.squares if square.label)
    numbers = {label: int(label) for label in labels if label.isdecimal()}
    others = [label for label in labels if label not in numbers]
    return numbers | {
        label: number for number, label in enumerate(others, max(numbers.values(), default=0) + 1)
    }


def labels_repeat(runs: list[GridLine]) -> bool:
    """Clue numbers never do, so such labels can only stand for letters."""
    counts = Counter(square.label for run in runs for square in run.squares if square.label.isdecimal())
    return any(count > 1 for count in counts.values())


def html_to_text(markup: str | None) -> str | None:
    """ipuz holds titles and clues as HTML."""
    text = re.sub(r"</?[a-zA-Z][^<>]*+>", "", re.sub(r"(?i)<br\s*+/?>", " ", markup or ""))
    return tidy(html.unescape(text)) or None


def tidy(value: str) -> str:
    return one_line(value).encode("utf-8", "replace").decode()


def _label(item: dict[str, Any], empty: str) -> str:
    label = str(item.get("cell", empty)).strip()
    return "" if label == empty or not label.strip("0") else label


def _value(item: Any, blanks: set[str]) -> str:
    value = item.get("value") if isinstance(item, dict) else item
    # A digit may be written as a number. A bare one is a label, and 0 is an empty square.
    if isinstance(item, dict) and type(value) is int and value:
        value = str(value)
    return tidy(value) if isinstance(value, str) and value not in blanks else ""


def _style(item: dict[str, Any], document: IpuzDocument) -> dict[str, Any]:
    style = item.get("style") or {}
    return dict(document["styles"][style] if isinstance(style, str) else style)
