"""A puzzle as someone copies it from paper into a form, with a few fields for each row."""

import re
from collections.abc import Sequence
from dataclasses import replace

from filippine.formats.checks import normalised
from filippine.formats.text import rows as row_text
from filippine.formats.text.grid_writer import write_pattern
from filippine.limits import MAX_CELLS
from filippine.messages import message
from filippine.prose import one_line, shortened
from filippine.spelling import phrases
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import InputError
from filippine_models.paper import PaperRow
from filippine_models.puzzle import Cell, Puzzle, Row

_COUNTS = re.compile(r"\(?(?:[\s,;+\-–]*+[0-9]{1,4}+)*+\s*+\)?")


def transcribe(rows: Sequence[PaperRow], earlier: Puzzle) -> Puzzle:
    speller = speller_for(earlier.rules)
    same = {(row.cells, row.breaks, r): row for r, row in enumerate(earlier.rows)}
    read, errors = [], []
    for r, typed in enumerate(rows):
        try:
            row = _row(typed, speller)
            if earlier.keeps_indents and len(rows) == len(earlier.rows):
                row = replace(row, indent=earlier.rows[r].indent)
            read.append(replace(same.get((row.cells, row.breaks, r), row), clue=row.clue))
        except InputError as error:
            errors.append(InputError(error.cause, earlier.origin.source, r + 1))
    if errors:
        raise InputError(errors[0].cause, errors[0].source, errors[0].line, tuple(errors[1:]))
    puzzle = replace(earlier, rows=tuple(read), answers=None, origin=replace(earlier.origin, spaced=True))
    if not {"numbers": puzzle.numbered, "columns": puzzle.columns}.get(puzzle.read):
        puzzle = replace(puzzle, read="column")
    if not puzzle.numbered.keys() >= set(puzzle.secret_numbers):
        puzzle = replace(puzzle, secret_numbers=())
    if not puzzle.spelling_numbers or phrases.cell_count(puzzle.source or "") != len(puzzle.shaded):
        puzzle = replace(puzzle, source=None)
    if phrases.cell_count(puzzle.phrase or "") != len(puzzle.secret):
        puzzle = replace(puzzle, phrase=None)
    return normalised(puzzle, {})


def paper_rows(puzzle: Puzzle) -> tuple[PaperRow, ...]:
    return tuple(_typed(row, speller_for(puzzle.rules)) for row in puzzle.rows)


def _row(typed: PaperRow, speller: Speller) -> Row:
    lengths = _counts(typed.length, message("formats.length_looks_like"))
    if not (lengths or typed.cells.strip()):
        raise InputError(message("formats.length_needed"))
    if sum(lengths) > MAX_CELLS or 0 in lengths:
        raise InputError(message("formats.word_size", most=MAX_CELLS))
    row = row_text.parse(typed.cells.strip() or ".", speller, spaced=True).row
    if row.known or row.clue:
        raise InputError(message("formats.cells_look_like"))
    size = sum(lengths) or len(row.cells)
    if len(row.cells) > size:
        raise InputError(message("formats.more_cells_than_length", cells=len(row.cells), length=size))
    cells = [*row.cells, *[Cell()] * (size - len(row.cells))]
    for at in _counts(typed.secret, message("formats.secret_cell_looks_like")):
        if not 1 <= at <= size:
            raise InputError(message("formats.secret_beyond_row", cell=at, cells=size))
        cells[at - 1] = replace(cells[at - 1], marked=True)
    breaks = row_text.checked_breaks(lengths, size, row.breaks) if lengths else row.breaks
    return Row(tuple(cells), breaks=breaks, clue=one_line(typed.clue) or None)


def _counts(text: str, advice: str) -> list[int]:
    if not _COUNTS.fullmatch(text.strip()):
        raise InputError(message("formats.cannot_read_field", text=shortened(text), advice=advice))
    return list(map(int, re.findall("[0-9]+", text)))


def _typed(row: Row, speller: Speller) -> PaperRow:
    unmarked = Row(tuple(replace(cell, marked=False) for cell in row.cells))
    return PaperRow(
        length=", ".join(map(str, row_text.word_lengths(row))),
        cells=write_pattern(unmarked, speller, spaced=True).rstrip(" ."),
        secret=", ".join(str(at) for at, cell in enumerate(row.cells, 1) if cell.marked),
        clue=row.clue or "",
    )
