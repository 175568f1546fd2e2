"""Calls about the folder and its puzzle files."""

from contextlib import suppress
from importlib.util import find_spec
from typing import get_args

import filippine
from filippine import InputError, ListFormat, Text
from filippine.studio.call import MOST_ROWS, Answer, Call, snapshot_of
from filippine.studio.catalogue import Item
from filippine.studio.fields import Fields
from filippine.studio.folder import revision_of
from filippine.studio.guards import MAX_CALL_MB, MAX_UPLOAD_MB
from filippine.studio.lists import BUILT_IN
from filippine.studio.memory import Note
from filippine.studio.workspace import Workspace

# Its text goes along with every call, and JSON can make that longer.
_LARGEST_PUZZLE_MB = MAX_CALL_MB // 2


def status(call: Call) -> Answer:
    workspace, indexing = call.workspace, call.workspace.lexicons.indexing
    progress = indexing and {"name": workspace.short_name(indexing.name), "share": indexing.share}
    return {"folder": str(workspace.folder.root), "indexing": progress}


def folder(call: Call) -> Answer:
    workspace = call.workspace
    items = workspace.catalogue.items()
    return {
        "path": str(workspace.folder.root),
        "puzzles": [_card(item) for item in items if item.is_puzzle],
        "lists": _lists(workspace, [item.name for item in items if not item.is_puzzle]),
        "lang": workspace.memory.note("folder", "last").get("lang"),
        "trash": [item._asdict() for item in workspace.folder.trash()],
        "languages": filippine.languages(),
        "formats": get_args(ListFormat),
        "hasBuiltInLists": find_spec("wordfreq") is not None,
        "uploadLimit": MAX_UPLOAD_MB,
    }


def open_puzzle(call: Call) -> Answer:
    """An ipuz file is left as it is. Its first edit is saved as puzzle text, under another name."""
    workspace, name = call.workspace, call.need("name", str)
    if workspace.folder.status(name).st_size > _LARGEST_PUZZLE_MB * 1_000_000:
        raise InputError(f"the studio opens puzzles of up to {_LARGEST_PUZZLE_MB} MB", name)
    content = workspace.folder.read(name)
    note = workspace.memory.note("puzzles", name)
    locked, letters, lists = _remembered(note, revision_of(content))
    snapshot = {**snapshot_of(_as_text(content, name), letters), "locked": locked}
    borrowed = _fitting_lists(workspace, snapshot) if lists is None else []
    return {
        "name": None if _is_ipuz(content) else name,
        "revision": revision_of(content),
        "snapshot": snapshot,
        "lists": _lists(workspace, lists or borrowed),
        "listsAreBorrowed": bool(borrowed),
        "difficulty": str(note.get("difficulty") or ""),
    }


def revision(call: Call) -> Answer:
    workspace = call.workspace
    return {
        "revision": workspace.folder.revision(call.need("name", str)),
        "edition": workspace.lexicons.edition(call.lists),
    }


def save(call: Call) -> Answer:
    """Without a `name` it is a new file. With `force`, a version from elsewhere goes to the trash."""
    folder, memory = call.workspace.folder, call.workspace.memory
    content, name = call.need("text", str).encode(errors="replace"), call.maybe("name", str)
    lists = [choice.name for choice in call.lists]
    note = {
        "lists": lists,
        "difficulty": call.difficulty,
        "locked": call.each("locked", int),
        "letters": call.table("letters"),
    }
    is_typed = False
    if name is None:
        name = folder.create(call.need("wish", str), content)
    else:
        seen = folder.revision(name) if call.flag("force") else call.maybe("revision", str)
        # The studio writes a puzzle afresh, which drops the comments and layout of one that was typed.
        earlier = memory.note("puzzles", name)
        was_typed = seen != earlier.get("revision") or bool(earlier.get("typed"))
        folder.replace(name, content, seen, keep_earlier=was_typed or call.flag("force"))
        is_typed = was_typed and seen == revision_of(content)
    memory.keep("puzzles", name, {**note, "revision": revision_of(content), "typed": is_typed})
    last = memory.note("folder", "last")
    memory.keep(
        "folder",
        "last",
        {"lists": lists or last.get("lists"), "lang": call.maybe("lang", str) or last.get("lang")},
    )
    return {"name": name, "revision": revision_of(content)}


def rename(call: Call) -> Answer:
    workspace, old, wish = call.workspace, call.need("name", str), call.need("wish", str)
    name = workspace.folder.rename(old, wish if wish.lower().endswith(".txt") else f"{wish}.txt")
    workspace.memory.move(old, name)
    return {"name": name}


def delete(call: Call) -> Answer:
    name = call.need("name", str)
    key = call.workspace.folder.delete(name)
    call.workspace.memory.move(name, key)
    return {"key": key}


def restore(call: Call) -> Answer:
    key = call.need("key", str)
    name = call.workspace.folder.restore(key)
    call.workspace.memory.move(key, name)
    return {"name": name}


def take_upload(workspace: Workspace, wish: str, content: bytes) -> Answer:
    name = workspace.folder.find_or_create(wish, content)
    is_puzzle = len(content) <= _LARGEST_PUZZLE_MB * 1_000_000 and filippine.is_puzzle(content)
    if not is_puzzle:
        workspace.memory.keep("lists", name, workspace.memory.note("lists", name))
    return {"name": name, "isPuzzle": is_puzzle}


def _card(item: Item) -> Answer:
    puzzle, shape = item.puzzle, []
    if puzzle:
        for r, row in enumerate(puzzle.rows[:MOST_ROWS]):
            secret = [c + 1 for own, c in puzzle.secret if own == r]
            shape.append({"indent": puzzle.indents[r], "cells": len(row.cells), "secret": secret})
    made = bool(puzzle and puzzle.answers)
    return {
        "name": item.name,
        "seconds": item.seconds,
        "title": puzzle and puzzle.title,
        "made": made,
        "shape": shape,
    }


def _lists(workspace: Workspace, names: list[str]) -> list[Note]:
    readings = workspace.memory.section("lists")
    return [{**readings.get(name, {}), "name": name} for name in names]


def _remembered(note: Note, revision: str) -> tuple[list[int], list[list[str]], list[str] | None]:
    """The locked rows, the letters and the lists. Only the lists outlast a change from elsewhere."""
    with suppress(InputError):
        fields = Fields(note)
        lists = fields.each("lists", str) if "lists" in note else None
        if note.get("revision") == revision:
            return fields.each("locked", int), fields.table("letters"), lists
        return [], [], lists
    return [], [], None


def _fitting_lists(workspace: Workspace, snapshot: Answer) -> list[str]:
    """A puzzle from elsewhere gets the lists that were used last, unless it names its own words."""
    with suppress(InputError):
        puzzle = filippine.read_puzzle(Text(str(snapshot["text"])))
        if not (puzzle.word_list or puzzle.rules.lang):
            names = Fields(workspace.memory.note("folder", "last")).each("lists", str)
            return [name for name in names if name.startswith(BUILT_IN) or name in workspace.folder.names()]
    return []


def _as_text(content: bytes, name: str) -> str:
    """Puzzle text in UTF-8 stays as it was typed."""
    with suppress(UnicodeDecodeError):
        if not _is_ipuz(content) and b"\0" not in content:
            return content.decode("utf-8-sig")
    try:
        return filippine.write_puzzle(Text(content, name))
    except InputError:
        if _is_ipuz(content):
            raise
        return filippine.repair(Text(content, name)).text


def _is_ipuz(content: bytes) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith((b"{", b"ipuz("))


CALLS = (status, folder, open_puzzle, revision, save, rename, delete, restore)
