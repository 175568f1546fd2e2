"""A folder of pages with an index."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import filippine

PUZZLE = filippine.read_puzzle(["*.. # Pet", "answers: cat"])
TITLES = ["Café noir", "Café Noir!", "../index", "<script>alert(1)</script>", "תשבץ", None]
PUZZLES = [replace(PUZZLE, title=title, author=title) for title in TITLES]


def contents(folder="site"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_index_links_to_a_page_for_each_puzzle():
    assert filippine.export(PUZZLES, "site", sheet=filippine.SheetOptions(title="<u>All")) == ()
    index = Path("site/index.html").read_text(encoding="utf-8")
    links = re.findall('href="(.*?)"', index)
    assert links[:3] == ["puzzle-cafe-noir.html", "puzzle-cafe-noir-2.html", "puzzle-index.html"]
    assert sorted([*links, "index.html"]) == sorted(contents())
    assert len(links) == len(PUZZLES)
    assert ("<script" in index, "<u>" in index, "&lt;u&gt;All" in index) == (False, False, True)


def test_the_files_can_be_had_without_a_disk():
    filippine.export(PUZZLE, "site/")
    assert filippine.render_folder(PUZZLE) == contents()


def test_writing_again_replaces_our_pages_and_no_other_file(write):
    filippine.export(PUZZLES[:2], "site")
    write("site/puzzle-notes.html", "mine")
    before = contents()
    (warning,) = filippine.export([replace(PUZZLES[0], note="Mended")], "site")
    assert "still holds puzzle-cafe-noir-2.html from before" in warning
    assert {name for name in before if contents()[name] != before[name]} == {
        "index.html",
        "puzzle-cafe-noir.html",
    }


@pytest.mark.parametrize("edit", [lambda _: b"my home page", lambda page: page.replace(b"Puzzles", b"Mine")])
def test_a_page_that_is_not_ours_is_kept_outside_the_folder(write, edit, history_folder):
    filippine.export(PUZZLES[:1], "site/")
    mine = edit(contents()["index.html"])
    write("site/index.html", mine)
    (warning,) = filippine.export(PUZZLES[:1], "site")
    copy = Path(warning.partition(" is now in ")[2])
    assert (copy.read_bytes(), history_folder in copy.parents) == (mine, True)
    assert sorted(contents()) == ["index.html", "puzzle-cafe-noir.html"]


def test_a_read_only_page_stops_everything():
    filippine.export(PUZZLES[:1], "site/")
    Path("site/index.html").chmod(0o444)
    before = contents()
    with pytest.raises(filippine.InputError, match=r"index\.html: this file is read-only"):
        filippine.export(PUZZLES, "site")
    assert contents() == before


def test_a_file_is_no_folder(write):
    with pytest.raises(filippine.InputError, match="need a folder"):
        filippine.export(PUZZLES, write("site", "mine"))


def test_hiding_the_answers_withdraws_our_revealing_pages_that_left_the_index(history_folder):
    filippine.export(PUZZLES[:2], "site")
    revealing = contents()["puzzle-cafe-noir-2.html"]
    (warning,) = filippine.export(PUZZLES[:1], "site", reveal=False)
    copy = Path(warning.partition(" is now in ")[2])
    assert (copy.read_bytes(), history_folder in copy.parents) == (revealing, True)
    assert sorted(contents()) == ["index.html", "puzzle-cafe-noir.html"]


def test_a_page_that_hides_its_answers_stays_when_it_leaves_the_index():
    filippine.export(PUZZLES[:2], "site", reveal=False)
    (warning,) = filippine.export(PUZZLES[:1], "site", reveal=False)
    assert ("still holds" in warning, "puzzle-cafe-noir-2.html" in contents()) == (True, True)


def test_an_edited_revealing_page_is_named_and_left_alone(write):
    filippine.export(PUZZLES[:2], "site")
    edited = contents()["puzzle-cafe-noir-2.html"] + b"<p>Mine"
    write("site/puzzle-cafe-noir-2.html", edited)
    write("site/puzzle-notes.html", '<p data-settings="mine!">')
    (warning,) = filippine.export(PUZZLES[:1], "site", reveal=False)
    assert "puzzle-cafe-noir-2.html holds its answers" in warning
    assert contents()["puzzle-cafe-noir-2.html"] == edited
