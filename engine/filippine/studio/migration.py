"""Move what the first studio kept about each puzzle in `studio.json` into the puzzle's own file.

That was a note with its lists, difficulty, locks and letters. A note is dropped once its file holds it, and
the file as it was is kept as a revision. A file that cannot be written keeps its note, which is then applied
each time that it is opened.
"""

import os
import stat
from contextlib import suppress
from dataclasses import replace
from typing import Any, get_args

import filippine
from filippine import Cell, InputError, Puzzle, Row, Text, atomic
from filippine.studio.folder import Folder, revision_of
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import named_list
from filippine.studio.puzzle_files import as_text
from filippine.studio.settings import FILE_NAME, Setting, Settings
from filippine_models.making import Difficulty
from filippine_models.puzzle import NamedList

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
    text = as_text(content, name)
    try:
        fields = JsonFields(note)
        lists = tuple(_with_reading(listed, readings) for listed in fields.list_of("lists", str))
        difficulty: Any = fields.optional("difficulty", str)
        locked, letters = fields.list_of("locked", int), fields.table("letters")
    except InputError:
        return text
    try:
        puzzle = earlier = filippine.read_puzzle(Text(text))
    except InputError:
        return _with_list_lines(text, lists)
    puzzle = replace(puzzle, lists=puzzle.lists or lists)
    if puzzle.rules.lang and difficulty in get_args(Difficulty):
        puzzle = replace(puzzle, difficulty=puzzle.difficulty or difficulty)
    # The locks and letters were void once another program had changed the file.
    if note.get("revision") == revision_of(content):
        rows = (replace(row, locked=number in locked) for number, row in enumerate(puzzle.rows, 1))
        puzzle = replace(puzzle, rows=tuple(rows))
        if letters and not puzzle.answers:
            with suppress(InputError):
                puzzle = filippine.write_in(puzzle, filippine.letters_in(puzzle, letters), loose=False)
    return text if puzzle == earlier else filippine.write_puzzle(puzzle)


def _with_reading(name: str, readings: dict[str, Setting]) -> NamedList:
    """The reading of a list that was deleted is under its key in the trash."""
    keys = [name, *sorted((key for key in readings if key.partition(" ")[2] == name), reverse=True)]
    reading = next((readings[key] for key in keys if key in readings), {})
    return named_list(JsonFields({**reading, "name": name}))


def _with_list_lines(text: str, lists: tuple[NamedList, ...]) -> str:
    """For text with errors, which cannot be written as a puzzle."""
    lines = filippine.write_puzzle(Puzzle((Row((Cell(),)),), lists=lists)).splitlines()
    missing = [line for line in lines if line.startswith("list:") and line not in text.splitlines()]
    return "\n".join([text.rstrip(), *missing, ""]) if missing else text
