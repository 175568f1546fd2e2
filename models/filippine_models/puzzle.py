"""A puzzle as a value. Puzzle text and ipuz are only ways to save one."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from filippine_models.entry import Doubt
from filippine_models.rules import Rules

Place = tuple[int, int]
"""A row and a cell within it, both counted from 0."""


@dataclass(frozen=True)
class Cell:
    given: str | None = None
    """The letter that is printed in it."""
    number: int | None = None
    """Cells with equal numbers hold equal letters."""
    marked: bool = False
    """Whether it is a cell of the secret."""


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...]
    indent: int = 0
    breaks: tuple[int, ...] = ()
    """For each word break, how many cells come before it."""
    clue: str | None = None
    known: str | None = None
    """The answer, if whoever solves the puzzle knows it. It holds in every fill, listed or not."""


@dataclass(frozen=True)
class TypedRow:
    """A row, and its cells as they were typed."""

    row: Row
    pattern: str


@dataclass(frozen=True)
class Origin:
    """Where a puzzle was read, and what that brought to light. It plays no part in comparing puzzles."""

    source: str = "<puzzle>"
    encoding: str = "utf-8"
    last_line: int | None = None
    spaced: bool = False
    typed: tuple[TypedRow, ...] = ()
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class Puzzle:
    rows: tuple[Row, ...]
    rules: Rules = field(default_factory=Rules)
    title: str | None = None
    author: str | None = None
    note: str | None = None
    read: Literal["column", "numbers"] = "column"
    phrase: str | None = None
    """How the secret is printed: a dot for each of its cells, and all else as it stands."""
    answers: tuple[str, ...] | None = None
    """The words that the maker intends. The solver never sees them."""
    word_list: str | None = field(default=None, repr=False)
    """The text of its own word list, not yet repaired. Bytes that are no UTF-8 are surrogate escapes."""
    word_bank: bool = False
    """Whether its own word list is printed with it, as the words to place."""
    origin: Origin = field(default_factory=Origin, compare=False, repr=False)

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

    def _repr_svg_(self) -> str:
        from filippine_models.picture import Box, Line, svg

        in_column = set(self.secret if self.read == "column" else ())
        lines = [
            Line(
                self.indents[r],
                [Box(cell.given, cell.number, (r, c) in in_column) for c, cell in enumerate(row.cells)],
                " = ".join(filter(None, [row.clue, row.known])),
            )
            for r, row in enumerate(self.rows)
        ]
        return svg(lines, self.title or "Filippine")

    def _given_column(self) -> tuple[Place, ...]:
        columns = set.intersection(
            *({row.indent + c for c, cell in enumerate(row.cells) if cell.given} for row in self.rows)
        )
        if len(columns) != 1:
            return ()
        (column,) = columns
        return tuple((r, column - row.indent) for r, row in enumerate(self.rows))
