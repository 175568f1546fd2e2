"""The library's messages come in the user's language, and their remedies as buttons that apply them."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import filippine
from filippine import InputError
from filippine.messages import Remedy, about_error, joined, message
from filippine.studio.page_messages import for_page

TABLE = "kat,miauwt,dier\nhond,blaft,dier\nuil,roept,vogel\n"


def starts_in_dutch(user, place="new"):
    user.visit(place).switches_to("nl")
    user.page.get_by_role("combobox", name="Taal", exact=True).select_option("")
    return user


def sees_words(user, *words):
    user.sees_column("word", *words)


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


def test_the_first_step_is_in_dutch_and_its_buttons_change_the_reading(user):
    paste, notice = starts_in_dutch(user).page.locator("textarea"), user.page.locator(".question")
    paste.fill(TABLE)
    expect(notice).to_contain_text("is gelezen als een tabel met komma's")
    assert not re.search(r"--|\b(the|read|line|try|could)\b", notice.inner_text())
    user.button("Lees als “Woorden naast elkaar”").click()
    sees_words(user, "kat", "miauwt", "dier", "hond", "blaft", "dier", "uil", "roept", "vogel")
    paste.fill(json.dumps({"kat": ["miauwt", "spint"], "hond": ["blaft", "gromt"]}))
    user.button("Lees de kolommen als Woord | Omschrijving").click()
    sees_words(user, "kat", "kat", "hond", "hond")


def test_a_button_under_the_verdict_writes_its_remedy_into_the_file(user):
    user.studio.write("dieren.txt", TABLE)
    user.open_puzzle("*....\n", "list: dieren.txt\n").sees_verdict("none")
    user.button("Read as “Words side by side”").click()
    user.sees_verdict("multiple")
    user.saved(lambda puzzle: puzzle.lists[0].reading.format == "words")
    assert filippine.solve(user.studio.folder / "garden.txt").verdict == "multiple"


def test_a_dictionary_without_its_affix_file_can_be_read_as_stems(user):
    user.studio.write("nl.dic", "2\nkat/S\nhond/S\n")
    starts_in_dutch(user, "new/nl.dic").button("Lees alleen de stammen").click()
    expect(user.field("Alleen stammen, zonder verbuigingen")).to_be_checked()
    expect(user.page.locator(".reading .notice button")).to_have_count(0)


def test_a_grid_that_is_too_narrow_to_print_is_widened_by_a_button(user):
    user.open_puzzle(tab="publish").field("Grid alone, width in mm").fill("2")
    user.page.get_by_role("button", name=re.compile(r"Make it \d+ ?mm wide")).click()
    expect(user.page.get_by_alt_text("Page 1 of 1")).to_be_visible()
