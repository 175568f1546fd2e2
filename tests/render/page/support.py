"""Puzzles for the page's tests, and a player who works it as a person would."""

import os
import time
from dataclasses import replace
from pathlib import Path

import pytest

from filippine import read_puzzle
from filippine.render.page import render
from tests.support import ROOT

NODE_MODULES = ROOT / "node_modules"
PATIENCE_SECONDS = 120
"""Only a failing test waits this long. It is generous, for a machine that is busy."""

GARDEN = [
    "title: Out of doors",
    " .[1][2][*3][4].        # Striped digger",
    "  .[5][*1]..            # Carries its house",
    " [1]..*[5]              # Fruit of the oak",
    "  .[4][*2][3][4]..[3]   # Prickly visitor",
    "[2][1][5][2][*4]...[5]  # Its clock is blown",
    "    [*5][4]...[4]       # It stings",
    "answers: badger, snail, acorn, hedgehog, dandelion, nettle",
]
MENDED = [line.replace("Striped", "Stripy") for line in GARDEN]
GARDEN_ANSWERS = "badger\nsnail\nacorn\nhedgehog\ndandelion\nnettle"


def puzzle_of(text, **changes):
    return replace(read_puzzle(text), **changes)


def require(found, name):
    """Skips the test without it, except where all tests must run."""
    if not found:
        give_up = pytest.fail if os.environ.get("FILIPPINE_REQUIRE_BROWSER") else pytest.skip
        give_up(f"{name} is not installed")
    return found


def wait_until(page, condition):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "this never came about"
        page.wait_for_timeout(20)
    return found


def in_view(player, selector):
    """Scrolling and resizing take effect in some later frame, so this waits for it."""
    return player.waits_until(lambda: is_wholly_seen(player, selector))


def is_wholly_seen(player, selector):
    """Whether all of it is in the part of the window that is seen, with nothing on top."""
    return player.page.locator(selector).evaluate(
        """async element => {
            await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const { offsetLeft, offsetTop, width, height } = visualViewport;
            const corners = [left + 3, right - 3].flatMap(x => [top + 3, bottom - 3].map(y => [x, y]));
            return corners.every(([x, y]) =>
                x >= offsetLeft && x <= offsetLeft + width && y >= offsetTop && y <= offsetTop + height
                && element.contains(document.elementFromPoint(x, y)));
        }"""
    )


def faults_by_axe(player):
    axe = NODE_MODULES / "axe-core" / "axe.min.js"
    require(axe.exists(), "axe-core (npm ci)")
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(axe.read_text(encoding="utf-8"))
    found = player.page.evaluate("axe.run({ preload: false })")["violations"]
    return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]


def serve(page, html):
    """Answers every request of the tab with this page, so that none leaves the browser."""
    page.route("**", lambda route: route.fulfill(body=html, content_type="text/html"))


class Player:
    def __init__(self, page):
        self.page = page
        self.keyboard = page.keyboard

    def open(self, puzzle, name="puzzle.html", **options):
        """Takes a puzzle, or the lines of one."""
        puzzle = puzzle_of(puzzle) if isinstance(puzzle, list) else puzzle
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(render(puzzle, **options), encoding="utf-8")
        self.page.goto(Path(name).resolve().as_uri())
        return self

    def store(self, storage):
        self.open(["."]).page.evaluate("storage => Object.assign(localStorage, storage)", storage)

    def type(self, text):
        self.keyboard.type(text)

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def start_over(self):
        self.page.once("dialog", lambda dialog: dialog.accept())
        self.button("Start over").click()

    def cell(self, row, at):
        """Both count from 1."""
        return self.page.locator(".row").nth(row - 1).get_by_role("textbox").nth(at - 1)

    def tap(self, target):
        """The click that a browser makes of a tap follows a moment later. Our own keys need none."""
        self.page.evaluate("clicked = false; addEventListener('click', () => { clicked = true }, true)")
        target.tap()
        self.waits_until(lambda: self.page.evaluate("clicked"))

    def waits_until(self, condition):
        return wait_until(self.page, condition)

    def devtools(self, command, **arguments):
        return self.page.context.new_cdp_session(self.page).send(command, arguments)

    def compose(self, *stages):
        """Types as a phone's keyboard does: the whole word so far, at each key."""
        for text in stages:
            self.devtools(
                "Input.imeSetComposition", text=text, selectionStart=len(text), selectionEnd=len(text)
            )

    @property
    def cells(self):
        """The letters that are drawn, with a dot for none."""
        return self.page.locator(".row").evaluate_all(
            "rows => rows.map(row => [...row.querySelectorAll('.letter')].map(at => at.textContent || '.'))"
        )

    @property
    def rows(self):
        return ["".join(f"[{cell}]" if len(cell) > 1 else cell for cell in row) for row in self.cells]

    @property
    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    @property
    def focus(self):
        """The name of what has the focus."""
        return self.page.evaluate("document.activeElement.ariaLabel")

    @property
    def status(self):
        return self.page.get_by_role("status").inner_text()
