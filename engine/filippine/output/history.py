"""The private folder that remembers what we wrote, and holds what must not lie beside the output.

written/   for each output, the digest of what we last wrote there
earlier/   our own unedited output that was replaced; the only part that loses files, within the limits below
kept/      other files that were replaced in a folder of pages
puzzles/   the puzzles of pages that hide their answers
"""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from filippine.messages import message
from filippine.output import copies

VERSIONS_KEPT = 20
"""Of each output."""
MOST_BYTES = 500_000_000
MOST_RECORDS = 10_000
"""An output whose record is gone is taken for the user's own file, which is the safe side."""

_LEAST_BYTES_CHARGED = 100_000
"""For each version, so that the limit on bytes also limits their number."""


def section(name: str) -> Path:
    """One of the four parts, which exists on return."""
    try:
        if chosen := os.environ.get("FILIPPINE_HISTORY"):
            root = Path(chosen).expanduser()
        else:
            import platformdirs

            root = platformdirs.user_state_path("filippine", appauthor=False)
    except RuntimeError:
        raise OSError(errno.ENOENT, message("output.no_home_folder")) from None
    for folder in (root, root / name):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return root / name


def key_of(path: Path) -> str:
    return copies.digest_of_bytes(os.fsencode(os.path.realpath(path)))[:12]


def record(path: Path, digest: str) -> None:
    with suppress(OSError):
        records = section("written")
        (records / key_of(path)).write_bytes(digest.encode())
        if len(names := os.listdir(records)) > MOST_RECORDS:  # noqa: PTH208 - ten times as fast as iterdir
            by_age = sorted((records / name for name in names), key=os.path.getmtime)
            for oldest in by_age[: len(by_age) // 10]:
                oldest.unlink()


def is_ours(path: Path) -> bool:
    """Whether it is just as we wrote it."""
    try:
        return (section("written") / key_of(path)).read_bytes() == copies.digest(path).encode()
    except OSError:
        return False


def keep_for_good(path: Path) -> Path:
    folder = section("kept") / copies.digest(path)[:12]
    folder.mkdir(exist_ok=True)
    copy = folder / path.name
    if copies.digest(copy) != copies.digest(path):
        copies.copy(path, copy)
    return copy


def keep_version(path: Path) -> Path:
    folder, key = section("earlier"), key_of(path)
    copy = folder / f"{key}-{time.time_ns()}-{path.name[-50:]}"
    copies.copy(path, copy)
    # Another run may be pruning too.
    with suppress(OSError):
        for surplus in sorted(set(folder.glob(f"{key}-*")) - {copy}, reverse=True)[VERSIONS_KEPT - 1 :]:
            copies.remove(surplus)
        _make_room(folder, copy)
    return copy


def _make_room(folder: Path, newest: Path) -> None:
    """Large and old versions go first, so that a big list does not push out a year of puzzles."""
    sizes = {path: max(copies.size(path), _LEAST_BYTES_CHARGED) for path in folder.glob("[0-9a-f]*-*-*")}
    excess, now = sum(sizes.values()) - MOST_BYTES, time.time()
    if excess <= 0:
        return
    for path in sorted(sizes.keys() - {newest}, key=lambda path: sizes[path] * (path.stat().st_ctime - now)):
        copies.remove(path)
        if (excess := excess - sizes[path]) <= 0:
            break
