"""`give_letter` and `number_cell`: edits to one cell of a puzzle that has its answers."""

from dataclasses import replace
from typing import Literal

from filippine.formats.checks import check_answers
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Place, Puzzle


def give_letter(puzzle: PuzzleSource, row: int, cell: int, *, given: bool = True) -> Puzzle:
    """The puzzle with the answer's letter printed in a cell, or no longer printed. Both count from 1."""
    marking = _Marking(with_saved_answers(puzzle), row, cell)
    return marking.with_cell(replace(marking.cell, given=marking.letter if given else None))


def number_cell(
    puzzle: PuzzleSource, row: int, cell: int, number: int | Literal["auto"] | None = "auto"
) -> Puzzle:
    """The puzzle with a number in a cell, or with None without one.

    `auto` takes a number that the letter has elsewhere, or else the lowest that is free.
    """
    marking = _Marking(with_saved_answers(puzzle), row, cell)
    chosen = marking.fitting_number() if number == "auto" else number
    if chosen is not None:
        marking.check_number(chosen)
    return marking.with_cell(replace(marking.cell, number=chosen))


def with_saved_answers(puzzle: PuzzleSource) -> Puzzle:
    """The puzzle, provided that it has answers and that they fit."""
    opened = read_puzzle(puzzle)
    if not opened.answers:
        raise InputError("the puzzle has no answers saved", opened.origin.source)
    check_answers(opened, [(None, word) for word in opened.answers], opened.origin.source)
    return opened


class _Marking:
    def __init__(self, puzzle: Puzzle, row: int, cell: int) -> None:
        if not (1 <= row <= len(puzzle.rows) and 1 <= cell <= len(puzzle.rows[row - 1].cells)):
            raise InputError(f"there is no cell {cell} in row {row}", puzzle.origin.source)
        self._puzzle = puzzle
        self._place = (row - 1, cell - 1)
        self._letters = list(map(speller_for(puzzle.rules).cells, puzzle.answers or ()))
        self._letter_of = {
            number: self._letter_at(places[0])
            for number, places in sorted(puzzle.numbered.items())
            if places != [self._place]
        }
        self.cell = puzzle.rows[row - 1].cells[cell - 1]
        self.letter = self._letter_at(self._place)

    def fitting_number(self) -> int:
        """A number that stands alone so far comes first, since it helps nobody until it has a twin."""
        own = [number for number, letter in self._letter_of.items() if letter == self.letter]
        free = min(set(range(1, len(self._letter_of) + 2)) - self._letter_of.keys())
        return min(own, key=lambda number: len(self._puzzle.numbered[number]), default=free)

    def check_number(self, number: int) -> None:
        if (meant := self._letter_of.get(number, self.letter)) != self.letter:
            raise InputError(f'number {number} stands for "{meant}", and this cell holds "{self.letter}"')
        has_another = number not in self._letter_of and self.letter in self._letter_of.values()
        if has_another and self._puzzle.rules.distinct_numbers:
            raise InputError(f'"{self.letter}" has a number already, and here each letter has only one')

    def with_cell(self, cell: Cell) -> Puzzle:
        r, c = self._place
        rows, cells = list(self._puzzle.rows), list(self._puzzle.rows[r].cells)
        cells[c] = cell
        rows[r] = replace(rows[r], cells=tuple(cells))
        edited = replace(self._puzzle, rows=tuple(rows))
        # The secret may be read from the numbers, or from the one column that is given throughout.
        if self._secret_of(edited) != self._secret_of(self._puzzle):
            raise InputError("that would change the secret")
        return read_puzzle(edited)

    def _secret_of(self, puzzle: Puzzle) -> list[str]:
        return list(map(self._letter_at, puzzle.secret))

    def _letter_at(self, place: Place) -> str:
        return self._letters[place[0]][place[1]]
