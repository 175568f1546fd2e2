"""The lines of a word list, and what was found in reading one."""

from collections.abc import Iterator, Sequence

from filippine_models.frozen import frozen
from filippine_models.rules import Rules


@frozen
class Entry:
    """One item of a word list."""

    word: str
    cells: tuple[str, ...]
    source: str
    line: int
    """In its file, where several entries may share one; in a workbook, its row."""
    score: float | None = None
    clue: str | None = None
    repairs: tuple[str, ...] = ()
    """The steps that led from the file's bytes to `word`, in order."""


@frozen
class Doubt:
    """A line whose true text is not certain."""

    source: str
    line: int
    text: str
    cause: str
    readings: tuple[str, ...]
    """The words it may stand for, with U+FFFD where letters were lost."""

    def __str__(self) -> str:
        return f'{self.source}, line {self.line}: "{self.text}" {self.cause}'


@frozen
class WordList:
    """A list that a result holds for."""

    name: str
    role: str
    """`words`, `exclude` or `secret`."""
    format: str
    encoding: str
    words: int
    min_score: float | None
    notes: tuple[str, ...]
    doubtful: int
    """How many lines are in doubt. Those that bear on a result are among its warnings."""
    doubtful_lines: tuple[int, ...]
    """The first few of them."""
    not_formed: tuple[str, ...] = ()
    """What a Hunspell dictionary allows beyond the words that were read: `inflections`, `compounds`."""


@frozen
class Matches:
    """The words that fit a pattern. `count` counts all of them, whatever the limit on the others."""

    count: int
    words: tuple[str, ...]
    entries: Sequence[Entry]
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)
