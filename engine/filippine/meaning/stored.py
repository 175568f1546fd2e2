"""Keep what was worked out from a file in the cache, beside the indexes of the lists."""

import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filippine.lexicon import cache
from filippine.lexicon.index_bytes import DamagedIndexError, IndexBytes, IndexFile, Sections

STORE_VERSION = 1
"""Raise this with any change to what is stored through this module."""

_locks: dict[str, threading.Lock] = {}


class Label(NamedTuple):
    name: str
    """What the cache's listing calls it."""
    identity: str
    """Tells it from all else in the cache."""
    version: str
    """Changes whenever it has to be worked out again."""
    cached: bool = True
    """If not, the cache is neither read nor written."""

    def part(self, name: str, version: str = "") -> "Label":
        """The label of something that is worked out from this."""
        return Label(
            f"{self.name} ({name})", f"{self.identity} {name}", f"{self.version} {version}", self.cached
        )


def label_of(place: Path, files: Iterable[Path], *, cached: bool) -> Label:
    stamps = [(status.st_size, status.st_mtime_ns, status.st_ctime_ns) for status in map(Path.stat, files)]
    return Label(str(place), str(place.resolve()), repr(stamps), cached)


def load(label: Label, build: Callable[[], Sections]) -> IndexBytes:
    """The sections from the cache, or else built and then cached."""

    def build_and_save() -> Sections:
        sections = build()
        save(label, sections)
        return sections

    # Of two threads that want the same, the second waits and finds the first one's file.
    with _locks.setdefault(label.identity, threading.Lock()):
        return find(label, build_and_save) or IndexBytes(build_and_save())


def find(label: Label, rebuild: Callable[[], Sections]) -> IndexFile | None:
    if path := _path(label):
        with suppress(OSError, DamagedIndexError):
            stored = IndexFile(path, rebuild)
            if stored.header["key"] == _key(label):
                with suppress(OSError):
                    path.touch()
                return stored
    return None


def save(label: Label, sections: Sections) -> None:
    if path := _path(label):
        cache.save(path, {"key": _key(label), "list": label.name, "summary": {}}, sections)


def _key(label: Label) -> str:
    return ascii((label.identity, label.version, STORE_VERSION, sys.byteorder))


def _path(label: Label) -> Path | None:
    return cache.path_for(ascii(label.identity)) if label.cached else None
