"""Write pages into a folder that may hold other people's files too.

Each page ends in a seal: a digest of all that comes before it. A file with an unbroken seal is one of ours
that nobody has edited, and only such a file is ever replaced.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from filippine import atomic
from filippine.prose import series
from filippine_models.errors import InputError

_SEAL_START = b"<!-- Written by Filippine, which replaces this file only while it is unchanged: "


def write_folder(folder: Path, pages: Mapping[str, str]) -> list[str]:
    """Nothing is written if any file is in the way. Returns the warnings."""
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError("this is a file, but pages with an index need a folder", str(folder))
        for path in (folder / name for name in pages):
            if path.is_symlink() or (path.exists() and not _is_ours(path)):
                cause = (
                    "this file is not Filippine's, or has been edited; move it, or write to another folder"
                )
                raise InputError(cause, str(path))
        folder.mkdir(exist_ok=True)
        left = sorted(
            path.name for path in folder.glob("puzzle-*.html") if path.name not in pages and _is_ours(path)
        )
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", error.filename or str(folder)) from None
    for name, text in pages.items():
        atomic.save(folder / name, sealed(text.encode()))
    return [f"{folder} still holds {series(left)} from before, which the index leaves out"] if left else []


def sealed(page: bytes) -> bytes:
    return page + _SEAL_START + hashlib.sha256(page).hexdigest().encode() + b" -->\n"


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    # Git on Windows changes the line ends of a site that it keeps.
    data = path.read_bytes().replace(b"\r\n", b"\n")
    return data == sealed(data.rpartition(_SEAL_START)[0])
