"""Slips and half-done work that must not end in a false verdict or in published answers."""

from pathlib import Path

import pytest

import filippine
from tests.support import EXAMPLES

CLUES = EXAMPLES / "clues.csv"
WORDS = "cat\ncot\ncut\ndog\n"


@pytest.mark.parametrize("options", [{"unique": True}, {"word_bank": True, "decoys": 2}])
def test_a_proof_does_not_lean_on_a_known_answer_that_the_sheet_hides(options):
    made = filippine.remake("*.t = cat\n*og\nanswers: cat,dog\n", WORDS, **options)
    assert filippine.analyse_made(made, WORDS).verdict() == "unique"


def test_check_repeats_a_proof_that_was_made_with_other_lists(run, write):
    write("w.txt", WORDS)
    write("small.txt", "cat\ndog\n")
    write("p.txt", "list: w.txt\n*..\n*..\nanswers: cat,dog\n")
    assert run("make", "--from", "p.txt", "-d", "small.txt", "--unique", "-o", "p.txt").status == 0
    assert run("check", "p.txt").status == 0


@pytest.mark.parametrize("output", [["sub/p.txt"], ["p.pdf", "--versions", 2], ["p.html", "--no-reveal"]])
def test_make_says_when_a_saved_puzzle_will_not_find_its_list(run, write, output):
    Path("sub").mkdir()
    write("clues.csv", CLUES.read_bytes())
    assert "names clues.csv" in run("make", "rose", "-d", "clues.csv", "-o", *output).err
    assert "names clues.csv" not in run("make", "rose", "-d", "clues.csv", "-o", "p.txt").err


def test_answers_that_lie_with_hidden_ones_are_named(run):
    Path("site").mkdir()
    run("make", "rose", "-d", CLUES, "-o", "site/x.html")
    warnings = run("make", "rose", "-d", CLUES, "-o", "site/", "--no-reveal").err
    assert ("x.html holds its answers" in warnings, "x.puzzle.txt holds answers" in warnings) == (True, True)
    warnings = run("export", "site/x.puzzle.txt", "-o", "site/x.html", "--no-reveal").err
    assert "x.puzzle.txt holds answers" in warnings


@pytest.mark.parametrize(
    ("files", "row"),
    [
        ({"a.dic": "2\ncat/S\ncart\n", "a.aff": "SET UTF-8\nTRY esia\n"}, "ca.."),
        ({"a.txt": "2\ncat/S\ncart\n"}, "ca.."),
        ({"a.csv": "cat,sea lion\nowl,cot\nbee,red ant\nelk,polar bear\n"}, "c.t"),
    ],
)
def test_words_that_a_list_may_hold_unseen_fail_a_strict_check(run, write, files, row):
    first, *_ = [write(name, text) for name, text in files.items()]
    assert run("check", write("p.txt", row), "-d", first, "--strict").status == 3


def test_a_list_that_the_puzzle_names_is_an_input(run, write):
    write("w.txt", WORDS)
    write("p.txt", "cob\n\nlist: w.txt\n*..\nanswers: cat\n")
    assert run("make", "--from", "p.txt", "--reroll", 1, "-o", "w.txt").status == 2
    assert run("make", "--from", "p.txt", "--reroll", 1, "-o", "p.txt").status == 0
    assert Path("w.txt").read_text() == WORDS
