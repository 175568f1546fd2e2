"""Arrays, and how they and their texts are kept in the cache."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from filippine.cache import Sections, SectionStore

Array = NDArray[Any]

NOWHERE = -1
"""The place of a key that was not found."""


def section(values: Any, dtype: DTypeLike) -> memoryview:
    return np.ascontiguousarray(values, dtype).reshape(-1).view(np.uint8).data


def array(stored: SectionStore, name: str, dtype: DTypeLike) -> Array:
    # A copy, since sections are not aligned, and a mapped file must be free to go.
    return np.frombuffer(stored.read(name), dtype).copy()


def places(wanted: Array, sorted_keys: Array) -> Array:
    """Where each wanted key stands, or NOWHERE."""
    if not len(sorted_keys):
        return np.full(len(wanted), NOWHERE)
    found = np.minimum(np.searchsorted(sorted_keys, wanted), len(sorted_keys) - 1)
    return np.where(sorted_keys[found] == wanted, found, NOWHERE)


def is_among(values: Array, few: Iterable[int]) -> Array:
    """As `np.isin`, which would sort all the values."""
    flags = np.zeros(len(values), bool)
    for item in set(few):
        flags |= values == item
    return flags


def take_or(values: Array, at: Array, otherwise: float = 0) -> Array:
    """The values at some places, of which any may be NOWHERE."""
    result: Array = np.append(values, np.array(otherwise, values.dtype))[at]
    return result


def ranges(starts: Array, stops: Array) -> Array:
    """All the numbers from each start up to its stop, end to end."""
    sizes = stops - starts
    result: Array = np.repeat(starts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
    return result


def top_indices(values: Array, count: int) -> Array:
    """The places of the largest values, largest first."""
    top = np.argpartition(-values, count)[:count] if len(values) > count else np.arange(len(values))
    return top[np.lexsort((top, -values[top]))]


class StoredTexts:
    """A list of texts, each read when it is asked for."""

    def __init__(self, stored: SectionStore, name: str) -> None:
        self._stored = stored
        self._name = name

    @staticmethod
    def sections(name: str, texts: Iterable[str]) -> Sections:
        encoded = [text.encode(errors="replace") for text in texts]
        starts = np.cumsum([0, *map(len, encoded)])
        return {name: memoryview(b"".join(encoded)), f"{name}.starts": section(starts, np.uint64)}

    def __iter__(self) -> Iterator[str]:
        data, starts = (
            bytes(self._stored.read(self._name)),
            array(self._stored, f"{self._name}.starts", np.uint64),
        )
        return (data[start:stop].decode() for start, stop in pairwise(starts.tolist()))

    def __getitem__(self, at: int) -> str:
        start, stop = self._stored.read(f"{self._name}.starts", at * 8, at * 8 + 16).cast("Q")
        return str(self._stored.read(self._name, start, stop), "utf-8")
