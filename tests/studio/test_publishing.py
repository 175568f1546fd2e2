"""The test play, the preview and the downloads."""

import io
import zipfile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import filippine


def test_a_test_play(user):
    page = user.open_puzzle(tab="play").page.frame_locator("iframe")
    page.locator(".row input").first.click()
    user.keyboard.insert_text("badgersnailacornhedgehogdandelionnettle")
    expect(page.get_by_role("status")).to_have_text("Solved! GARDEN")


def test_every_export_of_one_puzzle(user):
    user.open_puzzle(tab="publish").field("Add the answers").check()
    user.field("A line for name and date").check()
    expect(user.page.locator(".pages[aria-busy=false] img")).to_have_count(2)
    user.waits_until(lambda: user.page.get_by_alt_text("Page 1 of 2").evaluate("image => image.naturalWidth"))
    name, pdf = user.download("Download PDF")
    assert (name, len(PdfReader(io.BytesIO(pdf)).pages)) == ("Out of doors.pdf", 2)
    for button, start in {"PNG": b"\x89PNG", "SVG": b"<svg", "Web page": b"<!doctype"}.items():
        assert user.download(button)[1].lower().startswith(start.lower())
    for button in ("ipuz", "Puzzle text"):
        assert filippine.read_puzzle(filippine.Text(user.download(button)[1])).answers[0] == "badger"


@pytest.mark.parametrize("kind", ["Class set", "Booklet"])
def test_several_puzzles(user, kind):
    user.studio.write("monday.txt", "title: Monday\n*....  # Fruit\nanswers: acorn\n")
    user.open_puzzle(tab="publish").field(kind).check()
    if kind == "Booklet":
        user.field("Monday").check()
    else:
        user.field("Versions").fill("2")
    expect(user.page.get_by_alt_text("Page 1 of 2")).to_be_visible()
    second = PdfReader(io.BytesIO(user.download("Download PDF")[1])).pages[1].extract_text()
    assert ("Monday" if kind == "Booklet" else "Version 2") in second
    assert len(zipfile.ZipFile(io.BytesIO(user.download("Web pages")[1])).namelist()) == 3


def test_a_class_set_is_the_same_when_it_is_printed_again(user):
    def class_set(number):
        user.field("Class set").check()
        user.field("Versions").fill("3.2")
        user.field("Set number").fill(number)
        files = zipfile.ZipFile(io.BytesIO(user.download("Puzzle files")[1]))
        return list(map(files.read, files.namelist()))

    user.open_puzzle(tab="publish")
    first = class_set("1")
    user.page.reload()
    assert len(first) == 3
    assert class_set("1") == first != class_set("2")


def test_the_options_outlast_a_look_at_another_tab(user):
    user.open_puzzle(tab="publish").field("Your own instructions").fill("Use a pencil")
    user.field("Booklet").check()
    user.button("Make").click()
    expect(user.field("Clue of row 1")).to_be_visible()
    user.button("Publish").click()
    expect(user.field("Your own instructions")).to_have_value("Use a pencil")
    expect(user.field("Booklet")).to_be_checked()
