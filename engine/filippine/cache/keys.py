"""What a cached result depends on: its options, its input, the results that it is made from, and our code.

Each has an identity, which chooses the result's file, and a version, which says whether that file is stale.
"""

import os
import sys
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Protocol

import filippine_models
from filippine.cache.sections import SectionStore

LIBRARIES = ("chardet", "ftfy", "lxml", "numpy", "regex", "simplemma", "wordfreq", "xlrd")
"""Those that can change a cached result."""
IGNORED_FOLDERS = {"__pycache__", "api", "cli", "list_tools", "output", "render", "solver", "studio"}
"""Nothing that is cached comes from these, and they hold half of our files."""

_CACHE_PACKAGE = Path(__file__).parent
_PACKAGES = (_CACHE_PACKAGE.parent, Path(filippine_models.__file__).parent)
_INSTALLATION = (str(_CACHE_PACKAGE), sys.prefix, sys.implementation.cache_tag, sys.byteorder)
"""Each installation has files of its own, so that two can share a folder."""
_IMPORTED_AT = time.time_ns()


class Input(Protocol):
    """What a result is read from, such as a word list."""

    def identity(self) -> str:
        """The same for as long as this is the same input, whatever its content."""

    def version(self) -> str:
        """Changes when the content does, and is quick to find."""

    def changed_at(self) -> int:
        """The latest time at which the content may have changed, in nanoseconds."""

    def checksum(self) -> int:
        """Tells apart contents written within one tick of the clock, which `version` cannot."""


class CacheKey(NamedTuple):
    name: str
    """What `filippine cache` calls the result."""
    options: object
    """What kind of result it is, and each setting that bears on it. Its `repr` is what counts."""
    input: Input | None = None
    parents: Sequence[SectionStore] = ()
    """The results that it is worked out from."""
    code: tuple[str, ...] = ()
    """The only modules that bear on it, if it is too costly to rebuild whenever any of our code changes."""
    enabled: bool = True
    """If not, the cache is neither read nor written."""

    def identity(self) -> str:
        parents = [parent.identity for parent in self.parents]
        return ascii((self.options, self.input and self.input.identity(), parents, _INSTALLATION))

    def version(self) -> str:
        parents = [parent.digest for parent in self.parents]
        return ascii((self.input and self.input.version(), parents, code_version(self.code)))


class InputFiles:
    """An `Input` of some files, of which any may be missing."""

    def __init__(self, place: Path, files: Iterable[Path]) -> None:
        self._place = place
        self._files = list(files)

    def identity(self) -> str:
        return os.path.realpath(self._place)

    def version(self) -> str:
        return repr([(path.name, _stamp(path.stat())) for path in self._present()])

    def changed_at(self) -> int:
        # A program can set a file's time stamp back, and Windows has no other that tells.
        return time.time_ns() if sys.platform == "win32" else _last_change(map(Path.stat, self._present()))

    def checksum(self) -> int:
        checksum = 0
        for path in self._present():
            with path.open("rb") as file:
                while piece := file.read(1 << 20):
                    checksum = zlib.crc32(piece, checksum)
        return checksum

    def _present(self) -> Iterator[Path]:
        return filter(Path.is_file, self._files)


@cache
def code_version(modules: tuple[str, ...]) -> tuple[str, bool, int]:
    """Changes with Python and with the files of some modules, or else of all our code and its libraries.

    It imports nothing and reads no file, so that a warm run hardly notices.
    """
    statuses = [
        status for package in ([_CACHE_PACKAGE] if modules else _PACKAGES) for status in _walk(package)
    ]
    specs = map(find_spec, modules or LIBRARIES)
    statuses += (Path(spec.origin).stat() for spec in specs if spec and spec.origin)
    # A program that was upgraded while it ran still has the old code, and must not pass for the new.
    is_outdated = _last_change(statuses) > _IMPORTED_AT
    # Unlike that of a string, the hash of numbers is the same in every run.
    return sys.version, is_outdated, hash(frozenset(map(_stamp, statuses)))


def _walk(folder: str | Path) -> Iterator[os.stat_result]:
    for entry in os.scandir(folder):
        if entry.is_file():
            yield entry.stat()
        elif entry.is_dir() and entry.name not in IGNORED_FOLDERS:
            yield from _walk(entry.path)


def _last_change(statuses: Iterable[os.stat_result]) -> int:
    return max((max(status.st_mtime_ns, status.st_ctime_ns) for status in statuses), default=0)


def _stamp(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
