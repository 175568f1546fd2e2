"""A paper puzzle, from the keyboard to its solution."""

import re

import pytest
from playwright.sync_api import expect

import filippine
from tests.guessing.test_slips import SURE_ROWS, TABLE
from tests.studio.support import GARDEN_TEXT

UNSOLVED = GARDEN_TEXT.partition("answers:")[0]


def test_a_paper_puzzle_is_entered_by_keyboard_and_solved(user):
    user.visit("paper")
    expect(user.field("Row 1: Length")).to_be_focused()
    user.types("6\t4\t. 1\tStriped digger\n5\t9")
    user.sees("The secret is in cell 9, but the row has 5 cells")
    user.keyboard.press("Backspace")
    user.types("3\t. . 1\tCarries its house\n")
    user.drop_the_language()
    user.button("Start solving").click()
    user.button("Word lists…").click()
    user.field("clues.csv").check()
    user.button("Use these words").click()

    user.offer("badger").click()
    user.sees_word(2, "..A..")
    user.sees_verdict("unique")
    user.button("Fill it in").click()
    user.sees_verdict("proved")
    puzzle = user.saved(lambda puzzle: puzzle.rows[1].known, "puzzle.txt")
    assert [(row.known, row.clue) for row in puzzle.rows] == [
        ("badger", "Striped digger"),
        ("snail", "Carries its house"),
    ]
    assert puzzle.secret == ((0, 3), (1, 2))


def test_a_row_that_cannot_be_read_yet_is_not_lost(user):
    user.open_puzzle(UNSOLVED, tab="enter").field("Row 7: Clue").fill("No length yet")
    user.sees("The row needs a length")
    user.page.reload()
    expect(user.field("Row 7: Clue")).to_have_value("No length yet")
    user.field("Row 7: Length").fill("4")
    assert user.saved(lambda puzzle: len(puzzle.rows[6].cells) == 4).rows[6].clue == "No length yet"


def test_letters_are_kept_and_trouble_shows_on_their_row(user):
    user.open_puzzle(UNSOLVED).cell(1, 1).click()
    user.keyboard.type("badger\nx")
    user.sees_verdict("none")
    expect(user.tag(2)).to_have_text("nothing fits")
    expect(user.page.locator(".saving")).to_have_text("Saved")
    user.page.reload()
    user.sees_word(1, "BADGER")
    user.sees_word(2, "X.A..")


@pytest.mark.parametrize(
    ("rows", "standing", "unlisted"),
    [
        ("*1.\n*1..", "unique", []),
        ("*1. = cat\n*1..", "unique", []),
        ("*1. = cat\n*1.. = hare", "proved", []),
        ("*.. = cat\n*...", "follows", []),
        ("*.. = cat\n*... = hare", "solved", []),
        ("*1. = bat\n*1..", "follows", [1]),
        ("*1. = bat\n*1.. = hare", "full", [1]),
        ("*1. = dog\n*1.. = hire", "none", [2]),
    ],
)
def test_only_the_blank_grid_proves_a_solvers_letters(studio, rows, standing, unlisted):
    reply = studio.call("verdict", text=f"cat\ndog\nhare\n\n{rows}\n", seconds=8)
    assert (reply["standing"], reply["unlisted"]) == (standing, unlisted)


def test_a_clue_leads_to_its_row_and_a_changed_full_row_is_told(user):
    user.open_puzzle("*1.... = badger  # Digger\n*.1..  # Slow one\n").at_rest()
    user.page.locator(".clues").get_by_text("Slow one").click()
    user.keyboard.type("snoil")
    user.sees("That changed row 1 from BADGER to BODGER.")
    user.sees("No list has the words in rows 1 and 2.")
    expect(user.tag(2)).to_have_text("not listed")
    user.keyboard.press("Control+z")
    user.sees_word(1, "BADGER")
    expect(user.page.locator(".tag, .changed-rows p")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "bar"),
    [
        ("read: columns\n*..*\n*...*\n", "RSEL"),
        ("layout: vertical\n*...\n..*..\n", "RA"),
        ("secret: 2 1 2\n...1\n2....\n", "SES"),
        ("read: numbers\ncells: spaced\n*9 8 7 6\n*1 2 3 4 5\n", "SNAILEKARRS"),
    ],
    ids=["two columns", "vertical", "scattered", "double acrostic"],
)
def test_every_kind_is_solved_with_its_bars_on_a_phone(user, text, bar):
    user.page.set_viewport_size({"width": 390, "height": 720})
    user.open_puzzle(text, "rake\nsnail\n\n").at_rest().locator(".clues li").first.click()
    user.keyboard.type("rake\nsnail")
    expect(user.page.locator(".clue-in-hand")).to_have_attribute("data-standing", "Solved, and proved")
    expect(user.page.locator(".filippine-secret .letter")).to_have_text(list(bar))
    assert user.page.locator("main").evaluate("main => main.scrollWidth") == 390


def test_a_slip_is_shown_also_in_a_full_grid_and_mended_in_one_step(user):
    user.studio.write("clues.csv", TABLE)
    user.open_puzzle("\n".join([*SURE_ROWS, "6 5 4 3  # It bleats\n"])).button("Guess it all").click()
    user.sees("Row 5, cell 3: 2 instead of 4 would give GOAT")
    expect(user.page.locator(".row").nth(4).locator(".cell").nth(2)).to_contain_class("doubted")
    user.button("It is right").click()
    user.cell(1, 1).click()
    user.keyboard.type("cat\ndog")
    user.sees("No list has the word in row 5.")
    user.button("Look for a slip").click()
    user.button("Mend it").click()
    user.sees_word(5, "GOAT")
    user.sees_verdict("proved")
    user.keyboard.press("Control+z")
    assert user.saved(lambda puzzle: puzzle.rows[4].known == "godt").rows[4].cells[2].number == 4


@pytest.mark.parametrize(
    ("row", "change", "cell", "mended"),
    [
        ("  . . / * 1 ~ ab..", "insert", 2, ". . . / * 1 ~ a.b.."),
        ("  . . / * 1 ~ ab..", "insert", 5, "  . . / * 1 . ~ ab..."),
        (". . . / * 1 ~ abc..", "remove", 2, "  . . / * 1 ~ ac.."),
        ("  . . . * . 1 = godats", "remove", 3, "    . . * . 1 = goats"),
    ],
)
def test_a_mended_length_keeps_breaks_letters_and_the_column(studio, row, change, cell, mended):
    def rows(text):
        return filippine.read_puzzle(filippine.Text(text)).rows

    start = "cells: spaced\n. . . . * .\n"
    reply = studio.call("mend_slip", text=start + row, row=2, cell=cell, change=change, word="goats")
    assert rows(reply["text"]) == rows(start + mended)


def test_a_known_answer_in_the_file_fills_its_row_and_its_numbers(user):
    user.open_puzzle("*1. = cat\n.*1\n").sees_word(1, "CAT")
    user.sees_word(2, "..A")


def test_the_verdict_follows_a_list_that_is_changed_elsewhere(user):
    with user.page.expect_response("**/call/revision"):
        user.open_puzzle("*..\n").sees_verdict("unique")
    user.studio.write("clues.csv", "ivy\noak\n")
    user.sees_verdict("multiple")


def test_letters_move_along_with_their_rows_and_a_wrong_phrase_holds_the_form(user):
    user.open_puzzle("*..\n*.. = cat\n*...\n").cell(3, 1).click()
    user.keyboard.type("wo")
    user.button("Enter").click()
    user.field("Row 1: Length").press("Control+Enter")
    user.types("3\t1")
    assert [row.known for row in user.saved(lambda puzzle: len(puzzle.secret) == 4).rows] == [
        None,
        None,
        "cat",
        None,
    ]
    user.field("Word lengths of the secret").fill("1, 4")
    user.button("Start solving").click()
    user.sees("lengths add up to 5")
    user.field("Word lengths of the secret").fill("1, 3")
    user.button("Start solving").click()
    for row, letters in enumerate(["...", "...", "CAT", "WO.."], 1):
        expect(user.page.locator(".verdict")).to_be_visible()
        user.sees_word(row, letters)


def test_undo_takes_back_a_word_at_a_time(user):
    user.open_puzzle(UNSOLVED).cell(1, 1).click()
    user.keyboard.type("badger\nsnail")
    user.saved(lambda puzzle: puzzle.rows[1].known)
    user.keyboard.press("Control+z")
    user.sees_word(2, "..A..")
    assert user.saved(lambda puzzle: not puzzle.rows[1].known).rows[0].known == "badger"


def test_a_nudge_names_the_row_in_hand_and_a_guess_all_with_their_confidence(user):
    user.open_puzzle("*....  # Carries its house\n.*...  # Red-breasted singer\n").sees_verdict("multiple")
    for row, word in enumerate(["snail", "robin"], 1):
        user.cell(row, 2).click()
        user.button("Give me a nudge").click()
        user.sees(f"A guess for row {row}: {word}")
        expect(user.page.locator(".tag")).to_have_count(1)
    user.button("Guess it all").click()
    expect(user.tag(1)).to_have_text(re.compile(r"snail \d+%"))
    expect(user.tag(2)).to_have_text(re.compile(r"robin \d+%"))
    user.sees_word(1, ".....")
    user.button("Fill in all").click()
    assert [row.known for row in user.saved(lambda puzzle: puzzle.rows[1].known).rows] == ["snail", "robin"]


def test_rows_after_an_unreadable_one_outlast_a_visit_to_solve(user):
    user.visit("paper").drop_the_language()
    user.field("Row 1: Length").click()
    user.types('6\t4\t\tStriped digger\n5\t9\t. 1\tSays "slow" (5)\n5\t1\t\tFruit of the oak\n')
    user.sees("The secret is in cell 9")
    user.button("Solve").click()
    user.sees("One row cannot be read yet.")
    user.cell(1, 1).click()
    user.keyboard.type("badger")
    assert user.saved(lambda puzzle: puzzle.rows[0].known, "puzzle.txt").rows[2].clue == "Fruit of the oak"
    user.sees_it_saved()
    user.page.evaluate("localStorage.clear()")
    user.page.reload()
    user.button("Enter").click()
    user.sees("The secret is in cell 9")
    user.field("Row 2: Secret in cell").fill("2")
    rows = user.saved(lambda puzzle: len(puzzle.rows[1].cells) == 5, "puzzle.txt").rows
    assert (rows[0].known, rows[1].cells[1].number, rows[1].clue) == ("badger", 1, 'Says "slow" (5)')


@pytest.mark.parametrize("own_list", ["", "cat\ndog\nowl\n\n"])
@pytest.mark.parametrize("bad", [{0}, {1}, {2}, {0, 1, 2}])
def test_the_command_line_refuses_a_row_that_cannot_be_read_yet(studio, run, own_list, bad):
    rows = [
        {"length": "3", "cells": "", "secret": "9" if r in bad else "1", "clue": "A # b"} for r in range(3)
    ]
    edited = studio.call("transcribe", text=f"{own_list}title: Pets\nlist: clues.csv\n*..\n", rows=rows)
    assert [row["secret"] for row in edited["puzzle"]["paperRows"]] == [row["secret"] for row in rows]
    studio.write("a.txt", edited["text"])
    line = next(n for n, text in enumerate(edited["text"].splitlines(), 1) if "not read yet" in text)
    for command in (["check"], ["export", "-o", studio.folder / "a.html"]):
        status, _, err = run(*command, studio.folder / "a.txt")
        assert (status, f"a.txt, line {line}: this row is unfinished" in err) == (2, True)
    assert "cannot be read yet" in studio.attempt("export", text=edited["text"], format="ipuz").message
    assert studio.call("folder")["puzzles"][0]["title"] == "Pets"


def test_the_phrase_outlasts_retyping_the_secret_in_a_row(user):
    user.open_puzzle("phrase: ., ..!\n*..\n*..\n*..\n", tab="enter").field("Row 2: Secret in cell").clear()
    user.saved(lambda puzzle: len(puzzle.secret) == 2)
    user.sees_it_saved()
    user.page.reload()
    user.sees("They are kept until they do.")
    expect(user.field("Word lengths of the secret")).to_have_value("., ..!")
    user.field("Row 2: Secret in cell").fill("3")
    assert user.saved(lambda puzzle: len(puzzle.secret) == 3).phrase == "., ..!"
    assert "#" not in user.studio.read("garden.txt")


def test_two_tabs_merge_their_letters(user):
    other = user.open_puzzle("*..\n*..\n").opens_another_tab("puzzle/garden.txt")
    for tab in (user, other):
        tab.hears_of_no_change()
    for tab, row, cell, letter in [
        (user, 1, 1, "c"),
        (other, 2, 1, "d"),
        (user, 1, 2, "a"),
        (other, 1, 3, "t"),
    ]:
        tab.cell(row, cell).click()
        tab.keyboard.type(letter)
    expected = [["C", "A", "T"], ["D", "", ""]]
    user.saved(lambda puzzle: filippine.letters_in(puzzle) == expected)
    for tab in (user, other):
        tab.page.unroute("**/call/revision")
        tab.sees_word(1, "CAT")
        tab.sees_word(2, "D..")
        tab.sees_it_saved()


def test_letters_outlast_a_clue_that_is_mended_in_another_program(user):
    user.hears_of_no_change().open_puzzle("*....  # Slwo\n").cell(1, 1).click()
    user.keyboard.type("sn")
    user.saved(lambda puzzle: "n" in puzzle.rows[0].letters)
    user.studio.write("garden.txt", user.studio.read("garden.txt").replace("Slwo", "Slow"))
    user.keyboard.type("a")
    (row,) = user.saved(lambda puzzle: "a" in puzzle.rows[0].letters).rows
    assert (row.letters, row.clue) == (("s", "n", "a", None, None), "Slow")


@pytest.mark.parametrize(("row", "letters"), [("*..... = badger", "BADGER"), ("*..... ~ bad...", "BAD...")])
def test_letters_outlast_a_typo_in_their_row(user, row, letters):
    user.open_puzzle(f"{row}\n*..\n", tab="enter").field("Row 1: Length").fill("6x")
    user.button("Solve").click()
    user.sees("One row cannot be read yet.")
    user.sees_it_saved()
    user.page.reload()
    user.button("Enter").click()
    user.field("Row 1: Length").fill("6")
    user.button("Solve").click()
    user.sees_word(1, letters)


def clues_of(puzzle):
    return [row.clue for row in puzzle.rows]


def test_undo_takes_back_a_deleted_row_and_then_a_field_at_a_time(user):
    user.visit("paper").drop_the_language()
    user.field("Row 1: Length").click()
    user.types("3\t1\t\tOne\n4\t1\t\tTwo\n5\t1\t\tThree")
    user.button("Delete Row 2").click()
    user.saved(lambda puzzle: clues_of(puzzle) == ["One", "Three"], "puzzle.txt")
    for clues in (["One", "Two", "Three"], ["One", "Two", None]):
        user.keyboard.press("Control+z")
        user.saved(lambda puzzle, clues=clues: clues_of(puzzle) == clues, "puzzle.txt")
        expect(user.field("Row 2: Clue")).to_have_value("Two")


def test_the_only_row_can_be_deleted(user):
    user.open_puzzle("*.. = cat  # Pet\n", tab="enter").button("Delete Row 1").click()
    assert user.saved(lambda puzzle: clues_of(puzzle) == [None]).rows[0].known is None
    user.keyboard.press("Control+z")
    assert user.saved(lambda puzzle: clues_of(puzzle) == ["Pet"]).rows[0].known == "cat"


def test_undo_and_redo_leave_the_letters_of_another_tab(user):
    other = user.open_puzzle("*..\n*..\n*..\n").opens_another_tab("puzzle/garden.txt")
    for tab, watcher, row, letter in [(user, other, 1, "C"), (user, other, 3, "O"), (other, user, 2, "D")]:
        tab.cell(row, 1).click()
        tab.keyboard.type(letter)
        watcher.sees_word(row, f"{letter}..")
    for key, column in [("z", "CD."), ("z", ".D."), ("y", "CD."), ("y", "CDO")]:
        user.keyboard.press(f"Control+{key}")
        for row, letter in enumerate(column, 1):
            other.sees_word(row, f"{letter}..")


def test_undo_brings_back_letters_that_another_tab_cleared(user):
    other = user.open_puzzle("*.. = cat\n*..\n").opens_another_tab("puzzle/garden.txt")
    other.button("Start over").click()
    user.sees_word(1, "...")
    user.button("Undo").click()
    other.sees_word(1, "CAT")


def test_lettered_rows_show_the_numbers_that_messages_name_them_by(user):
    user.open_puzzle("read: numbers\ncells: spaced\n*9 8 7 6\n*1 2 3 4 5\n", "rake\nsnail\n\n")
    expect(user.page.locator(".row .label")).to_have_text(["1 A", "2 B"])
    user.cell(1, 1).click()
    user.keyboard.type("rake\nsnaix")
    user.sees("No list has the word in row 2.")
    expect(user.page.locator(".filippine-secret .of-row").first).to_have_text("B")


def test_a_row_that_cannot_be_read_is_drawn_with_the_clue_that_was_typed(studio):
    text = '*..  # Pet\n* unfinished!  # not read yet: ["x", "", "1", "It barks"]\n'
    studio.write("a.txt", text)
    rows = studio.call("open_puzzle", name="a.txt")["snapshot"]["puzzle"]["grid"]["rows"]
    assert [row["clue"] for row in rows] == ["Pet", "It barks"]
