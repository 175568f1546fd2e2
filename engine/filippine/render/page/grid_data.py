"""A puzzle as the browser's grid takes it. `browser/grid/board.js` says what each field means.

All letters are capitals here. The rules of spelling go along as tables, so the browser needs none of its own.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import TypedDict

from filippine.prose import printable
from filippine.render.page.alphabet import SpellingData, keyboard_for, main_script, spelling_for
from filippine.render.secret_bar import BarCell, words_in_bar
from filippine.spelling.phrases import is_letter
from filippine.spelling.speller import Speller, speller_for
from filippine_models.layout import GridLayout, LayoutRow, LayoutSecret, lay_out
from filippine_models.puzzle import Puzzle


class CellData(TypedDict):
    given: str
    answer: str
    number: int | None
    secret: bool
    startsWord: bool


class RowData(TypedDict):
    cells: list[CellData]
    indent: int
    label: str
    clue: str
    lengths: str


class SecretCell(TypedDict):
    place: int
    endsWord: bool


class PrintedText(TypedDict):
    text: str


class SecretData(TypedDict):
    words: list[list[SecretCell | PrintedText]]
    showsNumbers: bool
    showsRows: bool


class AnswerHashes(TypedDict):
    """Lets a page check answers that it does not hold. See `browser/grid/hashes.js`."""

    salt: str
    rows: list[str]


class GridData(TypedDict):
    rows: list[RowData]
    secrets: list[SecretData]
    rightToLeft: bool
    vertical: bool
    spelling: SpellingData
    keyboard: list[list[str]]
    hashes: AnswerHashes | None


def grid_of(puzzle: Puzzle) -> GridData:
    """The puzzle's answers, if it has any, must fit it."""
    speller = speller_for(puzzle.rules)
    layout = lay_out(puzzle, speller.capital, speller.cells)
    rows = [_row(row, has_answers=bool(puzzle.answers)) for row in layout.rows]
    letters, script = _letters(rows), _script(rows, puzzle.rules.lang)
    return GridData(
        rows=rows,
        secrets=[_secret(secret, layout) for secret in layout.secrets],
        rightToLeft=layout.right_to_left,
        vertical=layout.vertical,
        spelling=spelling_for(speller, letters, "plain" if puzzle.answers else "unknown", script),
        keyboard=keyboard_for(speller, letters, script),
        hashes=None,
    )


def hashed_grid_of(puzzle: Puzzle, salt: str, word_bank: Sequence[Sequence[str]]) -> GridData:
    """The grid of the puzzle without its answers. They lend it only their hashes, script and direction."""
    speller = speller_for(puzzle.rules)
    plain, grid = grid_of(puzzle), grid_of(replace(puzzle, answers=None))
    shown = [*_letters(grid["rows"]), *chain(*word_bank)]
    script = _script(plain["rows"], puzzle.rules.lang)
    grid["rightToLeft"] = plain["rightToLeft"]
    grid["spelling"] = spelling_for(speller, shown, "hashed", script)
    grid["keyboard"] = keyboard_for(speller, shown, script)
    grid["hashes"] = _hash_answers([_as_typed(row, grid["spelling"]) for row in plain["rows"]], salt)
    return grid


def capitals(word: str, speller: Speller) -> list[str]:
    return [speller.capital(cell) for cell in speller.cells(word)]


def _letters(rows: list[RowData]) -> list[str]:
    return [letter for row in rows for cell in row["cells"] if (letter := cell["answer"] or cell["given"])]


def _as_typed(row: RowData, spelling: SpellingData) -> list[str]:
    """Its answer, with a gershayim where a quotation mark can only be typed as one."""
    return [
        letter if is_letter(letter[0]) else spelling["typed"].get(letter, [letter])[0]
        for letter in _letters([row])
    ]


def _script(rows: list[RowData], lang: str | None) -> str | None:
    """The letters decide. Clues may be in another language, so they count only where none is named."""
    letters = "".join(_letters(rows))
    return None if lang and not letters else main_script(letters or "".join(row["clue"] for row in rows))


def _row(row: LayoutRow, *, has_answers: bool) -> RowData:
    cells = [
        CellData(
            given=cell.letter if cell.given else "",
            answer=cell.letter if has_answers else "",
            number=cell.number,
            secret=cell.shaded,
            startsWord=cell.starts_word,
        )
        for cell in row.cells
    ]
    return RowData(
        cells=cells, indent=row.indent, label=row.label, clue=printable(row.clue), lengths=row.enumeration
    )


def _secret(secret: LayoutSecret, layout: GridLayout) -> SecretData:
    row_starts = [0, *accumulate(len(row.cells) for row in layout.rows)]
    words = words_in_bar(secret)
    return SecretData(
        words=[[_piece(piece, row_starts) for piece in word] for word in words],
        showsNumbers=secret.shows_numbers,
        showsRows=secret.shows_rows,
    )


def _piece(piece: BarCell | str, row_starts: list[int]) -> SecretCell | PrintedText:
    if isinstance(piece, str):
        return PrintedText(text=piece)
    r, c = piece.place
    return SecretCell(place=row_starts[r] + c, endsWord=piece.ends_word)


def salted_hash(salt: str, *parts: str) -> str:
    return hashlib.sha256("\n".join([salt, *parts]).encode(errors="surrogatepass")).hexdigest()


def _hash_answers(answers: Sequence[Sequence[str]], salt: str) -> AnswerHashes:
    """The row's number goes into its hash, so that equal words do not show as equal hashes."""
    rows = [salted_hash(salt, str(row), *letters) for row, letters in enumerate(answers)]
    return AnswerHashes(salt=salt, rows=rows)
