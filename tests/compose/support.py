"""Small lists, and plain readings of a made puzzle that share no code with the engine."""

from hypothesis import settings
from hypothesis import strategies as st

import filippine
from tests.support import EXAMPLES
from tests.twin import Case

GARDEN = EXAMPLES / "clues.csv"
EVERY_LETTER = ["abcé", "écba", "baéc", "cabé"]

small_lists = st.lists(st.text("abcé", min_size=2, max_size=4), min_size=1, max_size=7, unique=True)
secrets = st.text("abcé", min_size=1, max_size=4)
seeds = st.integers(0, 99)
few = settings(max_examples=settings.default.max_examples // 5)


def as_case(made, words):
    rows = filippine.read_puzzle(made).rows
    cells = tuple(tuple(cell.given or cell.number for cell in row.cells) for row in rows)
    return Case(tuple(words), cells, tuple([cell.marked for cell in row.cells].index(True) for row in rows))


def width_of(case):
    return max(case.marks) + max(len(row) - mark for row, mark in zip(case.rows, case.marks, strict=True))


def groups_of(made):
    """For each number, the row and the letter of each of its cells."""
    groups = {}
    for r, (row, word) in enumerate(zip(filippine.read_puzzle(made.text).rows, made.words, strict=True)):
        for cell, letter in zip(row.cells, word.replace(" ", ""), strict=True):
            if cell.number is not None:
                groups.setdefault(cell.number, []).append((r, letter))
    return groups


def numbers_are_true(made):
    return all(len(group) > 1 == len({letter for _, letter in group}) for group in groups_of(made).values())


def clues_of(made):
    return [row.clue for row in made.puzzle.rows]
