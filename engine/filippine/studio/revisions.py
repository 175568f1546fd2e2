"""The versions that a puzzle's file has had, each a plain file in a folder that bears the puzzle's name."""

import os
import time
from contextlib import suppress
from pathlib import Path

from filippine import InputError, atomic
from filippine.messages import message

_BYTES_KEPT = 100_000_000
# The puzzle may be private, or be made so later.
_OWNER_ONLY = 0o600


class Revisions:
    """Those of one puzzle. A revision's key is the time at which it was kept, in nanoseconds."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def keys(self) -> list[str]:
        """Oldest first."""
        with suppress(OSError), os.scandir(self._path) as entries:
            names = (entry.name for entry in entries if entry.is_file(follow_symlinks=False))
            return sorted(filter(str.isdecimal, names), key=int)
        return []

    def read(self, key: str) -> bytes:
        path = self._path / key
        with suppress(OSError):
            if key.isdecimal() and not path.is_symlink():
                return path.read_bytes()
        raise InputError(message("studio.unreadable_revision"), self._path.name)

    def keep(self, content: bytes) -> None:
        keys = self.keys()
        if keys and self._holds(keys[-1], content):
            return
        self._path.mkdir(parents=True, exist_ok=True)
        # A clock that was set back must not change the order.
        path = self._path / str(max([time.time_ns(), *(int(key) + 1 for key in keys[-1:])]))
        path.touch(_OWNER_ONLY)
        try:
            atomic.replace_file(path, [content], durable=True)
        except OSError:
            path.unlink()
            raise
        self._make_room(keys[1:], _BYTES_KEPT - len(content))

    def drop_draft(self, draft: bytes) -> None:
        """Forget the last but one, if it is this half-typed forerunner of the last."""
        for key in self.keys()[-2:-1]:
            if self._holds(key, draft):
                (self._path / key).unlink()

    def move_to(self, other: "Revisions") -> None:
        for key in self.keys():
            other._path.mkdir(exist_ok=True)
            (self._path / key).rename(other._path / key)
        with suppress(OSError):
            self._path.rmdir()

    def _holds(self, key: str, content: bytes) -> bool:
        with suppress(InputError):
            return self.read(key) == content
        return False

    def _make_room(self, keys: list[str], room: int) -> None:
        for key in reversed(keys):
            room -= (self._path / key).stat().st_size
            if room < 0:
                (self._path / key).unlink()
