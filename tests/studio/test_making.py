"""A teacher's and an editor's work, in the browser."""

from playwright.sync_api import expect

import filippine
from tests.studio.support import GARDEN_FILE
from tests.support import EXAMPLES

PASTED = "nucleus;Control centre\nmembrane;Thin border\norgan;Heart or liver\nroot;It holds a plant\n"


def test_from_pasted_words_to_a_puzzle_that_the_command_line_reads(user, run):
    user.visit("new")
    user.page.locator("textarea").fill(PASTED)
    first = user.field("Word, row 1")
    expect(first).to_have_value("nucleus")
    user.field("Column 2").select_option("Word")
    expect(first).to_have_value("Control centre")
    user.field("Column 2").select_option("Clue")
    expect(first).to_have_value("nucleus")
    user.field("Title (optional)").fill("Week 3")
    user.field("Secret").fill("Go, Max!")
    user.keyboard.press("Enter")
    user.button("Leave those rows for me to fill").click()

    expect(user.tag(5)).to_have_text("no word")
    user.cell(5, 1).click()
    user.keyboard.type("oxygen\n")
    user.sees_word(5, "OXYGEN")
    user.field("Clue of row 5").fill("We breathe it")
    puzzle = user.saved(lambda puzzle: puzzle.rows[4].clue == "We breathe it", "week-3.txt")
    assert (puzzle.answers[4], puzzle.phrase) == ("oxygen", ".., ...!")
    assert [listed.name for listed in puzzle.lists] == ["words-week-3.txt"]
    assert user.studio.read("words-week-3.txt") == PASTED
    assert run("export", user.studio.folder / "week-3.txt", "-o", "week.html").status == 0


def test_rows_without_a_word_get_no_verdict(user):
    user.open_puzzle("*\n*\n*...  # Slow\nanswers: w, w, worm\n").sees("2 rows have no word yet.")
    user.field("Word bank").click()
    user.sees("Give every row a word first")


def test_a_picked_file_and_a_suggested_secret(user, write):
    user.visit("new")
    user.page.locator("[type=file]").set_input_files(write("pets.txt", "cat\nact\nrat\ntack\n"))
    user.sees("4 words")
    suggestion = user.page.locator(".suggestions").get_by_role("button").first
    secret = suggestion.inner_text()
    suggestion.click()
    assert sorted(user.saved(name="puzzle.txt").answers) == ["act", "cat", "rat", "tack"]
    expect(user.field("Secret")).to_have_value(secret.upper())


def test_a_dropped_list_is_read_and_a_dropped_folder_is_refused(user, write, tmp_path):
    (tmp_path / "lessons").mkdir()
    user.visit("new").drop_the_language()
    user.drops(".picker", tmp_path / "lessons")
    user.sees("lessons cannot be read. If it is a folder, add the files in it.")
    write("pets.txt", "cat - It purrs\ndog - It barks\n")
    user.drops(".picker", tmp_path / "pets.txt")
    user.sees_column("clue", "It purrs", "It barks")
    expect(user.field("pets.txt")).to_be_checked()
    assert user.studio.names == ["clues.csv", "pets.txt"]


def test_a_dropped_puzzle_without_words_is_offered_the_lists_that_were_used_last(user, write, tmp_path):
    write("theirs.txt", "*....  # Slow\nanswers: snail\n")
    user.open_puzzle().visit().drops("main", tmp_path / "theirs.txt")
    user.sees_verdict("no_words")
    user.button("Use clues.csv").click()
    user.sees("This holds for clues.csv (19 words).")
    user.saved(lambda puzzle: puzzle.lists, "theirs.txt")
    user.sees_verdict(filippine.solve(user.studio.folder / "theirs.txt").verdict)


def test_rows_are_changed_one_by_one_and_undone(user):
    user.open_puzzle().cell(2, 1).click()
    user.offer("meadow").click()
    user.sees_word(2, "MEADOW")
    assert user.saved(lambda puzzle: "meadow" in puzzle.answers).rows[1].clue == "Field of wild flowers"

    user.cell(4, 1).click()
    user.keyboard.type("cat\n")
    user.sees('it has no "d"')
    user.keyboard.press("Escape")
    user.cell(5, 1).click()
    user.keyboard.type("beehive\n")
    column = user.saved(lambda puzzle: "beehive" in puzzle.answers).secret[4]
    user.button("Shift to a later letter").click()
    user.saved(lambda puzzle: puzzle.secret[4] > column)

    for _ in range(3):
        user.button("Undo").click()
    user.waits_until(lambda: user.studio.read("garden.txt") == GARDEN_FILE)
    user.keyboard.press("Control+y")
    user.sees_word(2, "MEADOW")


def test_locked_rows_outlast_a_redraw_and_a_new_secret_keeps_what_it_can(user):
    before = user.open_puzzle().saved().answers
    user.button("Lock row 1").click()
    user.button("Lock row 6").click()
    user.button("Redraw").click()
    after = user.saved(lambda puzzle: puzzle.answers != before).answers
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, *[False] * 4, True]

    user.field("Secret").fill("my garden")
    user.keyboard.press("Enter")
    assert user.saved(lambda puzzle: len(puzzle.rows) == 8).answers[2:] == after
    expect(user.button("Lock row 3")).to_have_attribute("aria-pressed", "true")


def test_the_enter_with_which_safari_ends_a_composed_word_stays_in_the_clue(user):
    user.open_puzzle().field("Clue of row 1").focus()
    for code, row in [(229, 1), (13, 2)]:
        user.field("Clue of row 1").dispatch_event("keydown", {"key": "Enter", "keyCode": code})
        expect(user.field(f"Clue of row {row}")).to_be_focused()


def test_numbers_and_given_letters(user):
    user.open_puzzle().page.get_by_role("slider").fill("0")
    user.saved(lambda puzzle: not puzzle.numbered)
    user.cell(1, 2).click()
    user.keyboard.type("7\n")
    user.cell(2, 3).click()
    user.keyboard.type("#")
    user.keyboard.press("ArrowRight")
    user.keyboard.press("Space")
    puzzle = user.saved(lambda puzzle: puzzle.rows[1].cells[3].given == "i")
    assert puzzle.numbered == {7: [(0, 1), (1, 2)]}
    user.keyboard.type("7\n")
    user.sees('Number 7 stands for "a", and this cell holds "i"')
    user.page.get_by_role("slider").fill("60")
    user.saved(lambda puzzle: len(puzzle.numbered) > 4)


def test_a_number_goes_to_the_cell_that_it_was_typed_for(user):
    user.open_puzzle("*....  # Slow\n.*...  # Red\nanswers: snail, robin\n").cell(1, 2).click()
    user.keyboard.type("12")
    user.cell(2, 5).click()
    assert user.saved(lambda puzzle: puzzle.numbered).numbered == {12: [(0, 1)]}
    user.keyboard.type("12\n")
    assert user.saved(lambda puzzle: len(puzzle.numbered[12]) > 1).numbered == {12: [(0, 1), (1, 4)]}
    expect(user.cell(2, 5)).to_be_focused()


def test_a_secret_that_is_being_typed_outlasts_another_edit(user):
    user.open_puzzle().field("Secret").fill("my gar")
    user.field("Clue of row 1").fill("Meanwhile")
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Meanwhile")
    expect(user.field("Secret")).to_have_value("my gar")
    user.field("Secret").press("Escape")
    expect(user.field("Secret")).to_have_value("GARDEN")


def test_a_word_bank_takes_as_many_decoys_as_the_lists_can_spare(user):
    expect(user.open_puzzle().field("Decoys")).to_be_hidden()
    user.field("Word bank").click()
    user.saved(lambda puzzle: puzzle.word_bank)
    for wanted, found in [("2", 2), ("50", 13)]:
        user.field("Decoys").fill(wanted)
        user.keyboard.press("Enter")
        user.saved(lambda puzzle, found=found: filippine.analyse_made(puzzle).lists[0].words == 6 + found)
        expect(user.field("Decoys")).to_have_value(str(found))
    user.sees_verdict("unique")


def test_the_difficulty_is_kept_with_the_puzzle_and_steers_its_words(user):
    user.studio.write("mixed.txt", "window\nwidget\n")
    user.open_puzzle("lang: en\n*...  # It stings\nanswers: wasp\n", "list: mixed.txt\n")
    for difficulty, word in [("hard", "widget"), ("easy", "window")]:
        user.button("Word lists…").click()
        user.page.get_by_role("combobox", name="Difficulty").select_option(difficulty)
        user.button("Use these words").click()
        expect(user.offer("w").first).to_contain_text(word)
    user.saved(lambda puzzle: puzzle.difficulty == "easy")


def test_the_verdict_is_live_and_one_action_makes_the_puzzle_unique(user):
    user.open_puzzle("*....  # Slow\n.*...  # Red\nanswers: snail, robin\n").sees_verdict("multiple")
    user.sees("This holds for clues.csv (19 words).")
    expect(user.tag(1)).to_have_text("others fit")
    user.button("Make it unique").click()
    user.sees_verdict("unique")
    expect(user.tag(1)).to_be_empty()
    puzzle = user.saved(lambda puzzle: any(cell.given for row in puzzle.rows for cell in row.cells))
    assert filippine.solve(puzzle, user.studio.folder / "clues.csv").verdict == "unique"

    user.field("Word bank").click()
    user.sees("This holds for the word bank.")


def test_clues_and_earlier_words_are_pointed_out(user):
    user.studio.write("monday.txt", "*....\nanswers: acorn\n")
    user.open_puzzle().field("Clue of row 1").fill("Badgers dig")
    user.field("Clue of row 2").clear()
    for row, label in enumerate(["gives it away", "no clue", "used before"], 1):
        expect(user.tag(row)).to_contain_text(label)
    user.cell(3, 1).click()
    user.sees("is also in monday.txt")


def test_rivals_and_clues_are_told_in_the_words_of_check(user, run):
    user.studio.write("clues.csv", (EXAMPLES / "newspaper" / "clues.csv").read_text(encoding="utf-8"))
    user.open_puzzle((EXAMPLES / "newspaper" / "draft.txt").read_text(encoding="utf-8"), lists="")
    for row, label in enumerate(["can change", "can change", "names an answer", "others fit"], 1):
        expect(user.tag(row)).to_have_text(label)
    shown = " ".join(user.tag(row).locator(".tag").get_attribute("title") for row in range(1, 5)).lower()
    printed = run("check", user.studio.folder / "garden.txt").out.lower().splitlines()[3:-2]
    sentences = [line.strip(" .").removeprefix("note: ") for line in printed]
    assert (len(sentences), [each for each in sentences if each not in shown]) == (8, [])
    user.sees("Rows 3 and 4 have a rival when all other rows are right.")

    user.switches_to("nl")
    user.cell(4, 1).click()
    user.sees("om later uit te sluiten")


def test_answers_that_do_not_hold_are_pointed_out_among_several_fills(user):
    user.studio.write("few.txt", "cat\ncot\n")
    user.open_puzzle("list: few.txt\n*..\n*..\nanswers: cat,cat\n", lists="")
    user.sees('"cat" comes more than once')


def test_a_stale_answer_never_replaces_a_newer_one(user):
    held = []
    user.page.route("**/call/alternatives", lambda route: held.append((route, route.fetch())))
    user.open_puzzle().waits_until(lambda: len(held) == 1)
    user.cell(3, 1).click()
    user.waits_until(lambda: len(held) == 2)
    for route, response in reversed(held):
        route.fulfill(response=response)
    user.field("Clue of row 3").fill("Both have arrived by the time that this is saved")
    user.saved(lambda puzzle: puzzle.rows[2].clue.startswith("Both"))
    expect(user.offer("worm")).to_be_visible()


def test_long_work_shows_and_can_be_cancelled(user):
    user.page.route("**/call/redraw", lambda route: None)
    user.open_puzzle().button("Redraw").click()
    user.sees("Choosing words")
    user.page.locator(".activity").get_by_text("Cancel").click()
    user.sees("Cancelled.")
    user.field("Clue of row 1").fill("Work goes on")
    assert user.saved(lambda puzzle: puzzle.rows[0].clue == "Work goes on").answers[0] == "badger"


def test_users_text_stays_text(user):
    markup = "<img src=x onerror=alert(1)></textarea>"
    user.open_puzzle(f"title: {markup}\n*....  # {markup}\nanswers: snail\n")
    expect(user.field("Clue of row 1")).to_have_value(markup)
    user.button("Test play").click()
    expect(user.page.frame_locator("iframe").locator("h1")).to_have_text(markup)
    expect(user.visit().page.locator(".cards strong")).to_have_text(markup)
    expect(user.page.locator("img[src=x]")).to_have_count(0)
