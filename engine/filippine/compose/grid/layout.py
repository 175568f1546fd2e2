"""Lay words out as a grid, and read them back from one. Each puzzle here has its answers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from filippine.compose.requirements import Cells, PlacedWord
from filippine.messages import message
from filippine.spelling import phrases
from filippine.spelling.speller import SIGNS, Speller, speller_for
from filippine_models.entry import Entry
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Place, Puzzle, Row

Groups = Mapping[int, Sequence[Place]]
"""The places of each number."""


def laid_out(words: Sequence[PlacedWord], frame: Puzzle, *, lined_up: bool = True) -> Puzzle:
    """`frame` has all but the rows and the answers. Rows that are not lined up all start at the edge."""
    speller = speller_for(frame.rules)
    rows = tuple(_row(word, speller) for word in words)
    return replace(
        frame, rows=_lined_up(rows) if lined_up else rows, answers=tuple(w.entry.word for w in words)
    )


def with_words(puzzle: Puzzle, words: Mapping[int, PlacedWord]) -> Puzzle:
    """The new rows have no given letters, and only those numbers that spell the secret and fit the word."""
    speller = speller_for(puzzle.rules)
    rows, answers = list(puzzle.rows), list(puzzle.answers or ())
    for r, word in words.items():
        old, known = rows[r], word.entry.word if rows[r].known else None
        new = _row(word, speller, spelling_numbers_in(puzzle, r))
        rows[r] = replace(new, indent=old.indent, known=known, locked=old.locked)
        answers[r] = word.entry.word
    return replace(
        puzzle, rows=_lined_up(rows) if is_lined_up(puzzle) else tuple(rows), answers=tuple(answers)
    )


def with_marks(puzzle: Puzzle, places: Collection[Place]) -> Puzzle:
    """In the rows of these places, they are the only marked cells. The rows slide to keep the column."""
    own_rows, staying = {r for r, _ in places}, set(places)
    moved = [(r, c) for r, c in puzzle.shaded if r in own_rows and (r, c) not in staying]
    is_shown = shows_secret(puzzle) and not puzzle.spelling_numbers
    unmarked = {at: replace(_cell(puzzle, *at), marked=False) for at in moved}
    if is_shown:
        unmarked = {at: replace(cell, given=None) for at, cell in unmarked.items()}
    marked = with_cells(puzzle, unmarked | {at: replace(_cell(puzzle, *at), marked=True) for at in places})
    slid = replace(marked, rows=_lined_up(marked.rows)) if is_lined_up(puzzle) else marked
    return with_given(slid, places) if is_shown else slid


def shifted(puzzle: Puzzle, shifts: Mapping[int, int | None]) -> Puzzle:
    """Slide each of these rows to a cell, counted from 1, or with None to the next that has its letter."""
    if shifts and not slides(puzzle):
        raise InputError(message("compose.cannot_slide"))
    words = words_of(puzzle)
    return with_marks(puzzle, [(r, _shifted_position(words[r], r, cell)) for r, cell in shifts.items()])


def with_cells(puzzle: Puzzle, changed: Mapping[Place, Cell]) -> Puzzle:
    rows = (
        replace(row, cells=tuple(changed.get((r, c), cell) for c, cell in enumerate(row.cells)))
        for r, row in enumerate(puzzle.rows)
    )
    return replace(puzzle, rows=tuple(rows))


def with_given(puzzle: Puzzle, places: Collection[Place]) -> Puzzle:
    letters = letters_of(puzzle)
    return with_cells(puzzle, {(r, c): replace(_cell(puzzle, r, c), given=letters[r][c]) for r, c in places})


def ties_of(puzzle: Puzzle) -> dict[int, list[Place]]:
    """The places of each number that spells no secret, and so only ties rows."""
    spelling = set(puzzle.spelling_numbers)
    return {number: places for number, places in puzzle.numbered.items() if number not in spelling}


def with_ties(puzzle: Puzzle, groups: Groups) -> Puzzle:
    """The puzzle with these numbers, and no others but those that spell its secret."""
    numbers: dict[Place, int | None] = {place: None for old in ties_of(puzzle).values() for place in old}
    numbers |= {place: number for number, places in groups.items() for place in places}
    changed = {place: new for place, new in numbers.items() if _cell(puzzle, *place).number != new}
    return with_cells(puzzle, {at: replace(_cell(puzzle, *at), number=new) for at, new in changed.items()})


def with_ties_in_order(puzzle: Puzzle, groups: Iterable[list[Place]]) -> Puzzle:
    """These groups get the lowest numbers that the secret leaves free, as a reader meets them."""
    free = (number for number in count(1) if number not in puzzle.spelling_numbers)
    return with_ties(puzzle, dict(zip(free, sorted(groups), strict=False)))


def numbered_in_order(puzzle: Puzzle) -> Puzzle:
    return with_ties_in_order(puzzle, ties_of(puzzle).values())


def spelling_numbers_in(puzzle: Puzzle, r: int) -> dict[int, str]:
    """The numbers of a row that spell the secret, with their letters."""
    cells = zip(puzzle.rows[r].cells, letters_of(puzzle)[r], strict=True)
    return {
        cell.number: letter
        for cell, letter in cells
        if cell.number is not None and cell.number in puzzle.spelling_numbers
    }


def letters_of(puzzle: Puzzle) -> list[Cells]:
    """The cells of each row's answer."""
    return list(_spelled(puzzle.answers or (), speller_for(puzzle.rules)))


def secret_letters(puzzle: Puzzle) -> Cells:
    letters = letters_of(puzzle)
    return tuple(letters[r][c] for r, c in puzzle.secret)


def secrets_of(puzzle: Puzzle) -> list[list[Cells]]:
    """The words of each secret, without what the phrase prints."""
    letters = letters_of(puzzle)
    return [
        [
            tuple(letters[places[at][0]][places[at][1]] for at in word if isinstance(at, int))
            for word in phrases.words_of(phrase)
        ]
        for places, phrase in puzzle.whole_secrets
    ]


def phrase_text(puzzle: Puzzle) -> str:
    return phrases.spelled(phrases.words_in(puzzle), secret_letters(puzzle), speller_for(puzzle.rules))


def marks_of(puzzle: Puzzle) -> list[tuple[int, ...]]:
    """The shaded cells of each row."""
    shaded = set(puzzle.shaded)
    return [tuple(c for c in range(len(row.cells)) if (r, c) in shaded) for r, row in enumerate(puzzle.rows)]


def slides(puzzle: Puzzle) -> bool:
    """Whether each row has one shaded cell, and may be moved to put another in the column."""
    return not puzzle.keeps_indents and all(len(marks) == 1 for marks in marks_of(puzzle))


def is_lined_up(puzzle: Puzzle) -> bool:
    """Whether the first shaded cells of all rows are drawn in one column."""
    marks = marks_of(puzzle)
    return (
        all(marks) and len({indent + own[0] for indent, own in zip(puzzle.indents, marks, strict=True)}) == 1
    )


def words_of(puzzle: Puzzle) -> list[PlacedWord]:
    rows, do_slide = zip(puzzle.rows, puzzle.answers or (), strict=True), slides(puzzle)
    return [
        PlacedWord(
            Entry(answer, cells, puzzle.origin.source, 0, clue=row.clue), marks, marks[0] if do_slide else 0
        )
        for (row, answer), cells, marks in zip(rows, letters_of(puzzle), marks_of(puzzle), strict=True)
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


def _row(word: PlacedWord, speller: Speller, numbers: Mapping[int, str] | None = None) -> Row:
    """Each of `numbers` goes to a cell with its letter, if there is one."""
    letters = word.entry.cells
    number_at: dict[int, int] = {}
    for number, letter in (numbers or {}).items():
        if free := [c for c, own in enumerate(letters) if own == letter and c not in number_at]:
            number_at[free[0]] = number
    cells = tuple(Cell(number=number_at.get(c), marked=c in word.marks) for c in range(len(letters)))
    return Row(cells, breaks=speller.spell(word.entry.word)[1], clue=word.entry.clue)


def _shifted_position(word: PlacedWord, r: int, cell: int | None) -> int:
    letter = word.entry.cells[word.before]
    positions = [at for at, own in enumerate(word.entry.cells) if own == letter]
    if cell is None and len(positions) > 1:
        return next((at for at in positions if at > word.before), positions[0])
    if cell is not None and cell - 1 in positions:
        return cell - 1
    cells = [at + 1 for at in positions]
    raise InputError(
        message("compose.cannot_shift", row=r + 1, word=word.entry.word, letter=letter, cells=cells)
    )


def _lined_up(rows: Sequence[Row]) -> tuple[Row, ...]:
    positions = [[cell.marked for cell in row.cells].index(True) for row in rows]
    column = max(positions)
    return tuple(replace(row, indent=column - at) for row, at in zip(rows, positions, strict=True))


def _cell(puzzle: Puzzle, r: int, c: int) -> Cell:
    return puzzle.rows[r].cells[c]
