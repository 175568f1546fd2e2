"""Where a list comes from: a file, text in memory, values, or wordfreq.

A list whose index is cached is never opened, so the code that unpacks one is imported on opening.
"""

from __future__ import annotations

import os
import sys
import time
import zlib
from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine_models.puzzle import Puzzle
from filippine_models.reading import Reading

if TYPE_CHECKING:
    from filippine.reading.content import Content, PuzzleReader

BUILT_IN_PREFIX = "wordfreq:"
CLUES_PREFIX = "clues:"
"""Of the words with clues that come with Filippine, which `meaning.built_in` opens."""
UNNAMED = "<words>"

_PACKED = (".gz", ".xlsx", ".ods", ".docx")
_GROWTH_BY_INFLECTION = 16
_STAMPS_SHOW_EVERY_EDIT = sys.platform != "win32"
"""A program can set a file's modification time back. Windows does not report the change time that tells."""


class Source(ABC):
    name: str
    warnings: tuple[str, ...] = ()
    """About how it was named, for every result that rests on it."""
    affix_file: Path | None = None

    @abstractmethod
    def open(self, reading: Reading) -> Content: ...

    @abstractmethod
    def size(self) -> int:
        """Roughly how many bytes reading it takes."""

    @abstractmethod
    def identity(self) -> str:
        """The same for as long as this is the same list, whatever its content."""

    def reading_for(self, reading: Reading) -> Reading:
        """The options that bear on it."""
        return reading

    def version(self) -> str:
        """Changes when the content does."""
        return ""

    def changed_at(self) -> int:
        """The latest time at which the content may have changed, in nanoseconds."""
        return 0

    def checksum(self) -> int:
        """Tells apart contents written within one tick of the clock, which `version` cannot."""
        return 0


class FileSource(Source):
    def __init__(self, name: str, read_puzzle: PuzzleReader | None = None) -> None:
        self.name = name
        self._read_puzzle = read_puzzle
        self._path = Path(name)
        plain = self._path.with_suffix("") if self._path.suffix.lower() == ".gz" else self._path
        if plain.suffix.lower() == ".dic":
            self.affix_file = plain.with_suffix(".AFF" if plain.suffix.isupper() else ".aff")

    def open(self, reading: Reading) -> Content:
        return MemorySource(files.read_bytes(self.name), self.name, self._read_puzzle).open(reading)

    def size(self) -> int:
        packing = 4 if self._path.suffix.lower() in _PACKED else 1
        growth = _GROWTH_BY_INFLECTION if self.affix_file in self._paths() else 1
        return sum(status.st_size for status in self._statuses()) * packing * growth

    def identity(self) -> str:
        # The name counts too: its suffix can decide the format.
        return f"{os.path.realpath(self._path)} {self._path.name}"

    def version(self) -> str:
        return repr([(s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in self._statuses()])

    def changed_at(self) -> int:
        if not _STAMPS_SHOW_EVERY_EDIT:
            return time.time_ns()
        return max((max(s.st_mtime_ns, s.st_ctime_ns) for s in self._statuses()), default=0)

    def checksum(self) -> int:
        checksum = 0
        for path in self._paths():
            name = self.name if path == self._path else str(path)
            # Read as the list is, so that a file past the limits is refused before it is gone through.
            checksum = zlib.crc32(files.read_bytes(name), checksum)
        return checksum

    def _paths(self) -> list[Path]:
        return [path for path in (self._path, self.affix_file) if path and path.is_file()]

    def _statuses(self) -> list[os.stat_result]:
        return [path.stat() for path in self._paths()]


class MemorySource(Source):
    """Text from a program or from a pipe, which can be read only once."""

    def __init__(
        self, text: bytes | str | RawText, name: str, read_puzzle: PuzzleReader | None = None
    ) -> None:
        self.name = name
        self._text = files.from_text(text, name, long_lines=True) if isinstance(text, str) else text
        self._data = self._text if isinstance(self._text, bytes) else self._text.data
        # The list inside a puzzle file bears that file's name, whose suffix says nothing about it.
        self._suffixes = frozenset() if isinstance(text, RawText) else suffixes_of(name)
        self._read_puzzle = read_puzzle

    def open(self, reading: Reading) -> Content:
        from filippine.reading.formats import unpack

        return unpack(self._text, self.name, reading, self._suffixes, self._read_puzzle)

    def size(self) -> int:
        return len(self._data)

    def identity(self) -> str:
        origin = "" if isinstance(self._text, bytes) else self._text.encoding
        return f"{_digest(self._data)} {self.name} {origin} {bool(self._read_puzzle)}"


class UnpackedSource(Source):
    """Values from a program, or a part of a file that is open already."""

    def __init__(self, content: Content, warnings: tuple[str, ...] = ()) -> None:
        self.name = content.raw.name
        self.warnings = warnings
        self._content = content

    def open(self, reading: Reading) -> Content:
        return self._content

    def size(self) -> int:
        return len(self._content.raw.data)

    def identity(self) -> str:
        content = self._content
        lines = repr(content.lines_of(0)).encode() if content.lines_of else b""
        return f"{_digest(content.raw.data + lines)} {self.name} {content.shape} {content.columns}"


class PuzzleSource(Source):
    def __init__(self, puzzle: Puzzle) -> None:
        self.name = puzzle.origin.source
        self._puzzle = puzzle

    def open(self, reading: Reading) -> Content:
        from filippine.reading.formats import puzzles

        return puzzles.of_puzzle(self._puzzle, self.name, excluding=reading.excluding)

    def size(self) -> int:
        return len(self._puzzle.word_list or "")

    def identity(self) -> str:
        return f"{_digest(ascii((self._puzzle, self._puzzle.word_list)).encode())} {self.name}"


def _digest(data: bytes) -> str:
    import hashlib

    return hashlib.sha256(data).hexdigest()


def is_built_in(list_name: str) -> bool:
    return list_name.startswith((BUILT_IN_PREFIX, CLUES_PREFIX))


def language_of_built_in(list_name: str) -> str:
    return list_name.partition(":")[2]


def suffixes_of(name: str) -> frozenset[str]:
    return frozenset(suffix.lower() for suffix in Path(name).suffixes)


def is_regular_file(name: str) -> bool:
    return name != files.STANDARD_INPUT and os.path.isfile(Path(name))  # noqa: PTH113 - this never raises
