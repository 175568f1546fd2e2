"""What making a puzzle takes and gives back. Field names are the JSON keys; rows and cells count from 1."""

from collections.abc import Collection, Mapping
from dataclasses import field
from threading import Event
from typing import Literal, Protocol, TypeAlias

from filippine_models.entry import WordList
from filippine_models.frozen import frozen
from filippine_models.rules import Difficulty, RuleOptions, Rules


class PathLike(Protocol):
    def __fspath__(self) -> str: ...


ThesaurusChoice: TypeAlias = str | PathLike | Literal[False] | None
"""The path of a thesaurus, False for none, or None for those that are installed for the language.

Naming one asks for clues for the user's own words too, and `clues:nl` asks for the built-in ones.
"""
ClueOrigin = Literal["own", "built-in", "thesaurus"]
MadeKind = Literal["scattered", "acrostic"]
"""The kinds of puzzle whose secret is spelled by numbers."""


class Clue(str):
    """The text of a clue that is on offer, which knows where it came from."""

    origin: ClueOrigin

    @classmethod
    def of(cls, text: str, origin: ClueOrigin) -> "Clue":
        clue = cls(text)
        clue.origin = origin
        return clue


class WordOptions(RuleOptions, total=False):
    """The keyword arguments that say which words are wanted."""

    min_length: int
    max_length: int | None
    width: int | None
    difficulty: Difficulty | None
    topic: str | None
    theme: str | None
    avoid: Collection[str]
    thesaurus: ThesaurusChoice
    seed: int | None
    timeout: float | None
    cancel: Event | None


class PuzzleOptions(WordOptions, total=False):
    """The keyword arguments that `make` and `remake` share."""

    title: str | None
    pins: Mapping[int, str] | None
    numbers: int | None
    numbered: float | None
    show_secret: bool
    unique: bool
    word_bank: bool | None
    decoys: int | None
    vertical: bool | None


class MakeOptions(PuzzleOptions, total=False):
    """All the keyword arguments of `make`. The command line passes on its flags of the same names."""

    print_missing: bool
    at: str | int | None
    kind: MadeKind | None
    rows: int | None
    source: str | None


@frozen
class Alternative:
    """A word that could take a row's place."""

    word: str
    clues: tuple[Clue, ...]
    """Best first. Pinning the word gives the row the first."""
    source: str
    refits: int = field(default=0, repr=False)
    """How many other rows of a double acrostic must change with it."""


@frozen
class Secrets:
    """Secrets that some lists can spell, best first."""

    phrases: tuple[str, ...]
    lang: str | None
    """The language whose words were tried: that of the rules, or else the one that the lists suggest."""
    lists: tuple[WordList, ...]
    rules: Rules


@frozen
class Remark:
    """Something to mend in a puzzle before it goes out."""

    row: int
    """Counted from 1."""
    kind: Literal["no word", "no clue", "gives away", "gives secret away", "gives other away", "used before"]
    """A row has no word if it is only its letter of the secret, without a clue."""
    puzzles: tuple[str, ...] = ()
    """The names of those that have used the word."""
    text: str = field(default="", compare=False)
    """The remark as a sentence."""
