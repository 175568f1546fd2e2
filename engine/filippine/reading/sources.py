"""Where a list comes from: a file, text in memory, or wordfreq."""

import os
import stat
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine_models.errors import InputError
from filippine_models.rules import ListFormat

BUILT_IN_PREFIX = "wordfreq:"


class Source(ABC):
    name: str
    format: ListFormat | None = None
    """Set where the source leaves no doubt about its format."""
    verbatim = False
    is_clean = False
    """Whether the options for damaged files are beside the point."""
    affix_file: Path | None = None

    @abstractmethod
    def read(self, encoding: str | None) -> RawText: ...

    @abstractmethod
    def size(self) -> int:
        """Roughly how many bytes reading it takes."""

    @abstractmethod
    def identity(self) -> str:
        """The same for as long as this is the same list, whatever its content."""

    def version(self) -> str:
        """Changes when the content does."""
        return ""

    def changed_at(self) -> int:
        """When the content last changed, in nanoseconds."""
        return 0

    def checksum(self) -> int:
        """Tells apart contents written within one tick of the clock, which `version` cannot."""
        return 0


class FileSource(Source):
    def __init__(self, name: str) -> None:
        self.name = name
        self._path = Path(name)
        plain = self._path.with_suffix("") if self._path.suffix.lower() == ".gz" else self._path
        if plain.suffix.lower() == ".dic":
            self.affix_file = plain.with_suffix(".AFF" if plain.suffix.isupper() else ".aff")

    def read(self, encoding: str | None) -> RawText:
        return files.read_file(self.name, encoding)

    def size(self) -> int:
        packing = 4 if self._path.suffix.lower() == ".gz" else 1
        return sum(status.st_size for status in self._statuses()) * packing

    def identity(self) -> str:
        # The name counts too: its suffix can decide the format.
        return f"{os.path.realpath(self._path)} {self._path.name}"

    def version(self) -> str:
        return repr([(s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in self._statuses()])

    def changed_at(self) -> int:
        return max((max(s.st_mtime_ns, s.st_ctime_ns) for s in self._statuses()), default=0)

    def checksum(self) -> int:
        checksum = 0
        for path in self._paths():
            with path.open("rb") as file:
                while piece := file.read(1 << 20):
                    checksum = zlib.crc32(piece, checksum)
        return checksum

    def _paths(self) -> list[Path]:
        return [path for path in (self._path, self.affix_file) if path and path.is_file()]

    def _statuses(self) -> list[os.stat_result]:
        return [path.stat() for path in self._paths()]


class MemorySource(Source):
    """Text from a program, from a puzzle file, or from a pipe, which can be read only once."""

    def __init__(self, content: RawText | bytes, name: str) -> None:
        self.name = name
        self._content = content
        self._data = content if isinstance(content, bytes) else content.data

    def read(self, encoding: str | None) -> RawText:
        if isinstance(self._content, bytes):
            return files.from_bytes(self._content, self.name, encoding)
        return self._content

    def size(self) -> int:
        return len(self._data)

    def identity(self) -> str:
        import hashlib

        origin = "" if isinstance(self._content, bytes) else self._content.encoding
        return f"{hashlib.sha256(self._data).hexdigest()} {self.name} {origin} {self.verbatim}"


def from_words(words: Iterable[str]) -> Source:
    listed = list(words)
    for line, word in enumerate(listed, 1):
        if not isinstance(word, str) or "\n" in word.rstrip("\r\n") or "\r" in word.rstrip("\r\n"):
            raise InputError(f"{word!r} is not a word of one line", "<words>", line)
    text = "".join(word.rstrip("\r\n") + "\n" for word in listed)
    source = MemorySource(files.from_text(text, "<words>"), "<words>")
    source.format, source.verbatim = "plain", True
    return source


def is_regular_file(name: str) -> bool:
    try:
        return name != files.STANDARD_INPUT and stat.S_ISREG(Path(name).stat().st_mode)
    except (OSError, ValueError):
        return False
