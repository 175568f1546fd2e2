"""The files of the studio's folder. This is the only module that turns a name into a path."""

import errno
import hashlib
import os
import re
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from filippine import FilippineError, InputError, atomic
from filippine.messages import message
from filippine.reading.sources import FileSource
from filippine.studio.revisions import Revisions

_OWN_FOLDER = ".filippine"
_NOT_IN_A_NAME = r'[\x00-\x1f\ud800-\udfff/\\:*?"<>|]'
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?")
_TRASHED = re.compile(r"(?P<time>\d+) (?P<name>.+)")
_LONGEST_STEM = 50
# The system words its errors in English.
_REASONS: dict[int | None, str] = {
    errno.ENOENT: "studio.no_such_file",
    errno.EACCES: "studio.no_permission",
    errno.EPERM: "studio.no_permission",
    errno.ENOSPC: "studio.disk_full",
}


class ConflictError(FilippineError):
    """The file is no longer as the page last saw it."""


class TrashEntry(NamedTuple):
    key: str
    name: str
    seconds: float


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class Folder:
    """Only plain files that lie directly in it count: no links, and no hidden files."""

    def __init__(self, root: Path) -> None:
        with reported(os.fspath(root), "studio.cannot_open"):
            self.root = root.resolve()
            self.root.mkdir(parents=True, exist_ok=True)
            os.scandir(self.root).close()
        self.lock = RLock()
        """Held while a file changes. Hold it to change a file in the light of what it holds."""
        self._moves: dict[str, str] = {}

    def names(self) -> list[str]:
        with reported(self.root.name, "common.cannot_read"), os.scandir(self.root) as entries:
            files = (entry.name for entry in entries if entry.is_file(follow_symlinks=False))
            return sorted(filter(_is_plain, files), key=str.casefold)

    def path(self, name: str) -> Path:
        return _inside(self.root, name)

    def own_path(self, name: str) -> Path:
        """A place for what the studio itself keeps."""
        return _inside(self.root / _OWN_FOLDER, name)

    def trash_path(self, key: str) -> Path:
        return _inside(self.own_path("trash"), key)

    def picture_path(self, name: str) -> Path:
        return _inside(self.own_path("pictures"), name)

    def revisions(self, name: str) -> Revisions:
        """Of a file in the folder, or by its key of one in the trash."""
        return Revisions(_inside(self.own_path("revisions"), name))

    def names_with_revisions(self) -> list[str]:
        with suppress(OSError, InputError):
            return [path.name for path in self.own_path("revisions").iterdir()]
        return []

    def current_name(self, name: str) -> str:
        """The name that a file has now, if the studio has renamed it or restored it under another."""
        with self.lock:
            current = name
            while current in self._moves and not self.path(current).exists():
                current = self._moves[current]
            return current if self.path(current).exists() else name

    def status(self, name: str) -> os.stat_result:
        with reported(name, "common.cannot_read"):
            return self.path(name).stat()

    def read(self, name: str) -> bytes:
        with reported(name, "common.cannot_read"):
            return self.path(name).read_bytes()

    def revision(self, name: str) -> str | None:
        return revision_of(self.read(name)) if self.path(name).exists() else None

    def create(self, wish: str, content: bytes, *, like: str | None = None) -> str:
        """Save under a name like `wish` that no file has, and give that name. It is as private as `like`."""
        with self.lock, reported(wish, "common.cannot_write"):
            name = self._free_name(wish)
            if like and self.path(like).exists():
                self.path(name).touch(stat.S_IMODE(self.status(like).st_mode) | stat.S_IWUSR)
            atomic.save(self.path(name), content)
            self._moves.pop(name, None)
        return name

    def find_or_create(self, wish: str, content: bytes) -> str:
        """As `create`, unless a file with that suffix holds just this already.

        Puzzles still name a list that is in the trash, so other words must not take its name.
        """
        for name in self.names():
            if Path(name).suffix == Path(wish).suffix and self._holds(name, content):
                return name
        trashed = {
            entry.name
            for entry in self.trash()
            if Path(entry.name).suffix == Path(wish).suffix and not self._trash_holds(entry.key, content)
        }
        return self.create(
            next(name for name in _names_like(wish) if name not in trashed and not self._is_taken(name)),
            content,
        )

    def add_dictionary(self, wish: str, words: bytes | None, affixes: bytes | None) -> str:
        """Save one or both files of a Hunspell dictionary, under the first name like `wish` that suits them.

        An affix file that comes alone goes to a dictionary that lacks one, if there is any.
        """
        with self.lock:
            if words is None:
                lacking = (name for name in self._taken_names(wish) if not self._is_taken(affix_name(name)))
                wish = next(lacking, wish)
            for name in _names_like(wish):
                pair = ((name, words), (affix_name(name), affixes))
                files = {own: content for own, content in pair if content is not None}
                if self._has_room_for(files):
                    break
            for own, content in files.items():
                if not self._is_taken(own):
                    atomic.save(self.path(own), content)
        return name

    def replace(self, name: str, content: bytes, *, is_typed_on: bool = False) -> None:
        """What was there is kept as a revision, unless it is a draft that the new content types on from."""
        with self.lock, reported(name, "studio.cannot_keep_copy"):
            path, revisions = self.path(name), self.revisions(name)
            earlier = self.read(name) if path.exists() else None
            if earlier == content:
                return
            if earlier is not None:
                _refuse_read_only(path)
                revisions.keep(earlier)
            # Another program may replace the file in its turn.
            revisions.keep(content)
            atomic.save(path, content)
            if is_typed_on and earlier is not None:
                revisions.drop_draft(earlier)

    def overwrite(self, path: Path, content: bytes) -> None:
        """For a file whose content has been kept."""
        _refuse_read_only(path)
        atomic.save(path, content)

    def rename(self, name: str, wish: str) -> str:
        with self.lock, reported(name, "studio.cannot_move"):
            if next(_names_like(wish)) == name:
                return name
            return self._move(self.path(name), self.path(self._free_name(wish)))

    def delete(self, name: str) -> str:
        """Move a file to the trash, and give the key that restores it."""
        with self.lock, reported(name, "studio.cannot_move"):
            path = self.path(name)
            self.own_path("trash").mkdir(parents=True, exist_ok=True)
            return self._move(path, self.trash_path(f"{time.time_ns()} {name}"))

    def restore(self, key: str) -> str:
        with self.lock, reported(key, "studio.cannot_move"):
            name = key.partition(" ")[2]
            is_free = _is_plain(name) and not self._is_taken(name)
            return self._move(self.trash_path(key), self.path(name if is_free else self._free_name(name)))

    def trash(self) -> list[TrashEntry]:
        """Newest first."""
        keys: list[str] = []
        with suppress(OSError, InputError):
            keys = [path.name for path in self.own_path("trash").iterdir()]
        found = filter(None, map(_TRASHED.fullmatch, sorted(keys, reverse=True)))
        return [TrashEntry(key[0], key["name"], int(key["time"]) / 1e9) for key in found]

    def _move(self, old: Path, new: Path) -> str:
        old.rename(new)
        self._moves[old.name] = new.name
        self._moves.pop(new.name, None)
        with suppress(OSError, InputError):
            self.revisions(old.name).move_to(self.revisions(new.name))
        return new.name

    def _holds(self, name: str, content: bytes) -> bool:
        with suppress(InputError):
            return self.status(name).st_size == len(content) and self.read(name) == content
        return False

    def _trash_holds(self, key: str, content: bytes) -> bool:
        with suppress(OSError, InputError):
            return (
                self.trash_path(key).stat().st_size == len(content)
                and self.trash_path(key).read_bytes() == content
            )
        return False

    def _has_room_for(self, files: Mapping[str, bytes]) -> bool:
        return all(not self._is_taken(name) or self._holds(name, content) for name, content in files.items())

    def _is_taken(self, name: str) -> bool:
        return os.path.lexists(self.root / name)

    def _taken_names(self, wish: str) -> Iterator[str]:
        return takewhile(self._is_taken, _names_like(wish))

    def _free_name(self, wish: str) -> str:
        return next(name for name in _names_like(wish) if not self._is_taken(name))


def affix_name(name: str) -> str:
    """The affix file that goes with a Hunspell dictionary. Empty for any other file."""
    affix_file = FileSource(name).affix_file
    return affix_file.name if affix_file else ""


def _names_like(wish: str) -> Iterator[str]:
    stem, dot, suffixes = re.sub(_NOT_IN_A_NAME, "-", wish).strip(".- ").partition(".")
    stem = stem[:_LONGEST_STEM].strip() or "file"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{dot}{suffixes[-_LONGEST_STEM:]}" for n in count(1))
    return filter(_is_plain, (name.rstrip(". ") for name in names))


def _refuse_read_only(path: Path) -> None:
    """Replacing a file takes only the right to write in its folder, so the system would not object."""
    if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise InputError(message("studio.read_only"), path.name)


def _is_plain(name: str) -> bool:
    return bool(name) and not (
        name.startswith(".")
        or name.endswith((".", " "))
        or re.search(_NOT_IN_A_NAME, name)
        or _WINDOWS_DEVICE.fullmatch(name)
    )


def _inside(folder: Path, name: str) -> Path:
    path = folder / name
    with reported(name, "studio.cannot_open"):
        if not _is_plain(name) or path.is_symlink() or folder.is_symlink():
            raise InputError(message("studio.not_in_folder"), name)
    return path


@contextmanager
def reported(name: str, code: str) -> Iterator[None]:
    """Turns the system's error about a file into the message with this code."""
    try:
        yield
    except OSError as error:
        known = _REASONS.get(error.errno)
        raise InputError(message(code, reason=message(known) if known else error.strerror), name) from None
