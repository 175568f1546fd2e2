import mmap
import os
import re
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import filippine
from filippine import atomic
from filippine.lexicon import build, cache
from filippine.meaning import stored
from filippine.reading import sources
from tests.support import lines, misread

LIST = lines("cat", misread("café"), "caf\ufffd", "cot", "dog")
GRID = "ca.\nc...\n"


@pytest.fixture(autouse=True)
def builds(monkeypatch):
    """Small lists are cached too, and each build is noted here."""
    noted, real = [], build.build
    monkeypatch.setattr(cache, "SMALLEST_CACHED_BYTES", 0)
    monkeypatch.setattr(
        build, "build", lambda reader, *rest: noted.append(reader.name) or real(reader, *rest)
    )
    return noted


def test_warm_equals_cold(write, builds):
    cold, warm = (filippine.solve(GRID, path) for path in [write("w.txt", LIST)] * 2)
    assert (cold, builds) == (warm, ["w.txt"])
    assert warm.warnings
    assert warm.rows[1].repairs == ("undo latin-1",)


@pytest.mark.parametrize("clock_is_coarse", [False, True])
def test_an_edit_in_place_to_the_same_size_is_noticed(write, monkeypatch, clock_is_coarse):
    if clock_is_coarse:
        monkeypatch.setattr(sources.FileSource, "version", lambda self: "the same tick")
    before = Path(write("w.txt", LIST)).stat()
    assert filippine.match("d..", "w.txt").words == ("dog",)
    with Path("w.txt").open("r+b") as file:
        file.write(LIST.replace("dog", "dig").encode())
    os.utime("w.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert filippine.match("d..", "w.txt").words == ("dig",)


def test_an_edit_that_leaves_old_time_stamps_is_noticed_on_windows(write, monkeypatch, builds):
    long_ago = os.stat_result((0,) * 10, {"st_mtime_ns": 0, "st_ctime_ns": 0})
    monkeypatch.setattr(sources.FileSource, "_statuses", lambda self: [long_ago])
    monkeypatch.setattr(sources, "_STAMPS_SHOW_EVERY_EDIT", False)
    for word in ("dog", "dog", "dig"):
        assert filippine.match("d..", write("w.txt", LIST.replace("dog", word))).words == (word,)
    assert len(builds) == 2


def test_the_key_covers_rules_options_version_and_affixes(write, builds, monkeypatch):
    write("w.dic", "2\ncafé/a\nbars\n")
    assert filippine.match("...e", "w.dic").count == 0
    assert filippine.match("...e", "w.dic", accents="ignore").count == 1
    assert filippine.match("....", filippine.Lexicon("w.dic", format="plain")).count == 1
    write("w.aff", "FORBIDDENWORD a\n")
    assert filippine.match("....", "w.dic").count == 1
    monkeypatch.setattr(cache, "INDEX_VERSION", -1)
    filippine.match("....", "w.dic")
    assert len(builds) == 5


def test_no_damage_to_an_index_changes_an_answer(write, cache_folder):
    expected = filippine.solve(GRID, write("w.txt", LIST))
    (index,) = cache_folder.iterdir()
    sound = index.read_bytes()
    places = [*range(0, len(sound), 37), *range(len(sound) - 200, len(sound))]
    flipped = [sound[:at] + bytes([sound[at] ^ 0x11]) + sound[at + 1 :] for at in places]
    for damaged in [b"", sound[:10], sound[:-1], sound + b"x", *flipped]:
        index.unlink()
        index.write_bytes(damaged)
        assert filippine.solve(GRID, "w.txt") == expected


def test_a_cache_that_cannot_be_written_costs_only_speed(write, monkeypatch, cache_folder):
    def full_disk(header, sections):
        yield b"part"
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(cache, "serialised", full_disk)
    assert filippine.solve(GRID, write("w.txt", LIST)).verdict == "unique"
    assert not list(cache_folder.iterdir())
    monkeypatch.setenv("FILIPPINE_CACHE", "w.txt/below-a-file")
    assert filippine.solve(GRID, "w.txt").verdict == "unique"


def test_the_size_limit_drops_the_least_used(write, monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE_MB", "1")
    for name in ("a.txt", "b.txt"):
        write(name, LIST + "# padding\n" + "wordy\n" * 25_000)
    for name in ("a.txt", "b.txt", "a.txt", write("c.txt", Path("a.txt").read_bytes())):
        filippine.match("...", filippine.Lexicon(name, repair=False))
    assert [index.list for index in filippine.cached_indexes()] == ["c.txt", "a.txt"]


def test_listing_and_clearing(run, write, cache_folder):
    run("match", "...", "-d", write("w.txt", LIST), "--no-cache")
    assert not cache_folder.exists()
    run("match", "...", "-d", "w.txt")
    (cache_folder / "notes.txt").write_text("mine")
    (cache_folder / f".0.filippine-index.1{atomic.PARTIAL_SUFFIX}").touch()
    assert "w.txt (4 words)" in run("cache").out
    assert run("cache", "clear").status == 0
    assert [path.name for path in cache_folder.iterdir()] == ["notes.txt"]


def test_a_batch_and_threads_load_the_list_once(run, write, builds):
    lexicon = filippine.Lexicon(write("w.txt", LIST), cache=False)
    with ThreadPoolExecutor(8) as pool:
        counts = list(pool.map(lambda _: filippine.solve("...\n...\n", lexicon, count=True).fills, range(40)))
    run("check", write("a.txt", GRID), write("b.txt", GRID), "-d", "w.txt", "--no-cache")
    assert (counts, builds) == ([6] * 40, ["w.txt"] * 2)


def test_processes_share_the_cache_and_a_warm_one_skips_numpy(write, cache_folder):
    write("w.txt", LIST + "wordy\n" * 25_000)
    script = (
        "import filippine, sys; print(filippine.solve('c..é\\n', 'w.txt').checksum, 'numpy' in sys.modules)"
    )
    command = [sys.executable, "-c", script]
    racing = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    assert [process.communicate()[0].split()[0] for process in racing] == ["2"] * 3
    assert subprocess.check_output(command, text=True).split() == ["2", "False"]
    assert len(list(cache_folder.iterdir())) == 1


def test_a_home_folder_that_does_not_exist_costs_only_speed(run, write, monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE", "~nobody-here/x")
    assert filippine.solve(GRID, write("w.txt", LIST)).verdict == "unique"
    assert (run("cache").status, run("cache", "clear").status) == (0, 0)
    assert [path.name for path in Path().iterdir()] == ["w.txt"]


@pytest.mark.parametrize("trouble", ["stale", "damaged"])
def test_an_index_is_unmapped_before_it_is_replaced(write, monkeypatch, cache_folder, trouble):
    """Windows refuses to replace a mapped file."""
    filippine.solve(GRID, write("w.txt", LIST))
    if trouble == "stale":
        write("w.txt", LIST + "owl\n")
    else:
        (index,) = cache_folder.iterdir()
        index.write_bytes(index.read_bytes().replace(b"cot\ndog", b"cut\ndog"))
    maps, open_maps, real_map, real_replace = [], [], mmap.mmap, atomic.replace_file

    def noted_map(*arguments, **options):
        maps.append(weakref.ref(mapped := real_map(*arguments, **options)))
        return mapped

    def noted_replace(*arguments, **options):
        open_maps.append([mapped() is not None for mapped in maps])
        real_replace(*arguments, **options)

    monkeypatch.setattr(mmap, "mmap", noted_map)
    monkeypatch.setattr(atomic, "replace_file", noted_replace)
    assert filippine.solve(GRID, "w.txt").verdict == "unique"
    assert open_maps == [[False]]


@pytest.mark.skipif(os.name == "nt", reason="its files are not sparse")
@pytest.mark.parametrize(("size", "cause"), [(200 << 20, "binary file"), (3 << 30, "larger than the limit")])
def test_a_fresh_file_past_the_limits_is_refused_before_its_checksum_is_taken(monkeypatch, size, cause):
    with Path("sparse.txt").open("wb") as file:
        file.truncate(size)
    summed, real = [], sources.zlib.crc32
    monkeypatch.setattr(
        sources.zlib, "crc32", lambda data, *rest: summed.append(len(data)) or real(data, *rest)
    )
    with pytest.raises(filippine.InputError, match=cause):
        filippine.match("...", "sparse.txt")
    assert sum(summed) < 1 << 20


@pytest.mark.parametrize("options", [[], ["--exclude", "used.txt"], ["-d", "used.txt"]])
def test_a_warm_solve_imports_nothing_that_only_indexing_needs(write, options):
    write("w.txt", "cat\ncafé\ncot\n" + "wordy\n" * 25_000)
    write("used.txt", "cot\n")
    command = [
        sys.executable,
        "-v",
        "-m",
        "filippine",
        "solve",
        write("p.txt", GRID),
        "-d",
        "w.txt",
        *options,
    ]
    cold, warm = (
        set(
            re.findall(
                r"(?m)^import '(.+?)'",
                subprocess.run(command, capture_output=True, text=True, check=True).stderr,
            )
        )
        for _ in range(2)
    )
    readers = {f"filippine.reading.{name}" for name in ("reader", "unpacking", "content")}
    heavy = {"numpy", "regex", "filippine.formats.detect", "filippine.decoding.document", *readers}
    assert heavy <= cold
    assert heavy.isdisjoint(warm)


def test_what_is_no_list_is_listed_without_a_count(run):
    stored.save(stored.Label("a thesaurus", "thesaurus", "1"), {})
    assert "MB  a thesaurus  " in run("cache").out
