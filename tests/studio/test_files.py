"""Saving, conflicts, the trash, and what is remembered."""

import pytest

import filippine
from filippine.studio import file_stamps
from filippine.studio import revisions as revisions_module
from filippine.studio.three_way_merge import merged
from filippine.studio.workspace import Workspace
from tests.studio.support import CLUES, GARDEN_FILE, GARDEN_TEXT


def revisions(studio):
    return [path.read_text(encoding="utf-8") for path in studio.revisions("a.txt")]


def test_a_save_builds_on_the_revision_that_it_saw(studio):
    first = studio.call("save", wish="a.txt", text="c..\n")
    studio.call("save", **first, text="d..\n")
    assert studio.attempt("save", **first, text="e..\n").status == 409
    assert studio.read("a.txt") == "d..\n"
    studio.call("save", **first, text="e..\n", force=True)
    assert (studio.read("a.txt"), revisions(studio)) == ("e..\n", ["c..\n", "d..\n", "e..\n"])


def test_a_file_that_was_typed_is_kept_before_it_is_rewritten(studio):
    typed = "# my notes\nc..\n"
    studio.write("a.txt", typed)
    opened = studio.call("open_puzzle", name="a.txt")
    assert opened["snapshot"]["text"] == typed
    saved = studio.call("save", name="a.txt", revision=opened["revision"], text="c..\n")
    studio.call("save", **saved, text="d..\n", typed_on=True)
    assert revisions(studio) == [typed, "d..\n"]


def test_revisions_make_room_but_the_first_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(revisions_module, "_BYTES_KEPT", 4)
    kept = revisions_module.Revisions(tmp_path / "a.txt")
    for content in (b"1.", b"2.", b"3.", b"4."):
        kept.keep(content)
    assert list(map(kept.read, kept.keys())) == [b"1.", b"3.", b"4."]


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ("*.. ~ c..  # Pet", "*.. ~ .at  # Pet", ("cat", "Pet")),
        ("*.. = cat  # Pet", "*..  # It purrs", ("cat", "It purrs")),
        ("*..  # It purrs", "*.. = cat  # Pet", ("cat", "It purrs")),
        ("*.. ~ c..  # Pet", "*.. ~ d..  # Pet", None),
        ("*.. ~ c..  # Pet", "*...  # Pet", None),
        ("*..  # It barks", "*..  # It purrs", None),
        ("# A note\n*..  # Pet", "*..  # It purrs", None),
        ("*.. ~ c..  # Pet", "*.[", None),
    ],
)
def test_only_letters_are_merged(mine, theirs, expected):
    text = merged("*..  # Pet\n", f"{mine}\n", f"{theirs}\n")
    row = text and filippine.read_puzzle(text).rows[0]
    assert (row and (row.known, row.clue)) == expected


def test_two_writes_within_one_tick_of_the_clock_have_different_stamps(tmp_path, monkeypatch):
    monkeypatch.setattr(file_stamps.FileSource, "version", lambda source: "the same")
    path, known = tmp_path / "words.txt", file_stamps.FileStamps()
    path.write_text("cat\n")
    first = known.of(path)
    assert known.of(path) == first
    path.write_text("cot\n")
    assert known.of(path) != first


def test_a_large_folder_is_read_once(tmp_path, monkeypatch):
    for number in range(2100):
        (tmp_path / f"{number}.txt").write_text("*..\nanswers: cat\n")
    workspace, read = Workspace(tmp_path), []
    workspace.listing.entries()
    monkeypatch.setattr(workspace.folder, "read", lambda name: read.append(name) or b"")
    (tmp_path / "7.txt").write_text("*..\nanswers: dog\n")
    assert (len(workspace.listing.entries()), read) == (2100, ["7.txt"])


@pytest.mark.parametrize("order", [("dic", "aff"), ("aff", "dic")])
def test_the_files_of_a_dictionary_find_each_other_when_added_one_by_one(studio, order):
    for edition in ("old", "new"):
        for suffix in order:
            studio.request("POST", f"{studio.path}upload?name=en.{suffix}", edition)
    assert [studio.read(name) for name in ("en.dic", "en.aff", "en-2.dic", "en-2.aff")] == [
        *("old", "old", "new", "new")
    ]


def test_deleting_is_undone_without_replacing_a_newer_file(studio):
    studio.call("save", wish="a.txt", text=GARDEN_FILE)
    key = studio.call("delete", name="a.txt")["key"]
    studio.write("a.txt", "newer")
    name = studio.call("restore", key=key)["name"]
    assert (name, studio.read("a.txt")) == ("a-2.txt", "newer")
    assert [path.read_text() for path in studio.revisions(name)] == [GARDEN_FILE]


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
    assert studio.call("list_table", list=corrected)["roles"] == ["clue", "word"]
    assert corrected in studio.call("folder")["lists"]
    asked = {"text": f"list: pairs.csv --columns clue,word\n{CLUES}c..\n", "seconds": 60}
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
    message = studio.attempt("verdict", text=GARDEN_FILE, seconds=60).message
    assert message.startswith("clues.csv: cannot read: it is no longer in the folder. Restore it")


def test_other_words_do_not_take_the_name_of_a_list_in_the_trash(tmp_path):
    folder = Workspace(tmp_path / "puzzles").folder
    folder.delete(folder.find_or_create("words.txt", b"cat\n"))
    assert [folder.find_or_create("words.txt", words) for words in (b"kat\n", b"cat\n")] == [
        "words-2.txt",
        "words.txt",
    ]
    assert folder.rename("words.txt", "words.txt") == "words.txt"


def test_a_bank_that_lacks_an_answer_is_not_proved(studio):
    text = "snail\nrose\n\nbank: shown\n*n...\n*a..\nanswers: snail,wasp\n"
    found = studio.call("verdict", text=text, seconds=5)
    assert [listed["kind"] for listed in found["lists"]] == ["bank"]
    assert found["verdict"] == "none"
    other_fill = studio.call("verdict", text=text.replace("*a..", "*..."), seconds=5)
    assert "The saved answer for row 2 is not in the lists" in str(other_fill["warnings"])


def test_a_file_that_names_a_list_is_a_puzzle():
    assert filippine.is_puzzle(b"list: x.txt\n*.... = zebra # a\n*oast # b\n")
    assert not filippine.is_puzzle(b"list: a series\ncat: a pet\n")
