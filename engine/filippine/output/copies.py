"""Compare, copy, weigh and remove a file, or a folder as a whole."""

import hashlib
import os
import shutil
from pathlib import Path

from filippine import atomic


def digest(path: Path) -> str:
    """Empty for what is neither a file nor a folder."""
    if path.is_dir():
        return digest_of_folder({entry.name: digest(entry) for entry in path.iterdir()})
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest_of_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of_folder(digests: dict[str, str]) -> str:
    return digest_of_bytes(ascii(sorted(digests.items())).encode())


def copy(original: Path, destination: Path) -> None:
    """With its permissions and its time. A hard link would change along with the original's other names."""
    if original.is_dir():
        shutil.copytree(original, destination, symlinks=True)
        return
    status = original.stat()
    with original.open("rb") as file:
        atomic.replace_file(destination, atomic.chunks_of(file), durable=True, like=original)
    os.utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns))


def size(path: Path) -> int:
    return sum(map(size, path.iterdir())) if _is_folder(path) else path.lstat().st_size


def remove(path: Path) -> None:
    if _is_folder(path):
        shutil.rmtree(path)
    else:
        path.unlink()


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()
