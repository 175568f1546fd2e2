import os
import stat
import time
from pathlib import Path

import pytest

from filippine import InputError, cache
from filippine.atomic import PARTIAL_SUFFIX
from filippine.cache import WORD_COUNT, CacheKey, SectionStore, housekeeping, json_section


def use(name, size=300_000, version=b""):
    parent = SectionStore({"version": memoryview(version)})
    cache.load(CacheKey(name, name, parents=[parent]), lambda: {"data": memoryview(bytes(size))})


def names():
    return "".join(file.list for file in housekeeping.listing())


@pytest.fixture
def one_megabyte(monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE_MB", " 1 ")


@pytest.mark.usefixtures("one_megabyte")
def test_the_files_used_longest_ago_make_room():
    for name in "abcad":
        use(name)
    assert names() == "dac"
    use("a", version=b"2")
    assert names() == "adc"
    use("e", 600_000)
    assert names() == "ea"


@pytest.mark.usefixtures("one_megabyte")
def test_what_can_never_fit_drives_nothing_out():
    use("a")
    use("b", 1_000_001)
    assert names() == "a"
    use("c", 1_000_000)
    assert names() == "c"


@pytest.mark.parametrize("text", ["-1", "1.5", "lots"])
def test_a_limit_must_be_a_whole_number(monkeypatch, text):
    monkeypatch.setenv("FILIPPINE_CACHE_MB", text)
    with pytest.raises(InputError, match=f'megabytes, not "{text}"'):
        use("a")


@pytest.mark.usefixtures("one_megabyte")
def test_a_file_that_cannot_be_removed_does_not_keep_a_result_out(cache_folder):
    (cache_folder / "0.filippine-index").mkdir(parents=True)
    use("a", 1_000_000)
    assert housekeeping.listing()[0].list == "a"


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_file_that_vanishes_is_passed_over(cache_folder):
    use("a")
    (cache_folder / "0.filippine-index").symlink_to("gone")
    use("b")
    assert names() == "ba"


def test_a_partial_file_is_removed_once_it_is_abandoned(cache_folder):
    cache_folder.mkdir()
    partials = {age: cache_folder / f".0.filippine-index.{age}{PARTIAL_SUFFIX}" for age in (3000, 4000)}
    for age, path in partials.items():
        path.touch()
        os.utime(path, (time.time() - age,) * 2)
    use("a")
    assert [path.exists() for path in partials.values()] == [True, False]


@pytest.mark.skipif(os.name == "nt", reason="its folders have no such mode")
def test_the_folder_is_private(monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE", "deep/down")
    use("a")
    assert stat.S_IMODE(Path("deep/down").stat().st_mode) == 0o700


def test_the_listing_tells_lists_from_other_results_and_from_damage():
    use("a thesaurus")
    for name in ("a list", "harmed", "cut short"):
        cache.load(CacheKey(name, name), lambda: {WORD_COUNT: json_section(1200)})
    cut_short, harmed, *_ = (Path(file.path) for file in housekeeping.listing())
    harmed.write_bytes(harmed.read_bytes()[:-1] + b"1")
    cut_short.write_bytes(b"")
    listed = {
        (file.list, file.words, file.bytes == Path(file.path).stat().st_size)
        for file in housekeeping.listing()
    }
    assert listed == {("a thesaurus", 0, True), ("a list", 1200, True), (None, None, True)}


def test_clearing_leaves_the_files_of_others(cache_folder):
    use("a")
    (cache_folder / "notes.txt").write_text("mine")
    (cache_folder / f".0.filippine-index.1{PARTIAL_SUFFIX}").touch()
    housekeeping.clear()
    assert [path.name for path in cache_folder.iterdir()] == ["notes.txt"]


def test_what_cannot_be_cleared_is_named(cache_folder):
    (cache_folder / "0.filippine-index").mkdir(parents=True)
    with pytest.raises(InputError, match=r"0\.filippine-index: cannot remove: (?!None)"):
        housekeeping.clear()


def test_without_a_home_folder_there_is_nothing_to_list(monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE", "~nobody-here/x")
    housekeeping.clear()
    assert housekeeping.listing() == []
