"""Several puzzles in one PDF."""

from dataclasses import replace
from pathlib import Path

import pypdf
import pytest

import filippine
from tests.render.paper import letters_of, marks_of, printed, puzzle_of, text_of
from tests.support import EXAMPLES, lines

PUZZLES = [
    filippine.read_puzzle([f"title: {title}", "*.... # First", "*.... # Second", f"answers: {answers}"])
    for title, answers in [("Monday", "zebra, quail"), ("<b>#x", "koala, viper"), ("Friday", "lemur, gecko")]
]
SECRETS = ["zq", "kv", "lg"]


@pytest.mark.parametrize("key", [False, True])
@pytest.mark.parametrize("class_set", [False, True])
def test_the_answers_come_last_and_only_on_request(class_set, key):
    pages = printed(PUZZLES, key=key, class_set=class_set)
    hidden = [*SECRETS, *(answer for puzzle in PUZZLES for answer in puzzle.answers)]
    shown = [[word for word in hidden if word in letters_of(page)] for page in pages]
    assert shown == [[], [], [], *([hidden] if key else [])]


def test_a_booklet_numbers_its_puzzles_and_pages():
    cover, *sheets, answers = map(text_of, printed(PUZZLES, key=True, title="The week"))
    assert cover == "The week 1. Monday 2 2. <b>#x 3 3. Friday 4 Answers 5"
    assert [(*text.split()[:2], text.split()[-1]) for text in sheets] == [
        ("1.", "Monday", "2"),
        ("2.", "<b>#x", "3"),
        ("3.", "Friday", "4"),
    ]
    assert "2. <b>#x KV 1 koala 2 viper" in answers


def test_a_class_set_labels_each_sheet_and_key():
    *sheets, keys = map(text_of, printed(PUZZLES, key=True, class_set=True, title="Animals"))
    for number, sheet in enumerate(sheets, 1):
        assert sheet.startswith(f"Animals Version {number} Name Date")
    assert "Version 3 LG 1 lemur 2 gecko" in keys


@pytest.mark.parametrize("lang", ["en", "he"])
def test_thirty_keys_take_two_pages_at_most(lang):
    keys = printed([puzzle_of(14, lang=lang, seed=seed) for seed in range(30)], key=True, class_set=True)[30:]
    assert len(keys) in (1, 2)
    assert all(30 < mark.x < 565 for page in keys for mark in marks_of(page))


def test_several_puzzles_come_in_any_form_but_strings(write):
    write("a.txt", filippine.write_puzzle(PUZZLES[0]))
    made = filippine.make("an", EXAMPLES / "clues.csv", seed=1)
    assert len(printed(iter([Path("a.txt"), filippine.Text("*.. # Pet"), made, PUZZLES[1]]))) == 4
    assert len(printed(["*.. # Pet", "*.. # Bird"])) == 1
    assert "Path values" in filippine.export(["a.txt", "a.txt"], "p.pdf")[0]


def test_an_error_names_its_puzzle():
    with pytest.raises(filippine.ImpossibleError, match="<puzzle 2>: the puzzle has several fills"):
        filippine.export([PUZZLES[0], filippine.Text("c.. # Pet")], "p.pdf", ["cat", "cot"], key=True)
    with pytest.raises(filippine.InputError, match=r"<puzzle 2>: .* does not fit row 1"):
        filippine.export([PUZZLES[0], replace(PUZZLES[1], answers=("a", "b"))], "p.pdf")


def test_the_command_makes_a_booklet(run, write):
    names = [write(f"{word}.txt", lines(word, "", "*.. # Animal")) for word in ("cat", "owl")]
    assert run("export", *names, "-o", "b.pdf", "--key") == (0, "", "")
    assert "1 cat" in text_of(pypdf.PdfReader("b.pdf").pages[2])
