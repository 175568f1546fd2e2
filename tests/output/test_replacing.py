"""No command destroys the only copy of a file."""

import os
import re
import stat
from pathlib import Path

import pytest

import filippine
from filippine.output import history, writer
from tests.support import EXAMPLES

CLUES = EXAMPLES / "clues.csv"
THESIS = b"Chapter one\n"
every_command = pytest.mark.parametrize(
    ("command", "name"),
    [
        (["make", "an", "-d", CLUES], "thesis.txt"),
        (["make", "an", "-d", CLUES], "thesis"),
        (["export", EXAMPLES / "pets.txt"], "thesis.txt"),
        (["export", EXAMPLES / "pets.txt"], "thesis.pdf"),
        (["merge", CLUES], "thesis.txt"),
        (["repair", CLUES], "thesis.txt"),
    ],
)


def names(folder="."):
    return sorted(path.name for path in Path(folder).iterdir() if path.name != "cache")


def files_in(folder):
    return [path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()]


def make(run, *arguments):
    done = run("make", "-d", CLUES, *arguments)
    assert done.status == 0, done.err
    return done.err


@every_command
def test_what_was_there_is_kept_as_private_as_it_was(run, write, command, name):
    Path(write(name, THESIS)).chmod(0o600)
    status, _, err = run(*command, "-o", name)
    copy = Path(f"{name}.orig")
    assert (status, f"{copy}\n" in err, Path(name).read_bytes() != THESIS) == (0, True, True)
    assert (copy.read_bytes(), stat.S_IMODE(copy.stat().st_mode)) == (THESIS, 0o600)


@every_command
def test_force_keeps_no_copy(run, write, history_folder, command, name):
    assert run(*command, "-o", write(name, THESIS), "--force").status == 0
    assert THESIS not in files_in(".") + files_in(history_folder)


@every_command
@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_read_only_file_is_refused(run, write, command, name, force):
    Path(write(name, THESIS)).chmod(0o444)
    status, _, err = run(*command, "-o", name, *force)
    assert (status, "read-only" in err, names(), Path(name).read_bytes()) == (2, True, [name], THESIS)


@pytest.mark.parametrize("name", ["p.txt", "p.ipuz", "p.pdf", "p.png", "p.html"])
def test_a_script_piles_up_nothing_and_loses_nothing(run, history_folder, name):
    make(run, "garden", "-o", name)
    first, contents = names(), files_in(".")
    assert "before is now in" in make(run, "an", "-o", name)
    make(run, "no", "-o", name)
    run("cache", "clear")
    assert names() == first
    assert set(contents) <= set(files_in(history_folder))
    assert stat.S_IMODE(history_folder.stat().st_mode) == 0o700


def test_our_output_is_the_users_once_edited(run, write):
    make(run, "garden", "-o", "x.pdf")
    edited = Path("x.puzzle.txt").read_bytes() + b"# mine\n"
    write("x.puzzle.txt", edited)
    assert "x.puzzle.txt.orig" in make(run, "an", "-o", "x.pdf")
    assert Path("x.puzzle.txt.orig").read_bytes() == edited


def test_a_puzzle_that_is_changed_in_place_is_kept(run):
    make(run, "an", "--seed", 1, "-o", "p.txt")
    before = Path("p.txt").read_bytes()
    err = make(run, "--from", "p.txt", "--title", "New", "-o", "p.txt")
    assert Path(re.search("is now in (.*)", err)[1]).read_bytes() == before


def test_no_sheet_is_written_whose_puzzle_cannot_be_saved(run, write):
    Path(write("x.puzzle.txt", THESIS)).chmod(0o444)
    assert (run("make", "an", "-d", CLUES, "-o", "x.pdf").status, names()) == (2, ["x.puzzle.txt"])


def test_a_class_set_with_a_users_file_in_it_is_kept_whole(run, write):
    make(run, "an", "--versions", 3, "-o", "x.pdf")
    write("x.puzzles/marks.csv", THESIS)
    make(run, "an", "--versions", 2, "-o", "x.pdf")
    assert names("x.puzzles") == ["1.txt", "2.txt"]
    assert names("x.puzzles.orig") == ["1.txt", "2.txt", "3.txt", "marks.csv"]


def test_links(write):
    Path("soft.txt").symlink_to(write("real.txt", THESIS))
    Path("real.txt.orig").hardlink_to("real.txt")
    kept = writer.write("soft.txt", b"new", force=False)
    assert (Path("soft.txt").is_symlink(), Path("real.txt").read_bytes()) == (True, b"new")
    write("real.txt.orig", "changed through the other name")
    assert (kept.copy.name, kept.copy.read_bytes()) == ("real.txt.orig2", THESIS)


def test_a_copy_that_is_there_serves_again(write):
    for _ in range(2):
        writer.write(write("t.txt", THESIS), b"new", force=False)
    assert names() == ["t.txt", "t.txt.orig"]


def test_the_history_is_bounded_and_drops_only_our_own(write, history_folder, monkeypatch):
    writer.write(write("page.html", THESIS), b"ours", force=False)
    for number in range(30):
        writer.write("p.txt", b"%d" % number, force=False)
    assert sorted(map(int, files_in(history_folder / "earlier"))) == list(range(9, 29))
    monkeypatch.setattr(history, "MOST_BYTES", 1)
    writer.write("p.txt", b"last", force=False)
    assert (files_in(history_folder / "earlier"), files_in(history_folder / "kept")) == ([b"29"], [THESIS])


def test_without_a_history_nothing_is_lost_or_published(run, monkeypatch):
    Path("site").mkdir()
    make(run, "an", "-o", "site/x.html")
    before = files_in("site")
    monkeypatch.setenv("FILIPPINE_HISTORY", os.devnull + "/history")
    for text in (b"one", b"two"):
        writer.write("p.txt", text, force=False)
    assert Path("p.txt.orig").read_bytes() == b"one"
    for arguments in (["-o", "site/x.html"], ["--no-reveal", "-o", "site/y.html"]):
        status, _, err = run("make", "garden", "-d", CLUES, *arguments)
        assert (status, "FILIPPINE_HISTORY" in err, files_in("site")) == (2, True, before)


@pytest.mark.parametrize(
    "output", [["site/x.html"], ["site/"], ["site/week/"], ["site/week/", "--versions", 2]], ids=str
)
@pytest.mark.parametrize("earlier", [None, "ours", "unknown"])
def test_no_answers_land_beside_a_page_that_hides_them(run, history_folder, output, earlier):
    Path("site").mkdir()
    if earlier:
        make(run, "garden", "--seed", 1, "-o", *output)
    if earlier == "unknown":
        for record in (history_folder / "written").iterdir():
            record.unlink()
    err = make(run, "garden", "--seed", 1, "--no-reveal", "-o", *output)
    assert {path.suffix for path in Path().rglob("*") if path.is_file()} == {".html"}
    saved = Path(re.search("Saved with the answers as (.*)", err)[1])
    assert history_folder in saved.parents
    assert filippine.read_puzzle(saved / "1.txt" if saved.is_dir() else saved).answers


def test_the_input_of_a_hiding_page_stays_where_it_is(run):
    make(run, "garden", "-o", "x.pdf")
    assert "do not publish" in make(run, "--from", "x.puzzle.txt", "--no-reveal", "-o", "x.html")
    assert names() == ["x.html", "x.pdf", "x.puzzle.txt"]


@pytest.mark.parametrize("output", [["-o", "x.ipuz"], ["-o", "x.txt"], ["-o", "x"], []])
def test_a_format_that_cannot_hide_answers_does_not_pretend_to(run, output):
    assert (run("make", "an", "-d", CLUES, "--no-reveal", *output)[:2], names()) == ((2, ""), [])


def test_make_writes_to_the_working_folder_and_not_to_its_parent(run, monkeypatch):
    Path("outer/site").mkdir(parents=True)
    monkeypatch.chdir("outer/site")
    make(run, "an", "-o", "./")
    assert (names(), names("..")) == (["index.html", "puzzle-1.html"], ["site"])
