"""Lay words out as a grid, and read them back from one. Each puzzle here has its answers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from filippine.compose.requirements import Cells, PlacedWord
from filippine.messages import message
from filippine.spelling import phrases
from filippine.spelling.speller import SIGNS, Speller, speller_for
from filippine_models.entry import Entry
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Place, Puzzle, Row

Groups = Mapping[int, Sequence[Place]]
"""The places of each number."""


def laid_out(words: Sequence[PlacedWord], frame: Puzzle) -> Puzzle:
    """`frame` has all but the rows and the answers."""
    speller = speller_for(frame.rules)
    rows = [_row(word, speller) for word in words]
    return _aligned(frame, rows, [word.entry.word for word in words])


def with_words(puzzle: Puzzle, words: Mapping[int, PlacedWord]) -> Puzzle:
    """The new rows have no numbers, and no given letter but that of the secret, if the old row showed it."""
    speller = speller_for(puzzle.rules)
    rows, answers = list(puzzle.rows), list(puzzle.answers or ())
    for r, word in words.items():
        known = word.entry.word if rows[r].known else None
        rows[r] = replace(_row(word, speller), known=known, locked=rows[r].locked)
        answers[r] = word.entry.word
    shown = [(r, word.position) for r, word in words.items() if shows_secret(puzzle)]
    return with_given(_aligned(puzzle, rows, answers), shown)


def with_secret_at(puzzle: Puzzle, positions: Mapping[int, int]) -> Puzzle:
    """Slide some rows, so that another of their cells lies in the secret's column."""
    is_shown, rows = shows_secret(puzzle), list(puzzle.rows)
    for r, position in positions.items():
        if [c for c, cell in enumerate(rows[r].cells) if cell.marked] == [position]:
            continue
        cells = (Cell(number=cell.number) if cell.marked and is_shown else cell for cell in rows[r].cells)
        rows[r] = replace(
            rows[r], cells=tuple(replace(cell, marked=c == position) for c, cell in enumerate(cells))
        )
    slid = _aligned(puzzle, rows, puzzle.answers or ())
    return with_given(slid, positions.items()) if is_shown else slid


def shifted(puzzle: Puzzle, shifts: Mapping[int, int | None]) -> Puzzle:
    """Slide each of these rows to a cell, counted from 1, or with None to the next that has its letter."""
    words = words_of(puzzle)
    return with_secret_at(puzzle, {r: _shifted_position(words[r], r, cell) for r, cell in shifts.items()})


def with_cells(puzzle: Puzzle, changed: Mapping[Place, Cell]) -> Puzzle:
    rows = (
        replace(row, cells=tuple(changed.get((r, c), cell) for c, cell in enumerate(row.cells)))
        for r, row in enumerate(puzzle.rows)
    )
    return replace(puzzle, rows=tuple(rows))


def with_given(puzzle: Puzzle, places: Collection[Place]) -> Puzzle:
    letters = letters_of(puzzle)
    return with_cells(puzzle, {(r, c): replace(_cell(puzzle, r, c), given=letters[r][c]) for r, c in places})


def with_numbers(puzzle: Puzzle, groups: Groups) -> Puzzle:
    """The puzzle with these numbers, and no others."""
    numbers: dict[Place, int | None] = {place: None for old in puzzle.numbered.values() for place in old}
    numbers |= {place: number for number, places in groups.items() for place in places}
    changed = {place: new for place, new in numbers.items() if _cell(puzzle, *place).number != new}
    return with_cells(puzzle, {at: replace(_cell(puzzle, *at), number=new) for at, new in changed.items()})


def numbered_in_order(puzzle: Puzzle) -> Puzzle:
    """The same groups of cells, numbered from 1 as a reader meets them."""
    return with_numbers(puzzle, dict(enumerate(sorted(puzzle.numbered.values()), 1)))


def letters_of(puzzle: Puzzle) -> list[Cells]:
    """The cells of each row's answer."""
    return list(_spelled(puzzle.answers or (), speller_for(puzzle.rules)))


def secret_letters(puzzle: Puzzle) -> Cells:
    letters = letters_of(puzzle)
    return tuple(letters[r][c] for r, c in puzzle.secret)


def secrets_of(puzzle: Puzzle) -> list[list[Cells]]:
    """The words of each secret, without what the phrase prints."""
    letters, words = secret_letters(puzzle), phrases.words_in(puzzle)
    return [[tuple(letters[at] for at in word if isinstance(at, int)) for word in words]]


def phrase_text(puzzle: Puzzle) -> str:
    return phrases.spelled(phrases.words_in(puzzle), secret_letters(puzzle), speller_for(puzzle.rules))


def has_one_secret_cell_a_row(puzzle: Puzzle) -> bool:
    return [r for r, _ in puzzle.secret] == list(range(len(puzzle.rows)))


def words_of(puzzle: Puzzle) -> list[PlacedWord]:
    """For a puzzle with one cell of the secret in each row."""
    return [
        PlacedWord(Entry(answer, cells, puzzle.origin.source, 0, clue=puzzle.rows[r].clue), position)
        for answer, cells, (r, position) in zip(
            puzzle.answers or (), letters_of(puzzle), puzzle.secret, strict=True
        )
    ]


def width_of(puzzle: Puzzle) -> int:
    return max(indent + len(row.cells) for indent, row in zip(puzzle.indents, puzzle.rows, strict=True))


def given_places(puzzle: Puzzle) -> set[Place]:
    return {(r, c) for r, row in enumerate(puzzle.rows) for c, cell in enumerate(row.cells) if cell.given}


def shows_secret(puzzle: Puzzle) -> bool:
    return given_places(puzzle).issuperset(puzzle.secret)


def has_signs(cells: Cells) -> bool:
    """Whether a full stop or the like takes one of them."""
    return any(cell in SIGNS for cell in cells)


@lru_cache(8)
def _spelled(answers: tuple[str, ...], speller: Speller) -> tuple[Cells, ...]:
    """Cached, since each step of an edit spells the same answers."""
    return tuple(map(speller.cells, answers))


def _row(word: PlacedWord, speller: Speller) -> Row:
    cells = tuple(Cell(marked=c == word.position) for c in range(len(word.entry.cells)))
    return Row(cells, breaks=speller.spell(word.entry.word)[1], clue=word.entry.clue)


def _shifted_position(word: PlacedWord, r: int, cell: int | None) -> int:
    letter = word.entry.cells[word.position]
    positions = [at for at, own in enumerate(word.entry.cells) if own == letter]
    if cell is None and len(positions) > 1:
        return next((at for at in positions if at > word.position), positions[0])
    if cell is not None and cell - 1 in positions:
        return cell - 1
    cells = [at + 1 for at in positions]
    raise InputError(
        message("compose.cannot_shift", row=r + 1, word=word.entry.word, letter=letter, cells=cells)
    )


def _aligned(puzzle: Puzzle, rows: Sequence[Row], answers: Sequence[str]) -> Puzzle:
    positions = [[cell.marked for cell in row.cells].index(True) for row in rows]
    column = max(positions)
    indented = (replace(row, indent=column - position) for row, position in zip(rows, positions, strict=True))
    return replace(puzzle, rows=tuple(indented), answers=tuple(answers))


def _cell(puzzle: Puzzle, r: int, c: int) -> Cell:
    return puzzle.rows[r].cells[c]
