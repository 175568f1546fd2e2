"""Keep what was worked out from a file in the cache, beside the indexes of the lists."""

import sys
import threading
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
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


class Table:
    """Text by key, read without loading the rest. Its records lie in the order of their keys' hashes."""

    def __init__(self, stored: IndexBytes, name: str = "table") -> None:
        self._stored = stored
        self._name = name

    @staticmethod
    def sections(texts: Mapping[str, str], name: str = "table") -> Sections:
        """No key may hold a line end."""
        keys = sorted(texts, key=_hash)
        records = [f"{key}\n{texts[key]}".encode() for key in keys]
        return {
            f"{name}.hashes": memoryview(array("I", map(_hash, keys))).cast("B"),
            f"{name}.starts": memoryview(array("Q", [0, *accumulate(map(len, records))])).cast("B"),
            f"{name}.records": memoryview(b"".join(records)),
        }

    def get(self, key: str) -> str | None:
        wanted = _hash(key)
        for at in range(bisect_left(self._hashes, wanted), bisect_right(self._hashes, wanted)):
            found, text = self._record(at)
            if found == key:
                return text
        return None

    def items(self) -> Iterator[tuple[str, str]]:
        return map(self._record, range(len(self._hashes)))

    @cached_property
    def _hashes(self) -> "array[int]":
        return array("I", bytes(self._stored.read(f"{self._name}.hashes")))

    @cached_property
    def _starts(self) -> "array[int]":
        return array("Q", bytes(self._stored.read(f"{self._name}.starts")))

    def _record(self, at: int) -> tuple[str, str]:
        record = self._stored.read(f"{self._name}.records", self._starts[at], self._starts[at + 1])
        key, _, text = str(record, "utf-8").partition("\n")
        return key, text


def _hash(key: str) -> int:
    return zlib.crc32(key.encode(errors="replace"))
