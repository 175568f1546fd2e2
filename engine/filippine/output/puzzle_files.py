"""Where the puzzle of a sheet or a page is saved: one in a file, and several in a folder."""

import errno
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from filippine import atomic
from filippine.messages import message
from filippine.output import history, writer

Output = str | os.PathLike[str]


@dataclass(frozen=True)
class Saved:
    path: Path
    """The puzzle's file, or the folder of several."""
    earlier: Path | None
    """Where something else that had this name is now kept."""


def save(texts: Sequence[bytes], output: Output, *, reveal: bool, force: bool) -> Saved:
    path = place_for(output, len(texts), reveal=reveal)
    if len(texts) == 1:
        backup = writer.write(path, texts[0], force=force)
    else:
        digits = len(str(len(texts)))
        files = {f"{number:0{digits}}.txt": text for number, text in enumerate(texts, 1)}
        backup = writer.replace_folder(path, files, force=force)
    return Saved(path, backup.copy if backup else None)


def withdraw_answers(output: Output, source: str | None) -> Iterator[str]:
    """Move away the puzzles that a revealing run saved beside a page, except `source`. Yields warnings."""
    for path in _saved_beside(output):
        if source and (atomic.same_file(path, source) or atomic.same_file(path, Path(source).parent)):
            yield message("output.input_holds_answers", source=source)
        else:
            yield writer.withdraw(path).note


def answers_in_view(output: Output) -> list[str]:
    """A warning for each saved puzzle that would be published with a page, or with a folder of pages."""
    folder = Path(output)
    saved = (
        [*folder.glob("*.puzzle.txt"), *folder.glob("*.puzzles")]
        if folder.is_dir()
        else _saved_beside(output)
    )
    return [message("output.puzzle_holds_answers", file=str(path)) for path in sorted(saved)]


def place_for(output: Output, puzzle_count: int, *, reveal: bool) -> Path:
    """Private if the answers are to be hidden, or for `./`, whose parent is none of our business."""
    if reveal and Path(output).name.strip("."):
        return _beside(output, puzzle_count)
    real = Path(os.path.realpath(output))
    with atomic.os_errors_as("output.cannot_save_privately", Path(output)):
        folder = history.section("puzzles") / history.key_of(real)
        folder.mkdir(exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return folder / _beside(real, puzzle_count).name


def _saved_beside(output: Output) -> list[Path]:
    return [path for count in (1, 2) if (path := _beside(output, count)).exists()]


def _beside(output: Output, puzzle_count: int) -> Path:
    path = Path(output)
    return path.parent / f"{path.stem}{'.puzzle.txt' if puzzle_count == 1 else '.puzzles'}"
