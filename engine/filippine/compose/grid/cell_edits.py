"""Give or number one cell of a puzzle that has its answers."""

from dataclasses import replace
from typing import Literal

from filippine.compose.grid import layout
from filippine.inputs.puzzles import read_puzzle
from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Place, Puzzle


class CellEditor:
    def __init__(self, puzzle: Puzzle, row: int, cell: int) -> None:
        """The row and the cell count from 1."""
        if not (1 <= row <= len(puzzle.rows) and 1 <= cell <= len(puzzle.rows[row - 1].cells)):
            raise InputError(message("compose.no_such_cell", cell=cell, row=row), puzzle.origin.source)
        self._puzzle = puzzle
        self._place = (row - 1, cell - 1)
        self._letters = layout.letters_of(puzzle)
        self._letter_of = {
            number: self._letter_at(places[0])
            for number, places in sorted(puzzle.numbered.items())
            if places != [self._place]
        }
        self._cell = puzzle.rows[row - 1].cells[cell - 1]
        self._letter = self._letter_at(self._place)

    def with_letter(self, *, given: bool) -> Puzzle:
        return self._with_cell(replace(self._cell, given=self._letter if given else None))

    def with_number(self, number: int | Literal["auto"] | None) -> Puzzle:
        chosen = self._fitting_number() if number == "auto" else number
        if chosen is not None:
            self._check_number(chosen)
        return self._with_cell(replace(self._cell, number=chosen))

    def _fitting_number(self) -> int:
        """A number that stands alone so far comes first, since it helps nobody until it has a twin."""
        own = [number for number, letter in self._letter_of.items() if letter == self._letter]
        free = min(set(range(1, len(self._letter_of) + 2)) - self._letter_of.keys())
        return min(own, key=lambda number: len(self._puzzle.numbered[number]), default=free)

    def _check_number(self, number: int) -> None:
        if (meant := self._letter_of.get(number, self._letter)) != self._letter:
            raise InputError(message("compose.number_taken", number=number, meant=meant, letter=self._letter))
        has_another = number not in self._letter_of and self._letter in self._letter_of.values()
        if has_another and self._puzzle.rules.distinct_numbers:
            raise InputError(message("compose.letter_has_number", letter=self._letter))

    def _with_cell(self, cell: Cell) -> Puzzle:
        r, c = self._place
        rows, cells = list(self._puzzle.rows), list(self._puzzle.rows[r].cells)
        cells[c] = cell
        rows[r] = replace(rows[r], cells=tuple(cells))
        edited = replace(self._puzzle, rows=tuple(rows))
        # The secret may be read from the numbers, or from the one column that is given throughout.
        if layout.secret_letters(edited) != layout.secret_letters(self._puzzle):
            raise InputError(message("compose.secret_would_change"))
        return read_puzzle(edited)

    def _letter_at(self, place: Place) -> str:
        return self._letters[place[0]][place[1]]
