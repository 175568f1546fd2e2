"""How word lists are read."""

from dataclasses import dataclass
from typing import Literal

ListFormat = Literal[
    "plain",
    "numbered",
    "words",
    "hex",
    "scored",
    "table",
    "tabs",
    "semicolons",
    "commas",
    "bars",
    "pairs",
    "spaced",
    "alternating",
    "cards",
    "anki",
    "json",
    "hunspell",
    "puzzle",
]

Fate = Literal[
    "entry", "duplicate", "header", "title", "doubt", "continuation", "comment", "left out", "markup", "empty"
]
"""What became of a line. A continuation belongs to the entry on another line, and markup holds no text of the
list's own. A line is left out if the list itself says that it is no word, or if it scores too little."""

ScoreRule = Literal["highest", "sum", "first"]
"""Which score a word gets when lists are merged."""


@dataclass(frozen=True)
class Reading:
    """How to read a file. `None` means: work it out from the content."""

    encoding: str | None = None
    repair: bool = True
    damaged_every: tuple[int, ...] = ()
    format: ListFormat | None = None
    min_score: float | None = None
    columns: tuple[str, ...] = ()
    """For each column of a table: `word`, `clue`, `score`, or `-` for none of these."""
    sheet: str | None = None
    """The name or number of a workbook's sheet, or the key of a list in JSON."""
    excluding: bool = False
    """Whether the list names words to leave out."""
    stems: bool = False
    """Whether a Hunspell dictionary is read without its inflections."""
