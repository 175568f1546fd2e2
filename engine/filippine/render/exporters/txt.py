"""Puzzle text."""

from collections.abc import Sequence

from filippine.formats import puzzle_file
from filippine.inputs.puzzles import with_repaired_list
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest


def render(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    puzzle = with_repaired_list(handouts[0].puzzle, request.loader.reading)
    return puzzle_file.write(puzzle, spaced=puzzle.origin.spaced).encode()
