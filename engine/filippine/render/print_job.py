"""PDF, SVG and PNG. This module settles what is printed, and `typst/main.typ` where it goes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from filippine.messages import Remedy, message
from filippine.render import clue_text, image_metadata, typst_runner
from filippine.render.handouts import Handout
from filippine.render.labels import labels_for
from filippine.render.request import ExportRequest
from filippine.render.sheet import (
    CompactKey,
    Heading,
    SheetData,
    as_line,
    blank_sheet,
    compact_key,
    filled_sheet,
    heading_of,
)
from filippine.render.typst_runner import PrintFormat
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import Paper, SheetOptions

_PIXELS_PER_INCH = 150
_PIXELS_PER_INCH_FOR_A_PRESS = 300
_MOST_PIXELS = 100_000_000
_MOST_ROWS_IN_A_PNG = 500
_BANK_WORDS_IN_A_LINE = 5
_MM_PER_INCH = 25.4
# A cell must be wide enough for its letter, and for its number at 7 pt.
_LEAST_CELL_MM = 2.0
_MM_PER_DIGIT = 1.2


@dataclass(frozen=True)
class _PrintJob:
    paper: Paper
    paged: bool
    large_print: bool
    grid_width: float | None
    sheets: list[SheetData]
    keys: list[CompactKey] = field(default_factory=list)
    keys_heading: Heading | None = None
    cover: Heading | None = None


def to_pdf(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    return document(handouts, request, "pdf")[0]


def to_svg(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    sheet = _only_sheet(handouts, request)
    return image_metadata.with_description(_picture(sheet, request, "svg"), sheet)


def to_png(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    sheet = _only_sheet(handouts, request)
    if max(len(sheet.rows), len(sheet.word_bank) // _BANK_WORDS_IN_A_LINE) > _MOST_ROWS_IN_A_PNG:
        raise InputError(message("render.too_many_rows_for_png", most=_MOST_ROWS_IN_A_PNG))
    return _picture(sheet, request, "png")


def to_clue_text(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    """The words of the sheets and keys that the same request prints."""
    if not request.format.holds_several:
        return clue_text.as_text([_only_sheet(handouts, request)])
    options = request.sheet
    headed = list(zip(handouts, _headings([each.puzzle for each in handouts], options), strict=True))
    sheets = [blank_sheet(handout, heading, options) for handout, heading in headed]
    if request.key:
        sheets += [
            filled_sheet(handout.puzzle, heading, options, with_clues=False) for handout, heading in headed
        ]
    return clue_text.as_text(sheets)


def document(handouts: Sequence[Handout], request: ExportRequest, kind: PrintFormat) -> list[bytes]:
    """The sheets and then any keys, as one PDF or as a picture of each of its pages."""
    options, puzzles = request.sheet, [handout.puzzle for handout in handouts]
    headings = _headings(puzzles, options)
    blanks = [blank_sheet(*each, options) for each in zip(handouts, headings, strict=True)]
    job = _PrintJob(request.paper, True, options.large_print, options.grid_width, blanks)
    if options.title and headings[0].number:
        job = replace(job, cover=replace(headings[0], title=as_line(options.title), number=None))
    if request.key and (len(puzzles) == 1 or options.grid_width):
        filled = [
            filled_sheet(*each, options, with_clues=False) for each in zip(puzzles, headings, strict=True)
        ]
        job = replace(job, sheets=blanks + filled)
    elif request.key:
        keys = list(map(compact_key, puzzles, headings))
        job = replace(job, keys=keys, keys_heading=_heading_of_answers(puzzles[0], options))
    return _typeset(job, kind, request)


def _only_sheet(handouts: Sequence[Handout], request: ExportRequest) -> SheetData:
    """What a picture shows: the one puzzle, or else its key."""
    (handout,) = handouts
    (heading,) = _headings([handout.puzzle], request.sheet)
    if request.key:
        return filled_sheet(handout.puzzle, heading, request.sheet, with_clues=True)
    return blank_sheet(handout, heading, request.sheet)


def _picture(sheet: SheetData, request: ExportRequest, kind: PrintFormat) -> bytes:
    """On one page of any height."""
    job = _PrintJob(request.paper, False, request.sheet.large_print, request.sheet.grid_width, [sheet])
    (data,) = _typeset(job, kind, request)
    return data


def _headings(puzzles: Sequence[Puzzle], options: SheetOptions) -> list[Heading]:
    numbered = enumerate(puzzles, 1)
    if options.class_set:
        return [heading_of(each, tag=f"{labels_for(each, options)['version']} {n}") for n, each in numbered]
    return [heading_of(each, number=n if len(puzzles) > 1 else None) for n, each in numbered]


def _heading_of_answers(first: Puzzle, options: SheetOptions) -> Heading:
    answers = labels_for(first, options)["answers"]
    return heading_of(first, tag=answers) if options.class_set else replace(heading_of(first), title=answers)


def _typeset(job: _PrintJob, kind: PrintFormat, request: ExportRequest) -> list[bytes]:
    resolution = _PIXELS_PER_INCH
    if job.grid_width:
        resolution = _PIXELS_PER_INCH_FOR_A_PRESS
        for sheet in job.sheets:
            _check_grid_width(sheet, job.grid_width, kind)
    text = typst_runner.as_json(job)
    files = typst_runner.typeset("main.typ", text, kind, resolution)
    for letter in typst_runner.missing_letters(text):
        request.warn(message("render.no_font", letter=letter, code=ord(letter)))
    return [image_metadata.with_resolution(png, resolution) for png in files] if kind == "png" else files


def _check_grid_width(sheet: SheetData, width: float, kind: PrintFormat) -> None:
    numbers = [cell.number for row in sheet.rows for cell in row.cells if cell.number is not None]
    digits = len(str(max(numbers))) if numbers else 0
    # One line more holds the words' labels.
    columns, lines = sheet.columns + 1, len(sheet.rows)
    if sheet.vertical:
        columns, lines = lines, columns
    least = ceil(columns * (_LEAST_CELL_MM + digits * _MM_PER_DIGIT))
    if width < least:
        remedy = Remedy("grid_width", f"{least}mm")
        raise InputError(message("render.grid_too_narrow", remedy, width=width, least=least))
    pixels_across = width / _MM_PER_INCH * _PIXELS_PER_INCH_FOR_A_PRESS
    if kind == "png" and pixels_across**2 * lines / columns > _MOST_PIXELS:
        raise InputError(message("render.grid_too_large_for_png", width=width))
