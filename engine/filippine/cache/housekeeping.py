"""Keep the cache's folder within its size limit, list what it holds, and clear it."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filippine.atomic import PARTIAL_SUFFIX
from filippine.cache.loading import SUFFIX, folder
from filippine.cache.sections import WORD_COUNT, DamagedFileError, MappedStore, Sections
from filippine.messages import message
from filippine_models.errors import InputError

if TYPE_CHECKING:
    from filippine_models.list_tools import CachedIndex

DEFAULT_LIMIT_MB = 4096

_WHOLE_FILES = f"*{SUFFIX}"
_PARTIAL_FILES = f".*{SUFFIX}.*{PARTIAL_SUFFIX}"
_ABANDONED_AFTER_SECONDS = 3600


def make_room(path: Path, size: int) -> bool:
    """Remove the files used longest ago, until one of this size fits. False if it never would."""
    room = _limit() - size
    if room < 0:
        return False
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    for other, status in _by_last_use(_WHOLE_FILES):
        room -= 0 if other == path else status.st_size
        if room < 0:
            with suppress(OSError):
                other.unlink()
    for other, status in _by_last_use(_PARTIAL_FILES):
        if status.st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
            other.unlink(missing_ok=True)
    return True


def listing() -> list["CachedIndex"]:
    """Last used first."""
    return [_described(path, status.st_size) for path, status in _by_last_use(_WHOLE_FILES)]


def clear() -> None:
    for path, _ in _by_last_use(_WHOLE_FILES) + _by_last_use(_PARTIAL_FILES):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(message("cache.cannot_remove", reason=error.strerror), str(path)) from None


def _described(path: Path, size: int) -> "CachedIndex":
    from filippine_models.list_tools import CachedIndex  # slow, and saving a result does without

    def give_up() -> Sections:
        raise DamagedFileError

    try:
        stored = MappedStore(path, give_up)
        words = stored.read_json(WORD_COUNT) if WORD_COUNT in stored.sections else 0
    except (OSError, DamagedFileError):
        return CachedIndex(str(path), None, None, size)
    return CachedIndex(str(path), stored.header["list"], words, size)


def _limit() -> int:
    text = os.environ.get("FILIPPINE_CACHE_MB") or str(DEFAULT_LIMIT_MB)
    if not text.strip().isdecimal():
        raise InputError(message("cache.bad_limit", text=text))
    return int(text) * 1_000_000


def _by_last_use(pattern: str) -> list[tuple[Path, os.stat_result]]:
    if (home := folder()) is None:
        return []
    found = []
    with suppress(OSError):
        for path in home.glob(pattern):
            with suppress(FileNotFoundError):
                found.append((path, path.stat()))
    return sorted(found, key=lambda item: -item[1].st_mtime_ns)
