"""What a factor asks of each kind of answer."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from filippine.guessing.arrays import Array

TINY = 1e-300
"""Keeps a logarithm finite."""


class Part(NamedTuple):
    """A word within an answer."""

    length: int
    word: int | None
    """Its place on the shelf of that length. None for letters that are no word."""


class Spelling(NamedTuple):
    letters: tuple[int, ...]
    parts: tuple[Part, ...]
    log_weight: float
    """Before any odds."""


class Weighing(NamedTuple):
    log_total: float
    """Of the sum over all spellings of the weight times the odds of its letters."""
    letters: Array
    """For each cell and letter, its share of that sum."""


class Reading(ABC):
    """`odds` has a row for each cell and a column for each letter, and no value above 1."""

    spells_one_listed_word = False

    @abstractmethod
    def weigh(self, odds: Array, *, afresh: bool) -> Weighing:
        """Unless `afresh`, it may leave out what had no chance when it was last weighed so."""

    @abstractmethod
    def likeliest(self, odds: Array, count: int) -> list[Spelling]:
        """At most so many, for odds like those at which it was last weighed afresh."""
