"""The protocol itself, with a result that is only the text of a file."""

import mmap
import os
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from filippine import InputError, atomic, cache
from filippine.cache import CacheKey, InputFiles, SectionStore, loading, sections

SECOND = 10**9
BLOCK = 1 << 15
needs_change_times = pytest.mark.skipif(
    os.name == "nt", reason="its files do not tell when they last changed"
)


class Copier:
    """Caches a copy of a file, and counts how often it had to read it."""

    def __init__(self, text=b"cat"):
        self.path, self.builds = Path("in.txt"), 0
        self.path.write_bytes(text)
        self.key = CacheKey("a copy", "copy", InputFiles(self.path, [Path("absent"), self.path]))

    def build(self):
        self.builds += 1
        return {
            "before": memoryview(b"x"),
            "text": memoryview(self.path.read_bytes()),
            "empty": memoryview(b""),
        }

    def load(self, **changes):
        return cache.load(self.key._replace(**changes), self.build)

    def text(self, **changes):
        return bytes(self.load(**changes).read("text"))

    def overwrite(self, text):
        """In place, and with the old time stamp."""
        before = self.path.stat()
        with self.path.open("r+b") as file:
            file.write(text)
        os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture
def copier():
    return Copier()


@pytest.fixture
def coarse_clock(monkeypatch):
    """An edit leaves no trace in the file's status."""
    monkeypatch.setattr(InputFiles, "version", lambda self: "the same tick")


@pytest.fixture
def checksums(monkeypatch):
    taken, real = [], InputFiles.checksum
    monkeypatch.setattr(InputFiles, "checksum", lambda self: taken.append(1) or real(self))
    return taken


def skip_ahead(monkeypatch, seconds):
    now = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: now() + int(seconds * SECOND))


def flip(path, at):
    data = bytearray(path.read_bytes())
    data[at] ^= 0x11
    path.unlink()
    path.write_bytes(data)


def test_a_result_is_built_once(copier):
    cold, warm = copier.load(), copier.load()
    assert (cold.sections, cold.identity, cold.digest) == (warm.sections, warm.identity, warm.digest)
    assert (bytes(warm.read("text")), bytes(warm.read("text", 1, 2)), copier.builds) == (b"cat", b"a", 1)


def test_an_uncached_result_is_known_by_its_name(copier):
    parents = [cache.load(CacheKey(name, None, enabled=False), copier.build) for name in "ab"]
    assert [parent.identity for parent in parents] == ["a", "b"]


def test_a_block_is_checked_once(copier, monkeypatch):
    copier.load()
    stored = copier.load()
    stored.read("text")
    monkeypatch.delattr(sections, "_checksum")
    assert bytes(stored.read("text")) == b"cat"


def test_an_input_that_is_missing_or_unreadable_is_left_to_the_build(copier, monkeypatch):
    assert copier.text(input=InputFiles(Path("absent"), [Path("absent")])) == b"cat"
    monkeypatch.setattr(InputFiles, "checksum", lambda self: Path("absent").read_bytes())
    assert copier.text() == b"cat"


def test_one_build_may_load_another_result(copier):
    assert bytes(cache.load(CacheKey("outer", None), lambda: copier.load().sections).read("text")) == b"cat"


def test_on_windows_the_content_is_always_compared(copier, checksums, monkeypatch):
    skip_ahead(monkeypatch, 10)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (copier.text(), copier.text(), len(checksums), copier.builds) == (b"cat", b"cat", 2, 1)


def test_a_cache_that_is_off_is_neither_written_nor_read(copier, cache_folder):
    assert copier.text(enabled=False) == b"cat"
    assert not cache_folder.exists()
    copier.load()
    copier.load(enabled=False)
    assert copier.builds == 3


def test_other_options_and_inputs_have_files_of_their_own(copier):
    elsewhere = InputFiles(Path("other"), [copier.path])
    for changes in [{}, {"options": "other"}, {"input": elsewhere}, {"parents": [SectionStore({}, "a")]}] * 2:
        copier.load(**changes)
    assert copier.builds == 4


def test_two_results_whose_files_have_one_name_are_not_confused(copier, cache_folder):
    copier.load()
    (path,) = cache_folder.iterdir()
    for options in ("earlier", "later", "a"):
        copier.load()
        path.rename(cache.CacheFile.of(copier.key._replace(options=options)).path)
        assert cache.load(copier.key._replace(options=options), dict).sections == {}


def test_a_changed_input_replaces_its_file(copier, cache_folder, monkeypatch):
    skip_ahead(monkeypatch, 10)
    for text in (b"cat", b"horse", b"ox"):
        copier.path.write_bytes(text)
        assert copier.text() == text
    assert len(list(cache_folder.iterdir())) == 1


@needs_change_times
def test_an_edit_that_keeps_the_size_and_the_time_stamp_is_noticed(copier, monkeypatch):
    skip_ahead(monkeypatch, 10)
    copier.load()
    changed_at = copier.path.stat().st_ctime_ns
    while copier.path.stat().st_ctime_ns == changed_at:
        copier.overwrite(b"cow")
    assert copier.text() == b"cow"


@pytest.mark.usefixtures("coarse_clock")
@pytest.mark.parametrize("seconds", [0, 1.5])
def test_edits_within_one_tick_of_the_clock_are_noticed(monkeypatch, seconds):
    copier = Copier(b"cat" + b" " * (1 << 20))
    skip_ahead(monkeypatch, seconds)
    for text in (b"cat", b"cow", b"cat", b"cat"):
        copier.overwrite(text)
        assert copier.text()[:3] == text
    assert copier.builds == 3


@pytest.mark.usefixtures("coarse_clock")
def test_an_edit_during_the_build_is_noticed(copier, monkeypatch):
    def build():
        built = copier.build()
        copier.overwrite(b"cow")
        return built

    skip_ahead(monkeypatch, -10)
    cache.load(copier.key, build)
    assert copier.text() == b"cow"


@needs_change_times
def test_an_input_that_has_been_seen_unchanged_is_not_read_again(copier, checksums, monkeypatch):
    copier.load()
    skip_ahead(monkeypatch, 2.5)
    for _ in range(3):
        copier.load()
    assert (len(checksums), copier.builds) == (2, 1)


@needs_change_times
def test_an_old_input_is_never_read_for_a_checksum(copier, checksums, monkeypatch):
    skip_ahead(monkeypatch, 10)
    assert (copier.text(), copier.text(), checksums, copier.builds) == (b"cat", b"cat", [], 1)


def test_a_result_follows_the_content_of_its_parents():
    def builds(*parts):
        parent = SectionStore({name: memoryview(data) for name, data in parts}, "parent")
        before = copier.builds
        copier.load(parents=[parent])
        return copier.builds - before

    copier, long = Copier(), b"x" * BLOCK
    assert builds(("a", long + b"1"), ("b", b"")) == 1
    assert builds(("b", b""), ("a", long + b"1")) == 0
    assert builds(("a", long + b"2"), ("b", b"")) == 1
    assert builds(("a", long + b"2"), ("c", b"")) == 1


def test_no_damage_to_a_file_changes_the_result(copier, cache_folder):
    copier.load()
    (path,) = cache_folder.iterdir()
    sound = path.read_bytes()
    for damaged in (b"", sound[:10], sound[:-1], sound + b"x"):
        path.write_bytes(damaged)
        assert copier.text() == b"cat"
    for at in [*range(30), *range(30, len(sound), 23), *range(-12, 0)]:
        flip(path, at)
        stored = copier.load()
        assert [bytes(stored.read(name)) for name in ("before", "text")] == [b"x", b"cat"]
        assert path.read_bytes() == sound


@pytest.mark.parametrize("at", [0, BLOCK - 1, BLOCK, 2 * BLOCK - 1, 2 * BLOCK, 3 * BLOCK])
def test_just_the_blocks_that_are_read_are_checked(cache_folder, at):
    text = b"a" * (3 * BLOCK + 1)
    copier = Copier(text)
    copier.load()
    flip(*cache_folder.iterdir(), at - len(text))
    stored, start = copier.load(), at - at % BLOCK
    assert bytes(stored.read("text", 0, start)) == text[:start]
    if start + BLOCK < len(text):
        assert bytes(stored.read("text", start + BLOCK)) == text[start + BLOCK :]
    assert copier.builds == 1
    assert (bytes(stored.read("text", at, at + 1)), bytes(stored.read("text")), copier.builds) == (
        b"a",
        text,
        2,
    )


@pytest.mark.parametrize("text", [b"ox", b"horse"])
def test_damage_cannot_be_made_good_from_an_input_that_has_changed(copier, cache_folder, text):
    copier.load()
    flip(*cache_folder.iterdir(), -1)
    stored = copier.load()
    copier.path.write_bytes(text)
    for _ in range(2):
        with pytest.raises(InputError, match="a copy: it changed while it was in use"):
            stored.read("text")


@pytest.mark.parametrize("trouble", ["stale", "damaged"])
def test_a_file_is_unmapped_before_it_is_replaced(copier, monkeypatch, cache_folder, trouble):
    """Windows refuses to replace a mapped file."""
    copier.load()
    if trouble == "stale":
        copier.path.write_bytes(b"horse")
    else:
        flip(*cache_folder.iterdir(), -1)
    maps, open_maps, real_map, real_replace = [], [], mmap.mmap, atomic.replace_file

    def noted_map(*arguments, **options):
        maps.append(weakref.ref(mapped := real_map(*arguments, **options)))
        return mapped

    def noted_replace(*arguments, **options):
        open_maps.append([mapped() is not None for mapped in maps])
        real_replace(*arguments, **options)

    monkeypatch.setattr(mmap, "mmap", noted_map)
    monkeypatch.setattr(atomic, "replace_file", noted_replace)
    assert copier.text() == copier.path.read_bytes()
    assert open_maps == [[False]]


def test_a_full_disk_costs_only_time(copier, monkeypatch, cache_folder):
    def full_disk(self, header):
        yield b"part"
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(SectionStore, "serialised", full_disk)
    assert copier.text() == b"cat"
    assert not list(cache_folder.iterdir())


@pytest.mark.parametrize("place", ["in.txt/below-a-file", "~nobody-here/x"])
def test_a_folder_that_cannot_be_made_costs_only_time(copier, monkeypatch, place):
    monkeypatch.setenv("FILIPPINE_CACHE", place)
    assert copier.text() == b"cat"
    assert list(Path().iterdir()) == [copier.path]


def test_a_read_only_cache_is_used(copier, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    copier.load()
    monkeypatch.setattr(loading.os, "utime", refuse)
    assert (copier.text(), copier.builds) == (b"cat", 1)


def test_the_usual_folder_is_the_systems(monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE", "")
    assert "filippine" in cache.folder().parts


def test_of_several_threads_one_builds(copier):
    together = threading.Barrier(4)

    def slowly():
        time.sleep(0.02)
        return copier.build()

    def load(_):
        together.wait()
        return bytes(cache.load(copier.key, slowly).read("text"))

    with ThreadPoolExecutor(4) as pool:
        assert (list(pool.map(load, range(4))), copier.builds) == ([b"cat"] * 4, 1)
