"""What solving gives back. Field names are the JSON keys; rows and cells count from 1."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

from filippine_models.entry import WordList
from filippine_models.rules import Rules

Verdict = Literal["unique", "multiple", "none", "undecided"]


@dataclass(frozen=True)
class NearMiss:
    word: str
    line: int
    source: str
    kind: str


@dataclass(frozen=True, kw_only=True)
class RowResult:
    pattern: str
    word: str | None = None
    line: int | None = None
    """None also for a known answer that no list has."""
    source: str | None = None
    repairs: tuple[str, ...] = ()
    clue: str | None
    cells: tuple[str | None, ...]
    """The letter in each cell, where it is known."""
    indent: int
    secret_cells: tuple[int, ...]
    settled: bool | None = None
    """Whether every fill has this word here. None if that is not known."""
    alternatives: tuple[str, ...] = ()
    """For a row that is not settled, words that each stand here in some fill."""
    possible_words: int | None = None
    """How many such words there are in all, if that is known."""
    near_misses: tuple[NearMiss, ...] | None = None
    """None unless no word at all fits the row."""
    known: bool = False
    """Whether the puzzle gives the row's answer."""


@dataclass(frozen=True)
class Conflict:
    rows: tuple[int, ...]
    reason: str
    minimal: bool
    """Whether the rest can be filled once any one row is dropped. False only when time ran out."""


@dataclass(frozen=True)
class Suggestion:
    """A letter to give away."""

    row: int
    cell: int
    letter: str


@dataclass(frozen=True)
class Partial:
    skipped: tuple[int, ...]
    verdict: Verdict
    """For the rows that were not skipped."""
    unproven: str


@dataclass(frozen=True)
class KeyCheck:
    """How the answers that a puzzle has saved compare with its grid and its fills."""

    holds: bool | None
    """Whether they are a fill. None if that was not known in time."""
    rows: tuple[int, ...] = ()
    """Those that keep them from being one."""
    reason: str | None = None


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    secret: str | None
    checksum: int | None
    rows: tuple[RowResult, ...]
    other_fill: tuple[str, ...] | None
    conflict: Conflict | None
    warnings: tuple[str, ...]
    """Doubtful lines that could have changed the verdict."""
    puzzle: str
    title: str | None
    lists: tuple[WordList, ...]
    rules: Rules
    secret_settled: bool | None = None
    """Whether every fill spells this secret. None if that is not known, or there is no secret."""
    fills: int | None = None
    fills_exact: bool | None = None
    """False if time ran out, and `fills` is only a lower bound."""
    suggestions: tuple[Suggestion, ...] | None = None
    partial: Partial | None = None
    phrase: str | None = None
    """The secret with its spaces and punctuation."""
    secret_pattern: str | None = None
    """The phrase with a dot for each letter that is not proven to be the same in every fill."""
    engine: str = "tuned"
    verified: bool | None = None
    """Whether the other engine agrees. None if it was not asked, or ran out of time."""
    unlisted_answers: tuple[int, ...] = ()
    """The rows whose saved answers are not among the words in use."""
    key: KeyCheck | None = None
    """None if the puzzle has no answers saved."""
    written_rows: tuple[int, ...] = ()
    """The rows with a solver's letters, which the verdict takes as right."""

    def _repr_svg_(self) -> str:
        from filippine_models.layout import GridLayout, LayoutCell, LayoutRow, is_right_to_left
        from filippine_models.picture import svg

        rows = []
        for row in self.rows:
            numbered = enumerate(row.cells, 1)
            cells = tuple(LayoutCell(letter or "", shaded=at in row.secret_cells) for at, letter in numbered)
            rows.append(LayoutRow(row.indent, cells, row.clue or ""))
        letters = "".join(cell.letter for row in rows for cell in row.cells)
        layout = GridLayout(tuple(rows), right_to_left=is_right_to_left(letters))
        caption = ": ".join(filter(None, [self.verdict, self.secret_pattern]))
        return svg(layout, caption, [row.clue or row.word or "" for row in self.rows])


@dataclass(frozen=True)
class Count:
    fills: int
    exact: bool
    """False if time ran out, and `fills` is only a lower bound."""


@dataclass(frozen=True)
class PossibleWords:
    words: tuple[str, ...]
    """Each stands in the row in some fill."""
    count: int | None
    """How many such words there are in all, if that is known."""


@dataclass(frozen=True)
class Fill:
    words: tuple[str, ...]
    secret: str | None
    checksum: int | None
    """None if a known answer is in no list."""
    phrase: str | None = None


@dataclass(frozen=True)
class FillStream:
    """An iterator of fills, and what they hold for."""

    _fills: Iterator[Fill]
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Fill:
        return next(self._fills)


@dataclass(frozen=True)
class Hint:
    """A word (`cell` is None) or a letter that every fill has. Without one, `reason` says why."""

    verdict: Verdict
    row: int | None
    cell: int | None
    text: str | None
    reason: str
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
    partial: Partial | None = None
    """If rows were skipped, the hint holds only for the fills of the others."""
