"""A sheet, a booklet or a class set, and then any keys."""

from collections.abc import Sequence

from filippine.render import print_job
from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest


def render(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    return print_job.document(handouts, request, "pdf")[0]
