"""Play the HTML page in headless Chromium."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import filippine
from tests.support import lines

PUZZLE = lines(
    "title: <script>alert(1)</script>",
    "lang: nl",
    "  [*1][2]      # #panic()",
    "k[3]*[2]       # ışığı",
    " .*...         # </li><img src=x>",
    "[3]*[1]",
    "answers: ijs, kaas, bijou, abij",
)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if program is None:
        (pytest.fail if os.environ.get("FILIPPINE_REQUIRE_BROWSER") else pytest.skip)(
            "Chromium is not installed"
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def play(browser):
    """Opens a puzzle on a phone-sized screen. No script error or request may occur."""
    context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.endswith("p.html") or faults.append(request.url))

    def play(puzzle):
        filippine.export(puzzle, "p.html")
        page.goto(Path("p.html").resolve().as_uri())
        page.tap("#cell-1-1")
        return page

    yield play
    context.close()
    assert not faults


def grid(page):
    return page.eval_on_selector_all(
        ".row",
        "rows => rows.map(row => [...row.querySelectorAll('input')].map(i => i.value || '.').join(' '))",
    )


def test_playing_to_the_end(play):
    page = play(PUZZLE)
    page.keyboard.type("ijs")
    assert grid(page) == ["IJ S", "K . . S", ". . . . .", ". . IJ"]
    page.keyboard.type("káas")
    page.reload()
    assert grid(page) == ["IJ S", "K A A S", ". . . . .", "A . IJ"]
    assert page.get_by_role("status").inner_text() == ""
    page.tap("#cell-3-1")
    page.keyboard.type("bijouab")
    assert grid(page)[2:] == ["B I J O U", "A B IJ"]
    assert page.get_by_role("status").inner_text() == "Opgelost! IJAIB"


def test_keys_check_and_reveal(play):
    page = play(PUZZLE)
    visited = []
    for key in ["ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
        visited.append(page.evaluate("document.activeElement.id").removeprefix("cell-"))
    assert visited == ["2-3", "2-4", "3-3", "3-2", "2-3", "3-1"]
    page.keyboard.type("bxz")
    page.keyboard.press("Backspace")
    page.get_by_role("button", name="Controleer").click()
    assert page.locator("[aria-invalid]").evaluate_all("cells => cells.map(cell => cell.value)") == ["X"]
    page.get_by_role("button", name="Toon rij").click()
    assert grid(page)[2] == "B I J O U"
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Opnieuw").click()
    assert grid(page)[1:3] == ["K . . .", ". . . . ."]


def test_text_stays_text_and_cells_have_names(play):
    page = play(PUZZLE)
    assert page.title() == page.inner_text("h1") == "<script>alert(1)</script>"
    assert page.locator("#clues bdi").all_inner_texts() == ["#panic()", "ışığı", "</li><img src=x>"]
    assert page.get_by_role("textbox", name="Rij 1, vakje 1/2, cijfer 1, Oplossing").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_right_to_left(play):
    page = play(["lang: he", "*...", "answers: שלום"])
    assert page.locator("#cell-1-1").bounding_box()["x"] > page.locator("#cell-1-2").bounding_box()["x"]
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("לום")
    assert grid(page) == [". ל ו מ"]
