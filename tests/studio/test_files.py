"""Saving, conflicts, the trash, and what is remembered."""

import pytest

import filippine
from tests.studio.support import CLUES, GARDEN_TEXT


def trash(studio):
    return [
        path.read_text(encoding="utf-8") for path in sorted((studio.folder / ".filippine/trash").iterdir())
    ]


def test_a_save_builds_on_the_revision_that_it_saw(studio):
    first = studio.call("save", wish="a.txt", text="c..\n")
    studio.call("save", **first, text="d..\n")
    assert studio.attempt("save", **first, text="e..\n").status == 409
    assert studio.read("a.txt") == "d..\n"
    studio.call("save", **first, text="e..\n", force=True)
    assert (studio.read("a.txt"), trash(studio)) == ("e..\n", ["d..\n"])


def test_a_file_that_was_typed_is_kept_before_it_is_rewritten(studio):
    typed = "# my notes\nc..\n"
    studio.write("a.txt", typed)
    opened = studio.call("open_puzzle", name="a.txt")
    assert opened["snapshot"]["text"] == typed
    saved = studio.call("save", name="a.txt", revision=opened["revision"], text=typed, lists=CLUES)
    saved = studio.call("save", **saved, text="c..\n")
    studio.call("save", **saved, text="d..\n")
    assert trash(studio) == [typed]


def test_deleting_is_undone_without_replacing_a_newer_file(studio):
    studio.call("save", wish="a.txt", text=GARDEN_TEXT, lists=CLUES, locked=[2])
    key = studio.call("delete", name="a.txt")["key"]
    studio.write("a.txt", "newer")
    name = studio.call("restore", key=key)["name"]
    opened = studio.call("open_puzzle", name=name)
    assert (name, studio.read("a.txt")) == ("a-2.txt", "newer")
    assert (opened["snapshot"]["locked"], opened["lists"]) == ([2], CLUES)


def test_puzzles_are_told_from_lists_and_a_half_finished_one_stays_a_puzzle(studio):
    studio.write("typed.txt", GARDEN_TEXT)
    studio.write("animals.txt", "cat\ndog\n")
    studio.write("sheet.pdf", "")
    studio.call("save", wish="half.txt", text="title: Half\n")
    folder = studio.call("folder")
    assert {card["name"]: len(card["shape"]) for card in folder["puzzles"]} == {"typed.txt": 6, "half.txt": 0}
    assert {listed["name"] for listed in folder["lists"]} == {"animals.txt", "clues.csv"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_puzzle_opens_in_any_encoding(studio, encoding):
    (studio.folder / "a.txt").write_bytes("title: Café crème\r\n*..  # Très léger\r\n".encode(encoding))
    puzzle = studio.call("open_puzzle", name="a.txt")["snapshot"]["puzzle"]
    assert (puzzle["details"]["title"], puzzle["paperRows"][0]["clue"]) == ("Café crème", "Très léger")


def test_an_ipuz_file_is_never_saved_over(studio):
    filippine.export(GARDEN_TEXT, studio.folder / "a.ipuz")
    opened = studio.call("open_puzzle", name="a.ipuz")
    assert opened["name"] is None
    assert opened["snapshot"]["puzzle"]["answers"][0] == "badger"


def test_corrected_columns_are_remembered_and_a_changed_list_is_read_again(studio):
    studio.write("pairs.csv", "purrs,cat\nbarks,dog\n")
    corrected = {"name": "pairs.csv", "columns": "clue,word"}
    assert studio.call("inspect", list=corrected)["entries"][0]["word"] == "cat"
    assert corrected in studio.call("folder")["lists"]
    asked = {"text": "c..\n", "lists": [corrected, *CLUES], "seconds": 60}
    assert studio.call("verdict", **asked)["verdict"] == "unique"
    studio.write("pairs.csv", "purrs,cat\nmoos,cow\nbarks,dog\n")
    assert studio.call("verdict", **asked)["verdict"] == "multiple"


@pytest.mark.parametrize(
    "memory", ["{", "[]", '{"puzzles": {"a.txt": {"lists": 3}}, "lists": {"clues.csv": 1}}']
)
def test_a_damaged_memory_costs_no_puzzle(studio, memory):
    saved = studio.call("save", wish="a.txt", text=GARDEN_TEXT)
    studio.write(".filippine/studio.json", memory)
    assert studio.call("open_puzzle", name="a.txt")["snapshot"]["text"] == GARDEN_TEXT
    assert len(studio.call("folder")["puzzles"]) == 1
    studio.call("save", **saved, text="...\n")
    assert studio.read("a.txt") == "...\n"


def test_a_list_that_has_gone_comes_with_a_way_out(studio):
    studio.call("delete", name="clues.csv")
    message = studio.attempt("verdict", text=GARDEN_TEXT, lists=CLUES, seconds=60).json["message"]
    assert message.startswith("clues.csv: cannot read: it is no longer in the folder. Restore it")
