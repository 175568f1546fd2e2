"""Puzzles, values and open files as word lists."""

import io
from collections import Counter
from pathlib import Path

import pytest

import filippine
from filippine import Text
from tests.reading.support import entries, read
from tests.support import EXAMPLES, lines

PUZZLE = lines("title: Pets", "*..  # It purrs", "*.. = owl  # It hoots", "answers: cat, owl")
PETS = ["cat=It purrs", "owl=It hoots"]


def test_a_puzzle_stands_for_its_answers(run, write):
    found = read(write("p.txt", PUZZLE))
    assert [(e.word, e.clue, e.line) for e in found.entries] == [
        ("cat", "It purrs", 4),
        ("owl", "It hoots", 3),
    ]
    filippine.export("p.txt", "p.ipuz")
    assert [(entry.word, entry.line) for entry in read("p.ipuz").entries] == [("cat", 1), ("owl", 2)]
    words = write("w.txt", "cat\nowl\nbee\n")
    for puzzle in ("p.txt", "p.ipuz"):
        assert run("match", "...", "-d", words, "--exclude", puzzle) == (0, "bee\n", "")


def test_a_puzzle_as_a_value():
    assert entries(read(filippine.read_puzzle(PUZZLE))) == PETS
    made = filippine.make("co", ["cat", "owl"], seed=1)
    for excluded in (made, made.puzzle, [made, made.puzzle]):
        assert filippine.match("...", filippine.Lexicon(["cat", "owl", "bee"], exclude=excluded)).words == (
            "bee",
        )


@pytest.mark.parametrize(
    "grid",
    ["cells: spaced\n3 8 *1\n1 . .\n", "[1][2]*[3]\n[3]..\n", "c.t\nd.g\n", "title: x\n\n_*_ (3)\n\n_*_\n"],
)
def test_a_puzzle_without_answers_is_refused(grid):
    with pytest.raises(filippine.InputError, match="no answers saved"):
        read(grid)


def test_a_puzzle_with_only_its_own_list(run):
    puzzle = EXAMPLES / "gulliver.txt"
    found = read(puzzle)
    assert "its own word list is used" in found.lists[0].notes[0]
    assert set(found.words) >= {row.word for row in filippine.solve(puzzle).rows}
    assert run("match", "...", "-d", EXAMPLES / "words.txt", "--exclude", puzzle).status == 2


@pytest.mark.parametrize(
    "text",
    ["cat: a pet\ntitle: a name\nanswers: replies\n", "node.js\nvue.js\n", "R2D2\nC-3PO\n", "Mr.\nDr.\n"],
)
def test_lists_that_are_no_puzzles(text):
    assert read(text).count == text.count("\n")


@pytest.mark.parametrize("marker", ["[{}] ", "1.{} ", "{} . ", "{}.- ", "{}.-"])
def test_a_numbered_list_of_short_words_is_no_puzzle(marker):
    words = ("cat", "dog", "owl")
    found = read("".join(f"{marker.format(number)}{word}\n" for number, word in enumerate(words, 1)))
    assert (found.words, found.warnings) == (words, ())


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([("cat", "It purrs"), ["owl", "It hoots"]], PETS),
        (zip(["cat", "owl"], ["It purrs", "It hoots"], strict=True), PETS),
        ({"cat": "It purrs", "owl": ["It hoots", "A bird"]}, PETS),
        ([{"clue": "It purrs", "answer": "cat"}, {"word": "owl", "clue": "It hoots", "id": 7}], PETS),
        (Counter(cat=2, owl=1), ["cat==2", "owl==1"]),
        (
            [("cat", "It\tpurrs\n", 1.234), ("owl", None, float("nan")), "bee"],
            ["cat=It purrs=1.234", "owl", "bee"],
        ),
        ([("word", "clue"), ("#1 hit song", "x")], ["word=clue", "#1 hit song=x"]),
        (io.StringIO("cat - It purrs\nowl - It hoots\n"), PETS),
        (io.BytesIO("cat;It purrs\nowl;It hoots".encode("utf-16")), PETS),
    ],
)
def test_values(values, expected):
    found = filippine.match(".+", values, regex=True)
    assert (entries(found), found.warnings) == (expected, ())


def test_entries_make_a_list_again():
    assert entries(read(read(Text(PUZZLE)).entries)) == PETS


@pytest.mark.parametrize("item", [7, (7, "x"), (), ("cat", object()), {"clue": "x"}, "a\nb"])
def test_bad_values_are_named(item):
    with pytest.raises(filippine.InputError) as caught:
        filippine.Lexicon(["cat", item])
    assert caught.value.line == 2


def test_an_open_file_keeps_its_name(write):
    with Path(write("w.txt", "café\n", "cp1252")).open("rb") as file:
        assert read(file).entries[0].source == "w.txt"
    with Path("w.txt").open(encoding="utf-8") as file, pytest.raises(filippine.InputError, match='"rb"'):
        read(file)


def test_strings_that_name_files_get_a_warning(write):
    write("a.txt", "cat\n"), write("cat", "")
    for result in (
        filippine.match("...", ["a.txt", "cat", "owl"]),
        filippine.solve(["c.."], ["a.txt", "cat", "owl"]),
    ):
        assert [warning.split()[0] for warning in result.warnings] == ['"a.txt"']
    assert filippine.match("...", ["cat", "owl"]).warnings == ()
