"""Choosing a kind of puzzle, and changing it."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

import filippine
from tests.studio.support import CLUES, GARDEN_FILE

QUOTATION = "We mark a road once"
"""It has the letters of rake, acorn and meadow."""
MINE = CLUES + (
    "title: Mine\nauthor: Me\n*...  # Hop to it\n*....  # From the oak\n*...  # Leaf tool\n*.....  # Lea\n"
    "answers: hare, acorn, rake, meadow\n"
)


def puzzle_in(snapshot):
    return filippine.read_puzzle(filippine.Text(snapshot["text"]))


def choose(user, name):
    user.page.get_by_role("button", name="Kind of puzzle").click()
    user.field(name).check()


@pytest.mark.parametrize(
    "kind",
    [
        {"form": "1"},
        {"form": "1", "vertical": True},
        {"form": "scattered", "rows": 4},
        {"form": "", "vertical": True},
    ],
    ids=str,
)
def test_another_kind_keeps_the_words_and_clues_that_fit(studio, kind):
    changed = studio.call("set_kind", text=MINE, secret="HARM", kind=kind)
    puzzle = puzzle_in(changed)
    assert kind.items() <= changed["puzzle"]["kind"].items()
    assert (puzzle.title, puzzle.author, puzzle.lists[0].name) == ("Mine", "Me", "clues.csv")
    clues = dict(zip(puzzle.answers, (row.clue for row in puzzle.rows), strict=True))
    assert clues == {"hare": "Hop to it", "acorn": "From the oak", "rake": "Leaf tool", "meadow": "Lea"}


def test_a_locked_word_chooses_first_and_the_words_that_go_are_named(studio):
    locked = studio.call("toggle_lock", text=MINE, row=4)["text"]
    changed = studio.call("set_kind", text=locked, secret="harm", kind={"form": "scattered", "rows": 2})
    puzzle = puzzle_in(changed)
    assert [word for word, row in zip(puzzle.answers, puzzle.rows, strict=True) if row.locked] == ["meadow"]
    assert '"acorn" and "rake" had to make way' in changed["notes"][0]["text"]["en"]


def test_another_secret_keeps_the_kind(studio):
    first_letters = studio.call("set_kind", text=MINE, secret="harm", kind={"form": "1"})["text"]
    changed = studio.call("set_secret", text=first_letters, secret="marsh")
    assert changed["puzzle"]["kind"]["form"] == "1"
    assert puzzle_in(changed).answers[:3] == ("meadow", "acorn", "rake")


def test_a_kind_is_chosen_from_its_picture_and_changed(user):
    user.visit("new/clues.csv").drop_the_language()
    choose(user, "Diagonal")
    user.field("Secret").fill("lake")
    user.page.reload()
    user.button("Make the puzzle").click()
    diagonal = user.saved(name="puzzle.txt")
    assert diagonal.secret == ((0, 0), (1, 1), (2, 2), (3, 3))
    expect(user.field("Clue of row 1")).to_be_visible()
    expect(user.button("Shift to a later letter")).to_be_hidden()

    choose(user, "Vertical")
    user.button("Apply").click()
    assert user.saved(lambda puzzle: puzzle.vertical, "puzzle.txt").rows == diagonal.rows
    assert user.cell(1, 1).bounding_box()["x"] == user.cell(1, 2).bounding_box()["x"]


def test_an_editor_pins_words_of_a_double_acrostic(user):
    user.visit("new/clues.csv").drop_the_language()
    choose(user, "Double acrostic")
    user.field("Secret").fill(QUOTATION)
    user.field("Source").fill("Rum")
    user.keyboard.press("Enter")
    user.sees('the source has "u", which the quotation lacks. Quote more')
    user.field("Source").fill("Ram")
    user.field("Words to pin (optional)").fill("meadow")
    left = "9 letters are left for 2 rows: AA C E K N O RR"
    user.sees(left)
    user.keyboard.press("Enter")
    assert user.saved(name="puzzle.txt").answers == ("rake", "acorn", "meadow")
    expect(user.page.locator(".toolbar")).to_contain_text(left)
    expect(user.page.locator(".filippine-secret")).to_have_count(2)


def test_the_verdict_has_the_notes_on_a_puzzle_that_may_be_of_another_kind(studio):
    text = "cat\ndog\n\n*.*\n*.*\n"
    notes = studio.call("verdict", text=text, seconds=5)["notes"]
    assert notes
    assert len(notes) == len(filippine.solve(filippine.Text(text)).notes)


def test_a_layout_desk_gets_the_clues_as_text(user):
    user.open_puzzle(tab="publish").field("Leave out the word lengths").check()
    user.field("Explain how to play").check()
    user.page.get_by_label("Language of the instructions").select_option("nl")
    files = zipfile.ZipFile(io.BytesIO(user.download("SVG and clue text")[1]))
    assert files.namelist() == ["grid.clues.txt", "grid.svg"]
    text = files.read("grid.clues.txt").decode()
    assert "Striped digger\n" in text
    assert "oplossing" in text.lower()


def test_options_for_solvers_do_not_stand_in_the_way_of_a_file_for_programs(studio):
    options = {"vertical": True, "no_lengths": True, "instructions_lang": "nl", "reveal": True}
    path = studio.call("export", text=GARDEN_FILE, format="txt", **options)["path"]
    assert filippine.read_puzzle(filippine.Text(studio.request("GET", studio.path + path).body)).vertical


def test_a_number_that_spells_a_scattered_secret_stays(studio):
    text = "secret: 1 2\n[1]..\n.[2].\nanswers: cat, dog\n"
    reply = studio.attempt("number", text=text, row=1, cell=1, number="")
    assert (reply.status, reply.json["kind"]) == (422, "input")
