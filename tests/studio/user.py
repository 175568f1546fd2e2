"""Someone who works the studio's page as a person would, and waits for what should appear."""

import time
from pathlib import Path

from playwright.sync_api import expect

import filippine
from tests.studio.support import CLUES, GARDEN_TEXT, PATIENCE_SECONDS


class User:
    def __init__(self, page, studio):
        self.page = page
        self.studio = studio
        self.keyboard = page.keyboard

    def visit(self, place=""):
        self.page.goto(f"{self.studio.address}#/{place}")
        expect(self.page.locator("main")).to_be_visible()
        return self

    def open_puzzle(self, text=GARDEN_TEXT, lists=CLUES, tab=""):
        name = self.studio.call("save", wish="garden.txt", text=text, lists=lists)["name"]
        return self.visit(f"puzzle/{name}/{tab}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_label(name, exact=True)

    def drop_the_language(self):
        """A language would bring in its word frequencies, which take seconds to load."""
        self.page.get_by_role("combobox", name="Language", exact=True).select_option("")

    def cell(self, row, at):
        """Both count from 1."""
        return self.page.locator(".row").nth(row - 1).get_by_role("textbox").nth(at - 1)

    def offer(self, word):
        return self.page.locator(".offers[aria-busy=false]").get_by_role("option", name=word)

    def tag(self, row):
        return self.page.locator(".clues .remarks").nth(row - 1)

    def types(self, text):
        """A tab is the key, and not the character."""
        first, *others = text.split("\t")
        self.keyboard.type(first)
        for other in others:
            self.keyboard.press("Tab")
            self.keyboard.type(other)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def sees_word(self, row, letters):
        """A dot is an empty cell."""
        drawn = self.page.locator(".row").nth(row - 1).locator(".letter")
        expect(drawn).to_have_text([letter.strip(".") for letter in letters])

    def sees_verdict(self, verdict):
        expect(self.page.locator(".verdict")).to_have_attribute("data-verdict", verdict)

    def waits_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(25)

    def saved(self, holds=lambda puzzle: True, name="garden.txt"):
        """The puzzle in the file, once something holds of it."""
        path = self.studio.folder / name
        self.waits_until(lambda: path.exists() and holds(filippine.read_puzzle(path)))
        return filippine.read_puzzle(path)

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()
