import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import filippine
from filippine import atomic, cache
from filippine.inputs.word_lists import loader_of, required_index
from filippine.lexicon import build, loader
from filippine.messages import translate
from filippine.reading import sources
from tests.support import lines, misread

LIST = lines("cat", misread("café"), "caf\ufffd", "cot", "dog")
GRID = "ca.\nc...\n"


@pytest.fixture(autouse=True)
def builds(monkeypatch):
    """Small lists are cached too, and each build is noted here."""
    noted, real = [], build.build
    monkeypatch.setattr(loader, "SMALLEST_CACHED_BYTES", 0)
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


def test_doubts_and_notes_come_from_the_cache_as_messages(write, builds):
    write("w.txt", LIST + "?!\n" * 40 + "x" * 300 + "\n")
    for _ in ("cold", "warm"):
        index = required_index(loader_of(filippine.Lexicon("w.txt", min_score=1)), filippine.Rules())
        causes = [translate(doubt.cause, "nl") for doubt in index.doubts()]
        assert causes == ["mist een letter"] * 41 + ["is langer dan een rij kan zijn"]
        assert [note.code for note in index.describe()[0].notes] == ["lexicon.no_scores"]
    assert builds == ["w.txt"]


def test_notes_past_the_twentieth_are_counted(write):
    write(
        "w.csv", lines("word,score", *(f"w{at},{at}" for at in range(300)), *(f"x{at},?" for at in range(23)))
    )
    notes = filippine.inspect("w.csv").notes
    assert (len(notes), notes[0][:10], notes[-1]) == (21, "line 302: ", "and 3 more notes")


def test_no_damage_to_an_index_changes_an_answer(write, cache_folder):
    expected = filippine.solve(GRID, write("w.txt", LIST))
    (index,) = cache_folder.iterdir()
    sound = index.read_bytes()
    places = range(0, len(sound), 53)
    flipped = [sound[:at] + bytes([sound[at] ^ 0x11]) + sound[at + 1 :] for at in places]
    for damaged in [b"", sound[:10], sound[:-1], sound + b"x", *flipped]:
        index.unlink()
        index.write_bytes(damaged)
        assert filippine.solve(GRID, "w.txt") == expected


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


ONLY_FOR_INDEXING = {
    "numpy",
    "regex",
    "filippine.decoding.document",
    "filippine.reading.content",
    "filippine.reading.formats",
    "filippine.reading.reader",
}


def test_racing_processes_share_the_cache_and_a_warm_one_imports_little(write, cache_folder):
    def start():
        lists = ["-d", "w.txt", "-d", "more.txt", "--exclude", "used.txt"]
        command = [sys.executable, "-v", "-m", "filippine", "solve", "p.txt", *lists]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def imports_of(process):
        out, err = process.communicate()
        assert (process.returncode, "café" in out) == (0, True)
        return set(re.findall(r"(?m)^import '(.+?)'", err))

    write("w.txt", "cat\ncafé\ncar\n" + "wordy\n" * 25_000)
    write("more.txt", "cot\n")
    write("used.txt", "car\n")
    write("p.txt", GRID)
    first, second = start(), start()
    with ThreadPoolExecutor(2) as pool:
        assert set().union(*pool.map(imports_of, [first, second])) >= ONLY_FOR_INDEXING
    assert ONLY_FOR_INDEXING.isdisjoint(imports_of(start()))
    assert len(list(cache_folder.iterdir())) == 4


def test_what_is_no_list_is_listed_without_a_count(run):
    cache.load(cache.CacheKey("a thesaurus", None), dict)
    assert "MB  a thesaurus  " in run("cache").out
