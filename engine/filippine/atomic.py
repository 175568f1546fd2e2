"""Write a file whole or not at all. No copy is kept here: that is the job of `filippine.output`."""

import os
import re
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filippine.messages import Remedy, message
from filippine_models.errors import InputError

PARTIAL_SUFFIX = ".partial"

_PARTIAL_NAME = re.compile(rf"\..+\.[0-9a-f]{{12}}{re.escape(PARTIAL_SUFFIX)}")
_ABANDONED_AFTER_SECONDS = 600
_CHUNK_BYTES = 1 << 20

Pieces = Iterable[bytes | memoryview]


def replace_file(path: Path, pieces: Pieces, *, durable: bool, like: Path | None = None) -> None:
    """Write beside `path`, then rename, so that no reader sees half a file.

    The new file gets the permissions of `like`, or else of the file that it replaces.
    """
    like = like or path
    partial = path.with_name(f".{path.name[:56]}.{os.urandom(6).hex()}{PARTIAL_SUFFIX}")
    try:
        if unnamed := _open_unnamed(path.parent):
            with unnamed:
                _fill(unnamed, pieces, like, durable)
                if not _link(unnamed, partial):
                    unnamed.seek(0)
                    _write_named(partial, chunks_of(unnamed), like, durable)
        else:
            _write_named(partial, pieces, like, durable)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def save(target: str | os.PathLike[str], data: bytes) -> None:
    """Write a file through any link, and name the cause if that fails."""
    path = Path(target)
    with os_errors_as("common.cannot_write", target):
        if path.exists() and not path.is_file():
            # Renaming over a pipe or a device would replace it with a file.
            path.write_bytes(data)
        else:
            path = Path(os.path.realpath(path))
            replace_file(path, [data], durable=True)
            _remove_abandoned(path.parent)


@contextmanager
def os_errors_as(code: str, path: str | os.PathLike[str], *remedies: Remedy) -> Iterator[None]:
    """Turn the system's error into the message with this code, which takes a `reason`."""
    try:
        yield
    except OSError as error:
        raise InputError(message(code, *remedies, reason=error.strerror or str(error)), str(path)) from None


def chunks_of(file: BinaryIO) -> Pieces:
    return iter(lambda: file.read(_CHUNK_BYTES), b"")


def same_file(first: str | os.PathLike[str], second: str | os.PathLike[str]) -> bool:
    try:
        return Path(first).samefile(second)
    except (OSError, ValueError):
        return False


def refuse_overwriting(target: str | os.PathLike[str], inputs: Iterable[str | None]) -> None:
    if any(name and same_file(target, name) for name in inputs):
        raise InputError(message("output.also_an_input"), os.fspath(target))


def _open_unnamed(folder: Path) -> BinaryIO | None:
    """A file that vanishes if the process is killed. Only Linux has them, and not on every file system."""
    if flag := getattr(os, "O_TMPFILE", 0):
        with suppress(OSError):
            return os.fdopen(os.open(folder, flag | os.O_RDWR, 0o666), "r+b")
    return None


def _link(unnamed: BinaryIO, path: Path) -> bool:
    try:
        # Only with a `src_dir_fd`, which the absolute path overrides, does Python follow the link in /proc.
        os.link(f"/proc/self/fd/{unnamed.fileno()}", path, src_dir_fd=unnamed.fileno())
    except OSError:
        return False
    return True


def _write_named(path: Path, pieces: Pieces, like: Path, durable: bool) -> None:
    with path.open("xb") as file:
        _fill(file, pieces, like, durable)


def _fill(file: BinaryIO, pieces: Pieces, like: Path, durable: bool) -> None:
    if os.name == "posix" and like.exists():
        status = like.stat()
        # Only root may give a file away, but its owner may choose among their groups.
        for owner in (-1, status.st_uid):
            with suppress(OSError):
                os.fchown(file.fileno(), owner, status.st_gid)
        os.fchmod(file.fileno(), stat.S_IMODE(status.st_mode))
    file.writelines(pieces)
    file.flush()
    if durable:
        os.fsync(file.fileno())


def _remove_abandoned(folder: Path) -> None:
    """Remove what killed runs have left where files cannot be unnamed."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if (
                _PARTIAL_NAME.fullmatch(entry.name)
                and time.time() - entry.stat().st_mtime > _ABANDONED_AFTER_SECONDS
            ):
                Path(entry).unlink()
