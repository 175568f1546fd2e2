"""No work is lost: not to another tab or program, a mistake, or a server that stops."""

import re
import stat

import pytest
from playwright.sync_api import expect

from tests.studio.support import GARDEN_FILE
from tests.studio.user import User

THEIRS = GARDEN_FILE.replace("It stings", "Theirs")


def conflict(user):
    user.hears_of_no_change().open_puzzle().studio.write("garden.txt", THEIRS)
    user.field("Clue of row 1").fill("Mine")
    user.sees("garden.txt was changed or removed by another tab or program.")
    assert user.studio.read("garden.txt") == THEIRS


def go_back(user, excerpt):
    user.button("Earlier versions").click()
    user.page.get_by_role("dialog").get_by_role("option", name=excerpt).first.click()
    expect(user.field("The text of this version")).to_have_value(re.compile(excerpt))
    user.button("Go back to this version").click()


def test_a_conflict_can_keep_both(user):
    conflict(user)
    user.button("Save mine as a copy").click()
    assert user.saved(name="garden-2.txt").rows[0].clue == "Mine"
    assert user.studio.read("garden.txt") == THEIRS


def test_the_version_that_is_replaced_is_kept(user):
    conflict(user)
    user.button("Replace it with mine").click()
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Mine")
    go_back(user, "Striped digger")
    user.waits_until(lambda: user.studio.read("garden.txt") == THEIRS)


def test_the_version_that_gave_way_comes_back_with_undo(user):
    conflict(user)
    user.button("Use the other version").click()
    expect(user.field("Clue of row 6")).to_have_value("Theirs")
    user.button("Undo").click()
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Mine")


def test_an_idle_tab_follows_another_and_says_so(user, context):
    other = User(context.new_page(), user.open_puzzle().studio).visit("puzzle/garden.txt")
    other.field("Clue of row 1").fill("From the other tab")
    expect(user.field("Clue of row 1")).to_have_value("From the other tab")
    user.sees("The file was changed elsewhere")
    user.field("Clue of row 2").fill("From this one")
    expect(user.page.get_by_text("The file was changed elsewhere")).to_have_count(0)


def test_deleting_can_be_undone(user):
    user.open_puzzle().visit().button("Delete garden.txt").click()
    user.sees("garden.txt is in the trash.")
    assert user.studio.names == ["clues.csv"]
    user.button("Undo").click()
    user.waits_until(lambda: "garden.txt" in user.studio.names)
    assert user.studio.read("garden.txt") == GARDEN_FILE


def test_text_with_an_error_is_saved_and_opens_at_that_error(user):
    user.open_puzzle(tab="text").page.locator("textarea").fill("title: Half\n*..\n.[.\n")
    user.waits_until(lambda: user.studio.read("garden.txt") == "title: Half\n*..\n.[.\n")
    user.visit().page.get_by_text("Unfinished").click()
    user.button("Line 3").click()
    user.keyboard.type(".*.")
    expect(user.button("Solve")).to_be_visible()


def test_renaming(user):
    user.open_puzzle().button("Details").click()
    user.field("Author").fill("Ann")
    user.field("File name").fill("week 12")
    user.keyboard.press("Enter")
    user.saved(lambda puzzle: puzzle.author == "Ann", "week 12.txt")
    assert user.studio.names == ["clues.csv", "week 12.txt"]


def stranded(context, studio):
    user = User(context.new_page(), studio).open_puzzle()
    user.sees_verdict("unique")
    studio.stop()
    user.field("Clue of row 1").fill("Typed in the dark")
    user.sees("The studio has stopped.")
    user.sees("Your last change is kept in this browser")
    return user


def test_a_page_carries_on_after_a_restart(context, own_studio):
    user = stranded(context, own_studio)
    assert b"Typed in the dark" in user.download("Download a copy")[1]
    User(context.new_page(), own_studio.start()).visit()
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Typed in the dark")
    expect(user.page.get_by_text("The studio has stopped.")).to_have_count(0)


def test_an_unsaved_edit_outlasts_its_tab(context, own_studio):
    stranded(context, own_studio).page.close()
    user = User(context.new_page(), own_studio.start()).visit()
    user.page.get_by_text("Open it to save your last change").click()
    user.sees("A change that had not been saved is back.")
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Typed in the dark")
    user.sees("This holds for clues.csv")


def test_a_save_never_calls_back_a_user_who_is_leaving(user):
    user.open_puzzle().sees_verdict("unique")
    # The address has changed, and the page has not heard of it yet.
    user.page.evaluate("history.replaceState(null, '', '#/')")
    user.field("Clue of row 1").fill("Late")
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Late")
    assert user.page.evaluate("location.hash") == "#/"


def test_a_clue_that_a_redraw_took_comes_back_after_a_restart(context, own_studio):
    user = User(context.new_page(), own_studio).open_puzzle()
    user.field("Clue of row 1").clear()
    user.keyboard.type("My best clue", delay=20)
    user.button("Redraw").click()
    redrawn = user.saved(lambda puzzle: puzzle.answers[0] != "badger")
    user.sees_it_saved()
    user.page.close()
    own_studio.stop()
    assert len(own_studio.revisions("garden.txt")) < 6

    user = User(context.new_page(), own_studio.start()).visit("puzzle/garden.txt")
    go_back(user, "My best clue")
    assert user.saved(lambda puzzle: puzzle.rows[0].clue == "My best clue").answers[0] == "badger"
    go_back(user, redrawn.rows[0].clue)
    user.saved(lambda puzzle: puzzle == redrawn)


def test_comments_outlast_edits(user):
    user.open_puzzle("# For Ann\n*....  # Slow\n# Too easy?\n.*...  # Red\nanswers: snail, robin\n")
    user.field("Clue of row 2").fill("Mine")
    user.button("Lock row 2").click()
    user.button("Redraw").click()
    assert user.saved(lambda puzzle: puzzle.answers[0] != "snail").rows[1].clue == "Mine"
    assert {"# For Ann", "# Too easy?"} < set(user.studio.read("garden.txt").splitlines())


def test_locks_outlast_an_edit_in_another_program(user):
    user.open_puzzle().button("Lock row 2").click()
    user.saved(lambda puzzle: puzzle.rows[1].locked)
    user.studio.write("garden.txt", user.studio.read("garden.txt").replace("It stings", "Theirs"))
    expect(user.field("Clue of row 6")).to_have_value("Theirs")
    expect(user.button("Lock row 2")).to_have_attribute("aria-pressed", "true")


def test_no_copy_of_a_private_puzzle_is_readable_by_others(user):
    user.hears_of_no_change().studio.write("garden.txt", GARDEN_FILE)
    path = user.studio.folder / "garden.txt"
    path.chmod(0o600)
    user.visit("puzzle/garden.txt").field("Clue of row 1").fill("First")
    user.saved(lambda puzzle: puzzle.rows[0].clue == "First")
    path.write_text(THEIRS)
    user.field("Clue of row 2").fill("Second")
    user.button("Save mine as a copy").click()
    user.saved(name="garden-2.txt")
    user.visit().button("Delete garden.txt").click()
    user.sees("garden.txt is in the trash.")
    copies = [
        path for path in user.studio.folder.rglob("*") if path.is_file() and "answers:" in path.read_text()
    ]
    assert len(copies) == 5
    assert {stat.S_IMODE(path.stat().st_mode) for path in copies} == {0o600}


def test_a_read_only_puzzle_is_not_overwritten(user):
    (user.open_puzzle().studio.folder / "garden.txt").chmod(0o444)
    user.field("Clue of row 1").fill("Mine")
    user.sees("garden.txt: cannot write: the file is read-only")
    user.button("Save mine as a copy").click()
    assert user.saved(name="garden-2.txt").rows[0].clue == "Mine"
    assert user.studio.read("garden.txt") == GARDEN_FILE


def test_a_tab_follows_a_rename_in_another(user):
    deaf = user.open_puzzle().opens_another_tab("").hears_of_no_change().visit("puzzle/garden.txt")
    other = user.opens_another_tab("puzzle/garden.txt")
    other.button("Details").click()
    other.field("File name").fill("week")
    other.keyboard.press("Enter")
    expect(user.page).to_have_url(re.compile("week.txt"))
    deaf.field("Clue of row 1").fill("Mine")
    deaf.saved(lambda puzzle: puzzle.rows[0].clue == "Mine", "week.txt")
    assert user.studio.names == ["clues.csv", "week.txt"]


def test_a_puzzle_that_is_back_from_the_trash_is_no_conflict(user):
    other = user.open_puzzle().opens_another_tab("")
    other.button("Delete garden.txt").click()
    user.sees("garden.txt was changed or removed")
    user.field("Clue of row 1").fill("Meanwhile")
    other.button("Undo").click()
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Meanwhile")
    expect(user.page.get_by_text("was changed or removed")).to_have_count(0)


def test_after_a_restart_only_one_tab_saves_what_was_waiting(context, own_studio):
    user = stranded(context, own_studio)
    user.button("Redraw").click()
    held = []
    user.page.route("**/call/set_clue", lambda route: held.append(route), times=1)
    other = User(context.new_page(), own_studio.start()).visit("puzzle/garden.txt")
    user.waits_until(lambda: held)
    held[0].continue_()
    redrawn = user.saved(lambda puzzle: puzzle.answers[0] != "badger")
    for tab in (user, other):
        expect(tab.field("Clue of row 1")).to_have_value(redrawn.rows[0].clue)
        tab.sees_it_saved()


def test_a_title_that_is_typed_first_names_the_file(user):
    user.visit("paper").field("Title").press_sequentially("Sunday 12", delay=40)
    user.saved(lambda puzzle: puzzle.title == "Sunday 12", "sunday-12.txt")
    assert user.studio.names == ["clues.csv", "sunday-12.txt"]
    expect(user.page).to_have_url(re.compile("sunday-12.txt"))


@pytest.mark.parametrize("key", ["x", "Delete"])
@pytest.mark.parametrize(("tab", "field"), [("text", "textarea"), ("make", "[aria-label='Clue of row 1']")])
def test_text_that_is_typed_over_is_kept(user, tab, field, key):
    user.open_puzzle(tab=tab).at_rest().locator(field).press("Control+End")
    user.keyboard.type("# For Ann")
    user.waits_until(lambda: "For Ann" in user.studio.read("garden.txt"))
    user.keyboard.press("Control+a")
    user.keyboard.press(key)
    user.waits_until(lambda: "For Ann" not in user.studio.read("garden.txt"))
    user.sees_it_saved()
    assert any("For Ann" in path.read_text() for path in user.studio.revisions("garden.txt"))
    user.keyboard.press("Control+z")
    user.waits_until(lambda: "For Ann" in user.studio.read("garden.txt"))
