"""Tell whether a file's content has changed, by the same signs as the cache of indexes."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filippine import InputError
from filippine.reading.sources import FileSource
from filippine.studio.folder import reported

# The coarsest file systems give two writes within this time the same time stamp.
_CLOCK_TICK_NS = 2_000_000_000


class FileStamp(NamedTuple):
    """Changes when a file does, or the affix file that goes with it."""

    version: str
    checksum: int


class FileStamps:
    def __init__(self) -> None:
        self._latest: dict[Path, tuple[FileStamp, bool]] = {}
        """With each stamp, whether the file was so new that a change might leave its version the same."""

    def of(self, path: Path) -> FileStamp:
        source = FileSource(str(path))
        with reported(path.name, "common.cannot_read"):
            version = source.version()
            earlier, was_new = self._latest.get(path, (None, False))
            is_same_version = earlier is not None and earlier.version == version
            if earlier and is_same_version and not was_new:
                return earlier
            is_new = source.changed_at() > time.time_ns() - _CLOCK_TICK_NS
        stamp = FileStamp(version, _checksum(source) if is_new or is_same_version else 0)
        self._latest[path] = stamp, is_new
        return stamp


def _checksum(source: FileSource) -> int:
    """Whoever reads the file next is told why it cannot be read."""
    with suppress(InputError):
        return source.checksum()
    return 0
