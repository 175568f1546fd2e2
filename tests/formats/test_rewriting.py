"""Reading a puzzle file and writing it again keeps all that was not edited."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine import Cell, InputError, Row, Text, read_puzzle, write_puzzle

TYPED = """\
# For Friday's paper

Title: Pets   and pests
Language: EN  # British spelling
  |
 _1_  (3)   # It purrs

# Ask Ann about this one
d__ (locked)    #It barks
 _1_p ~ w...
# The end
"""


def with_row(puzzle, at, **changes):
    rows = (replace(row, **changes) if r == at else row for r, row in enumerate(puzzle.rows))
    return replace(puzzle, rows=tuple(rows))


def comments(text):
    return [line for line in text.split("\n") if line.startswith("#")]


@pytest.mark.parametrize("text", [TYPED, f"# Mine\ncat\ndog\n\n{TYPED}", "cells: spaced\n1,  *2\n\n\n*2;1\n"])
def test_a_file_that_was_not_edited_is_written_as_it_was(text):
    assert write_puzzle(read_puzzle(text)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_comments_are_decoded_with_the_rest(encoding):
    text = "# Voor de café-eigenaar, déjà vu\nc.. # Één\n"
    assert write_puzzle(Text(text.replace("\n", "\r\n").encode(encoding))) == text


def test_a_mended_clue_changes_its_own_line_alone():
    edited = with_row(read_puzzle(TYPED), 0, clue="It mews")
    assert write_puzzle(edited) == TYPED.replace(" _1_  (3)   # It purrs", " _1_ (3)  # It mews")


def test_a_changed_key_stays_in_its_place_and_keeps_its_comment():
    puzzle = read_puzzle(TYPED)
    text = write_puzzle(replace(puzzle, title=None, author="Bo", rules=replace(puzzle.rules, lang="nl")))
    assert text.split("\n")[:5] == [
        "# For Friday's paper",
        "",
        "# British spelling",
        "lang: nl",
        "author: Bo",
    ]


def test_a_comment_stays_above_its_row_when_another_row_goes():
    puzzle = read_puzzle(TYPED)
    lines = write_puzzle(replace(puzzle, rows=puzzle.rows[1:])).split("\n")
    assert "It barks" in lines[lines.index("# Ask Ann about this one") + 1]


_cells = st.lists(
    st.builds(Cell, st.sampled_from([None, "a"]), st.sampled_from([None, 1]), st.booleans()),
    min_size=1,
    max_size=4,
)
_rows = st.builds(
    Row, _cells.map(tuple), st.integers(0, 2), clue=st.sampled_from([None, "A clue"]), locked=st.booleans()
)


@given(
    st.sampled_from(
        [TYPED, TYPED.replace("  |\n", ""), f"# Mine\ncat\n\n{TYPED}", "grid: # here\n1[ij]\n\n2.\n"]
    ),
    st.lists(st.integers(0, 2) | _rows, min_size=1, max_size=5),
    st.sampled_from([None, "compact", "spaced"]),
    st.sampled_from([None, "owl\nc1t\n"]),
)
def test_any_edit_reads_back_with_every_comment(text, rows, cells, word_list):
    puzzle = read_puzzle(text)
    rows = [puzzle.rows[row % len(puzzle.rows)] if isinstance(row, int) else row for row in rows]
    edited = read_puzzle(replace(puzzle, rows=tuple(rows), word_list=word_list, title="New"))
    written = write_puzzle(edited, cells=cells)
    assert read_puzzle(written) == edited
    assert set(comments(text)) <= set(comments(written))


@pytest.mark.parametrize("options", [[], ["--word-bank"]])
def test_make_from_keeps_comments_and_locks(run, write, options):
    write("words.txt", "cat\ncow\ndog\nowl\ndig\n")
    write("p.txt", "# Top\n*.. # Purrs\n# Between\n*.. (locked)\nanswers: cat,dog\n# Bottom\n")
    for pin in ("1=cow", "2=dig"):
        assert (
            run("make", "--from", "p.txt", "-d", "words.txt", "--pin", pin, *options, "-o", "p.txt").status
            == 0
        )
    assert comments(Path("p.txt").read_text()) == ["# Top", "# Between", "# Bottom"]
    assert [row.locked for row in read_puzzle("p.txt").rows] == [False, True]


def test_a_comment_in_a_word_bank_outlasts_a_new_bank():
    text = "# From page 12\ncat\ndog\n\nbank: shown\n*..\n*..\nanswers: cat,dog\n"
    assert comments(filippine.remake(text, pins={1: "cow"}).text) == ["# From page 12"]


@pytest.mark.parametrize("format", ["txt", "ipuz"])
def test_locks_letters_and_lists_survive_an_export(format):
    text = (
        f"{TYPED}list: week 1.xlsx --sheet Week 1 --columns clue,word\nexclude: bad.txt\ndifficulty: easy\n"
    )
    puzzle = read_puzzle(Text(filippine.render_puzzle(text, format, warn=list)))
    assert [(row.locked, row.letters) for row in puzzle.rows] == [
        (False, ()),
        (True, ()),
        (False, ("w", None, None, None)),
    ]
    (named,) = puzzle.lists
    assert (named.name, named.reading.sheet, named.reading.columns) == (
        "week 1.xlsx",
        "Week 1",
        ("clue", "word"),
    )
    assert (puzzle.excluded, puzzle.difficulty) == (("bad.txt",), "easy")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("... ~ a.", "take 2 cells, but the row has 3"),
        ("... ~ a1.", "a solver's letters"),
        ("... ~ c.. = cat", "not both"),
        ("list: ../words.txt", "without a folder"),
        ("list: C:words.txt", "without a folder"),
        ("exclude: /etc/passwd", "without a folder"),
        ("list:", "not the name of a file"),
        ("list: a.csv --colums word", "no option --colums"),
        ("list: a.csv --sheet", "--sheet needs a value"),
        ("list: a.csv --min-score high", 'cannot be "high"'),
        ("list: a.csv --format nice", "unknown format"),
        ("difficulty: fair", '"easy", "medium" or "hard"'),
    ],
)
def test_slips_name_their_line(line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_puzzle(f"c..\n{line}\n")
    assert caught.value.line == 2
