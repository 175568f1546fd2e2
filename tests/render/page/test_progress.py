"""Saved progress: which pages share it, and which do not."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import filippine
from filippine.render.page import render
from tests.render.page.support import GARDEN, GARDEN_ANSWERS, MENDED, Player, puzzle_of, serve

either_kind = pytest.mark.parametrize("reveal", [True, False], ids=["with reveal", "without"])


def with_new_clues(rows):
    return [line.replace("# ", "# New: ") if at in rows else line for at, line in enumerate(GARDEN)]


def test_what_is_stored_never_changes(browser):
    with browser.new_page() as page:
        serve(page, render(puzzle_of(["title: Pets", "1.1 # Young dog", "answers: pup"])))
        page.goto("http://school.test/pets.html")
        Player(page).type("p")
        record = "filippine:page:5470296b9ea2:4b160e3f99e8"
        assert Player(page).storage == {record: '["93fcf7003574"]', f"{record}/0": "P"}


@either_kind
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (GARDEN, MENDED),
        (GARDEN, with_new_clues([1, 2])),
        (GARDEN, ["author: Ann", "note: Have fun", *GARDEN]),
        (GARDEN[:-1], MENDED[:-1]),
        (GARDEN[:-1], MENDED),
    ],
    ids=["a clue", "two clues", "author and note", "without answers", "answers added"],
)
def test_progress_survives_a_new_export(desktop, first, second, reveal):
    desktop.open(first, reveal=reveal).type("badger\nsn")
    assert desktop.open(second, reveal=reveal).rows[:2] == ["BADGER", "SNA.."]
    assert desktop.focus == "Row 2, cell 1/5"


def test_progress_survives_one_mend_after_another(desktop):
    desktop.open(GARDEN).type("badger")
    for last in range(1, 7):
        assert desktop.open(with_new_clues(range(1, last + 1))).rows[0] == "BADGER"


@pytest.mark.parametrize("name", ["moved/puzzle.html", "puzzle (1).html"])
def test_progress_follows_a_file_that_is_moved_or_downloaded_again(desktop, name):
    desktop.open(GARDEN).type("badger")
    assert desktop.open(MENDED, name).rows[0] == "BADGER"


@either_kind
@pytest.mark.parametrize(
    ("test", "options"),
    [
        (["title: Test", *GARDEN[1:]], {}),
        (with_new_clues([1, 2, 3]), {}),
        ([line.split("#")[0] for line in GARDEN], {}),
        ([line.replace("[5]", ".").replace("[*5]", "*") for line in GARDEN], {}),
        ([line.replace("..*[5]", "c.*[5]") for line in GARDEN], {}),
        (GARDEN[:-1], {}),
        (GARDEN, {"name": "test.html"}),
        (GARDEN, {"word_bank": GARDEN_ANSWERS.split()}),
    ],
    ids=["title", "clues", "no clues", "numbers", "given letter", "no answers", "file name", "word bank"],
)
def test_a_test_and_its_practice_page_keep_their_own_letters(desktop, test, options, reveal):
    desktop.open(GARDEN, reveal=reveal).type(GARDEN_ANSWERS)
    assert desktop.open(test, reveal=reveal, **options).rows[0] == "......"
    desktop.type("x")
    assert desktop.open(GARDEN, reveal=reveal).status == "Solved! GARDEN"
    assert desktop.open(test, reveal=reveal, **options).rows[0] == "X....."


def test_leaving_out_reveal_makes_another_page(desktop):
    desktop.open(GARDEN).type(GARDEN_ANSWERS)
    assert desktop.open(GARDEN, reveal=False).rows[0] == "......"


def test_on_a_website_each_path_has_its_own_letters(browser):
    with browser.new_page() as page:
        serve(page, render(puzzle_of(GARDEN)))
        page.goto("http://school.test/practice/index.html")
        Player(page).type("badger")
        for path, row in [("test/index.html", "......"), ("practice/?from=mail", "BADGER")]:
            page.goto(f"http://school.test/{path}")
            assert Player(page).rows[0] == row


def test_even_equal_versions_of_a_class_set_are_apart(desktop):
    filippine.export([puzzle_of(GARDEN)] * 2, "set/", sheet=filippine.SheetOptions(class_set=True))
    for version in (1, 2):
        desktop.page.goto(Path(f"set/puzzle-{version}.html").resolve().as_uri())
        assert desktop.rows[0] == "......"
        desktop.type("badger")


def test_puzzles_of_one_shape_keep_their_own_progress(desktop):
    desktop.open(["...", "answers: cat"]).type("ca")
    assert desktop.open(["...", "answers: dog"]).rows == ["..."]
    desktop.open(["..."], word_bank=["cat"]).type("ca")
    assert desktop.open(["..."], word_bank=["dog"]).rows == ["..."]


@pytest.mark.parametrize("second", [GARDEN, MENDED], ids=["same", "mended meanwhile"])
def test_two_tabs_keep_in_step(desktop, second):
    desktop.open(GARDEN)
    with desktop.page.context.new_page() as tab:
        other = Player(tab).open(second)
        desktop.type("badger")
        expect(other.cell(1, 6)).to_have_value("R")
        other.button("Check").click()
        other.type("\nsnail")
        expect(desktop.cell(2, 5)).to_have_value("L")
        tab.reload()
        other.waits_until(lambda: other.rows[:2] == ["BADGER", "SNAIL"])


def test_a_tab_that_has_not_heard_of_a_change_does_not_overwrite_it(desktop):
    desktop.open(["...", "..."]).type("c")
    # From now on this tab reads what storage held at this moment.
    desktop.page.evaluate("old => { Storage.prototype.getItem = key => old[key] ?? null }", desktop.storage)
    with desktop.page.context.new_page() as tab:
        other = Player(tab).open(["...", "..."])
        other.type("\ndog")
        desktop.waits_until(lambda: "G" in desktop.storage.values())
    desktop.type("a")
    desktop.page.reload()
    assert desktop.rows == ["CA.", "DOG"]


def test_starting_over_can_be_undone_after_the_page_was_closed(desktop):
    desktop.open(GARDEN).type("badger")
    desktop.start_over()
    assert desktop.open(GARDEN).rows[0] == "......"
    desktop.button("Undo").click()
    assert desktop.rows[0] == desktop.open(GARDEN).rows[0] == "BADGER"
    assert desktop.button("Undo").is_disabled()


def test_starting_over_on_a_test_leaves_nothing_for_the_next_pupil(desktop):
    desktop.open(GARDEN, reveal=False).type("badger")
    desktop.start_over()
    assert desktop.open(GARDEN, reveal=False).button("Undo").is_disabled()
    assert len(desktop.storage) == 1


def test_the_page_plays_without_storage_and_says_so(browser):
    with browser.new_page() as page:
        page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
        player = Player(page).open(["...", "answers: cat"])
        player.type("cat")
        assert player.status == "Solved!"
        assert page.get_by_role("alert").inner_text() == "This browser is not saving your letters."


def test_letters_are_saved_once_a_full_storage_has_room_again(desktop):
    desktop.open(["..."]).page.evaluate(
        "() => { window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = null }"
    )
    desktop.type("ca")
    assert desktop.page.get_by_role("alert").is_visible()
    desktop.page.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    desktop.type("t")
    assert desktop.page.get_by_role("alert").is_hidden()
    assert desktop.open(["..."]).rows == ["CAT"]


@pytest.mark.parametrize(("fragment", "warns"), [("", True), ("#test-play", False)])
def test_a_sandboxed_page_warns_that_it_cannot_save_unless_it_is_a_test_play(desktop, fragment, warns):
    desktop.open(["..."], "inner.html")
    outer = Path("outer.html").resolve()
    outer.write_text(
        f'<iframe sandbox="allow-scripts" width="900" height="700" src="inner.html{fragment}"></iframe>'
    )
    desktop.page.goto(outer.as_uri())
    frame = desktop.page.frame_locator("iframe")
    frame.locator(".row").get_by_role("textbox").first.click()
    desktop.type("c")
    desktop.waits_until(lambda: frame.locator(".letter").first.inner_text() == "C")
    assert frame.get_by_role("alert").is_visible() == warns
