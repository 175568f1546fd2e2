"""Copying a paper puzzle, and filling it in."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filippine import (
    Cell,
    InputError,
    Puzzle,
    Row,
    Rules,
    letters_in,
    paper_rows,
    read_puzzle,
    transcribe,
    write_in,
    write_puzzle,
)
from filippine_models.paper import PaperRow

DUTCH = ["title: Krant", "lang: nl", "."]

cells = st.builds(
    Cell, st.sampled_from([None, None, "a", "ij"]), st.none() | st.integers(0, 30), st.booleans()
)
rows = st.builds(Row, st.lists(cells, min_size=3, max_size=6).map(tuple), breaks=st.sampled_from([(), (2,)]))


def test_a_row_needs_no_more_than_its_length():
    puzzle = transcribe(
        [PaperRow("4, 3", "3 . 12 ij", "2", " A  clue "), PaperRow("2"), PaperRow(cells="1 *2")], DUTCH
    )
    assert write_puzzle(puzzle).splitlines() == [
        "title: Krant",
        "lang: nl",
        "cells: spaced",
        "3 * 12 ij / . . .  # A clue",
        ". .",
        "1 *2",
    ]


@given(st.lists(rows, min_size=1, max_size=4))
def test_the_form_gives_back_the_puzzle(rows):
    puzzle = read_puzzle(Puzzle(tuple(rows), Rules(lang="nl")))
    assert transcribe(paper_rows(puzzle), ["lang: nl", "."]) == puzzle


def test_every_bad_row_is_named():
    typed = [
        PaperRow("x"),
        PaperRow("3"),
        PaperRow("2", "1 2 3"),
        PaperRow("2", secret="3"),
        PaperRow(clue="A"),
    ]
    with pytest.raises(InputError) as raised:
        transcribe([*typed, PaperRow("9999"), PaperRow("2", "1 # a")], DUTCH)
    assert [error.line for error in raised.value.errors] == [1, 3, 4, 5, 6, 7]


def test_a_typed_digraph_does_not_change_the_rules_and_so_needs_no_new_index():
    assert transcribe([PaperRow("3", "ij")], DUTCH).rules == Rules(lang="nl")
    with pytest.raises(InputError, match="takes 2"):
        transcribe([PaperRow("3", "ch")], DUTCH)


def test_known_answers_and_the_phrase_stay_while_they_fit():
    puzzle = ["phrase: . .", "*.. = cat", ".*. = dog"]
    first, _ = paper_rows(puzzle)
    edited = transcribe([first, PaperRow("4", secret="1")], puzzle)
    assert ([row.known for row in edited.rows], edited.phrase) == (["cat", None], ". .")
    assert transcribe([first], puzzle).phrase is None


def test_full_rows_are_known_and_loose_letters_given():
    puzzle, letters = (
        ["lang: nl", "*. .", ".*. = bot", "..."],
        [["IJ", "S", "T"], ["B", "", ""], ["B", "I", "J"]],
    )
    assert write_puzzle(write_in(puzzle, letters)).split("\n")[1:4] == ["*. . = ijs t", "b*.", "bij"]
    saved = write_in(puzzle, letters, loose=False)
    assert write_puzzle(saved).split("\n")[1:4] == ["*. . = ijs t", ".*. ~ b..", "... ~ bij"]
    assert letters_in(saved, [["X"] * 3, letters[1], ["too", "short"]]) == letters == letters_in(saved)
    with pytest.raises(InputError, match="shape"):
        write_in(puzzle, letters[:2])


def test_a_secret_that_is_the_given_column_stays_the_secret():
    assert write_in(["c..", "o.."], [["C", "A", ""], ["O", "W", ""]]).secret == ((0, 0), (1, 0))
