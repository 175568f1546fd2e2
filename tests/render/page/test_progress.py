"""Saved progress, also that of the pages of release 1.0."""

import json

import pytest
from playwright.sync_api import expect

from filippine.render.page.released import released_key
from filippine.render.page.storage_keys import storage_keys
from tests.render.page.support import GARDEN, Player, puzzle_of
from tests.support import ROOT

RELEASED = json.loads((ROOT / "tests" / "data" / "released-pages.json").read_text(encoding="utf-8"))
MENDED = [line.replace("Striped", "Stripy").replace("Out of doors", "Outside") for line in GARDEN]


def store(player, storage):
    player.open(["."]).page.evaluate("storage => Object.assign(localStorage, storage)", storage)


@pytest.mark.parametrize("lang", RELEASED["keys"])
def test_the_released_key_in_each_language(lang):
    assert released_key(puzzle_of([f"lang: {lang}", "*1.", ".*1"])) == RELEASED["keys"][lang]


@pytest.mark.parametrize("name", RELEASED["played"])
def test_progress_of_a_released_page_is_taken_over(desktop, name):
    played = RELEASED["played"][name]
    assert [released_key(puzzle_of(played["puzzle"]))] == list(played["storage"])
    store(desktop, played["storage"])
    assert [" ".join(row) for row in desktop.open(played["puzzle"]).cells] == played["rows"]


def test_our_own_keys_never_change():
    assert storage_keys(puzzle_of(GARDEN))["own"] == "filippine:letters:b6291b0439fb4a7f"
    assert storage_keys(puzzle_of(GARDEN[:-1]))["own"] == "filippine:letters:5139d15e3e5d5eb2"


def test_released_progress_survives_a_mended_clue_but_not_starting_over(desktop):
    store(desktop, RELEASED["played"]["english"]["storage"])
    assert desktop.open(MENDED).rows[:2] == ["BADGER", "SNAIK"]
    desktop.button("Start over").click()
    assert desktop.open(MENDED).rows[0] == "......"


def test_released_progress_stays_out_of_another_puzzle_of_its_size(desktop):
    store(desktop, RELEASED["played"]["english"]["storage"])
    other = ["." * 6, "." * 33, "answers: badger, " + "z" * 33]
    assert desktop.open(other).rows[0] == "......"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (GARDEN, MENDED),
        (GARDEN[:-1], MENDED[:-1]),
        (GARDEN[:-1], MENDED),
        (GARDEN, [line.replace("[5]", ".").replace("[*5]", "*") for line in GARDEN]),
    ],
    ids=["clue and title", "without answers", "answers added", "a number gone"],
)
def test_progress_survives_a_new_export(desktop, first, second):
    desktop.open(first).type("badger\nsn")
    assert desktop.open(second).rows[:2] == ["BADGER", "SNA.."]
    assert desktop.focus == "Row 2, cell 1/5"


def test_puzzles_of_one_shape_keep_their_own_progress(desktop):
    desktop.open(["...", "answers: cat"]).type("ca")
    assert desktop.open(["...", "answers: dog"]).rows == ["..."]


def test_two_tabs_keep_in_step(desktop):
    desktop.open(GARDEN)
    with desktop.page.context.new_page() as tab:
        other = Player(tab).open(GARDEN)
        desktop.type("badger")
        expect(other.cell(1, 6)).to_have_value("R")
        other.button("Check").click()
        other.type("\nsnail")
        expect(desktop.cell(2, 5)).to_have_value("L")
        tab.reload()
        other.waits_until(lambda: other.rows[:2] == ["BADGER", "SNAIL"])


def test_a_tab_that_missed_a_change_does_not_overwrite_it(desktop):
    desktop.open(["...", "..."]).type("c")
    # A tab is not told of what it stores itself.
    (key,) = desktop.page.evaluate("Object.keys(localStorage)")
    desktop.page.evaluate("key => { localStorage[key] = JSON.stringify(['C', '', '', ...'DOG']) }", key)
    desktop.type("at")
    desktop.page.reload()
    assert desktop.rows == ["CAT", "DOG"]


@pytest.mark.parametrize("stored", ["{", "null", '"ABC"', "[1, 2, 3]", '["A"]'])
def test_damaged_progress_is_passed_over(desktop, stored):
    store(desktop, {storage_keys(puzzle_of(["..."]))["own"]: stored})
    desktop.open(["..."]).type("c")
    assert desktop.open(["..."]).rows == ["C.."]


def test_the_page_plays_without_storage(browser):
    with browser.new_page() as page:
        page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
        player = Player(page).open(["...", "answers: cat"])
        player.type("cat")
        assert player.status == "Solved!"
