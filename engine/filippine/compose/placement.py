"""Where a secret stands in each word: from `at` to what the rows need, and back from a saved puzzle."""

import re
from itertools import cycle
from typing import Literal, NamedTuple

from filippine.compose.grid import layout
from filippine.compose.requirements import LAST, Cells, Need, in_a_column
from filippine.limits import MAX_CELLS
from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle

At = tuple[int, ...] | Literal["diagonal"] | None
"""Positions from 0, or None for anywhere."""

_PLACE = re.compile(r"last|[0-9]{1,4}")
# Few good words reach further than these.
_LONGEST_GOOD_DIAGONAL = 14
_LATEST_TURN = 10
_ROWS_OF_A_RECTANGLE = 3
"""Fewer rows are too often of one length by chance."""


class Placement(NamedTuple):
    needs: tuple[Need, ...]
    turn: int | None = None
    """The cell, counted from 1, at which a diagonal turns back."""


def parse_at(at: str | int | None) -> At:
    if at is None:
        return None
    text = str(at).strip().lower()
    if text == "diagonal":
        return "diagonal"
    places = [place.strip() for place in text.split(",")]
    if all(map(_PLACE.fullmatch, places)):
        cells = sorted({int(place) for place in places if place != "last"})
        positions = (*(cell - 1 for cell in cells), *[LAST] * ("last" in places))
        if len(positions) == len(places) and all(1 <= cell <= MAX_CELLS for cell in cells):
            return positions
    raise InputError(message("compose.bad_place", given=str(at), most=MAX_CELLS))


def placements(letters: Cells, at: At, longest_word: int) -> list[Placement]:
    """The ways to place a secret, best first."""
    if at is None:
        return [Placement(in_a_column(letters))]
    if at != "diagonal":
        return [Placement(_in_columns(letters, at))]
    size, latest_turn = len(letters), max(2, min(longest_word, _LATEST_TURN))
    straight = [Placement(_zigzag(letters, size))] if size <= max(2, longest_word) else []
    turns = range(latest_turn, 1, -1) if size > latest_turn else ()
    turning = [Placement(_zigzag(letters, turn), turn) for turn in turns]
    return straight + turning if size <= _LONGEST_GOOD_DIAGONAL else turning + straight


def needs_of(puzzle: Puzzle) -> list[Need]:
    """What another word must have to take each row's place. The puzzle has its answers."""
    rows = zip(layout.letters_of(puzzle), layout.marks_of(puzzle), _positions(puzzle), strict=True)
    return [
        Need(tuple(cells[c] for c in marks), at, tuple(layout.spelling_numbers_in(puzzle, r).values()))
        for r, (cells, marks, at) in enumerate(rows)
    ]


def lengths_for(puzzle: Puzzle, asked: range) -> range:
    """A rectangle stays one, unless other lengths were asked for."""
    length = _length_of_rectangle(puzzle)
    return range(length, length + 1) if length and asked == range(1, MAX_CELLS + 1) else asked


def options_like(puzzle: Puzzle) -> MakeOptions:
    """Those that make another puzzle of its kind."""
    options = MakeOptions(vertical=puzzle.vertical)
    if length := _length_of_rectangle(puzzle):
        options |= MakeOptions(min_length=length, max_length=length)
    first, *others = _positions(puzzle)
    if puzzle.kind == "scattered":
        options |= MakeOptions(kind="scattered", rows=min(len(puzzle.rows), len(puzzle.secret)))
    elif first and all(at and at == first[: len(at)] for at in others):
        options["at"] = ",".join("last" if at == LAST else str(at + 1) for at in first)
    elif puzzle.keeps_indents and not layout.is_lined_up(puzzle):
        options["at"] = "diagonal"
    return options


def reading_order(size: int, columns: int) -> list[list[int]]:
    """For each row, the indexes of its letters in a secret that is read down one column after another."""
    rows: list[list[int]] = [[] for _ in range(-(-size // columns))]
    indexes = iter(range(size))
    for column in range(columns):
        # Only the last row can be short of letters.
        for row in rows[: len(range(column, size, columns))]:
            row.append(next(indexes))
    return rows


def _in_columns(letters: Cells, positions: tuple[int, ...]) -> tuple[Need, ...]:
    rows = reading_order(len(letters), len(positions))
    return tuple(Need(tuple(letters[index] for index in row), positions[: len(row)]) for row in rows)


def _zigzag(letters: Cells, turn: int) -> tuple[Need, ...]:
    there_and_back = [*range(turn), *range(turn - 2, 0, -1)]
    return tuple(Need((letter,), (at,)) for letter, at in zip(letters, cycle(there_and_back)))


def _positions(puzzle: Puzzle) -> list[tuple[int, ...] | None]:
    """Those of each row's marks. A column that ends every word of it is taken to mean the last letter."""
    marks = layout.marks_of(puzzle)
    if layout.slides(puzzle):
        return [None] * len(marks)
    final = puzzle.columns[-1] if layout.is_lined_up(puzzle) else ()
    ends_words = all(c == len(puzzle.rows[r].cells) - 1 for r, c in final) and any(c for _, c in final)
    ends = set(final if ends_words else ())
    return [tuple(LAST if (r, c) in ends else c for c in own) for r, own in enumerate(marks)]


def _length_of_rectangle(puzzle: Puzzle) -> int | None:
    lengths = {len(row.cells) for row in puzzle.rows}
    is_rectangle = len(lengths) == 1 and len(puzzle.rows) >= _ROWS_OF_A_RECTANGLE and not any(puzzle.indents)
    return lengths.pop() if is_rectangle and puzzle.shaded and not layout.slides(puzzle) else None
