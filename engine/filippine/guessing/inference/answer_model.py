"""What a factor asks of each kind of answer."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from filippine.guessing.arrays import Array

TINY = 1e-300
"""Keeps a logarithm finite."""


class AnswerPart(NamedTuple):
    """A word within an answer."""

    length: int
    word: int | None
    """Its place in the group of that length. None for letters that are no word."""


class Answer(NamedTuple):
    letters: tuple[int, ...]
    parts: tuple[AnswerPart, ...]
    log_weight: float
    """Before any odds."""


class Marginals(NamedTuple):
    log_total: float
    """Of the sum over all spellings of the weight times the odds of its letters."""
    letters: Array
    """For each cell and letter, its share of that sum."""


class AnswerModel(ABC):
    """`odds` has a row for each cell and a column for each letter, and no value above 1."""

    spells_one_listed_word = False

    @abstractmethod
    def weigh(self, odds: Array, *, afresh: bool) -> Marginals:
        """Unless `afresh`, it may leave out what had no chance when it was last weighed so."""

    @abstractmethod
    def likeliest(self, odds: Array, count: int) -> list[Answer]:
        """At most so many, for odds like those at which it was last weighed afresh."""
