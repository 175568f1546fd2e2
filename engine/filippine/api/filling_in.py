"""`write_in` and `letters_in`: what a solver has filled in so far."""

from collections.abc import Sequence
from dataclasses import replace

from filippine.api.puzzles import PuzzleSource, read_puzzle
from filippine.prose import shortened
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle, Row


def write_in(puzzle: PuzzleSource, letters: Sequence[Sequence[str]], *, loose: bool = True) -> Puzzle:
    """The puzzle with a solver's letters: for each row one a cell, and "" where there is none.

    A full row becomes a known answer, and no other row has one. With `loose`, the other letters are given.
    """
    opened = read_puzzle(puzzle)
    if list(map(len, letters)) != [len(row.cells) for row in opened.rows]:
        raise InputError("the letters do not have the shape of the grid", opened.origin.source)
    speller = speller_for(opened.rules)
    rows = (_written(row, own, speller, loose) for row, own in zip(opened.rows, letters, strict=True))
    written = replace(opened, rows=tuple(rows))
    return read_puzzle(written if written.secret == opened.secret else _with_secret_of(opened, written))


def letters_in(puzzle: PuzzleSource, loose: Sequence[Sequence[str]] = ()) -> list[list[str]]:
    """The capital in each cell, or "". Known answers and given letters come before the `loose` ones.

    Loose letters for a row of another length are from another version of the puzzle, and are left out.
    """
    opened = read_puzzle(puzzle)
    speller = speller_for(opened.rules)
    rows = []
    for r, row in enumerate(opened.rows):
        own = loose[r] if r < len(loose) and len(loose[r]) == len(row.cells) else [""] * len(row.cells)
        fixed = speller.cells(row.known) if row.known else [cell.given for cell in row.cells]
        rows.append(
            [speller.capital(letter) if letter else other for letter, other in zip(fixed, own, strict=True)]
        )
    return rows


def _written(row: Row, letters: Sequence[str], speller: Speller, loose: bool) -> Row:
    own = [cell.given or _cell_of(letter, speller) for cell, letter in zip(row.cells, letters, strict=True)]
    if all(own) and not all(cell.given for cell in row.cells):
        if row.known and speller.cells(row.known) == tuple(own):
            return row
        word = "".join((" " if at in row.breaks else "") + speller.typed(own[at]) for at in range(len(own)))
        # An I and a J in two cells would read back as one.
        if speller.cells(word) == tuple(own):
            return replace(row, known=word)
    if not loose:
        return replace(row, known=None)
    cells = (replace(cell, given=letter or None) for cell, letter in zip(row.cells, own, strict=True))
    return replace(row, cells=tuple(cells), known=None)


def _cell_of(letter: str, speller: Speller) -> str:
    cells = speller.cells(letter)
    if len(cells) > 1:
        raise InputError(f'"{shortened(letter)}" takes {len(cells)} cells under these rules, not one')
    return "".join(cells)


def _with_secret_of(earlier: Puzzle, puzzle: Puzzle) -> Puzzle:
    """A secret that was the one given column is marked, now that more letters are given."""
    rows = (
        replace(
            row,
            cells=tuple(replace(cell, marked=(r, c) in earlier.secret) for c, cell in enumerate(row.cells)),
        )
        for r, row in enumerate(puzzle.rows)
    )
    return replace(puzzle, rows=tuple(rows))
