"""`save_beside`."""

import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filippine import atomic
from filippine.api.handouts import with_wording
from filippine.api.puzzles import read_puzzle, write_puzzle
from filippine.api.several import Puzzles, each_of
from filippine_models.errors import InputError
from filippine_models.sheet import PLAIN_SHEET, SheetOptions


@dataclass(frozen=True)
class Saved:
    path: Path
    """The puzzle's file, or the folder of several."""
    earlier: Path | None
    """Where something else that had this name is now kept."""


def save_beside(
    puzzle: Puzzles, output: str | os.PathLike[str], *, sheet: SheetOptions = PLAIN_SHEET
) -> Saved:
    """Save the puzzle of `x.pdf` as `x.puzzle.txt`, or several as `x.puzzles/1.txt` and so on.

    That name always holds the latest. Whatever else had it is kept, as `x.puzzle.1.txt` or `x.puzzles.1`.
    """
    puzzles = list(map(read_puzzle, each_of(puzzle)))
    texts = [write_puzzle(with_wording(each, sheet, len(puzzles))).encode() for each in puzzles]
    beside = Path(output) if Path(output).name.strip(".") else Path(output).resolve()
    if len(texts) == 1:
        stem, suffix = f"{beside.stem}.puzzle", ".txt"
        path = beside.parent / f"{stem}{suffix}"
        files = {path: texts[0]}
    else:
        stem, suffix = f"{beside.stem}.puzzles", ""
        path = beside.parent / stem
        digits = len(str(len(texts)))
        files = {path / f"{number:0{digits}}.txt": text for number, text in enumerate(texts, 1)}

    earlier = None
    try:
        if _holds(path, files):
            return Saved(path, None)
        if os.path.lexists(path):
            spare_names = (path.with_name(f"{stem}.{number}{suffix}") for number in count(1))
            earlier = path.rename(next(name for name in spare_names if not os.path.lexists(name)))
        if len(texts) > 1:
            path.mkdir()
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", str(path)) from None
    for file, text in files.items():
        atomic.save(file, text)
    return Saved(path, earlier)


def _holds(path: Path, files: dict[Path, bytes]) -> bool:
    """Whether these very puzzles are saved there already, and no others."""
    present = set(path.glob("*.txt")) if path.is_dir() else {path}
    return present == set(files) and all(
        file.is_file() and file.read_bytes() == files[file] for file in files
    )
