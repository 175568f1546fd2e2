"""No version is raised by hand: a result is stale once the code that made it has changed."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import filippine
import filippine_models
from filippine import cache
from filippine.cache import CacheKey, keys
from filippine.guessing.neural.loading import PACKAGES as MODEL_PACKAGES

SOURCE = Path(filippine.__file__).parent


@pytest.fixture
def builds_after(monkeypatch, tmp_path):
    """Whether a later run builds again after an edit to a file, among some that stand in for our code."""
    for name in ("ours/reading/formats", "ours/cli", "ours/__pycache__", "site"):
        Path(name).mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setattr(keys, "_PACKAGES", [tmp_path / "ours"])
    monkeypatch.setattr(keys, "LIBRARIES", ("a_library", "an_absent_library"))
    for name in ("site/a_library.py", "site/a_model.py", "ours/reading/formats/csv.py"):
        Path(name).touch()

    def builds(**fields):
        built = []
        keys.code_version.cache_clear()
        cache.load(CacheKey("result", None, **fields), lambda: built.append(1) or {})
        return bool(built)

    def builds_after(name, **fields):
        builds(**fields)
        if name:
            Path(name).write_text("# edited")
        return builds(**fields)

    monkeypatch.setattr(keys, "_IMPORTED_AT", time.time_ns() + 10**12)
    yield builds_after
    keys.code_version.cache_clear()


@pytest.mark.parametrize(
    ("name", "is_rebuilt"),
    [
        ("ours/reading/formats/csv.py", True),
        ("ours/reading/headings.toml", True),
        ("site/a_library.py", True),
        ("site/a_model.py", False),
        ("ours/cli/main.py", False),
        ("ours/__pycache__/csv.pyc", False),
        (None, False),
    ],
)
def test_our_code_its_data_and_its_libraries_count(builds_after, name, is_rebuilt):
    assert builds_after(name) == is_rebuilt


def test_a_costly_result_names_the_only_code_that_counts(builds_after):
    assert builds_after("site/a_model.py", code=("a_model",))
    assert not builds_after("ours/reading/formats/csv.py", code=("a_model",))


@pytest.mark.usefixtures("builds_after")
@pytest.mark.parametrize(("owner", "name", "value"), [(sys, "version", "4.0"), (keys, "_IMPORTED_AT", 0)])
def test_another_python_counts_and_so_does_an_upgrade_while_we_run(monkeypatch, owner, name, value):
    before = keys.code_version.__wrapped__(())
    monkeypatch.setattr(owner, name, value)
    assert keys.code_version.__wrapped__(()) != before


def test_every_library_that_reads_or_prepares_words_is_named():
    packages = ("decoding", "spelling", "reading", "lexicon", "meaning", "guessing", "formats", "inputs")
    text = "".join(path.read_text("utf-8") for name in packages for path in (SOURCE / name).rglob("*.py"))
    imported = {
        "".join(names) for names in re.findall(r"(?m)^ *(?:from (\w+)\S* import |import (\w+))", text)
    }
    # A model's vectors name their own code, and nothing else that is cached comes from a model.
    others = {*sys.stdlib_module_names, *MODEL_PACKAGES, "filippine", "filippine_models"}
    assert imported - others <= set(keys.LIBRARIES)


def test_two_installations_share_a_folder_and_an_edit_to_one_leaves_the_other(cache_folder):
    script = "from filippine import cache; cache.load(cache.CacheKey('a', 1), lambda: print('built') or {})"

    def builds(place):
        environment = {**os.environ, "PYTHONPATH": str(place)}
        return bool(subprocess.check_output([sys.executable, "-c", script], env=environment))

    ignored = shutil.ignore_patterns("__pycache__", "render", "studio")
    for package in (SOURCE, Path(filippine_models.__file__).parent):
        shutil.copytree(package, Path("other", package.name), ignore=ignored)
    assert [builds(place) for place in (SOURCE.parent, "other")] == [True, True]
    with Path("other/filippine_models/entry.py").open("a") as file:
        file.write("# edited\n")
    assert [builds(place) for place in (SOURCE.parent, "other", "other")] == [False, True, False]
    assert len(list(cache_folder.iterdir())) == 2
