"""The one rule for replacing a file: unless the user forces it, what was there is kept.

- Our own unedited output goes into the history, so that a script piles up nothing beside it.
- Anything else is kept for good: beside the file as `NAME.orig`, or privately if that would publish it.
- If no copy can be made, or the file is read-only, nothing is replaced.
"""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filippine import atomic
from filippine.atomic import os_errors_as
from filippine.messages import Message, Remedy, message
from filippine.output import copies, history
from filippine_models.errors import InputError

_ANY_MAY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_PAGE_SUFFIXES = (".html", ".htm")


@dataclass(frozen=True)
class Backup:
    original: Path
    copy: Path
    was_ours: bool
    """Whether it was our own unedited output."""

    @property
    def note(self) -> Message:
        return message("output.backup", original=str(self.original), copy=str(self.copy))


def write(target: str | os.PathLike[str], data: bytes, *, force: bool) -> Backup | None:
    return next(iter(write_all({Path(target): data}, force=force)), None)


def write_all(files: Mapping[Path, bytes], *, force: bool) -> list[Backup]:
    """Nothing is replaced until all that is in the way has been kept."""
    for path in files:
        refuse_read_only(path)
    digests = {path: copies.digest_of_bytes(data) for path, data in files.items()}
    backups = [_keep(path) for path in files if not force and _would_lose(path, digests[path])]
    for path, data in files.items():
        atomic.save(path, data)
        history.record(path, digests[path])
    return backups


def replace_folder(folder: Path, files: Mapping[str, bytes], *, force: bool) -> Backup | None:
    """Make a folder hold these files and no others. An earlier set is kept as a whole."""
    digest = copies.digest_of_folder({name: copies.digest_of_bytes(data) for name, data in files.items()})
    refuse_read_only(folder)
    with os_errors_as("common.cannot_write", folder):
        folder.mkdir(exist_ok=True)
        present = list(folder.iterdir())
        backup = _keep(folder) if present and not force and copies.digest(folder) != digest else None
        for path in present:
            if path.is_symlink() or (path.name not in files and (backup or path.suffix == ".txt")):
                copies.remove(path)
    for name, data in files.items():
        atomic.save(folder / name, data)
    history.record(folder, digest)
    return backup


def rewrite(target: str, data: bytes) -> Backup | None:
    """Change the user's own file in place. The result is still theirs, and the original lies beside it."""
    path, backup = Path(target), None
    refuse_read_only(path)
    if _would_lose(path, copies.digest_of_bytes(data)):
        with os_errors_as("output.cannot_keep_copy", path):
            backup = Backup(path, _keep_beside(_link_target(path)), was_ours=False)
    atomic.save(path, data)
    return backup


def withdraw(path: Path) -> Backup:
    """Move a file or a folder out of a place that is to be published."""
    with os_errors_as("output.cannot_withdraw", path):
        backup = Backup(path, history.keep_for_good(path), history.is_ours(path))
        copies.remove(path)
    return backup


def refuse_read_only(path: Path) -> None:
    """For a folder, also the files in it. The mode counts too, since root has access to everything."""
    with os_errors_as("common.cannot_write", path):
        for file in path.iterdir() if path.is_dir() else [path]:
            if file.is_file() and not (file.stat().st_mode & _ANY_MAY_WRITE and os.access(file, os.W_OK)):
                raise InputError(message("output.read_only"), str(file))


def _would_lose(path: Path, new_digest: str) -> bool:
    with os_errors_as("output.cannot_keep_copy", path):
        return path.is_file() and path.stat().st_size > 0 and copies.digest(path) != new_digest


def _keep(path: Path) -> Backup:
    real, is_ours = _link_target(path), history.is_ours(path)
    if is_ours:
        with suppress(OSError):
            return Backup(path, history.keep_version(real), is_ours)
    with os_errors_as("output.cannot_keep_copy", path, Remedy("force")):
        if not _is_published(real):
            return Backup(path, _keep_beside(real), is_ours)
    with os_errors_as("output.cannot_keep_private_copy", path, Remedy("force")):
        return Backup(path, history.keep_for_good(real), is_ours)


def _keep_beside(path: Path) -> Path:
    """A copy that is there already serves again."""
    digest = copies.digest(path)
    names = (path.with_name(f"{path.name}.orig{number if number > 1 else ''}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name) or _is_a_copy(name, path, digest))
    if not copy.exists():
        copies.copy(path, copy)
    return copy


def _is_a_copy(candidate: Path, original: Path, digest: str) -> bool:
    with suppress(OSError):
        return not candidate.samefile(original) and copies.digest(candidate) == digest
    return False


def _is_published(path: Path) -> bool:
    """A folder with a page in it may be a site, where an earlier file could give answers away."""
    return any(entry.suffix.lower() in _PAGE_SUFFIXES for entry in path.parent.iterdir())


def _link_target(path: Path) -> Path:
    return path.resolve() if path.is_symlink() else path
