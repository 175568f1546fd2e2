"""`write_in` and `letters_in`: what a solver has filled in so far."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from filippine.formats.text.rows import with_letters
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.messages import message
from filippine.prose import shortened
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle, Row


def write_in(puzzle: PuzzleSource, letters: Sequence[Sequence[str]], *, loose: bool = True) -> Puzzle:
    """The puzzle with a solver's letters: for each row one a cell, and "" where there is none.

    A full row becomes a known answer, and no other row has one. With `loose`, the other letters are given.
    Without, they are kept as the rows' `letters`, which a sheet does not print.
    """
    opened = read_puzzle(puzzle)
    if list(map(len, letters)) != [len(row.cells) for row in opened.rows]:
        raise InputError(message("formats.letters_shape"), opened.origin.source)
    speller = speller_for(opened.rules)
    rows = (_written(row, own, speller) for row, own in zip(opened.rows, letters, strict=True))
    written = replace(opened, rows=tuple(rows))
    return read_puzzle(written.with_letters_given() if loose else written)


def letters_in(puzzle: PuzzleSource, loose: Sequence[Sequence[str]] = ()) -> list[list[str]]:
    """The capital in each cell, or "". Known answers and given letters come before the `loose` ones.

    Those stand in for a row's own `letters`. Loose letters for a row of another length are from another
    version of the puzzle, and are left out.
    """
    opened = read_puzzle(puzzle)
    speller = speller_for(opened.rules)
    rows = []
    for r, row in enumerate(opened.rows):
        own: Sequence[str] = [speller.capital(letter) if letter else "" for letter in row.letters]
        if r < len(loose) and len(loose[r]) == len(row.cells):
            own = loose[r]
        fixed = speller.cells(row.known) if row.known else [cell.given for cell in row.cells]
        rows.append(
            [speller.capital(letter) if letter else other or "" for letter, other in zip_longest(fixed, own)]
        )
    return rows


def _written(row: Row, letters: Sequence[str], speller: Speller) -> Row:
    own = [cell.given or _cell_of(letter, speller) for cell, letter in zip(row.cells, letters, strict=True)]
    if all(own) and not all(cell.given for cell in row.cells):
        if row.known and speller.cells(row.known) == tuple(own):
            return row
        word = "".join((" " if at in row.breaks else "") + speller.typed(own[at]) for at in range(len(own)))
        # An I and a J in two cells would read back as one.
        if speller.cells(word) == tuple(own):
            return replace(row, known=word, letters=())
    return with_letters(replace(row, known=None), own)


def _cell_of(letter: str, speller: Speller) -> str:
    cells = speller.cells(letter)
    if len(cells) > 1:
        raise InputError(message("formats.not_one_cell", text=shortened(letter), cells=len(cells)))
    return "".join(cells)
