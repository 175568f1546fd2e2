"""Write what the first studio kept beside a puzzle into the puzzle's text.

That was a note with its lists, difficulty, locks and letters: in `studio.json` once it was saved, and in the
browser's storage until then. `studio.folder_upgrade` replaces the files.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar, get_args

from filippine.formats import solver_letters
from filippine.formats.text import list_lines
from filippine.inputs.puzzles import read_puzzle, write_puzzle
from filippine_models.errors import InputError
from filippine_models.puzzle import NamedList, Puzzle
from filippine_models.reading import Reading
from filippine_models.rules import Difficulty
from filippine_models.text import Text

Json = Mapping[str, Any]
Item = TypeVar("Item")


def with_note(text: str, revision: str, note: Json, readings: Mapping[str, Json]) -> str:
    """`revision` is that of the file now, and `readings` has how each list of the folder was read."""
    lists = [{**_reading_of(name, readings), "name": name} for name in _items(note.get("lists"), str)]
    # The locks and letters were void once another program had changed the file.
    valid = note if note.get("revision") == revision else {"difficulty": note.get("difficulty")}
    return _upgraded({**valid, "text": text, "lists": lists})


def upgraded_unsaved(unsaved: Json) -> dict[str, Any]:
    """What a page could not save: the puzzle as it last saw it, and the edits that were waiting."""
    return {
        "content": {"text": _upgraded(unsaved["content"])},
        "waiting": list(map(_upgraded_edit, unsaved["waiting"])),
    }


def _upgraded(work: Json) -> str:
    text: str = work["text"]
    lists = tuple(map(_named_list, _items(work.get("lists"), dict)))
    try:
        earlier = read_puzzle(Text(text))
    except InputError:
        return _with_list_lines(text, lists)
    locked = _items(work.get("locked"), int)
    rows = (replace(row, locked=row.locked or n in locked) for n, row in enumerate(earlier.rows, 1))
    puzzle = replace(earlier, rows=tuple(rows), lists=earlier.lists or lists)
    if puzzle.rules.lang and work.get("difficulty") in get_args(Difficulty):
        puzzle = replace(puzzle, difficulty=puzzle.difficulty or work["difficulty"])
    puzzle = _with_letters(puzzle, [_items(row, str) for row in _items(work.get("letters"), list)])
    return text if puzzle == earlier else write_puzzle(puzzle)


def _upgraded_edit(edit: Json) -> Json:
    """Typing in the grid sent all its letters, and now names the cells."""
    if edit["name"] != "write_in":
        return edit
    cells = [
        {"row": row, "cell": cell, "letter": letter}
        for row, letters in enumerate(edit["fields"]["letters"], 1)
        for cell, letter in enumerate(letters, 1)
    ]
    return {**edit, "fields": {"cells": cells}}


def _with_letters(puzzle: Puzzle, letters: list[list[str]]) -> Puzzle:
    with suppress(InputError):
        if letters and not puzzle.answers:
            return solver_letters.write_in(puzzle, solver_letters.letters_in(puzzle, letters), loose=False)
    return puzzle


def _reading_of(name: str, readings: Mapping[str, Json]) -> Json:
    """The reading of a list that was deleted is under its key in the trash."""
    keys = [name, *sorted((key for key in readings if key.partition(" ")[2] == name), reverse=True)]
    return next((readings[key] for key in keys if key in readings), {})


def _named_list(listed: Json) -> NamedList:
    options: Json = {name: value for name, value in listed.items() if value and isinstance(value, str)}
    reading = Reading(
        encoding=options.get("encoding"),
        format=options.get("format"),
        columns=tuple(filter(None, options.get("columns", "").split(","))),
        sheet=options.get("sheet"),
    )
    return NamedList(listed["name"], reading)


def _with_list_lines(text: str, lists: tuple[NamedList, ...]) -> str:
    """For text with errors, which cannot be written as a puzzle."""
    lines = (f"list: {list_lines.write(named)}" for named in lists)
    missing = [line for line in lines if line not in text.splitlines()]
    return "\n".join([text.rstrip(), *missing, ""]) if missing else text


def _items(value: object, kind: type[Item]) -> list[Item]:
    """A damaged part of a note is passed over."""
    return [item for item in value if isinstance(item, kind)] if isinstance(value, list) else []
