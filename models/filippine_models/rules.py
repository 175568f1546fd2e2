"""What a verdict depends on besides the grid and the lists: the rules, and how files are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

Accents = Literal["keep", "ignore"]
ListFormat = Literal["plain", "hex", "scored", "table", "hunspell"]


@dataclass(frozen=True)
class Rules:
    """The rules of a puzzle. `None` leaves the choice to the language."""

    lang: str | None = None
    accents: Accents | None = None
    digraphs: tuple[str, ...] | None = None
    allow_reuse: bool = False
    distinct_numbers: bool = False


class RuleOptions(TypedDict, total=False):
    """Keyword arguments that override a puzzle's own rules."""

    lang: str | None
    accents: Accents | None
    digraphs: Sequence[str] | None
    allow_reuse: bool
    distinct_numbers: bool


@dataclass(frozen=True)
class Reading:
    """How to read a file. `None` means: work it out from the content."""

    encoding: str | None = None
    repair: bool = True
    damaged_every: tuple[int, ...] = ()
    format: ListFormat | None = None
    min_score: float | None = None
