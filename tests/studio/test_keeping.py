"""No work is lost: not to another tab or program, a mistake, or a server that stops."""

from playwright.sync_api import expect

from tests.studio.support import GARDEN_TEXT
from tests.studio.user import User

THEIRS = GARDEN_TEXT.replace("It stings", "Theirs")


def conflict(user):
    """The page does not get to hear of the other version before it saves."""
    user.page.route("**/call/revision", lambda route: route.fulfill(status=422, json={"message": "Not now"}))
    user.open_puzzle().studio.write("garden.txt", THEIRS)
    user.field("Clue of row 1").fill("Mine")
    user.sees("garden.txt was changed or removed by another tab or program.")
    assert user.studio.read("garden.txt") == THEIRS


def test_a_conflict_can_keep_both(user):
    conflict(user)
    user.button("Save mine as a copy").click()
    assert user.saved(name="garden-2.txt").rows[0].clue == "Mine"
    assert user.studio.read("garden.txt") == THEIRS


def test_the_version_that_is_replaced_goes_to_the_trash(user):
    conflict(user)
    user.button("Replace it with mine").click()
    user.saved(lambda puzzle: puzzle.rows[0].clue == "Mine")
    user.visit().page.get_by_text("Trash and earlier versions (1)").click()
    user.button("Restore: garden.txt").click()
    assert user.saved(name="garden-2.txt").rows[5].clue == "Theirs"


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
    assert user.studio.read("garden.txt") == GARDEN_TEXT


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
