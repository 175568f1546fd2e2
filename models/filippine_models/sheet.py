"""How puzzles are set on paper."""

from dataclasses import KW_ONLY
from typing import Literal

from filippine_models.frozen import frozen

Paper = Literal["a4", "letter"]


@frozen
class SheetOptions:
    _: KW_ONLY
    title: str | None = None
    """The title of a booklet or of a folder's index. Otherwise it replaces the puzzle's own."""
    author: str | None = None
    """Replaces each puzzle's own."""
    instructions: str | None = None
    """Added to each puzzle's own note, above the grid."""
    how_to_play: bool = False
    """Whether to explain the puzzle above the grid."""
    instructions_lang: str | None = None
    """The language of all words that are not the maker's, if it is not the puzzle's own."""
    lengths: bool = True
    """Whether each clue ends in the lengths of its words."""
    name_line: bool = False
    """Whether there is a line for a name and a date."""
    large_print: bool = False
    grid_width: float | None = None
    """In millimetres. Only the grid is drawn, at exactly this width and without margins."""
    class_set: bool = False
    """Whether several puzzles are versions of one sheet, each for another pupil, rather than a booklet."""


PLAIN_SHEET = SheetOptions()
