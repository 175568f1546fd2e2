"""`released_folder` is as the studio of commit 2f9e60b left it, after some work in a browser."""

import json
import shutil
import stat
from pathlib import Path

import pytest
from playwright.sync_api import expect

import filippine
from filippine.studio.workspace import Workspace
from tests.studio.support import Studio
from tests.studio.user import User

RELEASED = Path(__file__).parent / "released_folder"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "puzzles")


@pytest.fixture
def start(context, folder):
    studio = Studio(folder)
    yield lambda: User(context.new_page(), studio.start())
    studio.stop()


def sees_all_work(user):
    user.visit("puzzle/garden.txt").sees("This holds for clues.csv")
    for row, is_locked in enumerate(["false", "true", "false", "false", "true", "false"], 1):
        expect(user.button(f"Lock row {row}")).to_have_attribute("aria-pressed", is_locked)
    user.visit("puzzle/paper.txt").sees_word(1, "BADGER")
    user.sees_word(2, "SN...")


def test_the_folder_opens_whole_and_so_does_its_trash(start):
    user = start()
    sees_all_work(user)
    user.visit().sees("half.txt")
    user.page.get_by_text("Trash (3)").click()
    user.button("Restore: garden-2.txt").click()
    user.page.get_by_text("Thrown away").click()
    expect(user.button("Lock row 3")).to_have_attribute("aria-pressed", "true")


def leaves_in_storage(user, key, value):
    user.visit().page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])


def test_letters_that_a_page_could_not_save_are_taken_up_without_a_conflict(start, folder):
    note = json.loads((folder / ".filippine" / "studio.json").read_text())["puzzles"]["paper.txt"]
    text, badger = (folder / "paper.txt").read_text(), list("BADGER")
    letters = [badger, [*"SNA", "", ""]]
    content = {"text": text, "locked": [], "letters": letters, "lists": [{"name": "clues.csv"}]}
    typed = {"name": "write_in", "fields": {"letters": [badger, [*"SNAI", ""]]}, "source": "letters 1 1"}
    unsaved = {"content": {**content, "difficulty": ""}, "revision": note["revision"], "waiting": [typed]}
    user = start()
    leaves_in_storage(user, f"studio:unsaved:{folder.resolve()}/paper.txt", unsaved)
    user.visit("puzzle/paper.txt").sees_word(2, "SNAI.")
    assert user.saved(lambda puzzle: "i" in puzzle.rows[1].letters, "paper.txt").lists[0].name == "clues.csv"


def test_rows_that_only_the_browser_held_are_taken_up(start, folder):
    fields = [("6", "1", "Striped digger"), ("5", "9", "Slow"), ("3", "1", "Pet")]
    rows = [
        {"length": length, "secret": secret, "cells": "", "clue": clue} for length, secret, clue in fields
    ]
    user = start()
    leaves_in_storage(user, f"studio:rows:{folder.resolve()}/paper.txt", {"essence": "", "rows": rows})
    user.visit("puzzle/paper.txt/enter").sees("The secret is in cell 9")
    first, _, last = user.saved(lambda puzzle: len(puzzle.rows) == 3, "paper.txt").rows
    assert (first.known, last.clue) == ("badger", "Pet")


def test_a_read_only_folder_opens_whole_and_its_puzzles_stay_as_they_are(start, folder):
    paths = [folder, *folder.rglob("*")]
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    try:
        sees_all_work(start())
        assert contents(RELEASED).items() <= contents(folder).items()
    finally:
        for path in paths:
            path.chmod(0o755)


def test_each_file_gets_what_was_noted_about_it(folder):
    changed = (folder / "easy.txt").stat().st_mtime_ns
    Workspace(folder)
    easy, owl, typed = (filippine.read_puzzle(folder / f"{name}.txt") for name in ("easy", "owl", "typed"))
    assert (easy.difficulty, (folder / "easy.txt").stat().st_mtime_ns) == ("easy", changed)
    assert [(listed.name, listed.reading.columns) for listed in (*easy.lists, *owl.lists)] == [
        ("pairs.csv", ("clue", "word")),
        ("gone.csv", ("clue", "word")),
    ]
    assert typed.rows[0].locked
    assert (folder / "typed.txt").read_text().startswith("# Ask Ann about row 1\n")
    assert (folder / "half.txt").read_text().endswith(".[.\nlist: pairs.csv --columns clue,word\n")


def test_the_old_files_are_kept_and_a_second_start_changes_nothing(folder):
    Workspace(folder)
    once = contents(folder)
    assert set(contents(RELEASED).values()) <= set(once.values())
    Workspace(folder)
    assert contents(folder) == once


def test_locks_that_an_edit_elsewhere_had_made_void_stay_so(folder):
    path = folder / "garden.txt"
    path.write_text(path.read_text().replace("It stings", "Edited"))
    Workspace(folder)
    puzzle = filippine.read_puzzle(path)
    assert (puzzle.lists[0].name, any(row.locked for row in puzzle.rows)) == ("clues.csv", False)


def test_the_trash_copy_of_a_private_file_becomes_private(folder):
    (folder / "paper.txt").chmod(0o600)
    Workspace(folder)
    (copy,) = (folder / ".filippine" / "trash").glob("* paper.txt")
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "memory", ['{"puzzles": {"garden.txt": {"lists": 3}, "../a": {}}}', '{"puzzles": [1], "lists": 2}']
)
def test_a_damaged_note_costs_no_puzzle(folder, memory):
    (folder / ".filippine" / "studio.json").write_text(memory)
    Workspace(folder)
    assert (folder / "garden.txt").read_bytes() == (RELEASED / "garden.txt").read_bytes()
