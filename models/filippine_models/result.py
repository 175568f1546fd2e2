"""What solving gives back. Field names are the JSON keys; rows and cells count from 1."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, field
from typing import Literal, Self

from filippine_models.entry import WordList
from filippine_models.frozen import frozen
from filippine_models.rules import Rules

Verdict = Literal["unique", "multiple", "none", "undecided"]


@frozen
class NearMiss:
    word: str
    line: int
    source: str
    kind: str


@frozen
class SpelledSecret:
    letters: str
    phrase: str
    """With its spaces and punctuation."""


@frozen
class RowResult:
    _: KW_ONLY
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


@frozen
class Conflict:
    rows: tuple[int, ...]
    reason: str
    minimal: bool
    """Whether the rest can be filled once any one row is dropped. False only when time ran out."""


@frozen
class Suggestion:
    """A letter to give away."""

    row: int
    cell: int
    letter: str


@frozen
class Partial:
    skipped: tuple[int, ...]
    verdict: Verdict
    """For the rows that were not skipped."""
    unproven: str


@frozen
class Fix:
    """A cell in which the given `letter`, or else the `number`, would shut other words out."""

    row: int
    cell: int
    letter: str
    number: int | None
    partner: tuple[int, int] | None
    """For a number that is new, the row and the cell that must get it too."""
    words: tuple[str, ...]
    text: str


@frozen
class RowRivals:
    """The other words that fit a row when all other rows have their saved answers."""

    row: int
    words: tuple[str, ...]
    """The best of them, if there are very many."""
    count: int
    fixes: tuple[Fix, ...]
    """Together they shut out every rival."""
    text: str


@frozen
class JointChange:
    """Rows that could have other words at once, though one or more of them cannot change alone."""

    rows: tuple[int, ...]
    words: tuple[str, ...]
    fixes: tuple[Fix, ...]
    text: str


@frozen
class KeyCheck:
    """How the answers that a puzzle has saved compare with its grid and its fills."""

    holds: bool
    """Whether they are a fill."""
    rows: tuple[int, ...] = ()
    """Those that keep them from being one."""
    reason: str | None = None
    phrase: str | None = None
    """The secret that they spell. This and the rivals are only for answers that keep the puzzle's rules."""
    rivals: tuple[RowRivals, ...] = ()
    together: tuple[JointChange, ...] = ()
    """Each row that can change, but has no rival, is in one of these. Unlisted answers count as listed."""
    undecided: tuple[int, ...] = ()
    """The rows of which it was not known in time whether they can change."""
    summary: tuple[str, ...] = ()
    """Sentences that name the rows of each kind."""
    remarks: tuple[str, ...] = ()
    """On clues that are missing, or give something away."""


@frozen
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
    secrets: tuple[SpelledSecret, ...] = ()
    """All that this fill spells: what the numbers do, and then each column."""
    notes: tuple[str, ...] = ()
    """On a puzzle that may have been meant as another kind. They cast no doubt on the verdict."""
    vertical: bool = field(default=False, compare=False, repr=False)
    """How a notebook draws it."""

    def _repr_svg_(self) -> str:
        from filippine_models.layout import GridLayout, LayoutCell, LayoutRow, is_right_to_left
        from filippine_models.picture import svg

        rows = []
        for number, row in enumerate(self.rows, 1):
            numbered = enumerate(row.cells, 1)
            cells = tuple(LayoutCell(letter or "", shaded=at in row.secret_cells) for at, letter in numbered)
            rows.append(LayoutRow(row.indent, cells, row.clue or "", str(number)))
        letters = "".join(cell.letter for row in rows for cell in row.cells)
        layout = GridLayout(tuple(rows), right_to_left=is_right_to_left(letters), vertical=self.vertical)
        caption = ": ".join(filter(None, [self.verdict, self.secret_pattern]))
        return svg(layout, caption, [row.clue or row.word or "" for row in self.rows])


@frozen
class Count:
    fills: int
    exact: bool
    """False if time ran out, and `fills` is only a lower bound."""


@frozen
class PossibleWords:
    words: tuple[str, ...]
    """Each stands in the row in some fill."""
    count: int | None
    """How many such words there are in all, if that is known."""


@frozen
class Fill:
    words: tuple[str, ...]
    secret: str | None
    checksum: int | None
    """None if a known answer is in no list."""
    phrase: str | None = None
    secrets: tuple[SpelledSecret, ...] = ()


@frozen
class FillStream:
    """An iterator of fills, and what they hold for."""

    _fills: Iterator[Fill]
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
    notes: tuple[str, ...] = ()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Fill:
        return next(self._fills)


@frozen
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
