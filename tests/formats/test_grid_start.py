import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from tests.support import lines

WORDS = ["cat", "cot", "dog", "owl"]


@pytest.mark.parametrize(
    ("text", "rows", "doubtful_line"),
    [
        ("c1t  # It purrs\n\nd2g  # It barks\n", 2, None),
        ("cells: spaced\n\n1 2 3\n\n4, 2, 5\n\n6 7 8\n", 3, None),
        ("c..\n\u00a0\nd..\n", 2, None),
        ("Apollo 13\nface 50\n\n636174\n\nc..\n", 1, None),
        ("z1t\nd1g\n\no..\n", 3, 1),
        ("c?t\n\nd?g\n", 2, 1),
        ("c..\n\ndog\n\no..\n", 3, 1),
        ("c-t # purrs\n\nd-g # barks\n", 2, None),
        ("c-t\n\nd.g\n", 2, 1),
        ("1a2b3c # x\n\nd.g\n", 2, 1),
        ("cat # given\n\nd.g\n", 1, 1),
        ("titel: Pets\n\nd.g\n", 1, 1),
        ("cat\ndog\n\nnon-stop\n1984\n\nd.g\n", 1, None),
        ("cat\ndog\n\nmp3 # a format\nb12 # a vitamin\n\nd.g\n", 1, 4),
        ("c..\n\nd..\n\ndog\n\no..\n", 4, None),
        ("grid:\nc..\n\ndog\n\no..\n", 3, None),
        ("z1t\nd1g\ngrid:\no..\n", 1, None),
    ],
)
def test_the_choice_and_its_doubt(text, rows, doubtful_line):
    result = filippine.solve(text, WORDS)
    assert len(result.rows) == rows
    doubts = [warning for warning in result.warnings if "`grid:`" in warning]
    assert [doubt.partition(":")[0] for doubt in doubts] == [f"<puzzle>, line {doubtful_line}"] * bool(
        doubtful_line
    )


@pytest.mark.parametrize("row", ["c*t\tIt purrs", "c.. It purrs, softly", "c*t (3), # purrs"])
def test_a_mistyped_first_row_is_an_error_and_no_word(row):
    with pytest.raises(filippine.InputError, match="stray") as caught:
        filippine.solve(f"{row},\n\nd*g\n", WORDS)
    assert caught.value.line == 1


def test_without_other_words_such_lines_stay_the_list():
    result = filippine.solve("R2D2\nC3PO\n\n.1.1\n")
    assert (result.rows[0].word, len(result.warnings)) == ("R2D2", 1)


rows = st.sampled_from(
    ["c..", "c1t", "d?g", "*1.  # A clue", "1 2", "[ij]s", "o1l (3)", "c1t # Purrs", "c-t"]
)


@given(st.lists(st.tuples(rows, st.sampled_from(["", "\n", "\n# note\n\n"])), min_size=1, max_size=6))
def test_empty_lines_between_rows_lose_no_row(typed):
    text = "".join(f"{row}\n{gap}" for row, gap in typed)
    assert len(filippine.solve(text, WORDS).rows) == len(typed)


@pytest.mark.parametrize(
    "words", [["cat"], ["a.m.", "p.m."], ["R2D2"], ["cat: pet", "title: none"], ["grid:", "cat"]]
)
def test_any_own_list_is_written_so_that_it_reads_back(words):
    puzzle = filippine.Puzzle(filippine.read_puzzle(["c.."]).rows, word_list=lines(*words))
    again = filippine.read_puzzle(filippine.write_puzzle(puzzle))
    assert again == puzzle
    assert [doubt.text for doubt in again.origin.doubts] == [word for word in words if word == "grid:"]
