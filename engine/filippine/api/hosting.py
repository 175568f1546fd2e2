"""What an application needs around puzzles: the grid for its page, the languages, and which file is what."""

from pathlib import Path

from filippine.api.marking import with_saved_answers
from filippine.api.puzzle_lists import as_puzzle
from filippine.api.puzzles import PuzzleSource, read_puzzle
from filippine.decoding import files
from filippine.render.page.bundling import BROWSER_CODE
from filippine.render.page.grid_data import Grid, grid_of
from filippine.spelling.profiles import language_codes
from filippine_models.errors import InputError


def grid_data(puzzle: PuzzleSource) -> Grid:
    """A puzzle as the browser's grid takes it, ready for JSON."""
    opened = read_puzzle(puzzle)
    return grid_of(with_saved_answers(opened) if opened.answers else opened)


def grid_files() -> Path:
    """The folder with the grid's modules and style sheets."""
    return BROWSER_CODE / "grid"


def languages() -> tuple[str, ...]:
    """The codes that `lang` takes."""
    return tuple(language_codes())


def is_puzzle(content: bytes) -> bool:
    """Whether a file is evidently a puzzle rather than a word list, even if it has errors."""
    try:
        raw = files.from_bytes(content, "<puzzle>", long_lines=True)
    except InputError:
        return False
    try:
        return as_puzzle(raw, is_certain=False) is not None
    except InputError:
        return True
