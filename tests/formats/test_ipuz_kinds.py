"""Every kind of puzzle goes into ipuz and comes back whole."""

import json
import random
from dataclasses import replace

import ipuz
import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine import Cell, Puzzle, Row
from filippine_models.layout import lay_out
from tests.formats.test_ipuz import entries_by_shape, opened
from tests.formats.test_kinds import KINDS, WORDS, text_of


def random_phrase(dice, size):
    return "".join(dice.choice([".", ".", ". ", "., ", ".\\. "]) for _ in range(size)).strip()


def random_puzzle(seed):
    """Any mixture of the keys that make a kind."""
    dice, numbers = random.Random(seed), {}
    answers = ["".join(dice.choices("abcdé", k=dice.randint(1, 6))) for _ in range(dice.randint(1, 6))]
    rows = []
    for r, answer in enumerate(answers):
        marks = dice.sample(range(len(answer)), min(len(answer), dice.choice([0, 1, 1, 1, 2])))
        cells = [
            Cell(None, dice.choice([None, numbers.setdefault(letter, len(numbers))]), at in marks)
            for at, letter in enumerate(answer)
        ]
        breaks = tuple(at for at in range(1, len(answer)) if dice.random() < 0.15)
        rows.append(Row(tuple(cells), dice.randrange(4), breaks, dice.choice([None, f"Clue <{r}>"])))
    puzzle = Puzzle(
        tuple(rows), answers=tuple(answers), keeps_indents=dice.random() < 0.5, vertical=dice.random() < 0.5
    )
    readings = [{}]
    if puzzle.shaded:
        readings.append({"read": "columns"})
    if puzzle.numbered:
        readings += [{"read": "numbers"}, {"secret_numbers": tuple(dice.choices(list(puzzle.numbered), k=5))}]
    puzzle = replace(puzzle, **dice.choice(readings))
    if puzzle.spelling_numbers and puzzle.shaded:
        puzzle = replace(puzzle, source=random_phrase(dice, len(puzzle.shaded)))
    return replace(puzzle, phrase=random_phrase(dice, len(puzzle.secret)) or None)


def as_drawn(puzzle):
    rows = (replace(row, indent=indent) for row, indent in zip(puzzle.rows, puzzle.indents, strict=True))
    return replace(puzzle, rows=tuple(rows))


@given(st.integers(0, 10**9).map(random_puzzle))
def test_any_kind_is_valid_and_comes_back_whole(puzzle):
    written = filippine.render_puzzle(puzzle, "ipuz")
    ipuz.read(written.decode())
    back = filippine.read_puzzle(filippine.Text(written))
    assert (back, back.origin.doubts) == (as_drawn(puzzle), ())


@given(st.integers(0, 10**9).map(random_puzzle))
def test_other_programs_find_each_word_under_its_clues_number(puzzle):
    document = json.loads(filippine.render_puzzle(puzzle, "ipuz"))
    (direction,) = document["clues"]
    assert direction == ("Down" if puzzle.vertical else "Across")
    entries = sorted(entries_by_shape(document))
    for number, (entry, clue) in enumerate(zip(entries, document["clues"][direction], strict=False), 1):
        (line, column), word = entry[0], "".join(document["solution"][r][c] for r, c in entry)
        r = column if puzzle.vertical else line
        assert (document["puzzle"][line][column]["cell"], clue["number"]) == (number, number)
        assert word.lower() == puzzle.answers[r]
        assert (f"&lt;{r}&gt;" in clue["clue"]) == bool(puzzle.rows[r].clue)
    assert len(entries) == sum(len(answer) > 1 for answer in puzzle.answers)


@pytest.mark.parametrize("name", ["columns", "diagonal", "vertical", "acrostic"])
def test_the_kind_shows_without_the_extension(name):
    puzzle = replace(filippine.read_puzzle(text_of(KINDS[name][0])), source=None)
    document = json.loads(filippine.render_puzzle(puzzle, "ipuz", WORDS))
    del document["filippine:puzzle"]
    assert lay_out(opened(**document)) == lay_out(puzzle)


def test_down_clues_go_by_their_cells_and_bars_part_their_words():
    clues = [{"clue": "b", "cells": [[2, 2], [2, 3]]}, {"clue": "a", "cells": [[1, 1], [1, 2], [1, 3]]}]
    grid = [[{"cell": 1, "style": {"barred": "B"}}], [0, 2], [0, 0]]
    puzzle = opened(puzzle=grid, clues={"Down": clues})
    assert filippine.write_puzzle(puzzle) == "layout: vertical\n. ..  # a\n ..   # b\n"
