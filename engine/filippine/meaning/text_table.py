"""Text by key, read from the cache without loading the rest."""

import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate

from filippine.cache import Sections, SectionStore


class TextTable:
    """Its records lie in the order of their keys' hashes."""

    def __init__(self, stored: SectionStore, name: str = "table") -> None:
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
