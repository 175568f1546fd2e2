"""Keys, touches and buttons. The rules of typing have their own tests in `../browser`."""

from pathlib import Path

import pytest

import filippine
from tests.render.page.support import GARDEN, GARDEN_ANSWERS, puzzle_of

DUTCH = ["lang: nl", "[*1][2]", "k[3]*[2]", ".*...", "[3]*[1]", "answers: ijs, kaas, bijou, abij"]


def test_backspace_takes_the_typo_and_no_right_letter(desktop):
    desktop.open(GARDEN).type("badgersnaik")
    desktop.press("Backspace")
    assert desktop.rows[:3] == ["BADGER", "SNAI.", "A...N"]


def test_a_word_stays_in_its_row_and_in_place(desktop):
    desktop.open([".a..", "...", "..."]).type("coats")
    assert desktop.rows == ["CAAT", "...", "..."]
    assert desktop.page.locator(".surplus:visible").all_inner_texts() == ["S"]
    desktop.type("\nowl")
    assert desktop.rows == ["CAAT", "OWL", "..."]


def test_keys_move_the_focus(desktop):
    desktop.open(GARDEN)
    for key, name in [
        ("ArrowDown", "Row 2, cell 1/5"),
        ("ArrowRight", "Row 2, cell 2/5, number 5"),
        ("ArrowUp", "Row 1, cell 3/6, number 2"),
        ("End", "Row 1, cell 6/6"),
        ("Home", "Row 1, cell 1/6"),
        ("Shift+Enter", "Row 6, cell 1/6, number 5, Secret"),
        ("ArrowLeft", "Row 5, cell 9/9, number 5"),
        ("Tab", "Previous row"),
        ("Shift+Tab", "Row 5, cell 9/9, number 5"),
    ]:
        desktop.press(key)
        assert desktop.focus == name


def test_clicks_move_the_focus_and_show_the_twins(desktop):
    desktop.open(GARDEN).cell(3, 1).click()
    assert desktop.page.locator("#grid .twin").all_inner_texts() == ["1", "1", "1"]
    desktop.page.get_by_text("Prickly visitor").click()
    assert desktop.focus == "Row 4, cell 1/8"
    desktop.page.locator("#secret .cell").last.click()
    assert desktop.focus == "Row 6, cell 1/6, number 5, Secret"
    assert desktop.page.inner_text(".prompt p") == "6 It stings (6)"


def test_undo_and_redo(desktop):
    desktop.open(GARDEN).type("bad")
    desktop.press("Control+z", "Control+z", "Control+Shift+Z")
    assert desktop.rows[0] == "BA...."
    desktop.press("Control+y")
    assert desktop.button("Redo").is_disabled()
    desktop.start_over()
    assert desktop.rows[0] == "......"
    desktop.button("Undo").click()
    assert desktop.rows[0] == "BAD..."


def test_check_and_reveal_keep_to_the_row_that_was_typed(desktop):
    desktop.open(GARDEN).type("banner")
    desktop.button("Check").click()
    assert (desktop.status, desktop.focus) == ("Wrong letters: 7", "Row 1, cell 3/6, number 2")
    assert desktop.page.locator("[aria-invalid=true]").count() == 7
    desktop.button("Reveal letter").dblclick()
    assert desktop.rows[0] == "BADNER"
    desktop.button("Reveal row").dblclick()
    assert (desktop.rows[:2], desktop.status) == (["BADGER", "..A.."], "Row 1: BADGER")
    desktop.button("Check").click()
    assert desktop.status == "No wrong letters so far."


def test_a_full_grid_gets_a_message_and_typing_goes_on_after_a_check(desktop):
    desktop.open(GARDEN).type(GARDEN_ANSWERS.replace("snail", "snaik"))
    assert desktop.status == "The grid is full, but not every letter is right."
    desktop.button("Check").click()
    desktop.type("l")
    assert desktop.status == "Solved! GARDEN"


def test_starting_over_asks_first(desktop):
    asked = []
    desktop.open(GARDEN).type("bad")
    desktop.page.once("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
    desktop.button("Start over").click()
    assert (asked, desktop.rows[0]) == (["Erase all your letters?"], "BAD...")


def test_given_letters_are_explained_and_may_be_skipped(desktop):
    assert "given" not in desktop.open(GARDEN).page.inner_text(".notes")
    desktop.open(["w....."]).type("indow")
    assert desktop.rows == ["WINDOW"]
    assert "Letters on grey are given" in desktop.page.inner_text(".notes")
    assert desktop.page.locator(".fixed").all_inner_texts() == ["W"]


@pytest.mark.parametrize(
    ("puzzle", "sentence"),
    [(DUTCH, "IJ"), (["lang: de", "....", "answers: Tür"], "Ü\u00a0=\u00a0UE")],
)
@pytest.mark.parametrize("reveal", [True, False])
def test_the_page_says_how_letters_are_spelled(desktop, puzzle, sentence, reveal):
    assert sentence in desktop.open(puzzle, reveal=reveal).page.inner_text(".notes")


def test_the_enter_with_which_safari_ends_a_composed_word_stays_in_the_row(desktop):
    desktop.open(GARDEN).type("ba")
    desktop.devtools("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", windowsVirtualKeyCode=229)
    assert desktop.focus == "Row 1, cell 3/6, number 2"


def test_a_page_in_a_folder_links_to_its_index(desktop):
    assert desktop.open(GARDEN).page.get_by_role("link").count() == 0
    filippine.export([puzzle_of(GARDEN)], "site/")
    desktop.page.goto(Path("site/puzzle-out-of-doors.html").resolve().as_uri())
    desktop.page.get_by_role("link", name="Puzzles").press("Enter")
    desktop.page.wait_for_url("**/site/index.html")


def test_a_word_of_the_bank_is_tapped_into_the_row_if_it_fits(phone):
    phone.open(["...", "d..", "1.1"], word_bank=["cat", "dog", "goat"])
    phone.tap(phone.button("cat"))
    assert (phone.rows[0], phone.status) == ("CAT", "")
    for row, word in [(1, "goat"), (2, "cat"), (3, "dog")]:
        phone.tap(phone.cell(row, 2))
        phone.tap(phone.button(word))
        assert (phone.rows, phone.status) == (["CAT", "D..", "..."], "That word does not fit here.")
    phone.tap(phone.button("Undo"))
    assert phone.rows[0] == "..."


def test_typing_goes_on_after_a_click_beside_the_grid(desktop):
    desktop.open(GARDEN).page.click("h1")
    desktop.type("bax")
    for key in ["Backspace", "Enter", "s", "x", "Control+z"]:
        desktop.page.click("h1")
        desktop.press(key)
    assert desktop.rows[:2] == ["BA....", "S.A.."]


def test_only_the_buttons_that_can_work_are_there(desktop, run, write):
    def buttons():
        return desktop.page.locator(".tools button:visible").all_inner_texts()[2:]

    write("garden.txt", "\n".join(GARDEN))
    assert run("export", "garden.txt", "-o", "puzzle.html", "--no-reveal").status == 0
    desktop.page.goto(Path("puzzle.html").resolve().as_uri())
    assert buttons() == ["Check"]
    desktop.open(["..."]).type("cat")
    assert (buttons(), desktop.status) == ([], "The grid is full.")


def test_the_word_bank_strikes_out_a_word_for_each_row(desktop):
    desktop.open(["lang: nl", "..", "..", "...."], word_bank=["café", "ijs", "ijs", "op"])
    desktop.type("ijs\nxx\ncafe")
    assert desktop.page.locator("#word-bank .used").all_inner_texts() == ["café", "ijs"]


@pytest.mark.parametrize(
    ("puzzle", "keys", "rows"),
    [
        (DUTCH, "ijs\nkáas\nbijou\nabĳ", ["[IJ]S", "KAAS", "BIJOU", "AB[IJ]"]),
        (["lang: nl", "....", "..."], "mooijas", ["MOOI", "JAS"]),
        (["lang: nl", "....", "...", "answers: taxi, jas"], "taxijas", ["TAXI", "JAS"]),
        (["lang: de", "......"], "ẞ?ßÄ", ["SSSSAE"]),
        (["...."], "ẞ?ß!é", ["ßßÉ."]),
        (["lang: tr", "...."], "ıiIİ", ["IİIİ"]),
        (["lang: el", "..."], "άςΐ", ["ΑΣΙ"]),
        (["lang: he", "...."], "שָׁלוֹם", ["שלומ"]),
        (["lang: he", "....", "answers: צה״ל"], 'צה"ל', ["צה״ל"]),
        (["lang: hi", "...", "answers: किताब"], "किताब", ["[कि][ता]ब"]),
        (["....", "answers: AT&T"], "a1t&t", ["AT&T"]),
        (["......"], "at&t's?4", ["AT&TS4"]),
    ],
)
def test_letters_are_spelled_by_the_rules(desktop, puzzle, keys, rows):
    desktop.open(puzzle).type(keys)
    assert desktop.rows == rows


def test_pasted_lines_are_rows_and_one_step(desktop):
    desktop.open(GARDEN).page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
            document.activeElement.dispatchEvent(paste);
        }""",
        "Badger\r\nsnail\r\n",
    )
    assert desktop.rows[:2] == ["BADGER", "SNAIL"]
    desktop.press("Control+z")
    assert desktop.rows[:2] == ["......", "....."]


def test_our_keyboard_plays_by_touch_alone(phone):
    phone.open(DUTCH)
    assert phone.cell(1, 1).get_attribute("inputmode") == "none"
    for key in ["IJ", "X", "Wissen", "S", "Volgende rij", "K", "A", "A"]:
        phone.page.locator("#keyboard").get_by_role("button", name=key, exact=True).tap()
    phone.tap(phone.cell(4, 2))
    phone.button("B").tap()
    assert phone.rows == ["[IJ]S", "KAAS", ".....", "AB[IJ]"]


def test_two_thumbs_may_overlap(phone):
    phone.open(GARDEN)
    boxes = [phone.button(key).bounding_box() for key in "BA"]
    thumbs = [{"x": box["x"] + 9, "y": box["y"] + 9, "id": at} for at, box in enumerate(boxes)]
    touch = phone.page.context.new_cdp_session(phone.page)
    for kind, points in [("touchStart", thumbs[:1]), ("touchStart", thumbs), ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.waits_until(lambda: phone.rows[0] == "BA....")


def test_the_keyboard_of_the_device_is_on_offer(phone):
    phone.tap(phone.open(GARDEN).button("Use the device's keyboard"))
    assert phone.page.locator("#keyboard").is_hidden()
    assert phone.page.evaluate("document.activeElement.inputMode") == "text"
    phone.open(["lang: hi", "..."])
    assert phone.page.locator("#keyboard").is_hidden()
    assert phone.page.evaluate("document.activeElement.inputMode") == "text"


def test_text_without_key_events_goes_on_over_a_given_letter(phone):
    phone.open([".a..", "..."])
    for text in ["c", "a", "rx"]:
        phone.keyboard.insert_text(text)
    assert phone.rows[0] == "CARX"
    phone.page.evaluate(
        """document.activeElement.dispatchEvent(
            new InputEvent("beforeinput", { inputType: "deleteContentBackward", bubbles: true }))"""
    )
    assert phone.rows[0] == "CAR."


def test_a_composed_word_has_a_letter_a_cell_as_it_grows(phone):
    phone.open(GARDEN).compose("b", "ba", "bax")
    assert phone.rows[0] == "BAX..."
    # Moving the focus would make a real keyboard break the word off.
    assert phone.focus == "Row 1, cell 1/6"
    phone.compose("ba")
    assert phone.rows[0] == "BA...."
    phone.keyboard.insert_text("badger")
    phone.press("Enter")
    phone.compose("s", "sn")
    assert phone.rows[:2] == ["BADGER", "SNA.."]


def test_a_tap_ends_a_composed_word_and_keeps_it(phone):
    phone.open(GARDEN).compose("b", "ba", "bad")
    phone.tap(phone.cell(2, 1))
    phone.compose("s")
    phone.tap(phone.button("Check"))
    phone.compose("n")
    assert phone.rows[:2] == ["BAD...", "SNA.."]
    assert phone.cell(1, 1).input_value() == "B"


def test_text_stays_text(desktop):
    markup = "</title></li><img src=x>$script &amp;"
    puzzle = puzzle_of([f"*. # {markup}"], title=markup, author=markup, note=markup, phrase=f". {markup}")
    desktop.open(puzzle, word_bank=[markup])
    assert desktop.page.title() == markup
    places = "h1, .author, .notes p:first-child, #clues bdi, #clue-in-hand, #word-bank li"
    assert desktop.page.locator(places).all_inner_texts() == [markup] * 6
    assert desktop.page.locator("#secret .printed").all_inner_texts() == markup.split()
