"""Which of the folder's files are puzzles, and which may be word lists."""

from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

import filippine
from filippine import InputError, Puzzle
from filippine.studio import drafts
from filippine.studio.file_stamps import FileStamp, FileStamps
from filippine.studio.folder import Folder
from filippine.studio.puzzle_files import as_text
from filippine.studio.settings import Settings
from filippine_models.puzzle import Origin

_OF_PUZZLES = {"", ".txt", ".ipuz", ".json"}
_OF_LISTS = {
    *("", ".txt", ".csv", ".tsv", ".tab", ".dic", ".dict", ".lst", ".list", ".words", ".hex", ".gz"),
    *(".json", ".jsonl", ".xlsx", ".xls", ".ods", ".docx"),
}
_KNOWN_SUFFIXES = _OF_PUZZLES | _OF_LISTS
LARGEST_PUZZLE_BYTES = 10_000_000


class FolderEntry(NamedTuple):
    name: str
    seconds: float
    is_puzzle: bool
    puzzle: Puzzle | None = None
    """Without its own word list. None also for a puzzle that has errors."""


class FolderListing:
    def __init__(self, folder: Folder, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._stamps = FileStamps()
        self._examined: dict[tuple[str, FileStamp, bool], FolderEntry] = {}

    def entries(self) -> list[FolderEntry]:
        """Last changed first. Only the files that have changed since the last call are read."""
        saved = {*self._folder.names_with_revisions(), *self._settings.section("puzzles")}
        lists, examined = self._settings.section("lists"), {}
        for name in self._folder.names():
            if name in saved or name in lists or PurePath(name).suffix.lower() in _KNOWN_SUFFIXES:
                with suppress(InputError):
                    key = name, self._stamps.of(self._folder.root / name), name in saved
                    examined[key] = self._examined.get(key) or self._examine(name, name in saved)
        self._examined = examined
        return sorted(examined.values(), key=lambda item: -item.seconds)

    def _examine(self, name: str, was_saved_as_puzzle: bool) -> FolderEntry:
        status = self._folder.status(name)
        item = FolderEntry(name, status.st_mtime, is_puzzle=False)
        may_be_puzzle = was_saved_as_puzzle or PurePath(name).suffix.lower() in _OF_PUZZLES
        if not may_be_puzzle or status.st_size > LARGEST_PUZZLE_BYTES:
            return item
        content = self._folder.read(name)
        if not (was_saved_as_puzzle or filippine.is_puzzle(content)):
            return item
        try:
            puzzle = drafts.read(as_text(content, name), name)
        except InputError:
            return item._replace(is_puzzle=True)
        return item._replace(is_puzzle=True, puzzle=replace(puzzle, word_list=None, origin=Origin()))
