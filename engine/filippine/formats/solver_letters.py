"""What a solver has filled in so far, as a table of letters, into a puzzle and out of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from filippine.formats.checks import normalised
from filippine.formats.text.rows import with_letters
from filippine.messages import message
from filippine.prose import shortened
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle, Row


def write_in(puzzle: Puzzle, letters: Sequence[Sequence[str]], *, loose: bool) -> Puzzle:
    if list(map(len, letters)) != [len(row.cells) for row in puzzle.rows]:
        raise InputError(message("formats.letters_shape"), puzzle.origin.source)
    speller = speller_for(puzzle.rules)
    rows = (_written(row, own, speller) for row, own in zip(puzzle.rows, letters, strict=True))
    written = replace(puzzle, rows=tuple(rows))
    return normalised(written.with_letters_given() if loose else written, {})


def letters_in(puzzle: Puzzle, loose: Sequence[Sequence[str]]) -> list[list[str]]:
    speller = speller_for(puzzle.rules)
    rows = []
    for r, row in enumerate(puzzle.rows):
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
