"""What is in view, on screens and on paper."""

import io
from dataclasses import replace

import pypdf
import pytest

from filippine.render.labels import page_labels
from filippine.spelling.profiles import language_codes
from tests.render.page.support import GARDEN, GARDEN_ANSWERS, faults_by_axe, in_view, puzzle_of

LONG_CLUE = "A clue that goes on and on, as cryptic ones do, over three whole lines of a narrow screen"
LONG = [
    *(f".*... # {LONG_CLUE if row % 2 else 'Short'}" for row in range(35)),
    "answers: " + ",".join(["horse"] * 35),
]
WIDE = ["*" + "." * 17 + f" # {LONG_CLUE}"] * 20


def sees_cell_and_clue(player):
    return in_view(player, ".cell.in-hand") and in_view(player, ".prompt p")


def printed_text(player):
    pages = pypdf.PdfReader(io.BytesIO(player.page.pdf())).pages
    return "".join("".join(page.extract_text() for page in pages).split())


def test_a_long_puzzle_keeps_buttons_and_results_in_view(phone):
    phone.open(["reuse: allowed", *LONG])
    assert in_view(phone, "#check")
    phone.keyboard.insert_text("house" + "horse" * 34)
    assert in_view(phone, "#status")
    assert sees_cell_and_clue(phone)
    phone.tap(phone.button("Check"))
    assert phone.focus == "Row 1, cell 3/5"
    assert sees_cell_and_clue(phone)
    phone.button("R").tap()
    assert phone.status.startswith("Solved!")
    assert in_view(phone, "#status")


@pytest.mark.parametrize(
    ("width", "height", "zoom", "lang"),
    [
        (375, 667, 1, "en"),
        (375, 667, 1, "he"),
        (375, 667, 2.5, "en"),
        (375, 667, 2.5, "he"),
        (667, 340, 1, "en"),
    ],
)
def test_the_cell_in_hand_and_its_clue_stay_in_view(phone, width, height, zoom, lang):
    phone.page.set_viewport_size({"width": width, "height": height})
    phone.open([f"lang: {lang}", *WIDE])
    phone.devtools("Emulation.setPageScaleFactor", pageScaleFactor=zoom)
    for key in ["End", "Shift+Enter", "End", "ArrowUp", "Enter", "Enter"]:
        phone.press(key)
        assert sees_cell_and_clue(phone), key
    assert phone.page.evaluate("visualViewport.scale") == zoom
    phone.devtools("Emulation.setPageScaleFactor", pageScaleFactor=1)


def test_a_keyboard_that_comes_up_does_not_hide_the_cell(phone):
    phone.tap(phone.open(WIDE).button("Use the device's keyboard"))
    phone.press("Shift+Enter")
    assert sees_cell_and_clue(phone)
    phone.page.set_viewport_size({"width": 390, "height": 420})
    assert sees_cell_and_clue(phone)


def test_a_desktop_zoomed_to_400_percent_still_plays(desktop):
    desktop.page.set_viewport_size({"width": 320, "height": 230})
    desktop.open(WIDE).press("Shift+Enter", "End")
    assert sees_cell_and_clue(desktop)


def test_hidden_columns_have_a_cue(phone):
    def cues():
        assert in_view(phone, ".cell.in-hand")
        return phone.page.locator("#grid").evaluate(
            "grid => ['::before', '::after'].map(edge => getComputedStyle(grid, edge).content !== 'none')"
        )

    phone.open(GARDEN)
    phone.waits_until(lambda: cues() == [False, False])
    phone.open(WIDE)
    phone.waits_until(lambda: cues() == [False, True])
    phone.press("End")
    phone.waits_until(lambda: cues() == [True, False])


def test_no_language_overflows_a_small_phone(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    for lang in language_codes():
        if lang == "en" or page_labels(lang) != page_labels("en"):
            phone.open([f"lang: {lang}", *GARDEN])
            assert phone.page.evaluate("document.documentElement.scrollWidth") == 320, lang


def test_a_digraph_fits_its_cell_and_its_key(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open(["lang: cs", "digraphs: ch, dzs", "." * 12]).type("chdzs")
    assert phone.cells[0][:2] == ["CH", "DZS"]
    for letter in phone.page.locator(".letter:not(:empty)").all():
        box = letter.bounding_box()
        assert max(box["width"], box["height"]) <= letter.locator("..").bounding_box()["width"]
    assert phone.button("CH").evaluate("key => key.scrollHeight <= key.clientHeight")


def test_the_word_bank_is_in_view_in_every_row(phone):
    phone.page.set_viewport_size({"width": 375, "height": 667})
    phone.open(["reuse: allowed", *LONG], word_bank=GARDEN_ANSWERS.split() * 2)
    for key in ["Home", "Shift+Enter"]:
        phone.press(key)
        assert in_view(phone, "#word-bank")
        assert sees_cell_and_clue(phone)
    assert phone.page.locator("#word-bank").evaluate("bank => bank.scrollHeight <= bank.clientHeight")


def test_a_number_stays_clear_of_its_letter_in_the_smallest_cell(phone):
    phone.open(["[28][188]" + "." * 18]).type("mw")
    for cell in phone.page.locator("#grid .cell").all()[:2]:
        number, letter = (cell.locator(part).bounding_box() for part in ("small", ".letter"))
        # Digits and capitals leave a fifth of their lines empty.
        assert number["y"] + number["height"] * 0.8 <= letter["y"]
        assert number["width"] < cell.bounding_box()["width"]


def test_a_sentence_keeps_its_spaces_and_wraps(phone):
    phrase = "..... ..... ..... .................... 40!"
    phone.open(puzzle_of(["reuse: allowed", *LONG], phrase=phrase)).keyboard.insert_text("horse" * 35)
    assert phone.status == "Solved! " + phrase.replace(".", "O")
    assert phone.page.locator("#secret .word").count() == 5
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


def test_right_to_left_with_final_letters(desktop):
    desktop.open(puzzle_of(["lang: he", "****", "***.", "answers: שלום, מים!"], phrase="...., ..."))
    assert desktop.cell(1, 1).bounding_box()["x"] > desktop.cell(1, 2).bounding_box()["x"]
    desktop.press("ArrowLeft")
    desktop.type("לום\nמים")
    assert desktop.rows == [".לומ", "מימ."]
    assert desktop.page.get_by_role("img").get_attribute("aria-label") == "·לום, מים"


def test_printing_gives_the_letters_or_a_blank_sheet(desktop):
    desktop.open(["z*.. # Clue"], word_bank=["banked"]).type("zqxv")
    desktop.page.evaluate("() => { window.print = () => (window.printed = true) }")
    assert set("ZQXV") <= set(printed_text(desktop))
    desktop.button("Print blank").click()
    assert desktop.page.evaluate("printed")
    blank = printed_text(desktop)
    assert set("ZQXV") & set(blank) == {"Z"}
    assert "Clue" in blank
    assert "banked" in blank
    # The browser's own Print follows no button of ours.
    assert set("ZQXV") <= set(printed_text(desktop))
    desktop.button("Print blank").click()
    desktop.button("Print").click()
    assert set("ZQXV") <= set(printed_text(desktop))


def test_paper_has_wide_rows_whole_and_a_marked_secret_in_any_theme(desktop):
    desktop.page.emulate_media(media="print", color_scheme="dark")
    desktop.page.set_viewport_size({"width": 680, "height": 960})
    desktop.open(["*" + "." * 39])
    last = desktop.page.locator("#grid .cell").last.bounding_box()
    assert last["x"] + last["width"] <= 680
    styles = desktop.page.locator("#grid .cell").evaluate_all(
        "cells => cells.map(cell => getComputedStyle(cell)).map(its => [its.outlineStyle, its.background])"
    )
    assert [outline for outline, _ in styles[:2]] == ["solid", "none"]
    assert styles[1][1].startswith("rgb(255, 255, 255)")


def test_the_theme_follows_the_system(desktop):
    def brightness():
        colour = desktop.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return max(map(int, colour.removeprefix("rgb(").removesuffix(")").split(",")))

    desktop.open(GARDEN)
    assert brightness() > 200
    desktop.page.emulate_media(color_scheme="dark")
    desktop.waits_until(lambda: brightness() < 50)


@pytest.mark.browser
@pytest.mark.parametrize(("screen", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_axe_finds_no_fault(request, screen, theme):
    player = request.getfixturevalue(screen)
    player.page.emulate_media(color_scheme=theme)
    player.open(replace(puzzle_of(GARDEN), author="Ann", note="A note"), word_bank=["badger", "owl"])
    player.keyboard.insert_text("badgersxaik")
    player.button("Check").click()
    assert faults_by_axe(player) == []
    player.press("Shift+Enter")
    player.type(GARDEN_ANSWERS)
    assert player.status == "Solved! GARDEN"
    assert faults_by_axe(player) == []
