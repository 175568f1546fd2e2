"""Give the cached result if its key still holds, and otherwise build it and save it."""

import os
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from filippine import atomic
from filippine.cache.keys import CacheKey
from filippine.cache.sections import DamagedFileError, MappedStore, Sections, SectionStore
from filippine.messages import message
from filippine_models.errors import InputError

SUFFIX = ".filippine-index"
_CLOCK_TICK_NS = 2_000_000_000
"""The coarsest tick of any file system in use. A file can change twice within one and keep its time stamp."""

_locks: dict[Path, threading.Lock] = {}


def load(key: CacheKey, build: Callable[[], Sections]) -> SectionStore:
    """`build` must give the same sections whenever the key is the same."""
    if (file := CacheFile.of(key)) is None:
        return SectionStore(build(), key.name)
    # Of two threads that want the same, the second waits and finds the first one's file.
    with _locks.setdefault(file.path, threading.Lock()):
        return file.find(build) or file.save(build)


def folder() -> Path | None:
    """None where it lies in a home folder that does not exist."""
    try:
        if chosen := os.environ.get("FILIPPINE_CACHE"):
            return Path(chosen).expanduser()
        import platformdirs

        return platformdirs.user_cache_path("filippine", appauthor=False)
    except (RuntimeError, OSError):
        return None


class CacheFile:
    """The two halves of `load`, for a result that grows. The key's version is taken once, at the start.

    The file's time stamp says when its input was last seen to be unchanged, and so when it was last used.
    """

    def __init__(self, key: CacheKey, home: Path) -> None:
        self._key = key
        self._identity = key.identity()
        self._version = key.version()
        # The name only has to keep results apart most of the time: the whole identity is in the header.
        self.path = home / f"{zlib.crc32(self._identity.encode()):08x}{SUFFIX}"

    @classmethod
    def of(cls, key: CacheKey) -> "CacheFile | None":
        """None if there is no cache to use."""
        home = folder() if key.enabled else None
        return cls(key, home) if home else None

    def find(self, build: Callable[[], Sections]) -> SectionStore | None:
        """A stale file is unmapped on return. Windows would not let it be replaced before that."""
        now = time.time_ns()
        with suppress(OSError, DamagedFileError):
            stored = MappedStore(self.path, partial(self._rebuild, build))
            if self._is_current(stored):
                self._mark_as_seen(now)
                return stored
        return None

    def save(self, build: Callable[[], Sections]) -> SectionStore:
        from filippine.cache import housekeeping

        started, checksum = time.time_ns(), None
        with suppress(OSError):
            # Taken before the input is read, so that an edit during the build spoils it.
            checksum = self._checksum_if_changed_near(started)
        stored = SectionStore(build(), self._identity)
        header = {"list": self._key.name, "version": self._version, "checksum": checksum}
        with suppress(OSError):
            if housekeeping.make_room(self.path, sum(map(len, stored.sections.values()))):
                atomic.replace_file(self.path, stored.serialised(header), durable=False)
                self._mark_as_seen(started)
        return stored

    def _is_current(self, stored: MappedStore) -> bool:
        if stored.identity != self._identity or stored.header["version"] != self._version:
            return False
        return self._checksum_if_changed_near(self.path.stat().st_mtime_ns) in (
            None,
            stored.header["checksum"],
        )

    def _checksum_if_changed_near(self, moment: int) -> int | None:
        source = self._key.input
        return source.checksum() if source and source.changed_at() > moment - _CLOCK_TICK_NS else None

    def _rebuild(self, build: Callable[[], Sections]) -> Sections:
        if self._key.version() != self._version:
            raise InputError(message("cache.changed_in_use"), self._key.name)
        return self.save(build).sections

    def _mark_as_seen(self, moment: int) -> None:
        with suppress(OSError):
            os.utime(self.path, ns=(moment, moment))
