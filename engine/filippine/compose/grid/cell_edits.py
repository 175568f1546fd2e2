"""Give or number one cell of a puzzle that has its answers. The row and the cell count from 1."""

from dataclasses import replace
from typing import Literal

from filippine.compose.grid import layout
from filippine.inputs.puzzles import read_puzzle
from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Place, Puzzle


def give_letter(puzzle: Puzzle, row: int, cell: int, *, given: bool) -> Puzzle:
    r, c = _place(puzzle, row, cell)
    letter = layout.letters_of(puzzle)[r][c] if given else None
    return _with_cell(puzzle, (r, c), replace(puzzle.rows[r].cells[c], given=letter))


def number_cell(puzzle: Puzzle, row: int, cell: int, number: int | Literal["auto"] | None) -> Puzzle:
    r, c = _place(puzzle, row, cell)
    letters = layout.letters_of(puzzle)
    letter = letters[r][c]
    elsewhere = {each: places[0] for each, places in sorted(puzzle.numbered.items()) if places != [(r, c)]}
    letter_of = {each: letters[place[0]][place[1]] for each, place in elsewhere.items()}
    own_numbers = [each for each in letter_of if letter_of[each] == letter]
    if number == "auto":
        # A number that stands alone so far comes first, since it helps nobody until it has a twin.
        free = min(set(range(1, len(letter_of) + 2)) - letter_of.keys())
        number = min(own_numbers, key=lambda each: len(puzzle.numbered[each]), default=free)
    elif number is not None and number not in own_numbers:
        if meant := letter_of.get(number):
            raise InputError(message("compose.number_taken", number=number, meant=meant, letter=letter))
        if own_numbers and puzzle.rules.distinct_numbers:
            raise InputError(message("compose.letter_has_number", letter=letter))
    return _with_cell(puzzle, (r, c), replace(puzzle.rows[r].cells[c], number=number))


def _place(puzzle: Puzzle, row: int, cell: int) -> Place:
    if not (1 <= row <= len(puzzle.rows) and 1 <= cell <= len(puzzle.rows[row - 1].cells)):
        raise InputError(message("compose.no_such_cell", cell=cell, row=row), puzzle.origin.source)
    return row - 1, cell - 1


def _with_cell(puzzle: Puzzle, place: Place, cell: Cell) -> Puzzle:
    edited = layout.with_cells(puzzle, {place: cell})
    # The secret may be read from the numbers, or from the one column that is given throughout.
    lacks_a_number = not edited.numbered.keys() >= set(edited.secret_numbers)
    if lacks_a_number or layout.secret_letters(edited) != layout.secret_letters(puzzle):
        raise InputError(message("compose.secret_would_change"))
    return read_puzzle(edited)
