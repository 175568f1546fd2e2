"""Rows 1 and 2 leave no doubt about the numbers: 1 is c, 2 is a, 3 is t, 4 is d, 5 is o and 6 is g."""

import json

import pytest

import filippine
from filippine.messages import translate
from tests.support import lines

TABLE = lines(
    "word,clue", "cat,It purrs", "dog,It barks", "goat,It bleats", "coat,Worn outside", "toad,It croaks",
    "tact,Delicacy", "coast,Shore", "cod,A fish",
)  # fmt: skip
SURE_ROWS = [
    "cells: spaced",
    "1 2 3  # It purrs",
    "4 5 6  # It barks",
    "1 5 2 3  # Worn outside",
    "3 5 2 4 # It croaks",
]


@pytest.fixture(autouse=True)
def _table(write):
    write("t.csv", TABLE)


def slips_with(*rows):
    return filippine.guess(lines(*SURE_ROWS, *rows), "t.csv").slips


def test_a_true_copy_has_no_slip():
    assert slips_with("6 5 2 3  # It bleats", "3 2 1 3  # Delicacy") == ()


@pytest.mark.parametrize(
    ("row", "mend", "cause"),
    [
        ("6 5 4 3  # It bleats", (3, "number", 2, "goat"), "Row 5, cell 3: 2 instead of 4 would give GOAT"),
        ("6 5 5 3  # It bleats", (3, "number", 2, "goat"), "Row 5, cell 3: 2 instead of 5 would give GOAT"),
        ("3 2 1 4  # Delicacy", (4, "number", 3, "tact"), "Row 5, cell 4: 3 instead of 4 would give TACT"),
        (
            "1 5 2 4 3  # Shore",
            (4, "number", None, "coast"),
            "Row 5, cell 4: another number than 4, or none, would give COAST",
        ),
        (
            "6 2 3  # It bleats",
            (2, "insert", None, "goat"),
            "Row 5: one more cell, as cell 2, would give GOAT",
        ),
        ("6 5 . 2 3  # It bleats", (3, "remove", None, "goat"), "Row 5: leaving out cell 3 would give GOAT"),
    ],
)
def test_a_slip_is_named_with_its_mend(row, mend, cause):
    slip = slips_with(row)[0]
    assert (slip.row, (slip.cell, slip.change, slip.number, slip.word), slip.cause) == (5, mend, cause)
    assert translate(slip.cause, "nl").startswith("Rij 5")


def test_the_word_that_a_slip_forces_is_not_called_sure():
    found = filippine.guess(lines(*SURE_ROWS, "6 5 4 3  # It bleats"), "t.csv")
    assert found.rows[4].word == "godt"
    assert found.rows[4].confidence < 0.5 < min(row.confidence for row in found.rows[:4])


def test_two_slips_are_both_found():
    slips = slips_with("6 5 4 3  # It bleats", "3 2 6 3  # Delicacy")
    assert {(slip.row, slip.word) for slip in slips[:2]} == {(5, "goat"), (6, "tact")}


def test_a_cell_of_the_secret_is_never_removed():
    assert "remove" not in [slip.change for slip in slips_with("6 5 * 2 3  # It bleats") if slip.cell == 3]


def test_the_command_prints_a_slip_and_a_nudge_keeps_its_word_back(run, write):
    command = ("guess", write("p.txt", lines(*SURE_ROWS, "6 5 4 3  # It bleats")), "-d", "t.csv")
    assert "Slip?     Row 5, cell 3: 2 instead of 4 would give GOAT" in run(*command).out
    assert json.loads(run(*command, "--json").out)["slips"][0]["number"] == 2
    assert "would give GOAT" in run(*command, "--row", 5).out
    elsewhere = run(*command, "--row", 1).out
    assert "Row 5 may be copied wrongly" in elsewhere
    assert "goat" not in elsewhere.lower()
