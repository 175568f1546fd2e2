"""Write a file whole or not at all."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from filippine_models.errors import InputError

PARTIAL_SUFFIX = ".partial"


def replace_file(path: Path, pieces: Iterable[bytes | memoryview], *, durable: bool) -> None:
    """Write beside `path`, then rename, so that no reader sees half a file."""
    partial = path.with_name(f".{path.name[:64]}.{os.urandom(6).hex()}{PARTIAL_SUFFIX}")
    try:
        with partial.open("xb") as file:
            if path.exists():
                partial.chmod(stat.S_IMODE(path.stat().st_mode))
            file.writelines(pieces)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def save(target: str | os.PathLike[str], data: bytes) -> None:
    """Write output that the user asked for, through any link, and name the cause if that fails."""
    path = Path(target)
    try:
        if path.exists() and not path.is_file():
            # Renaming over a pipe or a device would replace it with a file.
            path.write_bytes(data)
        else:
            replace_file(Path(os.path.realpath(path)), [data], durable=True)
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", str(target)) from None


def same_file(first: str | os.PathLike[str], second: str | os.PathLike[str]) -> bool:
    try:
        return Path(first).samefile(second)
    except (OSError, ValueError):
        return False


def refuse_overwriting(target: str | os.PathLike[str], inputs: Iterable[str]) -> None:
    if any(same_file(target, name) for name in inputs):
        raise InputError("this file is also an input; write to another one", os.fspath(target))
