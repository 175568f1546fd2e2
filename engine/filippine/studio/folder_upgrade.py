"""Apply `migrations.studio_folder` to the files of a folder from the first studio.

A puzzle's note is dropped from `studio.json` once its file holds it, and the file as it was is kept as a
revision. A file that cannot be written keeps its note, which is then applied each time that it is opened.
"""

import os
import stat
from contextlib import suppress
from typing import Any

from filippine import InputError, atomic
from filippine.migrations import studio_folder
from filippine.studio.folder import Folder, revision_of
from filippine.studio.puzzle_files import as_text
from filippine.studio.settings import FILE_NAME, Setting, Settings

_BACKUP = "studio-before-upgrade.json"


def migrate(folder: Folder, settings: Settings) -> None:
    if not (notes := settings.section("puzzles")):
        return
    with suppress(OSError, InputError):
        _back_up(folder)
        _hide_trash_of_private_files(folder)
        readings, done = settings.section("lists"), []
        for name, note in notes.items():
            with suppress(OSError, InputError):
                _migrate_file(folder, name, note, readings)
                done.append(name)
        settings.forget("puzzles", done)


def text_of(name: str, content: bytes, settings: Settings) -> str:
    """A puzzle's text, with all that is still noted about it."""
    if note := settings.get("puzzles", name):
        return _upgraded(name, content, note, settings.section("lists"))
    return as_text(content, name)


def upgraded_unsaved(folder: Folder, name: str | None, unsaved: dict[str, Any]) -> dict[str, object]:
    """It builds on the file as it was before the upgrade, which must not pass for a change from elsewhere."""
    upgraded = {**unsaved, **studio_folder.upgraded_unsaved(unsaved)}
    if name is None or folder.revision(name) == unsaved["revision"]:
        return upgraded
    earlier, revisions = Settings(folder, _BACKUP), folder.revisions(name)
    for content in map(revisions.read, revisions.keys()[:1]):
        if revision_of(content) == unsaved["revision"]:
            base = text_of(name, content, earlier)
            upgraded |= {"base": base, "revision": revision_of(base.encode(errors="replace"))}
    return upgraded


def _back_up(folder: Folder) -> None:
    if not (backup := folder.own_path(_BACKUP)).exists():
        content = folder.own_path(FILE_NAME).read_bytes()
        backup.touch(0o600)
        atomic.save(backup, content)


def _hide_trash_of_private_files(folder: Folder) -> None:
    for trashed in folder.trash():
        with suppress(OSError, InputError):
            copy = folder.trash_path(trashed.key)
            allowed = folder.status(trashed.name).st_mode | stat.S_IRWXU
            copy.chmod(stat.S_IMODE(copy.stat().st_mode & allowed))


def _migrate_file(folder: Folder, name: str, note: Setting, readings: dict[str, Setting]) -> None:
    """The name is that of a file in the folder, or the key of one in the trash."""
    path = next(filter(os.path.exists, (folder.path(name), folder.trash_path(name))), None)
    if path is None:
        return
    status, content = path.stat(), path.read_bytes()
    folder.revisions(name).keep(content)
    if (text := _upgraded(name, content, note, readings)) != as_text(content, name):
        folder.overwrite(path, text.encode(errors="replace"))
        # The first screen sorts puzzles by when their user last changed them.
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _upgraded(name: str, content: bytes, note: Setting, readings: dict[str, Setting]) -> str:
    return studio_folder.with_note(as_text(content, name), revision_of(content), note, readings)
