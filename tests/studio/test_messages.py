"""The library's messages come in the user's language, and their remedies as buttons that apply them."""

import re
from pathlib import Path

from playwright.sync_api import expect

from filippine import InputError
from filippine.messages import Remedy, about_error, joined, message
from filippine.studio.page_messages import for_page


def notices(user):
    return user.at_rest().locator(".notice")


def test_a_message_has_no_flag_and_no_path_and_keeps_what_its_user_wrote():
    cause = message("formats.other_reading", Remedy("format", "spaced"), text="a; try --format b")
    sent = for_page(
        joined([about_error(InputError(cause, str(Path("/home/ann/a.txt")), 3))]), Path("/home/ann")
    )
    assert sent["text"]["en"] == 'a.txt, line 3: could also be read as "a; try --format b"'
    assert sent["text"]["nl"].startswith("a.txt, regel 3: ")
    assert (sent["remedies"], sent["source"]) == ([{"option": "format", "value": "spaced"}], "a.txt")


def test_the_open_puzzle_goes_without_a_file_name():
    error = about_error(InputError(message("studio.cancelled"), "<puzzle>", 3))
    assert for_page(error)["text"]["en"] == "the work was cancelled"
    assert for_page(joined([error]))["text"]["nl"].startswith("deze puzzel, regel 3")


def test_errors_follow_a_change_of_language_also_in_what_is_undone(user):
    user.open_puzzle("*.[.\n", tab="text").sees("a bracket is not paired")
    user.field("The puzzle’s file").fill("*..\n")
    user.sees_it_saved()
    user.switches_to("nl")
    user.button("Ongedaan maken").click()
    expect(user.page.locator(".fault p")).to_have_text(re.compile("haak"))


def test_a_list_that_has_gone_comes_with_a_button_in_dutch(user):
    user.studio.call("delete", name="clues.csv")
    user.open_puzzle().switches_to("nl")
    user.sees("clues.csv: deze lijst staat niet meer in de map")
    user.page.locator(".verdict").get_by_role("button", name="Kies woordenlijsten").click()
    expect(user.page.get_by_role("dialog")).to_be_visible()
