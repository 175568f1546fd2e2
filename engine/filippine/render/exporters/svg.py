"""A sheet or its key, as one drawing."""

from collections.abc import Sequence

from filippine.render import image_metadata, print_job
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest


def render(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    sheet = print_job.only_sheet(handouts, request)
    return image_metadata.described(print_job.picture(sheet, request, "svg"), sheet)
