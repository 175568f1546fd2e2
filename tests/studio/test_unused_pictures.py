"""Which copies of pictures outlast a start of the studio."""

import os

import pytest

from filippine.studio.folder import Folder
from filippine.studio.snapshots import PICTURE_COMMENT
from filippine.studio.workspace import Workspace

KEY = "0123456789abcdef"
PUZZLE = f"{PICTURE_COMMENT}{KEY}\n*...\n"
COPIES = {f"{KEY}-1.jpg", f"{KEY}-2.jpg", f"{KEY}.json"}


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path)
    folder.own_path("pictures").mkdir(parents=True)
    for name in COPIES:
        add_old_picture(folder, name)
    return folder


def add_old_picture(folder, name):
    folder.picture_path(name).touch()
    os.utime(folder.picture_path(name), (0, 0))


def left_after_a_start(folder):
    Workspace(folder.root)
    return {path.name for path in folder.own_path("pictures").iterdir()}


def test_old_copies_that_nothing_refers_to_go(folder):
    folder.create("other.txt", b"*...\n")
    folder.picture_path("fedcba9876543210.json").touch()
    add_old_picture(folder, "holiday.jpg")
    assert left_after_a_start(folder) == {"fedcba9876543210.json", "holiday.jpg"}


@pytest.mark.parametrize(
    "change",
    [
        lambda folder, name: None,
        lambda folder, name: folder.delete(name),
        lambda folder, name: folder.replace(name, b"*...\n"),
        lambda folder, name: (folder.replace(name, b"*...\n"), folder.delete(name)),
        lambda folder, name: folder.path(name).write_text(PUZZLE, encoding="utf-16"),
    ],
    ids=["a puzzle", "the trash", "an earlier version", "an earlier version in the trash", "UTF-16"],
)
def test_copies_stay_while_something_refers_to_them(folder, change):
    change(folder, folder.create("paper.txt", PUZZLE.encode()))
    assert left_after_a_start(folder) == COPIES
