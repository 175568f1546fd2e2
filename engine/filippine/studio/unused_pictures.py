"""Remove the copies of pictures that no puzzle, earlier version or file in the trash refers to."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filippine import InputError
from filippine.studio.folder import Folder
from filippine.studio.folder_listing import LARGEST_PUZZLE_BYTES

_COPY = re.compile(r"(?P<key>[0-9a-f]{16})(-\d+\.jpg|\.json)")
# A browser may still hold a puzzle that it could not save.
_SECONDS_OF_GRACE = 7 * 24 * 3600


def remove(folder: Folder) -> None:
    """If any file cannot be read, all pictures stay."""
    with suppress(OSError, InputError):
        copies = dict(_old_copies(folder))
        unused = set(copies.values())
        for path in _possible_puzzles(folder):
            if not unused:
                return
            # Without its zeros, a key in UTF-16 is one in ASCII.
            content = path.read_bytes().replace(b"\0", b"")
            unused = {key for key in unused if key.encode() not in content}
        for path, key in copies.items():
            if key in unused:
                path.unlink()


def _old_copies(folder: Folder) -> Iterator[tuple[Path, str]]:
    for path in folder.own_path("pictures").iterdir():
        name = _COPY.fullmatch(path.name)
        if name and path.lstat().st_mtime < time.time() - _SECONDS_OF_GRACE:
            yield folder.picture_path(path.name), name["key"]


def _possible_puzzles(folder: Folder) -> Iterator[Path]:
    """The earlier versions come last, since there are many."""
    places = [folder.root, folder.own_path("trash")]
    places += [folder.own_path("revisions") / name for name in folder.names_with_revisions()]
    for place in filter(Path.is_dir, places):
        for path in place.iterdir():
            if path.is_file() and path.stat().st_size <= LARGEST_PUZZLE_BYTES:
                yield path
