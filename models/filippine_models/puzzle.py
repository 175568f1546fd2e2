"""A grid, as read from puzzle text or ipuz."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from filippine_models.rules import Rules

Place = tuple[int, int]
"""A row and a cell within it, both counted from 0."""


@dataclass(frozen=True)
class Cell:
    given: str | None = None
    number: int | None = None
    marked: bool = False


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...]
    indent: int = 0
    breaks: tuple[int, ...] = ()
    """For each word break, how many cells come before it."""
    clue: str | None = None
    pattern: str = ""


@dataclass(frozen=True)
class Puzzle:
    rows: tuple[Row, ...]
    rules: Rules
    source: str = "<puzzle>"
    title: str | None = None
    read: Literal["column", "numbers"] = "column"
    answers: tuple[str, ...] | None = None
    """The words that the maker intends. The solver never sees them."""

    @cached_property
    def numbered(self) -> dict[int, list[Place]]:
        """The places of each number."""
        places: dict[int, list[Place]] = {}
        for r, row in enumerate(self.rows):
            for c, cell in enumerate(row.cells):
                if cell.number is not None:
                    places.setdefault(cell.number, []).append((r, c))
        return places

    @cached_property
    def secret(self) -> tuple[Place, ...]:
        """The places that spell the secret, in reading order."""
        if self.read == "numbers":
            return tuple(self.numbered[number][0] for number in sorted(self.numbered))
        marked = tuple(
            (r, c) for r, row in enumerate(self.rows) for c, cell in enumerate(row.cells) if cell.marked
        )
        return marked or self._given_column()

    @cached_property
    def indents(self) -> tuple[int, ...]:
        """Where to draw each row: with one secret cell in every row, those cells line up."""
        indents = [row.indent for row in self.rows]
        if self.read == "column" and [r for r, _ in self.secret] == list(range(len(self.rows))):
            indents = [-c for _, c in self.secret]
        leftmost = min(indents)
        return tuple(indent - leftmost for indent in indents)

    def _given_column(self) -> tuple[Place, ...]:
        columns = set.intersection(
            *({row.indent + c for c, cell in enumerate(row.cells) if cell.given} for row in self.rows)
        )
        if len(columns) != 1:
            return ()
        (column,) = columns
        return tuple((r, column - row.indent) for r, row in enumerate(self.rows))
