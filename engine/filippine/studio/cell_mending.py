"""Correct one cell of a puzzle that was copied or scanned, and keep a solver's letters in step with it."""

from collections.abc import Sequence
from dataclasses import replace

import filippine
from filippine import Cell, InputError, PaperRow, Puzzle, Row
from filippine.messages import message
from filippine.studio import drafts
from filippine_models.secret import Place


def read_cell(text: str, puzzle: Puzzle) -> Cell:
    """From one cell as `cells: spaced` writes it."""
    alone = filippine.transcribe([PaperRow("1", text, "", "")], Puzzle(puzzle.rows, puzzle.rules))
    return alone.rows[0].cells[0]


def letters_of(word: str, length: int, puzzle: Puzzle) -> list[str]:
    return filippine.letters_in(Puzzle((Row((Cell(),) * length, known=word),), puzzle.rules))[0]


def place_in(puzzle: Puzzle, row: int, cell: int, *, may_follow_last: bool = False) -> Place:
    """From numbers that count from 1."""
    if not (0 < row <= len(puzzle.rows) and 0 < cell <= len(puzzle.rows[row - 1].cells) + may_follow_last):
        raise InputError(message("studio.no_such_cell", row=row, cell=cell))
    return row - 1, cell - 1


def with_break(puzzle: Puzzle, place: Place, starts_word: bool) -> Puzzle:
    r, c = place
    breaks = set(puzzle.rows[r].breaks) - {c} | ({c} if starts_word else set())
    return _with_row(puzzle, r, replace(puzzle.rows[r], breaks=tuple(sorted(breaks))))


def spliced(
    puzzle: Puzzle, place: Place, removed: int, added: Sequence[Cell], word: str | None = None
) -> Puzzle:
    """With `added` in the place of `removed` cells. If the row was full, any `word` replaces what it held."""
    (r, c), letters = place, filippine.letters_in(puzzle)
    row, was_full, growth = puzzle.rows[r], all(letters[r]), len(added) - removed
    cells = (*row.cells[:c], *added, *row.cells[c + removed :])
    breaks = {at + growth * (at > c) for at in row.breaks} - {0, len(cells)}
    # The secret's cells stay in their column.
    moves = growth * any(cell.marked for cell in row.cells[c + removed :])
    row = replace(row, cells=cells, breaks=tuple(sorted(breaks)), indent=row.indent - moves)
    mended = _with_row(puzzle, r, row).unsolved()

    if word and was_full:
        letters[r] = letters_of(word, len(cells), puzzle)
        _copy_to_twins(letters, mended, [(r, at) for at in range(len(cells))])
    else:
        old = puzzle.rows[r].cells[c : c + removed]
        if [(cell.number, cell.given) for cell in old] != [(cell.number, cell.given) for cell in added]:
            letters[r][c : c + removed] = [cell.given or "" for cell in added]
            twins = [twin for cell in added for twin in _twins(mended, cell)]
            _copy_to_twins(letters, mended, [*twins, *[place] * len(added)])
    # With another mark or number the secret can have another length.
    written = filippine.write_in(replace(mended, phrase=None), letters, loose=False)
    phrase = puzzle.phrase or drafts.waiting_phrase(puzzle.origin.text)
    return drafts.holding_phrase(written, phrase) if phrase else written


def _with_row(puzzle: Puzzle, r: int, row: Row) -> Puzzle:
    rows = [*puzzle.rows[:r], row, *puzzle.rows[r + 1 :]]
    overhang = min(row.indent, 0)
    return replace(puzzle, rows=tuple(replace(each, indent=each.indent - overhang) for each in rows))


def _twins(puzzle: Puzzle, cell: Cell) -> list[Place]:
    return [] if cell.number is None else puzzle.numbered[cell.number]


def _copy_to_twins(letters: list[list[str]], puzzle: Puzzle, places: Sequence[Place]) -> None:
    """Where they disagree, the last of the places decides."""
    for (r, c), letter in [((r, c), letters[r][c]) for r, c in places if letters[r][c]]:
        for row, cell in _twins(puzzle, puzzle.rows[r].cells[c]):
            letters[row][cell] = letter
