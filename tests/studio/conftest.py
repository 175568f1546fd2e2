"""All tests share one server, and each finds its folder with nothing but the example's clues."""

import shutil

import pytest

from tests.render.page.conftest import browser  # noqa: F401
from tests.render.page.support import PATIENCE_SECONDS, wait_until
from tests.studio.support import Studio
from tests.studio.user import User
from tests.support import EXAMPLES

# A call that writes and is still on its way when a test ends would land in the next test's folder.
COUNT_WRITES = """{
    const send = window.fetch;
    const writing = /^(upload|call.(save|rename|delete|restore|keep_list|list_table))/;
    window.writes = 0;
    window.fetch = (path, options) => {
        if (!writing.test(path)) return send(path, options);
        window.writes++;
        return send(path, options).finally(() => window.writes--);
    };
}"""
FALL_SILENT = """() => {
    window.fetch = () => new Promise(() => {});
    Storage.prototype.setItem = () => {};
}"""


@pytest.fixture(scope="session")
def running_studio(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FILIPPINE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("FILIPPINE_THESAURI", "")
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
    context.add_init_script(COUNT_WRITES)
    return context


@pytest.fixture
def context(shared_context):
    """No script error, breach of the content security policy or request for elsewhere may occur."""
    faults = []

    def on_request(request):
        if "//127.0.0.1:" not in request.url:
            faults.append(request.url)

    def on_message(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    watchers = {
        "weberror": lambda error: faults.append(error.error),
        "console": on_message,
        "request": on_request,
    }
    for event, watcher in watchers.items():
        shared_context.on(event, watcher)
    yield shared_context
    close_without_a_trace(shared_context.pages)
    for event, watcher in watchers.items():
        shared_context.remove_listener(event, watcher)
    assert not faults


def close_without_a_trace(pages):
    """All fall silent first, or one could store something after another has cleared it."""
    loaded = [page for page in pages if page.url.startswith("http:")]
    for page in loaded:
        page.evaluate(FALL_SILENT)
    for page in loaded:
        wait_until(page, lambda page=page: page.evaluate("window.writes") == 0)
        page.evaluate("localStorage.clear()")
    for page in pages:
        page.close()


@pytest.fixture
def user(context, studio):
    return User(context.new_page(), studio)
