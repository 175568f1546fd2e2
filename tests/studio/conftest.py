"""All tests share one server, and each finds its folder with nothing but the example's clues."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.render.page.conftest import browser  # noqa: F401
from tests.studio.support import PATIENCE_SECONDS, Studio
from tests.studio.user import User
from tests.support import EXAMPLES

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

SETTLING_SECONDS = 5
WRITES = re.compile(r"/(call/(save|rename|delete|restore)$|upload\?)")
FALL_SILENT = """() => {
    window.fetch = () => new Promise(() => {});
    localStorage.clear();
    Storage.prototype.setItem = () => {};
}"""


@pytest.fixture(scope="session")
def running_studio(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FILIPPINE_CACHE", str(tmp_path_factory.mktemp("cache")))
        studio = Studio(tmp_path_factory.mktemp("home") / "puzzles").start()
    yield studio
    studio.stop()


@pytest.fixture
def studio(running_studio):
    for path in running_studio.folder.iterdir():
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink(missing_ok=True)
    shutil.copy(EXAMPLES / "clues.csv", running_studio.folder)
    return running_studio


@pytest.fixture
def own_studio(tmp_path):
    """One that the test may stop."""
    studio = Studio(tmp_path / "puzzles").start()
    shutil.copy(EXAMPLES / "clues.csv", studio.folder)
    yield studio
    if studio.process.poll() is None:
        studio.stop()


@pytest.fixture(scope="module")
def shared_context(browser):  # noqa: F811
    """Its cache spares each test the loading of the page's modules."""
    context = browser.new_context(viewport={"width": 1024, "height": 720}, locale="en-GB")
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    return context


@pytest.fixture
def context(shared_context):
    """No script error, breach of the content security policy or request for elsewhere may occur."""
    faults, writes = [], set()

    def on_request(request):
        if "//127.0.0.1:" not in request.url:
            faults.append(request.url)
        elif WRITES.search(request.url):
            writes.add(request)

    def on_message(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    watchers = {
        "weberror": lambda error: faults.append(error.error),
        "console": on_message,
        "request": on_request,
        "requestfinished": lambda request: writes.discard(request),
        "requestfailed": lambda request: writes.discard(request),
    }
    for event, watcher in watchers.items():
        shared_context.on(event, watcher)
    yield shared_context
    for page in shared_context.pages:
        close_without_a_trace(page, writes)
    for event, watcher in watchers.items():
        shared_context.remove_listener(event, watcher)
    assert not faults


def close_without_a_trace(page, writes):
    """A save that is still on its way would otherwise land in the next test's folder."""
    page.evaluate(FALL_SILENT)
    deadline = time.monotonic() + SETTLING_SECONDS
    # Bounded, in case the end of a request that a reload cut off is never reported.
    while time.monotonic() < deadline and any(request.frame.page is page for request in writes):
        page.wait_for_timeout(10)
    page.close()


@pytest.fixture
def user(context, studio):
    return User(context.new_page(), studio)
