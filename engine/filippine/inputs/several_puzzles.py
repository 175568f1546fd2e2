"""The forms in which a function takes one puzzle or several."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from filippine.inputs.puzzles import PuzzleSource
from filippine_models.made import MadePuzzle
from filippine_models.puzzle import Origin, Puzzle
from filippine_models.text import Text

Puzzles = PuzzleSource | Iterable[Puzzle | MadePuzzle | Text | os.PathLike[str]]
"""One puzzle or several. A list of strings is the lines of one."""


def each_of(puzzles: Puzzles) -> list[PuzzleSource]:
    if isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable):
        return [puzzles]
    items = list(puzzles)
    if all(isinstance(item, str) for item in items):
        return [cast("list[str]", items)]
    return [_with_a_name(item, f"<puzzle {number}>") for number, item in enumerate(items, 1)]


def is_list_of_files(source: PuzzleSource) -> bool:
    """`a.txt` is a sound row, so a list of such names would make a sheet of nonsense without a word."""
    return isinstance(source, list) and all(map(os.path.isfile, source))


def _with_a_name(source: PuzzleSource, name: str) -> PuzzleSource:
    """So that a message can tell which of several puzzles it is about."""
    if isinstance(source, Text) and source.name is None:
        return replace(source, name=name)
    if isinstance(source, Puzzle) and source.origin.source == Origin().source:
        return replace(source, origin=replace(source.origin, source=name))
    return source
