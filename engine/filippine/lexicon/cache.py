"""Keep the indexes of large lists on disk. Any failure here costs only speed."""

import os
import sys
import time
import unicodedata
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filippine import atomic, patterns
from filippine.lexicon.index_bytes import DamagedIndexError, IndexBytes, IndexFile, Sections, serialised
from filippine.lexicon.list_index import ListIndex, Stamp, Summary
from filippine.reading.sources import Source
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.reading import Reading

if TYPE_CHECKING:
    from filippine_models.list_tools import CachedIndex

INDEX_VERSION = 10
"""Raise this with any change to how lists are decoded, spelled or stored."""
SMALLEST_CACHED_BYTES = 1 << 17
DEFAULT_LIMIT_MB = 4096

_SUFFIX = ".filippine-index"
_PARTIAL_FILES = f".*{_SUFFIX}.*{atomic.PARTIAL_SUFFIX}"
_CLOCK_TICK_NS = 2_000_000_000
"""The coarsest tick of any file system in use. A file can change twice within one and keep its time stamp."""
_ABANDONED_AFTER_SECONDS = 3600

Builder = Callable[[], tuple[Summary, Sections]]


class _Fresh(NamedTuple):
    summary: Summary
    sections: Sections
    build: str


def folder() -> Path | None:
    """None where it lies in a home folder that does not exist."""
    try:
        if chosen := os.environ.get("FILIPPINE_CACHE"):
            return Path(chosen).expanduser()
        import platformdirs

        return platformdirs.user_cache_path("filippine", appauthor=False)
    except (RuntimeError, OSError):
        return None


def path_for(identity: str) -> Path | None:
    """The name only has to keep things apart most of the time: the whole key is in the file's header."""
    home = folder()
    return home and home / f"{zlib.crc32(identity.encode()):08x}{_SUFFIX}"


def save(path: Path, header: dict[str, object], sections: Sections) -> bool:
    """Says whether it worked. The files used longest ago make room."""
    room = _limit() - sum(map(len, sections.values()))
    if room < 0:
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        _evict(room, replaced=path)
        atomic.replace_file(path, serialised(header, sections), durable=False)
    except OSError:
        return False
    return True


def load(source: Source, reading: Reading, speller: Speller, build: Builder) -> ListIndex:
    """The list's index from the cache, or else built and then cached."""
    tools = (INDEX_VERSION, sys.byteorder, unicodedata.unidata_version, patterns.installed_at())
    identity = ascii((source.identity(), reading, speller.identity, speller.lang, tools))
    if (path := path_for(identity)) is None:
        summary, sections = build()
        return ListIndex(source.name, summary, IndexBytes(sections), speller)
    key = f"{identity} {source.version()}"

    def rebuild() -> Sections:
        if key != f"{identity} {source.version()}":
            raise InputError("the list changed while it was in use; load it again", source.name)
        return _build_and_save(path, key, source, build).sections

    if stored := _open_if_current(path, key, source, rebuild):
        stamp = Stamp(identity, stored.header["build"])
        return ListIndex(source.name, stored.header["summary"], stored, speller, stamp)
    fresh = _build_and_save(path, key, source, build)
    stamp = Stamp(identity, fresh.build)
    return ListIndex(source.name, fresh.summary, IndexBytes(fresh.sections), speller, stamp)


def listing() -> list["CachedIndex"]:
    """The cached indexes, last used first."""
    from filippine_models.list_tools import CachedIndex

    found = []
    for path, status in _by_last_use():
        name, words = None, None
        with suppress(OSError, DamagedIndexError):
            header = IndexFile(path, dict).header
            summary = header["summary"]
            sizes = summary.get("lengths") or summary.get("shelves", ())  # as version 1 named them
            name, words = header["list"], sum(size for _, size in sizes)
        found.append(CachedIndex(str(path), name, words, status.st_size))
    return found


def clear() -> None:
    for path, _ in _by_last_use() + _by_last_use(_PARTIAL_FILES):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"cannot remove: {error.strerror}", str(path)) from None


def _open_if_current(
    path: Path, key: str, source: Source, rebuild: Callable[[], Sections]
) -> IndexFile | None:
    """A stale file is unmapped on return. Windows would not let it be replaced before that."""
    with suppress(OSError, DamagedIndexError):
        stored = IndexFile(path, rebuild)
        if stored.header["key"] == key and _still_current(path, stored, source):
            return stored
    return None


def _still_current(path: Path, stored: IndexFile, source: Source) -> bool:
    """An index file's time stamp says when its list was last seen to be unchanged."""
    now = time.time_ns()
    too_close = source.changed_at() > path.stat().st_mtime_ns - _CLOCK_TICK_NS
    if too_close and source.checksum() != stored.header["checksum"]:
        return False
    with suppress(OSError):
        os.utime(path, ns=(now, now))
    return True


def _build_and_save(path: Path, key: str, source: Source, build: Builder) -> _Fresh:
    started, checksum = time.time_ns(), None
    with suppress(OSError):
        # Taken before the list is read, so that an edit during the build spoils it.
        checksum = source.checksum() if source.changed_at() > started - _CLOCK_TICK_NS else None
    fresh = _Fresh(*build(), build=os.urandom(8).hex())
    header = {"key": key, "list": source.name, "checksum": checksum, "build": fresh.build}
    if save(path, {**header, "summary": fresh.summary}, fresh.sections):
        with suppress(OSError):
            os.utime(path, ns=(started, started))
    return fresh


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
    if (home := folder()) is None:
        return []
    found = []
    with suppress(OSError):
        for path in home.glob(pattern):
            with suppress(FileNotFoundError):
                found.append((path, path.stat()))
    return sorted(found, key=lambda item: -item[1].st_mtime_ns)
