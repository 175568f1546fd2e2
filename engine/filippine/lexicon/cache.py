"""Keep the indexes of large lists on disk. Any failure here costs only speed."""

import os
import sys
import time
import unicodedata
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import regex

from filippine import atomic
from filippine.lexicon.index import Index, Summary
from filippine.lexicon.index_bytes import DamagedIndexError, MappedStore, Sections, Store, serialised
from filippine.reading.sources import Source
from filippine.spelling.speller import Speller
from filippine_models.entry import CachedIndex
from filippine_models.errors import InputError
from filippine_models.rules import Reading

INDEX_VERSION = 1
"""Raise this with any change to how lists are decoded, spelled or stored."""
SMALLEST_CACHED_BYTES = 1 << 17
DEFAULT_LIMIT_MB = 4096

_SUFFIX = ".filippine-index"
_PARTIAL_FILES = f".*{_SUFFIX}.*{atomic.PARTIAL_SUFFIX}"
_CLOCK_TICK_NS = 2_000_000_000
"""The coarsest tick of any file system in use. A file can change twice within one and keep its time stamp."""
_ABANDONED_AFTER_SECONDS = 3600

Builder = Callable[[], tuple[Summary, Sections]]


def folder() -> Path:
    if chosen := os.environ.get("FILIPPINE_CACHE"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_cache_path("filippine", appauthor=False)


def load(source: Source, reading: Reading, speller: Speller, build: Builder) -> Index:
    """The list's index from the cache, or else built and then cached."""
    tools = (INDEX_VERSION, sys.byteorder, unicodedata.unidata_version, regex.__version__)
    identity = ascii((source.identity(), reading, speller.identity, speller.lang, tools))
    # The name only has to keep lists apart most of the time: the whole key is in the header.
    path = folder() / f"{zlib.crc32(identity.encode()):08x}{_SUFFIX}"
    key = f"{identity} {source.version()}"

    def rebuild() -> Sections:
        if key != f"{identity} {source.version()}":
            raise InputError("the list changed while it was in use; load it again", source.name)
        return _build_and_save(path, key, source, build)[1]

    with suppress(OSError, DamagedIndexError):
        store = MappedStore(path, rebuild)
        if store.header["key"] == key and _still_current(path, store, source):
            return Index(source.name, store.header["summary"], store, speller)
    summary, sections = _build_and_save(path, key, source, build)
    return Index(source.name, summary, Store(sections), speller)


def listing() -> list[CachedIndex]:
    """The cached indexes, last used first."""
    found = []
    for path, status in _by_last_use():
        name, words = None, None
        with suppress(OSError, DamagedIndexError):
            header = MappedStore(path, dict).header
            name, words = header["list"], sum(size for _, size in header["summary"]["shelves"])
        found.append(CachedIndex(str(path), name, words, status.st_size))
    return found


def clear() -> None:
    for path, _ in _by_last_use() + _by_last_use(_PARTIAL_FILES):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"cannot remove: {error.strerror}", str(path)) from None


def _still_current(path: Path, store: MappedStore, source: Source) -> bool:
    """An index file's time stamp says when its list was last seen to be unchanged."""
    now = time.time_ns()
    too_close = source.changed_at() > path.stat().st_mtime_ns - _CLOCK_TICK_NS
    if too_close and source.checksum() != store.header["checksum"]:
        return False
    with suppress(OSError):
        os.utime(path, ns=(now, now))
    return True


def _build_and_save(path: Path, key: str, source: Source, build: Builder) -> tuple[Summary, Sections]:
    started, checksum = time.time_ns(), None
    with suppress(OSError):
        # Taken before the list is read, so that an edit during the build spoils it.
        checksum = source.checksum() if source.changed_at() > started - _CLOCK_TICK_NS else None
    summary, sections = build()
    header = {"key": key, "list": source.name, "checksum": checksum, "summary": summary}
    room = _limit() - sum(map(len, sections.values()))
    if room >= 0:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            _evict(room, replaced=path)
            atomic.replace_file(path, serialised(header, sections), durable=False)
            os.utime(path, ns=(started, started))
    return summary, sections


def _limit() -> int:
    text = os.environ.get("FILIPPINE_CACHE_MB") or str(DEFAULT_LIMIT_MB)
    if not text.strip().isdecimal():
        raise InputError(f'FILIPPINE_CACHE_MB must be a whole number of megabytes, not "{text}"')
    return int(text) * 1_000_000


def _evict(room: int, replaced: Path) -> None:
    for path, status in _by_last_use():
        room -= 0 if path == replaced else status.st_size
        if room < 0:
            with suppress(OSError):
                path.unlink()
    for path, status in _by_last_use(_PARTIAL_FILES):
        if status.st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
            path.unlink(missing_ok=True)


def _by_last_use(pattern: str = f"*{_SUFFIX}") -> list[tuple[Path, os.stat_result]]:
    found = []
    with suppress(OSError):
        for path in folder().glob(pattern):
            with suppress(FileNotFoundError):
                found.append((path, path.stat()))
    return sorted(found, key=lambda item: -item[1].st_mtime_ns)
