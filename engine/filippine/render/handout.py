"""What is handed to a solver, on paper or as a page."""

from typing import NamedTuple

from filippine_models.puzzle import Puzzle


class Handout(NamedTuple):
    puzzle: Puzzle
    """Its answers, if it has any, fit it."""
    word_bank: tuple[str, ...] = ()
