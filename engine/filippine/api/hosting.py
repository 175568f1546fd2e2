"""What an application needs around puzzles: the grid for its page, the languages, and which file is what."""

from pathlib import Path

from filippine.api.marking import with_saved_answers
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.render.page.bundler import BROWSER_CODE
from filippine.render.page.grid_data import GridData, grid_of


def grid_data(puzzle: PuzzleSource) -> GridData:
    """A puzzle as the browser's grid takes it, ready for JSON."""
    opened = read_puzzle(puzzle)
    return grid_of(with_saved_answers(opened) if opened.answers else opened)


def grid_files() -> Path:
    """The folder with the grid's modules and style sheets."""
    return BROWSER_CODE / "grid"
