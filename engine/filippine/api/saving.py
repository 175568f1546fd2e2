"""`save_beside`."""

import os
from dataclasses import dataclass
from pathlib import Path

from filippine.api.handouts import with_wording
from filippine.inputs.puzzles import read_puzzle, write_puzzle
from filippine.inputs.several_puzzles import Puzzles, each_of
from filippine.output import puzzle_files, writer
from filippine_models.sheet import PLAIN_SHEET, SheetOptions


@dataclass(frozen=True)
class Saved:
    path: Path
    """The puzzle's file, or the folder of several."""
    earlier: Path | None
    """Where something else that had this name is now kept."""


def save_beside(
    puzzle: Puzzles,
    output: str | os.PathLike[str],
    *,
    sheet: SheetOptions = PLAIN_SHEET,
    reveal: bool = True,
    force: bool = False,
) -> Saved:
    """Save the puzzle of `x.pdf` as `x.puzzle.txt`, or several as `x.puzzles/1.txt` and so on.

    That name always holds the latest. Whatever else had it is kept, unless `force` is set. Without `reveal`
    the puzzle is saved in a private folder instead.
    """
    puzzles = list(map(read_puzzle, each_of(puzzle)))
    texts = [write_puzzle(with_wording(each, sheet, len(puzzles))).encode() for each in puzzles]
    path = puzzle_files.place_for(output, len(texts), reveal=reveal)
    if len(texts) == 1:
        kept = writer.write(path, texts[0], force=force)
    else:
        digits = len(str(len(texts)))
        files = {f"{number:0{digits}}.txt": text for number, text in enumerate(texts, 1)}
        kept = writer.replace_folder(path, files, force=force)
    return Saved(path, kept.copy if kept else None)
