"""The rows of a grid for a terminal, in line with each other. A solution and a guess both draw them so."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from filippine.cli.terminal import padding, styled, width
from filippine.prose import printable


class TerminalCell(NamedTuple):
    letter: str
    drawn: str
    """The letter once it has passed through `styled`."""


class TerminalRow(NamedTuple):
    indent: int
    boxes: Sequence[TerminalCell]
    secret_cells: Sequence[int]
    """Counted from 1."""


def grid_lines(rows: Sequence[TerminalRow]) -> Iterator[str]:
    """Each starts with the row's number, and all are equally wide."""
    cell_width = max(width(printable(box.letter)) for row in rows for box in row.boxes)
    columns = max(row.indent + len(row.boxes) for row in rows)
    for number, row in enumerate(rows, 1):
        before, after = (
            " " * (cell_width + 1) * gap for gap in (row.indent, columns - row.indent - len(row.boxes))
        )
        label = styled(f"{number:>{len(str(len(rows)))}}", dim=True)
        yield f"{label} {before}{_cells(row, cell_width)}{after}"


def _cells(row: TerminalRow, cell_width: int) -> str:
    """Brackets stand in the gaps beside the secret's cells, so that they show without colour too."""
    text = ""
    for at, box in enumerate([*row.boxes, None], 1):
        inside, was_inside = at in row.secret_cells, at - 1 in row.secret_cells
        text += " " if inside == was_inside else styled("[" if inside else "]", fg="yellow")
        if box:
            text += box.drawn + padding(box.letter, cell_width)
    return text
