"""Keep the merged words of cached lists on disk: a file for each length that a puzzle has needed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from filippine.lexicon import cache
from filippine.lexicon.index_bytes import DamagedIndexError, IndexBytes, IndexFile, Sections
from filippine.lexicon.list_index import ListIndex


class MergedLength(NamedTuple):
    size: int
    stored: IndexBytes


def load(
    lists: Sequence[ListIndex],
    excluded: Sequence[ListIndex],
    length: int,
    merge: Callable[[], tuple[int, Sections]],
) -> MergedLength:
    """`merge` gives the number of words and their sections. They are kept only if every list is cached."""
    stamps = [index.stamp for index in (*lists, *excluded) if index.stamp]
    identity = ascii((length, len(lists), [stamp.identity for stamp in stamps]))
    key = f"{identity} {[stamp.build for stamp in stamps]}"
    path = cache.path_for(identity) if len(stamps) == len(lists) + len(excluded) else None

    def merge_and_save() -> MergedLength:
        size, sections = merge()
        if path:
            name = f"{_named(lists, excluded)}: length {length}"
            cache.save(path, {"key": key, "list": name, "summary": {"lengths": [(length, size)]}}, sections)
        return MergedLength(size, IndexBytes(sections))

    def find() -> MergedLength | None:
        """A stale file is unmapped on return, so that Windows lets it be replaced."""
        if path is None:
            return None
        with suppress(OSError, DamagedIndexError):
            stored = IndexFile(path, lambda: merge_and_save().stored.sections)
            if stored.header["key"] == key:
                with suppress(OSError):
                    path.touch()
                return MergedLength(dict(stored.header["summary"]["lengths"])[length], stored)
        return None

    return find() or merge_and_save()


def _named(lists: Sequence[ListIndex], excluded: Sequence[ListIndex]) -> str:
    return " without ".join(
        [" and ".join(index.name for index in lists), *(index.name for index in excluded)]
    )
