"""Where the puzzle of a sheet or a page is saved: one in a file, and several in a folder."""

import errno
import os
from pathlib import Path

from filippine.output import history
from filippine_models.errors import InputError

Output = str | os.PathLike[str]


def place_for(output: Output, puzzle_count: int, *, reveal: bool) -> Path:
    """Private if the answers are to be hidden, or for `./`, whose parent is none of our business."""
    if reveal and Path(output).name.strip("."):
        return beside(output, puzzle_count)
    real = Path(os.path.realpath(output))
    try:
        folder = history.section("puzzles") / history.key_of(real)
        folder.mkdir(exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    except OSError as error:
        cause = f"cannot save the answers privately (set FILIPPINE_HISTORY to a folder): {error.strerror}"
        raise InputError(cause, os.fspath(output)) from None
    return folder / beside(real, puzzle_count).name


def beside(output: Output, puzzle_count: int) -> Path:
    path = Path(output)
    return path.parent / f"{path.stem}{'.puzzle.txt' if puzzle_count == 1 else '.puzzles'}"
