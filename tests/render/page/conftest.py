"""Headless Chromium. The tests of a file share a tab for each kind of screen."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.render.page.support import PATIENCE_SECONDS, Player, require

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
PHONE = {"width": 390, "height": 720}
DESKTOP = {"width": 1200, "height": 800}


@pytest.fixture(scope="module")
def browser():
    programs = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    program = require(next(programs, None), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture(scope="module")
def desktop_tab(browser):
    return browser.new_context().new_page()


@pytest.fixture(scope="module")
def phone_tab(browser):
    return browser.new_context(has_touch=True, is_mobile=True).new_page()


@pytest.fixture
def desktop(desktop_tab):
    yield from _playing(desktop_tab, DESKTOP)


@pytest.fixture
def phone(phone_tab):
    yield from _playing(phone_tab, PHONE)


def _playing(page, size):
    """No script error, breach of the content security policy or request for another file may occur."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: faults.append(message.text),
        "request": lambda request: request.is_navigation_request() or faults.append(request.url),
    }
    for event, watcher in watchers.items():
        page.on(event, watcher)
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    page.set_viewport_size(size)
    page.emulate_media(media="null", color_scheme="light")
    yield Player(page)
    for event, watcher in watchers.items():
        page.remove_listener(event, watcher)
    page.evaluate("localStorage.clear()")
    assert not faults
