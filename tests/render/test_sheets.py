"""What one sheet says, and what it keeps to itself."""

import struct
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

import filippine
from filippine import SheetOptions
from filippine.render import labels
from tests.render.paper import letters_of, marks_of, printed, puzzle_of, text_of
from tests.support import lines

TRICKY = ["<script>alert(1)</script>", "#panic()", "ışığı", "*a* _b_ $c$ @d \\ &amp;", "<i>Al", "= // ]"]
PUZZLE = lines(
    f"title: {TRICKY[0]}",
    f"author: {TRICKY[4]}",
    f"note: {TRICKY[5]}",
    *(f"*.. # {clue}" for clue in TRICKY[1:4]),
    "answers: cat, owl, web",
)
WITH_BANK = lines("zebra", "Émeu", "ice cream", "ant", "ANT", "", "bank: shown", "*....", "*..")


def test_users_text_stays_text():
    (sheet,) = printed(PUZZLE)
    picture = "".join(ElementTree.fromstring(filippine.render_puzzle(PUZZLE, "svg")).itertext())
    assert [text for text in TRICKY if text not in text_of(sheet)] == []
    assert [text for text in TRICKY if text not in picture] == [TRICKY[4]]


def test_the_answers_are_on_the_key_alone():
    sheet, key = printed(PUZZLE, key=True)
    assert [word for word in ("cat", "owl", "web", "cow") if word in letters_of(sheet)] == []
    assert "catowlweb" in letters_of(key)
    assert "Secret: COW" in text_of(key)


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_a_blank_sheet_is_the_same_whatever_its_answers(format):
    grid = ["*.. # Pet", ".*. # Bird"]
    variants = [grid, [*grid, "answers: cat, owl"], ["*.. = dog # Pet", grid[1]]]
    assert len({filippine.render_puzzle(each, format) for each in variants}) == 1


def test_a_picture_with_a_key_is_the_key():
    assert filippine.render_puzzle(PUZZLE, "png") != filippine.render_puzzle(PUZZLE, "png", key=True)


def test_the_phrase_keeps_its_spaces_and_signs():
    rows = ["*.. # Pet", "*.. # Bird", "*.. # Trap"]
    sheet, key = printed(["phrase: .., . 40!", *rows, "answers: cat, owl, web"], key=True)
    assert "40!" in text_of(sheet)
    assert "Secret: CO, W 40!" in text_of(key)


def test_hebrew_gets_its_final_letters_in_the_phrase():
    rows = ["*.. # א"] * 4
    _, key = printed(["lang: he", "phrase: (2, 2)", *rows, "answers: גמל, מלח, מטר, צמר"], key=True)
    # Each of the two is once in the boxes and once in the line above them.
    assert [key.extract_text().count(final) for final in "םץ"] == [2, 2]


@pytest.mark.parametrize(("row", "first_is_left"), [("a..b # x", True), ("א..ב # x", False)])
def test_right_to_left(row, first_is_left):
    (sheet,) = printed([row])
    assert {mark.x < 297 for mark in marks_of(sheet) if mark.text.startswith("1")} == {first_is_left}


def test_the_word_bank_is_the_puzzles_own_list_in_alphabetical_order():
    (sheet,) = printed(WITH_BANK)
    assert text_of(sheet).endswith("Word bank ant Émeu ice cream zebra")
    page = filippine.render_puzzle(WITH_BANK, "html", ["elephant"]).decode()
    places = [page.index(f"<bdi>{word}</bdi>") for word in ("ant", "Émeu", "ice cream", "zebra")]
    assert places == sorted(places)
    assert "elephant" not in page


def test_a_list_that_is_not_shown_is_not_printed():
    (sheet,) = printed(WITH_BANK.replace("bank: shown\n", ""))
    assert "zebra" not in letters_of(sheet)


def test_a_word_bank_that_lacks_an_answer_is_pointed_out():
    warnings = filippine.export(f"{WITH_BANK}answers: zebra, owl\n", "p.pdf")
    assert warnings == ("the word bank lacks the answer to row 2",)


def test_options_add_their_lines():
    grid = ["lang: nl", "author: Eerste", "note: Succes.", "[*1][2][1] # Vraag"]
    (plain,) = printed(grid)
    (sheet,) = printed(
        grid, name_line=True, how_to_play=True, instructions="Met pen.", author="Juf", title="Les"
    )
    added = ["Naam", "Datum", "Succes. Met pen.", "Juf", "Les", "De gekleurde vakjes vormen de oplossing."]
    assert [(text in text_of(plain), text in text_of(sheet)) for text in added] == [(False, True)] * 6
    assert "Eerste" not in text_of(sheet)


def test_a_rule_that_the_solver_needs_is_printed():
    puzzle = filippine.read_puzzle(["[1][2][1] # Clue"], distinct_numbers=True)
    assert "Equal numbers are equal letters. Different numbers are different" in text_of(printed(puzzle)[0])


def test_every_language_has_every_label():
    translations = tomllib.loads(Path(labels.__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    assert {tuple(each) for each in translations.values()} == {tuple(translations["en"])}


def test_the_grid_alone_has_the_width_that_was_asked(run, write):
    write("p.txt", filippine.write_puzzle(puzzle_of(8, title="Title")))
    (page,) = printed("p.txt", grid_width=101.6)
    assert (float(page.mediabox.width), letters_of(page)) == (pytest.approx(288), "")
    assert min(mark.size for mark in marks_of(page)) >= 7
    assert run("export", "p.txt", "-o", "p.png", "--grid-width", "4in").status == 0
    png = Path("p.png").read_bytes()
    (pixels,), (per_metre,) = (
        struct.unpack_from(">I", png, png.index(name) + 4) for name in (b"IHDR", b"pHYs")
    )
    assert pixels / per_metre == pytest.approx(0.1016, abs=0.0002)


def test_a_preview_has_the_pages_of_the_pdf():
    puzzles = [puzzle_of(5), puzzle_of(70)]
    pictures = filippine.render_pages(puzzles, "svg", key=True, sheet=SheetOptions(title="Cover"))
    assert len(pictures) == len(printed(puzzles, key=True, title="Cover")) > 4


def test_a_letter_without_a_font_is_named():
    (warning,) = filippine.export(["... # é ж \U000f0001"], "p.png")
    assert "U+F0001" in warning


def test_a_missing_typst_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(filippine.MissingExtraError, match=r"\[print\]"):
        filippine.export(PUZZLE, "p.pdf")
