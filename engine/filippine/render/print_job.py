"""PDF, SVG and PNG. This module settles what is printed, and `typst/main.typ` where it goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from filippine.render import image_metadata, typst_runner
from filippine.render.handout import Handout
from filippine.render.labels import sheet_labels
from filippine.render.sheet import (
    CompactKey,
    Heading,
    Sheet,
    as_line,
    blank_sheet,
    compact_key,
    filled_sheet,
    heading_of,
)
from filippine.render.typst_runner import PrintFormat
from filippine_models.errors import InputError
from filippine_models.sheet import Paper, SheetOptions

Warn = Callable[[str], object]

_PIXELS_PER_INCH = 150
_PIXELS_PER_INCH_FOR_A_PRESS = 300
_MOST_ROWS_IN_A_PNG = 500
_MOST_PIXELS = 100_000_000
_MM_PER_INCH = 25.4
# A cell must be wide enough for its letter, and for its number at 7 pt.
_LEAST_CELL_MM = 2.0
_MM_PER_DIGIT = 1.2


class Order(NamedTuple):
    """What is to be printed."""

    handouts: Sequence[Handout]
    paper: Paper
    with_key: bool
    options: SheetOptions


@dataclass(frozen=True)
class _PrintJob:
    paper: Paper
    paged: bool
    large_print: bool
    grid_width: float | None
    sheets: list[Sheet]
    keys: list[CompactKey] = field(default_factory=list)
    keys_heading: Heading | None = None
    cover: Heading | None = None


def document(order: Order, kind: PrintFormat, warn: Warn) -> list[bytes]:
    """The sheets and then any keys, as one PDF or as a picture of each of its pages."""
    options, puzzles = order.options, [handout.puzzle for handout in order.handouts]
    headings = [_heading(order, at) for at in range(len(puzzles))]
    blanks = [blank_sheet(*each, options) for each in zip(order.handouts, headings, strict=True)]
    job = _PrintJob(order.paper, True, options.large_print, options.grid_width, blanks)
    if options.title and headings[0].number:
        job = replace(job, cover=replace(headings[0], title=as_line(options.title), number=None))
    if order.with_key and (len(puzzles) == 1 or options.grid_width):
        filled = [
            filled_sheet(puzzle, _key_heading(order, at), with_clues=False)
            for at, puzzle in enumerate(puzzles)
        ]
        job = replace(job, sheets=blanks + filled)
    elif order.with_key:
        keys = list(map(compact_key, puzzles, headings))
        job = replace(job, keys=keys, keys_heading=_heading_of_answers(order))
    return _printed(job, kind, warn)


def picture(order: Order, kind: PrintFormat, warn: Warn) -> bytes:
    """One puzzle, or else its key, on one page of any height."""
    (handout,), options = order.handouts, order.options
    if order.with_key:
        sheet = filled_sheet(handout.puzzle, _key_heading(order, 0), with_clues=True)
    else:
        sheet = blank_sheet(handout, _heading(order, 0), options)
    if kind == "png" and max(len(sheet.rows), len(sheet.word_bank) // 5) > _MOST_ROWS_IN_A_PNG:
        raise InputError(f"a PNG holds {_MOST_ROWS_IN_A_PNG} rows at most; export a PDF instead")
    (data,) = _printed(
        _PrintJob(order.paper, False, options.large_print, options.grid_width, [sheet]), kind, warn
    )
    return image_metadata.described(data, sheet) if kind == "svg" else data


def _heading(order: Order, at: int) -> Heading:
    puzzle = order.handouts[at].puzzle
    if order.options.class_set:
        return heading_of(puzzle, tag=f"{sheet_labels(puzzle.rules.lang)['version']} {at + 1}")
    return heading_of(puzzle, number=at + 1 if len(order.handouts) > 1 else None)


def _key_heading(order: Order, at: int) -> Heading:
    return replace(_heading(order, at), tag=sheet_labels(order.handouts[at].puzzle.rules.lang)["key"])


def _heading_of_answers(order: Order) -> Heading:
    puzzle = order.handouts[0].puzzle
    answers = sheet_labels(puzzle.rules.lang)["answers"]
    if order.options.class_set:
        return heading_of(puzzle, tag=answers)
    return replace(heading_of(puzzle), title=answers)


def _printed(job: _PrintJob, kind: PrintFormat, warn: Warn) -> list[bytes]:
    resolution = _PIXELS_PER_INCH
    if job.grid_width:
        resolution = _PIXELS_PER_INCH_FOR_A_PRESS
        for sheet in job.sheets:
            _check_grid_width(sheet, job.grid_width, kind)
    text = typst_runner.as_json(job)
    files = typst_runner.typeset("main.typ", text, kind, resolution)
    for letter in typst_runner.missing_letters(text):
        warn(f'no font has "{letter}" (U+{ord(letter):04X}), so it prints as a box; install a font that does')
    return [image_metadata.with_resolution(png, resolution) for png in files] if kind == "png" else files


def _check_grid_width(sheet: Sheet, width: float, kind: PrintFormat) -> None:
    numbers = [cell.number for row in sheet.rows for cell in row.cells if cell.number is not None]
    digits = len(str(max(numbers))) if numbers else 0
    # One column more holds the rows' own numbers.
    columns = sheet.columns + 1
    least = ceil(columns * (_LEAST_CELL_MM + digits * _MM_PER_DIGIT))
    if width < least:
        raise InputError(
            f"at {width:g} mm the grid could not be read; it needs a width of {least:,} mm or more"
        )
    pixels_across = width / _MM_PER_INCH * _PIXELS_PER_INCH_FOR_A_PRESS
    if kind == "png" and pixels_across**2 * len(sheet.rows) / columns > _MOST_PIXELS:
        raise InputError(f"at {width:g} mm the grid is too large for a PNG; export a PDF or an SVG instead")
