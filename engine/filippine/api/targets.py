"""What puzzles can be exported as, and the options that go with each."""

import os
import re
from pathlib import Path
from typing import Literal, cast, get_args

from filippine.prose import series
from filippine_models.errors import InputError
from filippine_models.sheet import Paper, SheetOptions

Format = Literal["pdf", "svg", "png", "html", "ipuz", "txt"]
Target = Format | Literal["folder"]

PRINTED = ("pdf", "svg", "png")
PLAYED = ("html", "folder")
SAVED = ("ipuz", "txt")
_SUFFIXES = [f".{name}" for name in get_args(Format)]
_WIDEST_GRID_MM = 2000
_LOST_LETTER = re.compile("[\ud800-\udfff\ufffd]")


def target_of(output: str | os.PathLike[str], puzzle_count: int) -> Target:
    name, suffix = os.fspath(output), Path(output).suffix.lower()
    if name.endswith(("/", os.sep)):
        return "folder"
    if suffix in _SUFFIXES:
        return cast("Format", suffix[1:])
    if name not in ("", "-") and (Path(name).is_dir() or (puzzle_count > 1 and not suffix)):
        return "folder"
    cause = f"cannot tell the format: the suffixes are {series(_SUFFIXES)}, and a folder's name ends in /"
    raise InputError(cause, name)


def check_format(format: str, known: tuple[str, ...]) -> None:
    if format not in known:
        raise InputError(f'unknown format "{format}"; the formats are {series(known)}')


def check_options(target: Target, puzzle_count: int, paper: Paper, sheet: SheetOptions) -> None:
    if paper not in get_args(Paper):
        raise InputError(f'the paper must be "a4" or "letter", not "{paper}"')
    if puzzle_count > 1 and target not in ("pdf", "folder"):
        raise InputError(
            f"a .{target} file holds one puzzle; write several to a .pdf, or to a folder of pages"
        )
    if sheet.class_set and target not in (*PRINTED, "folder"):
        raise InputError("a class set needs a .pdf, or a folder of pages")
    if any(_LOST_LETTER.search(text or "") for text in (sheet.title, sheet.author, sheet.instructions)):
        raise InputError(
            "the title, author or instructions lost a letter; check that the terminal uses UTF-8"
        )
    for_paper = {
        "large print": sheet.large_print,
        "a name line": sheet.name_line,
        "how to play": sheet.how_to_play,
        "the grid alone": sheet.grid_width is not None,
    }
    if target not in PRINTED and (asked := [name for name, wanted in for_paper.items() if wanted]):
        raise InputError(f"only a .pdf, .svg or .png can have {series(asked)}")
    if sheet.grid_width is not None:
        _check_grid_alone(sheet, sheet.grid_width)


def check_hiding(target: Target, *, reveal: bool) -> None:
    if target in SAVED and not reveal:
        raise InputError(f"a .{target} file holds the answers for all to read; only a page can hide them")


def _check_grid_alone(sheet: SheetOptions, width: float) -> None:
    if not 0 < width <= _WIDEST_GRID_MM:
        raise InputError(f"the grid's width is above 0 and up to {_WIDEST_GRID_MM:,} mm, not {width:g}")
    if sheet.large_print or sheet.name_line or sheet.how_to_play or sheet.instructions:
        raise InputError(
            "the grid alone has no name line or instructions, and its width sets the size of its print"
        )
