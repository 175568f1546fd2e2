"""What the studio offers for the next puzzle: the language and lists used last, and how each list was read.

No puzzle depends on it, so a file that is missing, damaged or cannot be written costs only convenience.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any, Literal

from filippine import InputError, atomic
from filippine.studio.folder import Folder

SettingsSection = Literal["lists", "puzzles", "folder"]
"""`puzzles` has only what `folder_upgrade` could not move into their files."""
Setting = dict[str, Any]

FILE_NAME = "studio.json"


class Settings:
    def __init__(self, folder: Folder, file_name: str = FILE_NAME) -> None:
        self._file_name = file_name
        self._folder = folder
        self._lock = Lock()

    def section(self, section: SettingsSection) -> dict[str, Setting]:
        return _objects_in(self._read().get(section))

    def get(self, section: SettingsSection, name: str) -> Setting:
        return self.section(section).get(name, {})

    def put(self, section: SettingsSection, name: str, setting: Setting) -> None:
        with self._changing() as everything:
            everything.setdefault(section, {})[name] = setting

    def forget(self, section: SettingsSection, names: Iterable[str]) -> None:
        with self._changing() as everything:
            for name in names:
                everything.get(section, {}).pop(name, None)

    def move(self, old: str, new: str) -> None:
        """What is known of a file follows it to its new name."""
        with self._changing() as everything:
            for notes in (everything.get("lists", {}), everything.get("puzzles", {})):
                if old in notes:
                    notes[new] = notes.pop(old)

    @contextmanager
    def _changing(self) -> Iterator[dict[str, Setting]]:
        with self._lock:
            everything = self._read()
            before = json.dumps(everything)
            yield everything
            if (after := json.dumps(everything)) != before:
                with suppress(OSError, InputError):
                    path = self._folder.own_path(self._file_name)
                    path.parent.mkdir(exist_ok=True)
                    atomic.replace_file(path, [after.encode()], durable=False)

    def _read(self) -> dict[str, Setting]:
        try:
            return _objects_in(json.loads(self._folder.own_path(self._file_name).read_bytes()))
        except (OSError, ValueError, InputError):
            return {}


def _objects_in(value: object) -> dict[str, Setting]:
    items = value.items() if isinstance(value, dict) else ()
    return {name: item for name, item in items if isinstance(item, dict)}
