"""A puzzle as a value. Puzzle text and ipuz are only ways to save one."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Literal, Self

from filippine_models.entry import Doubt
from filippine_models.reading import Reading
from filippine_models.rules import Difficulty, Rules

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
    letters: tuple[str | None, ...] = ()
    """What a solver has written in each cell of a row that is not full. Empty if that is nothing."""
    locked: bool = False
    """Whether its word stays when the studio draws new ones."""


@dataclass(frozen=True)
class NamedList:
    """A word list that a puzzle names: a file beside the puzzle's own, or a built-in one."""

    name: str
    reading: Reading = field(default_factory=Reading)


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
    folder: str | None = None
    """Where the lists that it names are looked for. None unless it was read from a file."""
    text: str = ""
    """Its keys, rows and comments as they were typed."""
    list_comments: tuple[str, ...] = ()
    """Those within its own word list, which must outlast that list."""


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
    lists: tuple[NamedList, ...] = field(default=(), kw_only=True)
    """Those that it was made from. They serve wherever no others are given."""
    excluded: tuple[str, ...] = field(default=(), kw_only=True)
    """The names of lists of words to leave out of those."""
    difficulty: Difficulty | None = field(default=None, kw_only=True)
    """How rare the words are that an edit draws."""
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

    @property
    def shows_a_bank(self) -> bool:
        """Whether there are words to place. Those are then the only list."""
        return self.word_bank and bool(self.word_list)

    def unsolved(self) -> Self:
        """Without what a solver has written in."""
        return replace(self, rows=tuple(replace(row, known=None, letters=()) for row in self.rows))

    def with_letters_given(self) -> Self:
        """With a solver's letters as given ones. A secret that was the one given column is then marked."""
        if not any(row.letters for row in self.rows):
            return self
        rows = []
        for row in self.rows:
            pairs = zip_longest(row.cells, row.letters)
            cells = tuple(replace(cell, given=cell.given or letter) for cell, letter in pairs)
            rows.append(replace(row, cells=cells, letters=()))
        given = replace(self, rows=tuple(rows))
        return given if given.secret == self.secret else given._with_marks(self.secret)

    def _with_marks(self, places: tuple[Place, ...]) -> Self:
        rows = (
            replace(
                row, cells=tuple(replace(cell, marked=(r, c) in places) for c, cell in enumerate(row.cells))
            )
            for r, row in enumerate(self.rows)
        )
        return replace(self, rows=tuple(rows))

    def _repr_svg_(self) -> str:
        from filippine_models.layout import lay_out
        from filippine_models.picture import svg

        remarks = [" = ".join(filter(None, [row.clue, row.known])) for row in self.rows]
        return svg(lay_out(self), self.title or "Filippine", remarks)

    def _given_column(self) -> tuple[Place, ...]:
        columns = set.intersection(
            *({row.indent + c for c, cell in enumerate(row.cells) if cell.given} for row in self.rows)
        )
        if len(columns) != 1:
            return ()
        (column,) = columns
        return tuple((r, column - row.indent) for r, row in enumerate(self.rows))
