"""What solving and making give back. Field names are the JSON keys; rows and cells count from 1."""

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


@dataclass(frozen=True)
class RowResult:
    pattern: str
    word: str | None
    line: int | None
    source: str | None
    repairs: tuple[str, ...]
    clue: str | None
    cells: tuple[str | None, ...]
    """The letter in each cell, where it is known."""
    indent: int
    secret_cells: tuple[int, ...]
    settled: bool | None
    """Whether every fill has this word here. None if that is not known."""
    alternatives: tuple[str, ...]
    """For a row that is not settled, words that each stand here in some fill."""
    possible_words: int | None
    """How many such words there are in all, if that is known."""
    near_misses: tuple[NearMiss, ...] | None
    """None unless no word at all fits the row."""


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
    secret_settled: bool | None
    """Whether every fill spells this secret. None if that is not known, or there is no secret."""
    fills: int | None
    fills_exact: bool | None
    """False if time ran out, and `fills` is only a lower bound."""
    suggestions: tuple[Suggestion, ...] | None
    partial: Partial | None


@dataclass(frozen=True)
class Fill:
    words: tuple[str, ...]
    secret: str | None
    checksum: int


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


@dataclass(frozen=True)
class MadePuzzle:
    text: str
    secret: str
    words: tuple[str, ...]
    proven_unique: bool
    seed: int
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
