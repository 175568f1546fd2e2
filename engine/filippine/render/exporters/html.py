"""The playable page."""

from collections.abc import Sequence

from filippine.render import page
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest


def render(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    ((puzzle, word_bank),) = handouts
    return page.render(puzzle, word_bank=word_bank, reveal=request.reveal).encode()
