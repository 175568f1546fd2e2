"""A paper puzzle, from the keyboard to its solution."""

import re

from playwright.sync_api import expect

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
    assert user.saved(lambda puzzle: len(puzzle.rows) == 7).rows[6].clue == "No length yet"


def test_letters_are_kept_and_trouble_shows_on_their_row(user):
    user.open_puzzle(UNSOLVED).cell(1, 1).click()
    user.keyboard.type("badger\nx")
    user.sees_verdict("none")
    expect(user.tag(2)).to_have_text("nothing fits")
    expect(user.page.locator(".saving")).to_have_text("Saved")
    user.page.reload()
    user.sees_word(1, "BADGER")
    user.sees_word(2, "X.A..")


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


def test_a_nudge_names_one_row_and_a_guess_all_with_their_confidence(user):
    user.open_puzzle("*....  # Carries its house\n.*...  # Red-breasted singer\n").sees_verdict("multiple")
    user.button("Give me a nudge").click()
    user.sees("A guess for row")
    expect(user.page.locator(".tag")).to_have_count(1)
    user.button("Guess it all").click()
    expect(user.tag(1)).to_have_text(re.compile(r"snail \d+%"))
    expect(user.tag(2)).to_have_text(re.compile(r"robin \d+%"))
    user.sees_word(1, ".....")
    user.button("Fill in all").click()
    assert [row.known for row in user.saved(lambda puzzle: puzzle.rows[1].known).rows] == ["snail", "robin"]
