"""A puzzle as a value. Puzzle text and ipuz are only ways to save one."""

from dataclasses import field, replace
from functools import cached_property
from itertools import chain, zip_longest
from typing import Literal, Self

from filippine_models.entry import Doubt
from filippine_models.frozen import frozen
from filippine_models.reading import Reading
from filippine_models.rules import Difficulty, Rules
from filippine_models.secret import Place as Place
from filippine_models.secret import Secret

SecretReading = Literal["column", "columns", "numbers"]
Kind = Literal[SecretReading, "scattered", "acrostic"]


@frozen
class Cell:
    given: str | None = None
    """The letter that is printed in it."""
    number: int | None = None
    """Cells with equal numbers hold equal letters."""
    marked: bool = False
    """Whether it is a cell of the secret."""


@frozen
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


@frozen
class NamedList:
    """A word list that a puzzle names: a file beside the puzzle's own, or a built-in one."""

    name: str
    reading: Reading = field(default_factory=Reading)


@frozen
class TypedRow:
    """A row, and its cells as they were typed."""

    row: Row
    pattern: str


@frozen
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


@frozen
class Puzzle:
    rows: tuple[Row, ...]
    rules: Rules = field(default_factory=Rules)
    title: str | None = None
    author: str | None = None
    note: str | None = None
    read: SecretReading = "column"
    phrase: str | None = None
    """How the main secret is printed: a dot for each of its cells, and all else as it stands."""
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
    secret_numbers: tuple[int, ...] = field(default=(), kw_only=True)
    """The numbers of the cells that spell a scattered secret, in its order."""
    source: str | None = field(default=None, kw_only=True)
    """Like `phrase`, for the marked cells of a puzzle whose main secret is spelled by numbers."""
    keeps_indents: bool = field(default=False, kw_only=True)
    """Whether the rows stay where they were typed, and are not lined up on the secret."""
    vertical: bool = field(default=False, kw_only=True)
    """Whether the words run down."""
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
    def spelling_numbers(self) -> tuple[int, ...]:
        """Those that spell the main secret, if numbers do."""
        return tuple(sorted(self.numbered)) if self.read == "numbers" else self.secret_numbers

    @cached_property
    def columns(self) -> tuple[tuple[Place, ...], ...]:
        """The marked cells, as they are read: all in turn, or the first of each row and then the second."""
        marks = [
            [(r, c) for c, cell in enumerate(row.cells) if cell.marked] for r, row in enumerate(self.rows)
        ]
        if self.read == "columns":
            return tuple(tuple(filter(None, column)) for column in zip_longest(*marks))
        column = tuple(chain(*marks)) or (() if self.spelling_numbers else self._given_column())
        return (column,) if column else ()

    @cached_property
    def shaded(self) -> tuple[Place, ...]:
        """The columns, joined."""
        return tuple(chain(*self.columns))

    @cached_property
    def secret(self) -> tuple[Place, ...]:
        """The places that spell the main secret, in reading order. A number stands for its first cell."""
        return tuple(self.numbered[number][0] for number in self.spelling_numbers) or self.shaded

    @cached_property
    def whole_secrets(self) -> tuple[Secret, ...]:
        """The main one, and then the columns if they spell another. Without a phrase, each is a word."""
        by_column = " ".join("." * len(column) for column in self.columns)
        if not self.spelling_numbers:
            return (Secret(self.shaded, self.phrase or by_column),) if self.shaded else ()
        main = Secret(self.secret, self.phrase or "." * len(self.secret))
        return (main, Secret(self.shaded, self.source or by_column)) if self.shaded else (main,)

    @cached_property
    def secrets(self) -> tuple[Secret, ...]:
        """The same, with each column by itself."""
        if not self.columns:
            return self.whole_secrets
        *by_numbers, joined = self.whole_secrets
        return (*by_numbers, *joined.cut(list(map(len, self.columns))))

    @property
    def kind(self) -> Kind:
        if self.secret_numbers:
            return "scattered"
        return "acrostic" if self.read == "numbers" and self.columns else self.read

    @cached_property
    def indents(self) -> tuple[int, ...]:
        """Where to draw each row: if the first column has one cell in every row, those cells line up."""
        indents, first = [row.indent for row in self.rows], self.columns[0] if self.columns else ()
        if not self.keeps_indents and [r for r, _ in first] == list(range(len(self.rows))):
            indents = [-c for _, c in first]
        leftmost = min(indents)
        return tuple(indent - leftmost for indent in indents)

    def secret_cells(self, r: int) -> tuple[int, ...]:
        """Those of a row that stand out, counted from 1: the shaded ones, or else the main secret's."""
        return self._secret_cells.get(r, ())

    @cached_property
    def _secret_cells(self) -> dict[int, tuple[int, ...]]:
        cells: dict[int, tuple[int, ...]] = {}
        for r, c in dict.fromkeys(self.shaded or self.secret):
            cells[r] = (*cells.get(r, ()), c + 1)
        return cells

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
        given = [{row.indent + c for c, cell in enumerate(row.cells) if cell.given} for row in self.rows]
        columns = set.intersection(*given) if given else set()
        if len(columns) != 1:
            return ()
        (column,) = columns
        return tuple((r, column - row.indent) for r, row in enumerate(self.rows))
