import gc
import json
import os
import signal
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from filippine.cli import commands, terminal

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("FILIPPINE_EXAMPLES", "100")),
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_configure():
    """A shell starts a background job with Ctrl-C ignored, and the tests that press it would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


def pytest_collection_finish():
    """Thousands of collected tests make each sweep of the garbage collector slow."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists all the earlier folders to number the next one."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True, scope="session")
def _shared_history(tmp_path_factory):
    """Fixtures that outlive a test must stay out of the real home folder too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FILIPPINE_HISTORY", str(tmp_path_factory.mktemp("history")))
        yield


@pytest.fixture(autouse=True)
def history_folder(tmp_path, monkeypatch):
    """Every test has its own, outside its working folder."""
    folder = tmp_path.with_name(f"{tmp_path.name}-history")
    monkeypatch.setenv("FILIPPINE_HISTORY", str(folder))
    return folder


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    """Every test has its own working folder and its own cache."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FILIPPINE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("FILIPPINE_THESAURI", "")
    return tmp_path / "cache"


@pytest.fixture
def shared_cache(cache_folder, tmp_path_factory, monkeypatch):
    """One cache for the whole run, since preparing a language's words takes seconds."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared-cache"
    monkeypatch.setenv("FILIPPINE_CACHE", str(folder))
    return folder


@pytest.fixture
def run(capsys):
    """The command line, in this process."""

    def run(*arguments):
        terminal._already_noted.clear()
        status = commands.run([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def write():
    def write(name, content, encoding="utf-8"):
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return name

    return write
