"""Someone who works the studio's page as a person would, and waits for what should appear."""

from pathlib import Path

from playwright.sync_api import expect

from filippine.studio import drafts
from tests.render.page.support import wait_until
from tests.studio.support import CLUES, GARDEN_TEXT

AT_WORK = ".verdict[data-verdict=waiting], .reading[aria-busy=true], .saving:text-is('Saving…')"


def is_written(path):
    """A private copy is created empty, with its permissions, before it gets its content."""
    return path.exists() and path.stat().st_size > 0


class User:
    def __init__(self, page, studio):
        self.page = page
        self.studio = studio
        self.keyboard = page.keyboard

    def visit(self, place=""):
        address = f"{self.studio.address}#/{place}"
        if address != self.page.url:
            self.changes_screen(lambda: self.page.goto(address))
        return self

    def changes_screen(self, action):
        """The earlier screen stays for as long as the next one is being fetched."""
        self.page.evaluate("document.querySelector('main')?.setAttribute('data-left', '')")
        action()
        self.waits_until(self.page.locator("main:not([data-left])").is_visible)

    def switches_to(self, lang):
        self.changes_screen(lambda: self.page.locator("header select").select_option(lang))

    def at_rest(self):
        """The page, once nothing is about to be moved or redrawn between the two halves of a click."""
        self.waits_until(lambda: not self.page.locator(AT_WORK).count())
        return self.page

    def open_puzzle(self, text=GARDEN_TEXT, lists=CLUES, tab=""):
        name = self.studio.call("save", wish="garden.txt", text=lists + text)["name"]
        return self.visit(f"puzzle/{name}/{tab}")

    def opens_another_tab(self, place):
        return User(self.page.context.new_page(), self.studio).visit(place)

    def hears_of_no_change(self):
        """As in the moment before the page looks at its file again."""
        refusal = {"status": 422, "json": {"message": {"text": {"en": "Not now"}, "remedies": []}}}
        self.page.route("**/call/revision", lambda route: route.fulfill(**refusal))
        return self

    def sees_it_saved(self):
        expect(self.page.locator(".saving")).to_have_text("Saved")

    def button(self, name):
        return self.at_rest().get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.at_rest().get_by_label(name, exact=True)

    def drop_the_language(self):
        """A language would bring in its word frequencies, which take seconds to load."""
        self.page.get_by_role("combobox", name="Language", exact=True).select_option("")

    def cell(self, row, at):
        """Both count from 1."""
        return self.at_rest().locator(".row").nth(row - 1).get_by_role("textbox").nth(at - 1)

    def offer(self, word):
        return self.at_rest().locator(".offers[aria-busy=false]").get_by_role("option", name=word)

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

    def sees_column(self, role, *texts):
        """Those of the entries that are drawn in the table of a list."""
        cells = self.page.locator(f"[data-fate=entry] [data-role={role}]")
        expect(cells).to_have_count(len(texts))
        for at, text in enumerate(texts):
            expect(cells.nth(at)).to_have_value(text)

    def sees_verdict(self, verdict):
        expect(self.page.locator(".verdict")).to_have_attribute("data-verdict", verdict)

    def waits_until(self, condition):
        return wait_until(self.page, condition)

    def saved(self, holds=lambda puzzle: True, name="garden.txt"):
        """The puzzle in the file, once something holds of it."""
        path = self.studio.folder / name
        return self.waits_until(
            lambda: is_written(path) and holds(now := drafts.read(self.studio.read(name))) and now
        )

    def drops(self, target, *paths):
        """As from a file manager."""
        box = self.at_rest().locator(target).bounding_box()
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        devtools = self.page.context.new_cdp_session(self.page)
        for kind in ("dragEnter", "dragOver", "drop"):
            devtools.send(
                "Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 40, "y": box["y"] + 9, "data": data}
            )

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()
