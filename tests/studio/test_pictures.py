"""From a picture to a puzzle, with a stand-in for the recogniser."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from filippine.scanning import scanner
from tests.studio.stand_in_scanner import PIXEL
from tests.studio.support import Studio

PASTE = """() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["x"], "garden.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
TWO_DOUBTS = """cells: spaced
# unsure: row 1: no clue was found for it
* . .
# unsure: row 2, cell 2: the number is hard to read; it may be "7"
* 1 . .  # Second
* 7  # Third
"""


@pytest.fixture(scope="module")
def running_studio(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("home") / "puzzles", "tests.studio.stand_in_scanner").start()
    yield studio
    studio.stop()


def scan(studio, name, content):
    return studio.request("POST", f"{studio.path}scan?name={name}&size={len(content)}", content)


def test_dropped_pictures_are_checked_place_by_place(user, tmp_path):
    for name in ("garden.png", "more.heic"):
        (tmp_path / name).write_bytes(PIXEL)
    user.visit().drops(".home", tmp_path / "garden.png", tmp_path / "more.heic")
    user.sees("3 places to check")
    expect(user.page.locator(".sheets > svg").nth(1).locator("polygon.open")).to_have_count(3)
    expect(user.page.locator(".row").nth(1).locator(".cell").nth(2)).to_contain_class("doubted")

    user.button("It is 1").click()
    user.sees("2 places to check")
    assert user.saved(lambda puzzle: puzzle.rows[1].cells[2].number == 1).rows[1].cells[2].marked
    user.button("Undo").click()
    user.sees("3 places to check")
    user.button("It is 1").click()
    user.button("A word starts here").click()
    user.saved(lambda puzzle: puzzle.rows[2].breaks == (1,))

    other = user.opens_another_tab("puzzle/garden.txt")
    other.sees("One place may be misread")
    other.button("Check what was read").click()
    expect(other.page.locator("polygon.open")).to_have_count(1)
    other.button("It is right").click()
    user.sees("Nothing is unsure")
    expect(user.page.locator("polygon.open, .doubted")).to_have_count(0)
    address = user.page.locator(".sheets image").first.get_attribute("href")
    assert user.studio.request("GET", user.studio.path + address).body == PIXEL
    assert user.studio.request("GET", f"/{address}").status == 403


def test_a_pasted_picture_is_in_doubt_in_dutch_too_and_any_cell_can_be_corrected(user):
    user.visit("paper").changes_screen(lambda: user.page.evaluate(PASTE))
    user.cell(2, 3).click()
    user.page.locator(".cell-form input").fill("*9=a")
    user.button("Correct it").click()
    user.sees("2 places to check")
    assert user.saved(lambda puzzle: puzzle.rows[1].cells[2].number == 9).rows[1].cells[2].given == "a"
    user.switches_to("nl")
    expect(user.page.locator(".questions li").last).to_contain_text("nieuw woord")


def test_cancelling_ends_the_reading_and_leaves_no_puzzle(user, tmp_path):
    (tmp_path / "slow.png").write_text(str(note := tmp_path / "process"))
    user.visit().page.locator(".welcome input").set_input_files(tmp_path / "slow.png")
    user.sees("Reading the picture")
    process = int(user.waits_until(lambda: note.exists() and note.read_text()))
    user.button("Cancel").click()
    user.sees("Cancelled.")

    def has_ended():
        try:
            return os.kill(process, 0)
        except ProcessLookupError:
            return True

    user.waits_until(has_ended)
    assert user.studio.names == ["clues.csv"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.gif", b"GIF89a", "a.gif: this is no JPEG, PNG, HEIC or PDF"),
        ("a.png", PIXEL, "no grid of boxes" if scanner.is_installed() else "filippine[scan]"),
        ("fatal.png", PIXEL, "fatal.png: the reading broke off"),
    ],
    ids=["no picture", "no grid or no extra", "the reader dies"],
)
def test_a_refusal_leaves_nothing_behind(studio, name, content, cause):
    reply = scan(studio, name, content)
    assert (reply.status, cause in reply.message) == (422, True), reply.message
    assert [path.name for path in studio.folder.iterdir()] == ["clues.csv"]


def test_a_picture_needs_the_token_and_its_stated_size(studio):
    assert studio.request("POST", "/scan?name=garden.png&size=1", b"x").status == 403
    assert studio.request("POST", f"{studio.path}scan?name=garden.png&size=2", b"x").status == 422


def test_a_puzzle_outlasts_its_picture(studio):
    read = scan(studio, "garden.png", PIXEL).json
    shutil.rmtree(studio.folder / ".filippine")
    assert "is not in this folder" in studio.attempt("pictures", key=read["puzzle"]["picture"]).message
    assert studio.attempt("pictures", key="../../clues").status == 422
    assert len(studio.call("read", text=read["text"])["puzzle"]["unsure"]) == 3


def test_a_doubt_stays_with_its_row_and_goes_with_it(studio):
    first, second, third = studio.call("read", text=TWO_DOUBTS)["puzzle"]["paperRows"]

    def places(*rows):
        puzzle = studio.call("transcribe", text=TWO_DOUBTS, rows=rows)["puzzle"]
        return [(each["row"], each["cell"]) for each in puzzle["unsure"]]

    assert places(first, {**first, "length": "9"}, second, third) == [(1, None), (3, 2)]
    assert places(first, third) == [(1, None)]


def test_a_mended_cell_takes_the_letter_of_its_new_number_and_the_phrase_waits(studio):
    text = "phrase: . .\n*1. = cat\n*2 = ox\n"
    mended = studio.call("mend_cell", text=text, row=1, cell=2, reading="2")
    assert mended["puzzle"]["letters"] == [["C", "X", "T"], ["O", "X"]]
    unmarked = studio.call("mend_cell", text=text, row=1, cell=1, reading=".")
    assert (unmarked["puzzle"]["letters"][0], unmarked["puzzle"]["phraseIsWaiting"]) == (list("CAT"), True)
    marked = studio.call("mend_cell", text=unmarked["text"], row=1, cell=3, reading="*")
    assert "phrase: . ." in marked["text"]
    assert "no cell 9" in studio.attempt("mend_cell", text=text, row=1, cell=9, reading="2").message
