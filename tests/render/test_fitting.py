"""Where things go on the page."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.render.paper import marks_of, printed, puzzle_of, text_of

EVERYTHING = {"name_line": True, "how_to_play": True, "author": "Ada", "instructions": "Work alone."}


def clue_numbers(pages):
    return [int(number) for page in pages for number in re.findall(r"Clue (\d+):", text_of(page))]


def assert_legible(pages, least=7):
    for page in pages:
        marks, (width, height) = marks_of(page), page.mediabox.upper_right
        assert min(mark.size for mark in marks) >= least
        assert all(30 < mark.x < width - 30 and 15 < mark.y < height - 30 for mark in marks)


def with_bank(puzzle):
    return replace(puzzle, word_list="\n".join(puzzle.answers), word_bank=True)


THIRTY_ROWS = {
    "short clues": puzzle_of(30, clue_length=15),
    "long clues": puzzle_of(30, clue_length=70),
    "a wide grid": puzzle_of(30, longest=16, seed=3),
    "a word bank": with_bank(puzzle_of(30, clue_length=0)),
    "clues and a word bank": with_bank(puzzle_of(30)),
    "right to left": puzzle_of(30, lang="he"),
    "a long phrase": puzzle_of(30, phrase="..., " * 10 + "and 40 more words than that!"),
}


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("shape", THIRTY_ROWS)
def test_thirty_rows_fit_one_page(shape, paper, size):
    sheet, key = printed(THIRTY_ROWS[shape], paper=paper, key=True, **EVERYTHING)
    assert tuple(map(round, sheet.mediabox.upper_right)) == size
    assert clue_numbers([sheet]) == ([] if shape == "a word bank" else list(range(1, 31)))
    assert_legible([sheet, key])


@settings(max_examples=10)
@given(st.integers(1, 30), st.integers(4, 14), st.integers(10, 60), st.sampled_from(["a4", "letter"]))
def test_any_ordinary_puzzle_fits_one_page(rows, longest, clue_length, paper):
    (sheet,) = printed(puzzle_of(rows, longest=longest, clue_length=clue_length, seed=rows), paper=paper)
    assert clue_numbers([sheet]) == list(range(1, rows + 1))
    assert_legible([sheet])


@pytest.mark.parametrize(("rows", "beside"), [(8, False), (28, True)])
def test_clues_stand_beside_the_grid_where_that_serves(rows, beside):
    (sheet,) = printed(puzzle_of(rows, clue_length=25))
    clue, secret = (
        next(mark for mark in marks_of(sheet) if text in mark.text) for text in ("Clue 1:", "Secret")
    )
    assert (clue.y > secret.y) == beside


@pytest.mark.parametrize(("rows", "clue_length"), [(60, 20), (60, 150), (130, 40)])
def test_a_long_puzzle_flows_on_with_its_clues_in_order(rows, clue_length):
    pages = printed(puzzle_of(rows, clue_length=clue_length))
    assert clue_numbers(pages) == list(range(1, rows + 1))
    assert_legible(pages[:3])
    assert text_of(pages[1]).endswith(" 2")


@pytest.mark.parametrize(("rows", "page_count"), [(8, 1), (20, 2)])
def test_large_print(rows, page_count):
    pages = printed(puzzle_of(rows), large_print=True)
    assert len(pages) == page_count
    assert_legible(pages, least=10)
    assert min(mark.size for page in pages for mark in marks_of(page) if "Clue" in mark.text) >= 14


@pytest.mark.parametrize("cells", [45, 255])
def test_a_very_wide_grid_turns_the_page_and_keeps_its_numbers(cells):
    (sheet,) = printed(["[1]" * cells + " # Long"])
    assert sheet.mediabox.width > sheet.mediabox.height
    assert_legible([sheet])


def test_the_phrase_wraps_between_words():
    words = ["a" * 9, "b" * 8, "c" * 9, "d" * 4]
    rows = [f"[*{letter}].. # ?" for letter in "".join(words)]
    (sheet,) = printed(["phrase: (9, 8, 9, 4)", *rows])
    marks = marks_of(sheet)
    strip = marks[[mark.text for mark in marks].index("Secret") + 1 :]
    heights = [{round(mark.y) for mark in strip if word[0].upper() in mark.text} for word in words]
    assert [len(each) for each in heights] == [1, 1, 1, 1]
    assert len(set.union(*heights)) == 2
