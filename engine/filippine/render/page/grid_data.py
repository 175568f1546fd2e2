"""A puzzle as the browser's grid takes it. `browser/grid/board.js` says what each field means.

All letters are capitals here. The rules of spelling go along as tables, so the browser needs none of its own.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain, groupby
from typing import TypedDict

from filippine.formats.text.rows import word_lengths
from filippine.prose import printable
from filippine.render.direction import runs_right_to_left
from filippine.render.page.alphabet import SpellingData, keyboard_for, main_script, spelling_for
from filippine.render.page.hashes import AnswerHashes, hash_answers
from filippine.spelling.phrases import PhraseWord, is_letter, words_in
from filippine.spelling.speller import Speller, speller_for
from filippine_models.puzzle import Place, Puzzle


class CellData(TypedDict):
    given: str
    answer: str
    number: int | None
    secret: bool
    startsWord: bool


class RowData(TypedDict):
    cells: list[CellData]
    indent: int
    clue: str
    lengths: str


class SecretCell(TypedDict):
    place: int
    endsWord: bool


class PrintedText(TypedDict):
    text: str


class GridData(TypedDict):
    rows: list[RowData]
    phrase: list[list[SecretCell | PrintedText]]
    rightToLeft: bool
    spelling: SpellingData
    keyboard: list[list[str]]
    hashes: AnswerHashes | None


def grid_of(puzzle: Puzzle) -> GridData:
    """The puzzle's answers, if it has any, must fit it."""
    speller = speller_for(puzzle.rules)
    marked = set(puzzle.secret if puzzle.read == "column" else ())
    rows = [_row(puzzle, r, speller, marked) for r in range(len(puzzle.rows))]
    letters = _letters(rows)
    row_starts = [0, *accumulate(len(row.cells) for row in puzzle.rows)]
    secret = [row_starts[r] + c for r, c in puzzle.secret]
    return GridData(
        rows=rows,
        phrase=[_pieces(word, secret) for word in words_in(puzzle)],
        rightToLeft=runs_right_to_left("".join(letters), puzzle.rules.lang, _clues(rows)),
        spelling=spelling_for(speller, letters, "plain" if puzzle.answers else "unknown"),
        keyboard=keyboard_for(speller, letters, _script(rows, puzzle.rules.lang)),
        hashes=None,
    )


def hashed_grid_of(puzzle: Puzzle, salt: str, word_bank: Sequence[Sequence[str]]) -> GridData:
    """The grid of the puzzle without its answers. They lend it only their hashes, script and direction."""
    speller = speller_for(puzzle.rules)
    plain, grid = grid_of(puzzle), grid_of(replace(puzzle, answers=None))
    shown = [*_letters(grid["rows"]), *chain(*word_bank)]
    grid["hashes"] = hash_answers([_letters([row]) for row in plain["rows"]], salt)
    grid["rightToLeft"] = plain["rightToLeft"]
    grid["spelling"] = spelling_for(speller, shown, "hashed")
    grid["keyboard"] = keyboard_for(speller, shown, _script(plain["rows"], puzzle.rules.lang))
    return grid


def capitals(word: str, speller: Speller) -> list[str]:
    return [speller.capital(cell) for cell in speller.cells(word)]


def _letters(rows: list[RowData]) -> list[str]:
    return [letter for row in rows for cell in row["cells"] if (letter := cell["answer"] or cell["given"])]


def _clues(rows: list[RowData]) -> str:
    return "".join(row["clue"] for row in rows)


def _script(rows: list[RowData], lang: str | None) -> str | None:
    """The letters decide. Clues may be in another language, so they count only where none is named."""
    letters = "".join(_letters(rows))
    return None if lang and not letters else main_script(letters or _clues(rows))


def _row(puzzle: Puzzle, r: int, speller: Speller, marked: set[Place]) -> RowData:
    row = puzzle.rows[r]
    answer = capitals(puzzle.answers[r], speller) if puzzle.answers else [""] * len(row.cells)
    cells = [
        CellData(
            given=speller.capital(cell.given or ""),
            answer=letter,
            number=cell.number,
            secret=(r, c) in marked,
            startsWord=c in row.breaks,
        )
        for c, (cell, letter) in enumerate(zip(row.cells, answer, strict=True))
    ]
    lengths = ", ".join(map(str, word_lengths(row)))
    return RowData(cells=cells, indent=puzzle.indents[r], clue=printable(row.clue or ""), lengths=lengths)


def _pieces(word: PhraseWord, secret: list[int]) -> list[SecretCell | PrintedText]:
    """Printed characters stay together, or 40 would read 04 from right to left."""
    letters = list(filter(is_letter, word))
    final = letters[-1] if len(letters) > 1 else None
    pieces: list[SecretCell | PrintedText] = []
    for are_cells, run in groupby(word, key=lambda piece: isinstance(piece, int)):
        if are_cells:
            pieces += [SecretCell(place=secret[int(cell)], endsWord=cell == final) for cell in run]
        else:
            pieces.append(PrintedText(text=printable("".join(map(str, run)))))
    return pieces
