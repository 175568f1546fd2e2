"""What the sheet and the key of each kind of puzzle show."""

import random
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import filippine
from filippine import Cell, Puzzle, Row
from tests.formats.test_kinds import KINDS
from tests.formats.test_kinds import text_of as lines_of
from tests.render.paper import letters_of, marks_of, printed, puzzle_of, text_of
from tests.render.test_fitting import assert_legible, clue_numbers


def acrostic(letters, rows, *, longest=14):
    """Its words have 4.4 letters, and its clues 20 to 65 characters, as a newspaper's do."""
    dice = random.Random(letters)
    numbers = dice.sample(range(1, letters + 1), letters)
    others = (numbers[longest + r :: rows - 1] for r in range(rows - 1))
    made = [
        Row(
            tuple(Cell(None, number, at == 0) for at, number in enumerate(row)),
            clue=f"Clue {r}: {'that is of a kind ' * 9}"[: dice.randint(20, 65)].strip(),
        )
        for r, row in enumerate([numbers[:longest], *others], 1)
    ]
    phrase = re.match(rf"(?:[^.]*\.){{{letters}}}", "... ......, .. ....... .... " * letters)[0]
    answers = tuple("q" * len(row.cells) for row in made)
    return Puzzle(
        tuple(made), read="numbers", phrase=phrase, source="..... " + "." * (rows - 5), answers=answers
    )


def of_kind(name):
    puzzle = filippine.read_puzzle(lines_of(KINDS[name][0]))
    rows = tuple(replace(row, clue=f"Clue {r}: x") for r, row in enumerate(puzzle.rows, 1))
    return replace(puzzle, rows=rows, answers=("cat", "dog", "owl"))


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("name", KINDS)
def test_each_kind_has_its_clues_on_the_sheet_and_its_secrets_on_the_key(name, large_print):
    sheet, key = printed(of_kind(name), key=True, how_to_play=True, large_print=large_print)
    assert clue_numbers([sheet]) == [1, 2, 3]
    assert KINDS[name][1].upper() in text_of(key)
    assert KINDS[name][2][-1].upper() in text_of(key)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("letters", "rows"), [(175, 24), (220, 28)])
def test_a_newspapers_acrostic_fits_one_page(letters, rows, paper):
    sheet, key = printed(acrostic(letters, rows), paper=paper, key=True, how_to_play=True)
    assert clue_numbers([sheet]) == list(range(1, rows + 1))
    assert min(mark.size for mark in marks_of(sheet) if "Clue" in mark.text) >= 8
    assert min(mark.size for page in (sheet, key) for mark in marks_of(page) if mark.text.isdecimal()) >= 5.5


def test_a_quotations_box_has_its_number_and_its_rows_letter():
    (sheet,) = printed(of_kind("acrostic"))
    quotation, rows, source = re.fullmatch(
        "Filippine.*Quotation(.*?)(AClue.*)Source(.*)", text_of(sheet).replace(" ", "")
    ).groups()
    assert (quotation, source) == ("A1B2A3B4C5", "345")
    assert re.findall("(.)Clue", rows) == ["A", "B", "C"]


def test_an_acrostic_in_large_print_runs_on_with_its_clues_in_order():
    pages = printed(acrostic(175, 24), large_print=True)
    assert clue_numbers(pages) == list(range(1, 25))
    assert_legible(pages, least=9)


def test_a_booklets_key_has_an_acrostics_letters():
    *_, answers = printed([of_kind("acrostic"), of_kind("columns")], key=True)
    assert re.search("TOCDO / C DO A cat B dog C owl.*CDO TGL 1 cat", text_of(answers))


def test_a_scattered_key_keeps_only_the_numbers_of_its_secret():
    _, key = printed(["secret: 17", "[17][28] # a", "[28]. # b", "answers: at, to"], key=True)
    assert ("17" in text_of(key), "28" in text_of(key)) == (True, False)


def test_the_grid_alone_keeps_a_bar_of_numbers():
    (page,) = printed(["secret: 17 28 17", "[17][28] # a"], grid_width=40)
    assert text_of(page).replace(" ", "") == "1" + "1728" + "172817"


@pytest.mark.parametrize(("first", "second", "way"), [("ab", "cd", 1), ("אב", "גד", -1)])
def test_vertical_words_run_down(first, second, way):
    (sheet,) = printed(["layout: vertical", f"{first}. # x", f"..{second} # y"], grid_width=40)
    lines = sheet.extract_text(extraction_mode="layout", layout_mode_strip_rotated=False).upper().split()
    assert "".join(filter(str.isalpha, "".join(lines))) == (first + second).upper()
    picture = ElementTree.fromstring(filippine.read_puzzle(["layout: vertical", first, second])._repr_svg_())
    at = {text.text: (int(text.get("x")), int(text.get("y"))) for text in picture.findall("{*}text")}
    (x, y), below, beside = at[first[0]], at[first[1]], at[second[0]]
    assert (below, beside) == ((x, y + 30), (x + 30 * way, y))


@pytest.mark.parametrize(("rows", "page_count"), [(30, 1), (40, 1), (100, 3)])
def test_many_vertical_words_stand_in_bands(rows, page_count):
    pages = printed(puzzle_of(rows, longest=7, clue_length=25, vertical=True))
    assert (len(pages), clue_numbers(pages)) == (page_count, list(range(1, rows + 1)))
    assert_legible(pages)


def test_export_turns_a_puzzle(run, write):
    write("p.txt", "# Mine\nc*t # Pet\n*wl # Bird\nanswers: cat, owl\n")
    assert run("export", "p.txt", "-o", "v.txt", "--vertical").status == 0
    assert {"# Mine", "layout: vertical"} < set(Path("v.txt").read_text(encoding="utf-8").splitlines())
    assert filippine.render_puzzle("p.txt", "svg", vertical=True) == filippine.render_puzzle("v.txt", "svg")
    assert letters_of(printed("v.txt", grid_width=40, key=True)[1]) == "caotwl"


def test_a_notebook_draws_a_bar_of_numbers():
    picture = ElementTree.fromstring(of_kind("scattered")._repr_svg_())
    assert [text.text for text in picture.findall("{*}text")][-4:] == ["3", "1", "2", "1"]
