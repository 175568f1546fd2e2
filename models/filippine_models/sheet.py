"""How puzzles are set on paper."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    title: str | None = None
    """The title of a booklet or of a folder's index. Otherwise it replaces the puzzle's own."""
    author: str | None = None
    """Replaces each puzzle's own."""
    instructions: str | None = None
    """Added to each puzzle's own note, above the grid."""
    how_to_play: bool = False
    """Whether to explain the puzzle above the grid, in its language."""
    name_line: bool = False
    """Whether there is a line for a name and a date."""
    large_print: bool = False
    grid_width: float | None = None
    """In millimetres. Only the grid is drawn, at exactly this width and without margins."""
    class_set: bool = False
    """Whether several puzzles are versions of one sheet, each for another pupil, rather than a booklet."""


PLAIN_SHEET = SheetOptions()
