"""ipuz, for other puzzle programs."""

from collections.abc import Sequence

from filippine.formats.ipuz import ipuz_writer
from filippine.inputs.puzzles import with_repaired_list
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest


def render(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    return ipuz_writer.write(with_repaired_list(handouts[0].puzzle, request.loader.reading)).encode()
