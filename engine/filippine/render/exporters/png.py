"""A sheet or its key, as one picture."""

from collections.abc import Sequence

from filippine.messages import message
from filippine.render import print_job
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest
from filippine_models.errors import InputError

_MOST_ROWS = 500
_WORDS_IN_A_LINE = 5


def render(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    sheet = print_job.only_sheet(handouts, request)
    if max(len(sheet.rows), len(sheet.word_bank) // _WORDS_IN_A_LINE) > _MOST_ROWS:
        raise InputError(message("render.too_many_rows_for_png", most=_MOST_ROWS))
    return print_job.picture(sheet, request, "png")
