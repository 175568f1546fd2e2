"""Text by key, read from the cache without loading the rest."""

import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate, pairwise

from filippine.cache import Sections, SectionStore


class TextTable:
    """Its records lie in the order given. A sorted list of their keys' hashes leads to them."""

    def __init__(self, stored: SectionStore, name: str = "table") -> None:
        self._stored = stored
        self._name = name

    @staticmethod
    def sections(texts: Mapping[str, str], name: str = "table") -> Sections:
        """No key may hold a line end."""
        hashes = list(map(_hash, texts))
        order = sorted(range(len(hashes)), key=hashes.__getitem__)
        records = [f"{key}\n{text}".encode() for key, text in texts.items()]
        return {
            f"{name}.hashes": memoryview(array("I", map(hashes.__getitem__, order))).cast("B"),
            f"{name}.order": memoryview(array("I", order)).cast("B"),
            f"{name}.starts": memoryview(array("Q", [0, *accumulate(map(len, records))])).cast("B"),
            f"{name}.records": memoryview(b"".join(records)),
        }

    def get(self, key: str) -> str | None:
        wanted = _hash(key)
        for at in range(bisect_left(self._hashes, wanted), bisect_right(self._hashes, wanted)):
            found, text = self._record(self._order[at])
            if found == key:
                return text
        return None

    def items(self) -> Iterator[tuple[str, str]]:
        records = self._stored.read(f"{self._name}.records")
        return (_split(records[start:stop]) for start, stop in pairwise(self._starts))

    @cached_property
    def _hashes(self) -> "array[int]":
        return array("I", bytes(self._stored.read(f"{self._name}.hashes")))

    @cached_property
    def _order(self) -> "array[int]":
        return array("I", bytes(self._stored.read(f"{self._name}.order")))

    @cached_property
    def _starts(self) -> "array[int]":
        return array("Q", bytes(self._stored.read(f"{self._name}.starts")))

    def _record(self, at: int) -> tuple[str, str]:
        return _split(self._stored.read(f"{self._name}.records", self._starts[at], self._starts[at + 1]))


def _split(record: memoryview) -> tuple[str, str]:
    key, _, text = str(record, "utf-8").partition("\n")
    return key, text


def _hash(key: str) -> int:
    return zlib.crc32(key.encode(errors="replace"))
