import contextlib
import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine import Cell, Puzzle, Row, Rules, Text
from filippine.spelling.speller import speller_for
from tests.support import EXAMPLES, lines

AWKWARD = [*'aéßǽıİ7[]=#*.?|/,;:()"&〇ำൎ한하', "ij", "क्ष", "q\u0301"]
texts = st.sampled_from([None, "Plain", "a # b: c", '"q" = (3)'])


@st.composite
def puzzles(draw):
    rules = Rules(draw(st.sampled_from([None, "en", "nl", "de", "tr"])), allow_reuse=draw(st.booleans()))
    speller = speller_for(rules)
    letters = [cell for text in AWKWARD for cell in speller.cells(text)]
    cells = st.builds(
        Cell, st.none() | st.sampled_from(letters), st.none() | st.integers(0, 12), st.booleans()
    )
    rows = []
    for row in draw(st.lists(st.lists(cells, min_size=1, max_size=4), min_size=1, max_size=3)):
        breaks = tuple(at for at in range(1, len(row)) if draw(st.integers(0, 4)) == 0)
        rows.append(Row(tuple(row), draw(st.integers(0, 2)), breaks, draw(texts)))
    rows.append(Row((Cell(),) * 3, known=draw(st.sampled_from([None, "a b c", "c#t", '"a"', "(1)"]))))
    return Puzzle(tuple(rows), rules, title=draw(texts), author=draw(texts), note=draw(texts))


@pytest.mark.parametrize("cells", ["compact", "spaced"])
@given(puzzles())
def test_what_is_written_reads_back_the_same(cells, puzzle):
    assert filippine.read_puzzle(filippine.write_puzzle(puzzle, cells=cells)) == puzzle


@given(puzzles())
def test_ipuz_reads_back_the_same_cells(puzzle):
    again = filippine.read_puzzle(Text(filippine.render_puzzle(puzzle, "ipuz", ["a"], warn=len)))
    assert again.secret == puzzle.secret
    assert [(row.breaks, row.clue, row.known) for row in again.rows] == [
        (row.breaks, row.clue, row.known) for row in puzzle.rows
    ]
    assert [[(cell.given, cell.number) for cell in row.cells] for row in again.rows] == [
        [(cell.given, cell.number) for cell in row.cells] for row in puzzle.rows
    ]


@pytest.mark.parametrize(("words", "pin"), [(["ǽb", "ab", "eeb", "aab"], "ǽb"), (["[b", "]b", "ab"], "[b")])
def test_a_made_puzzle_with_an_odd_given_reads_back(words, pin):
    made = filippine.make("b", words, lang="en", unique=True, pins={1: pin})
    assert filippine.read_puzzle(made.text) == made.puzzle
    assert filippine.solve(made, words).rows[0].word == pin


def test_a_puzzle_keeps_its_own_list_and_where_it_came_from():
    puzzle = filippine.read_puzzle(EXAMPLES / "mojibake.txt")
    assert filippine.solve(pickle.loads(pickle.dumps(puzzle))) == filippine.solve(EXAMPLES / "mojibake.txt")


def test_a_row_is_quoted_as_typed_until_it_changes():
    puzzle = filippine.read_puzzle(["C__", "D??"])
    edited = replace(puzzle, rows=(replace(puzzle.rows[0], clue="New"), Row((Cell("o"), Cell(), Cell()))))
    assert [row.pattern for row in filippine.solve(edited, ["cat", "owl"]).rows] == ["C__", "o.."]


def test_a_built_puzzle_is_spelled_by_its_rules():
    puzzle = Puzzle([Row([Cell("IJ"), Cell()]), Row([Cell("É"), Cell()])], Rules(accents="ignore"))
    assert [row.word for row in filippine.solve(puzzle, ["ijs", "en"]).rows] == ["ijs", "en"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rows": ()}, "1 to 10,000 rows"),
        ({"rows": (Row(()),)}, "row 1: a row has 1 to 255 cells"),
        ({"rows": (Row((Cell(number=-1),)),)}, "0 to 999,999"),
        ({"rows": (Row((Cell(),), breaks=(1,)),)}, "between two cells"),
        ({"rows": (Row((Cell(),), indent=-1),)}, "indent"),
        ({"rows": (Row((Cell(),), known="ab"),)}, "takes 2 cells"),
        ({"rows": (Row((Cell("ä"),)),), "rules": Rules("de")}, "takes 2 cells"),
        ({"rules": Rules("xx")}, "unknown language"),
        ({"read": "numbers"}, "no cell has one"),
        ({"phrase": ". ."}, "the phrase has 2 cells"),
        ({"answers": ("a", "b")}, "2 answers"),
    ],
)
def test_a_built_puzzle_is_checked(changes, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.solve(replace(Puzzle((Row((Cell(marked=True),)),)), **changes), ["a"])


def test_all_errors_are_reported_at_once():
    with pytest.raises(filippine.InputError, match="stray") as caught:
        filippine.read_puzzle(["c!.", "titel: x", "...", "lang: xx", ".. (3)", ".. = cat"])
    errors = pickle.loads(pickle.dumps(caught.value)).errors
    assert [error.line for error in errors] == [1, 2, 4, 5, 6]


def test_text_is_never_taken_for_a_path(write):
    write("c..", "d..\n")
    write("cat", "dog\n")
    assert filippine.solve("c..", "cat").rows[0].word == "dog"
    result = filippine.solve(Text("c..", "typed"), Text("cat".encode("utf-16"), "pasted"))
    assert (result.rows[0].word, result.puzzle, result.lists[0].name) == ("cat", "typed", "pasted")


@pytest.mark.parametrize(
    ("key", "option", "rows"),
    [
        ("reuse: allowed", "allow_reuse", ["c..", "c.."]),
        ("numbers: distinct", "distinct_numbers", ["1..", "2."]),
    ],
)
def test_an_option_overrides_a_key_either_way(run, write, key, option, rows):
    words, text = write("w.txt", "cat\nco\n"), lines(key, *rows)
    own = filippine.solve(text, words).verdict
    for puzzle in (text, filippine.read_puzzle(text)):
        assert {own, filippine.solve(puzzle, words, **{option: False}).verdict} == {"unique", "none"}
    assert run("check", write("p.txt", text), "-d", words, "--json").json["verdict"] == own
    assert run("check", "p.txt", "-d", words, "--json", "--no-reuse", "--free-numbers").json["verdict"] != own


@pytest.mark.parametrize(
    "line",
    ["[" * 60_000, "[" * 60_000 + "#", "[" + " " * 60_000, "[" + " " * 60_000 + "!!]", "(1 " * 20_000 + ")",
     "," * 60_000, '="' * 30_000, "[" + "a" * 60_000 + "]", "\n" * 2_000_000 + "!"],
    ids=lambda line: ascii(line[:3] + line[-2:]),
)  # fmt: skip
@pytest.mark.parametrize("cells", ["compact", "spaced"])
def test_a_monstrous_row_gets_a_short_answer(line, cells):
    """Each of these once took minutes, or would with a grammar that backtracks."""
    with contextlib.suppress(filippine.InputError):
        filippine.read_puzzle(f"c..{line}\n\nd..\n")
    with pytest.raises(filippine.InputError) as caught:
        filippine.read_puzzle(f"cells: {cells}\n! {line}\n")
    assert len(str(caught.value)) < 200
