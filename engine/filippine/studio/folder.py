"""The files of the studio's folder. This is the only module that turns a name into a path."""

import hashlib
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from filippine import FilippineError, InputError, atomic

_OWN_FOLDER = ".filippine"
_NOT_IN_A_NAME = r'[\x00-\x1f\ud800-\udfff/\\:*?"<>|]'
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?")
_TRASHED = re.compile(r"(?P<time>\d+) (?P<name>.+)")
_LONGEST_STEM = 50


class ConflictError(FilippineError):
    """The file is no longer as the page last saw it."""


class Trashed(NamedTuple):
    key: str
    name: str
    seconds: float


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class Folder:
    """Only plain files that lie directly in it count: no links, and no hidden files."""

    def __init__(self, root: Path) -> None:
        with _reported(os.fspath(root), "cannot open the folder"):
            self.root = root.resolve()
            self.root.mkdir(parents=True, exist_ok=True)
            os.scandir(self.root).close()
        self._lock = RLock()

    def names(self) -> list[str]:
        with _reported(self.root.name, "cannot read the folder"), os.scandir(self.root) as entries:
            files = (entry.name for entry in entries if entry.is_file(follow_symlinks=False))
            return sorted(filter(_is_plain, files), key=str.casefold)

    def path(self, name: str) -> Path:
        return _inside(self.root, name)

    def own_path(self, name: str) -> Path:
        """A place for what the studio itself keeps."""
        return _inside(self.root / _OWN_FOLDER, name)

    def status(self, name: str) -> os.stat_result:
        with _reported(name, "cannot read"):
            return self.path(name).stat()

    def read(self, name: str) -> bytes:
        with _reported(name, "cannot read"):
            return self.path(name).read_bytes()

    def revision(self, name: str) -> str | None:
        return revision_of(self.read(name)) if self.path(name).exists() else None

    def create(self, wish: str, content: bytes) -> str:
        """Save under a name like `wish` that no file has, and give that name."""
        with self._lock:
            name = self._free_name(wish)
            atomic.save(self.path(name), content)
        return name

    def find_or_create(self, wish: str, content: bytes) -> str:
        """As `create`, unless a file with that suffix holds just this already."""
        for name in self.names():
            is_alike = Path(name).suffix == Path(wish).suffix and self.status(name).st_size == len(content)
            if is_alike and self.read(name) == content:
                return name
        return self.create(wish, content)

    def rename(self, name: str, wish: str) -> str:
        with self._lock, _reported(name, "cannot rename"):
            return self.path(name).rename(self.path(self._free_name(wish))).name

    def replace(self, name: str, content: bytes, seen: str | None, *, keep_earlier: bool) -> None:
        """`seen` is the revision that the writer knows of, or None for no file."""
        with self._lock:
            current = self.revision(name)
            if current == revision_of(content):
                return
            if current != seen:
                raise ConflictError(f"{name} was changed elsewhere")
            if keep_earlier and current:
                atomic.save(self._trash_path(name), self.read(name))
            atomic.save(self.path(name), content)

    def delete(self, name: str) -> str:
        """Move a file to the trash, and give the key that restores it."""
        with self._lock, _reported(name, "cannot delete"):
            return self.path(name).rename(self._trash_path(name)).name

    def restore(self, key: str) -> str:
        with self._lock, _reported(key, "cannot restore"):
            name = self._free_name(key.partition(" ")[2])
            _inside(self.own_path("trash"), key).rename(self.path(name))
        return name

    def trash(self) -> list[Trashed]:
        """Newest first."""
        keys: list[str] = []
        with suppress(OSError, InputError):
            keys = [path.name for path in self.own_path("trash").iterdir()]
        found = filter(None, map(_TRASHED.fullmatch, sorted(keys, reverse=True)))
        return [Trashed(key[0], key["name"], int(key["time"]) / 1e9) for key in found]

    def _trash_path(self, name: str) -> Path:
        with _reported(name, "cannot keep a copy"):
            self.own_path("trash").mkdir(parents=True, exist_ok=True)
        return _inside(self.own_path("trash"), f"{time.time_ns()} {name}")

    def _free_name(self, wish: str) -> str:
        stem, dot, suffixes = re.sub(_NOT_IN_A_NAME, "-", wish).strip(".- ").partition(".")
        stem = stem[:_LONGEST_STEM].strip() or "file"
        names = (f"{stem}{f'-{n}' if n > 1 else ''}{dot}{suffixes[-_LONGEST_STEM:]}" for n in count(1))
        plain = filter(_is_plain, (name.rstrip(". ") for name in names))
        return next(name for name in plain if not os.path.lexists(self.root / name))


def _is_plain(name: str) -> bool:
    return bool(name) and not (
        name.startswith(".")
        or name.endswith((".", " "))
        or re.search(_NOT_IN_A_NAME, name)
        or _WINDOWS_DEVICE.fullmatch(name)
    )


def _inside(folder: Path, name: str) -> Path:
    path = folder / name
    with _reported(name, "cannot open"):
        if not _is_plain(name) or path.is_symlink() or folder.is_symlink():
            raise InputError("this is not the name of a file in the studio's folder", name)
    return path


@contextmanager
def _reported(name: str, failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{failure}: {error.strerror}", name) from None
