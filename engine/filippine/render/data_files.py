"""Export the files that open again as a puzzle: ipuz and puzzle text."""

from collections.abc import Sequence

from filippine.formats import puzzle_file
from filippine.formats.ipuz import ipuz_writer
from filippine.inputs.puzzles import with_repaired_list
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest


def to_ipuz(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    return ipuz_writer.write(with_repaired_list(handouts[0].puzzle, request.loader.reading)).encode()


def to_txt(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    puzzle = with_repaired_list(handouts[0].puzzle, request.loader.reading)
    return puzzle_file.write(puzzle, spaced=puzzle.origin.spaced).encode()
