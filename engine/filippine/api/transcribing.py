"""`transcribe` and `paper_rows`: a puzzle as someone copies it from paper."""

import re
from collections.abc import Sequence
from dataclasses import replace

from filippine.formats.text import rows as row_text
from filippine.formats.text.grid_writer import write_pattern
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.limits import MAX_CELLS
from filippine.prose import counted, one_line, shortened
from filippine.spelling import phrases
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import InputError
from filippine_models.paper import PaperRow
from filippine_models.puzzle import Cell, Puzzle, Row

_COUNTS = re.compile(r"\(?(?:[\s,;+\-–]*+[0-9]{1,4}+)*+\s*+\)?")


def transcribe(rows: Sequence[PaperRow], like: PuzzleSource) -> Puzzle:
    """A puzzle of these rows, with the rules, title and own list of `like`.

    A row that `like` has too keeps its known answer. The phrase stays if it still fits. An InputError has
    each bad row in `errors`, with the row's number as its line. No row can add a digraph to the rules.
    """
    earlier = read_puzzle(like)
    speller = speller_for(earlier.rules)
    same = {(row.cells, row.breaks, r): row for r, row in enumerate(earlier.rows)}
    read, errors = [], []
    for r, typed in enumerate(rows):
        try:
            row = _row(typed, speller)
            read.append(replace(same.get((row.cells, row.breaks, r), row), clue=row.clue))
        except InputError as error:
            errors.append(InputError(error.cause, earlier.origin.source, r + 1))
    if errors:
        raise InputError(errors[0].cause, errors[0].source, errors[0].line, tuple(errors[1:]))
    puzzle = replace(earlier, rows=tuple(read), answers=None, origin=replace(earlier.origin, spaced=True))
    if not puzzle.numbered:
        puzzle = replace(puzzle, read="column")
    if phrases.cell_count(puzzle.phrase or "") != len(puzzle.secret):
        puzzle = replace(puzzle, phrase=None)
    return read_puzzle(puzzle)


def paper_rows(puzzle: PuzzleSource) -> tuple[PaperRow, ...]:
    """The rows from which `transcribe` makes this puzzle."""
    opened = read_puzzle(puzzle)
    return tuple(_typed(row, speller_for(opened.rules)) for row in opened.rows)


def _row(typed: PaperRow, speller: Speller) -> Row:
    lengths = _counts(typed.length, "a length looks like 7 or 4, 3")
    if not (lengths or typed.cells.strip()):
        raise InputError("the row needs a length")
    if sum(lengths) > MAX_CELLS or 0 in lengths:
        raise InputError(f"a word has 1 to {MAX_CELLS} cells")
    row = row_text.parse(typed.cells.strip() or ".", speller, spaced=True).row
    if row.known or row.clue:
        raise InputError("cells look like 3 8 . 12 e; the clue has a field of its own")
    size = sum(lengths) or len(row.cells)
    if len(row.cells) > size:
        raise InputError(f"there are {len(row.cells)} cells here, but the length is {size}")
    cells = [*row.cells, *[Cell()] * (size - len(row.cells))]
    for at in _counts(typed.secret, "the secret's cell is a number, such as 3 for the third"):
        if not 1 <= at <= size:
            raise InputError(f"the secret is in cell {at}, but the row has {counted(size, 'cell')}")
        cells[at - 1] = replace(cells[at - 1], marked=True)
    breaks = row_text.checked_breaks(lengths, size, row.breaks) if lengths else row.breaks
    return Row(tuple(cells), breaks=breaks, clue=one_line(typed.clue) or None)


def _counts(text: str, advice: str) -> list[int]:
    if not _COUNTS.fullmatch(text.strip()):
        raise InputError(f'cannot read "{shortened(text)}": {advice}')
    return list(map(int, re.findall("[0-9]+", text)))


def _typed(row: Row, speller: Speller) -> PaperRow:
    unmarked = Row(tuple(replace(cell, marked=False) for cell in row.cells))
    return PaperRow(
        length=", ".join(map(str, row_text.word_lengths(row))),
        cells=write_pattern(unmarked, speller, spaced=True).rstrip(" ."),
        secret=", ".join(str(at) for at, cell in enumerate(row.cells, 1) if cell.marked),
        clue=row.clue or "",
    )
