"""The options of `make` that a finished puzzle implies, to make another like it. It has its answers."""

from filippine.compose import placement
from filippine.compose.acrostic import draft as acrostic
from filippine.compose.context import topic_of
from filippine.compose.grid import word_bank
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle


def kind_of(puzzle: Puzzle) -> MakeOptions:
    return acrostic.options_like(puzzle) or placement.options_like(puzzle)


def word_options_of(puzzle: Puzzle) -> MakeOptions:
    """How its words were chosen and spelled, which holds for any kind."""
    rules = puzzle.rules
    return MakeOptions(
        difficulty=puzzle.difficulty if rules.lang else None,
        theme=topic_of(puzzle),  # as a topic it would add a list that the puzzle may not name
        word_bank=puzzle.word_bank,
        decoys=len(word_bank.decoys_in(puzzle)) or None,
        lang=rules.lang,
        accents=rules.accents,
        digraphs=rules.digraphs,
        signs=rules.signs,
    )
