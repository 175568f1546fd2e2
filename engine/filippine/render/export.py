"""Carry out a request: as bytes, or into a file or a folder."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name

from filippine import atomic
from filippine.inputs.puzzles import write_puzzle
from filippine.inputs.word_lists import list_names
from filippine.output import puzzle_files, writer
from filippine.output.export_formats import FOLDER
from filippine.output.puzzle_files import Saved
from filippine.output.site_folder import write_site
from filippine.render import page, print_job, site
from filippine.render.handouts import Handout, prepare_handouts, with_sheet_text
from filippine.render.request import ExportRequest
from filippine.render.typst_runner import PrintFormat
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import SheetOptions

Exporter = Callable[[Sequence[Handout], ExportRequest], bytes]
"""It gets exactly one handout, unless its format holds several."""


def render_file(request: ExportRequest) -> bytes:
    return _rendered(prepare_handouts(request), request)


def _rendered(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    render: Exporter = resolve_name(request.format.exporter)
    return render(handouts, request)


def render_site(request: ExportRequest) -> dict[str, bytes]:
    return site.to_folder(prepare_handouts(request), request)


def render_previews(request: ExportRequest, kind: PrintFormat) -> list[bytes]:
    """A picture of each page of a PDF."""
    return print_job.document(prepare_handouts(request), request, kind)


def write_export(request: ExportRequest, output: str | os.PathLike[str], *, force: bool) -> list[str]:
    """Returns what became of the files that were there."""
    # A puzzle that was handed over as a value may well be saved where it once came from.
    inputs = [os.fspath(source) for source in request.sources if isinstance(source, str | os.PathLike)]
    for loader in filter(None, [request.loader, request.secret_loader]):
        inputs += list_names(loader)
    atomic.refuse_overwriting(output, inputs)

    def must_go(earlier_page: bytes) -> bool:
        return not request.reveal and page.holds_answers(earlier_page)

    if request.format == FOLDER:
        return write_site(Path(output), render_site(request), must_go=must_go, force=force)
    handouts = prepare_handouts(request)
    files = {output: _rendered(handouts, request)}
    if request.clue_text:
        beside = Path(output).with_suffix(".clues.txt")
        atomic.refuse_overwriting(beside, inputs)
        writer.refuse_read_only(beside)
        files[beside] = print_job.to_clue_text(handouts, request)
    backups = filter(None, [writer.write(name, data, force=force) for name, data in files.items()])
    # A sheet or a page of ours can be exported again, but a puzzle may be the only one of its kind.
    return [backup.note for backup in backups if request.format.medium == "data" or not backup.was_ours]


def save_puzzles(
    puzzles: Sequence[Puzzle],
    output: str | os.PathLike[str],
    sheet: SheetOptions,
    *,
    reveal: bool,
    force: bool,
) -> Saved:
    """Save them as they stand on the sheets of `output`."""
    texts = [write_puzzle(with_sheet_text(puzzle, sheet, len(puzzles))).encode() for puzzle in puzzles]
    return puzzle_files.save(texts, output, reveal=reveal, force=force)
