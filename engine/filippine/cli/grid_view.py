"""The rows of a result or of a guess for a terminal, in line with each other."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from filippine.cli.terminal import field, padding, styled, width
from filippine.prose import printable
from filippine_models.result import RowResult, SpelledSecret

if TYPE_CHECKING:
    from filippine_models.guess import GuessedRow

AnyRow = TypeVar("AnyRow", RowResult, "GuessedRow")

_UNKNOWN = "·"


def grid_lines(rows: Sequence[AnyRow], draw: Callable[[AnyRow, int, str], str]) -> Iterator[str]:
    """Each starts with the row's number, and all are equally wide.

    `draw` styles a letter, given its row and its place there, counted from 1.
    """
    cell_width = max(width(printable(letter or _UNKNOWN)) for row in rows for letter in row.cells)
    columns = max(row.indent + len(row.cells) for row in rows)
    gap = " " * (cell_width + 1)
    for number, row in enumerate(rows, 1):
        line = styled(f"{number:>{len(str(len(rows)))}}", dim=True) + " " + gap * row.indent
        for at, letter in enumerate((cell or _UNKNOWN for cell in row.cells), 1):
            line += _edge(at, row.secret_cells) + draw(row, at, letter) + padding(letter, cell_width)
        line += _edge(len(row.cells) + 1, row.secret_cells)
        yield line + gap * (columns - row.indent - len(row.cells))


def columns(secrets: Sequence[SpelledSecret], main: str | None, remark: str = "") -> Iterator[str]:
    """What the columns spell, unless that is just the main secret."""
    phrases = [
        secret.phrase for secret in (secrets[1:] if secrets and secrets[0].letters == main else secrets)
    ]
    if phrases:
        yield field("Columns" if phrases[1:] else "Column", styled(" / ".join(phrases), bold=True) + remark)


def _edge(at: int, secret_cells: Sequence[int]) -> str:
    """What stands before a cell. The secret's cells get brackets, so that they show without colour too."""
    inside, was_inside = at in secret_cells, at - 1 in secret_cells
    return " " if inside == was_inside else styled("[" if inside else "]", fg="yellow")
