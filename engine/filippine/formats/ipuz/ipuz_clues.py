"""The clues of an ipuz document, each with the row that it belongs to."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from filippine.formats.ipuz.ipuz_grid import GridLine, IpuzDocument, html_to_text
from filippine.messages import message
from filippine_models.errors import InputError


class IpuzClue(NamedTuple):
    label: str
    text: str | None
    lengths: list[int]
    row: int | None
    """None if it belongs to no row."""

    @property
    def text_without_lengths(self) -> str | None:
        return (self.text or "").removesuffix(f"({', '.join(map(str, self.lengths))})").rstrip() or None


def clues_of(document: IpuzDocument, runs: list[GridLine], *, by_label: bool) -> Iterator[IpuzClue]:
    """A clue goes by its cells, or else by the label on a row's first square, or else by its number."""
    labelled = {run.squares[0].label: r for r, run in enumerate(runs) if by_label and run.squares[0].label}
    row_of = labelled or {str(r + 1): r for r in range(len(runs))}
    within_rows = {square.label for run in runs for square in run.squares[1:] if by_label} - row_of.keys()
    items = [
        described(item, order)
        for direction, listed in (document.get("clues") or {}).items()
        if not runs_down(direction)
        for order, item in enumerate(listed, 1)
    ]
    rows_by_cells = iter(_rows_by_cells([item for item in items if item.get("cells")], runs))
    for item in items:
        label = str(item["number"])
        row: int | None
        if item.get("continued") or len(item.get("numbers") or ()) > 1:
            raise InputError(message("formats.ipuz_answer_runs_on", clue=label))
        if item.get("cells"):
            row = next(rows_by_cells)
        elif label in within_rows:
            raise InputError(message("formats.ipuz_clue_within_row", clue=label))
        else:
            row = row_of.get(label)
        yield IpuzClue(
            label, html_to_text(item.get("clue")), _word_lengths(str(item.get("enumeration") or "")), row
        )


def down_clues(document: IpuzDocument) -> list[str]:
    return [
        html_to_text(described(item, 0).get("clue")) or ""
        for direction, listed in (document.get("clues") or {}).items()
        if runs_down(direction)
        for item in listed
    ]


def _word_lengths(enumeration: str) -> list[int]:
    """An apostrophe takes no cell and makes no break, so `3'1 4` is two words of four."""
    words = re.findall("[0-9]{1,9}(?:['’][0-9]{1,9})*", enumeration)
    return [sum(map(int, re.split("['’]", word))) for word in words]


def runs_down(direction: str) -> bool:
    return direction.lower().startswith(("down", "diagonal"))


def described(item: Any, order: int) -> dict[str, Any]:
    if isinstance(item, dict):
        return {"number": order, **item}
    number, text = item if isinstance(item, list) else (order, item)
    return {"number": number, "clue": text}


def _rows_by_cells(items: list[dict[str, Any]], runs: list[GridLine]) -> list[int]:
    """The format counts columns and rows from 1, but some programs count from 0."""
    for first in (1, 0):
        row_of = {
            frozenset((run.start + c + first, run.line + first) for c in range(len(run.squares))): r
            for r, run in enumerate(runs if items else ())
        }
        rows = [row_of.get(frozenset(map(tuple, item["cells"]))) for item in items]
        if None not in rows:
            return [row for row in rows if row is not None]
    raise InputError(message("formats.ipuz_clue_cells"))
