"""Which of the folder's files are puzzles, and which may be word lists."""

from contextlib import suppress
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

import filippine
from filippine import InputError, Puzzle, Text
from filippine.studio.folder import Folder
from filippine.studio.memory import Memory

_OF_PUZZLES = {"", ".txt", ".ipuz", ".json"}
_OF_LISTS = {
    *("", ".txt", ".csv", ".tsv", ".tab", ".dic", ".dict", ".lst", ".list", ".words", ".hex", ".gz"),
    *(".json", ".jsonl", ".xlsx", ".xls", ".ods", ".docx"),
}
_LARGEST_PUZZLE_BYTES = 10_000_000
_FILES_KEPT = 2000


class Item(NamedTuple):
    name: str
    seconds: float
    is_puzzle: bool
    puzzle: Puzzle | None = None
    """None also for a puzzle that has errors."""


class Catalogue:
    def __init__(self, folder: Folder, memory: Memory) -> None:
        self._folder = folder
        self._memory = memory
        self._examined = lru_cache(_FILES_KEPT)(self._examine)

    def items(self) -> list[Item]:
        """Last changed first."""
        puzzles, lists = self._memory.section("puzzles"), self._memory.section("lists")
        items = []
        for name in self._folder.names():
            if name in puzzles or name in lists or PurePath(name).suffix.lower() in _OF_PUZZLES | _OF_LISTS:
                with suppress(InputError):
                    status = self._folder.status(name)
                    items.append(self._examined(name, status.st_size, status.st_mtime_ns, name in puzzles))
        return sorted(items, key=lambda item: -item.seconds)

    def _examine(self, name: str, size: int, nanoseconds: int, was_saved_as_puzzle: bool) -> Item:
        item = Item(name, nanoseconds / 1e9, is_puzzle=False)
        may_be_puzzle = was_saved_as_puzzle or PurePath(name).suffix.lower() in _OF_PUZZLES
        if not may_be_puzzle or size > _LARGEST_PUZZLE_BYTES:
            return item
        content = self._folder.read(name)
        if not (was_saved_as_puzzle or filippine.is_puzzle(content)):
            return item
        try:
            return item._replace(is_puzzle=True, puzzle=filippine.read_puzzle(Text(content, name)))
        except InputError:
            return item._replace(is_puzzle=True)
