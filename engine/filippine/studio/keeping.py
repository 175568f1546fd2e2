"""Calls about the folder and its puzzle files."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from itertools import chain, pairwise
from typing import get_args

import filippine
from filippine import InputError, ListFormat
from filippine.studio import merging, migration
from filippine.studio.call import MOST_ROWS, Answer, Call, snapshot_of
from filippine.studio.catalogue import Item
from filippine.studio.folder import ConflictError, affix_name, revision_of
from filippine.studio.guards import MAX_CALL_MB, MAX_UPLOAD_MB
from filippine.studio.memory import Note
from filippine.studio.puzzle_files import as_text, is_ipuz
from filippine.studio.revisions import Revisions
from filippine.studio.workspace import Workspace

# Its text goes along with every call, and JSON can make that longer.
_LARGEST_PUZZLE_MB = MAX_CALL_MB // 2
_LONGEST_EXCERPT = 80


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
    return {
        "name": None if is_ipuz(content) else name,
        "revision": revision_of(content),
        "snapshot": snapshot_of(migration.text_of(name, content, workspace.memory)),
    }


def revision(call: Call) -> Answer:
    """How a puzzle's file and its lists stand."""
    workspace = call.workspace
    name = workspace.folder.whereabouts(call.need("name", str))
    lists = call.each("lists", str) or [listed.name for listed in workspace.last_lists()]
    return {
        "name": name,
        "revision": workspace.folder.revision(name),
        "edition": workspace.lexicons.edition(lists),
    }


def save(call: Call) -> Answer:
    """Without a `name` it is a new file. The `revision` is the one that the page saw, or null for no file.

    If the file has moved on, the page sends the `base` of its text too, for a merge. `force` skips all that.
    """
    workspace, text = call.workspace, call.need("text", str)
    folder, content = workspace.folder, text.encode(errors="replace")
    saved = content
    with folder.lock:
        if (name := call.maybe("name", str)) is None:
            name = folder.create(call.need("wish", str), content, like=call.maybe("like", str))
            with suppress(OSError, InputError):
                folder.revisions(name).keep(content)
        else:
            name = folder.whereabouts(name)
            is_as_seen = folder.revision(name) == call.maybe("revision", str)
            if not (is_as_seen or call.flag("force") or folder.revision(name) == revision_of(content)):
                saved = _merged(call, name).encode(errors="replace")
            folder.replace(name, saved, is_typed_on=is_as_seen and call.flag("typed_on"))
    workspace.memory.forget("puzzles", [name])
    _remember_choices(call)
    return {"name": name, "revision": revision_of(content), "isMerged": saved != content}


def revisions(call: Call) -> Answer:
    """Newest first, each with a line of it that the next one no longer has."""
    kept = call.workspace.folder.revisions(call.need("name", str))
    found = []
    current = [("", call.need("text", str))]
    for (_, later), (key, text) in pairwise(chain(current, _texts_in(kept))):
        if text != later:
            found.append({"key": key, "seconds": int(key) / 1e9, "excerpt": _excerpt(text, later)})
    return {"revisions": found}


def open_revision(call: Call) -> Answer:
    name = call.need("name", str)
    return {"text": as_text(call.workspace.folder.revisions(name).read(call.need("key", str)), name)}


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


def take_upload(workspace: Workspace, wish: str, content: bytes, affix_bytes: int | None) -> Answer:
    """The name in the answer is that of the list or puzzle, so for an affix file that of its dictionary."""
    if wish.lower().endswith(".aff"):
        dictionary = wish[:-4] + (".DIC" if wish.endswith(".AFF") else ".dic")
        return {"name": workspace.folder.add_dictionary(dictionary, None, content), "isPuzzle": False}
    if affix_name(wish):
        end = len(content) - (affix_bytes or 0)
        affixes = None if affix_bytes is None else content[end:]
        return {"name": workspace.folder.add_dictionary(wish, content[:end], affixes), "isPuzzle": False}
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


def _merged(call: Call, name: str) -> str:
    folder, base = call.workspace.folder, call.maybe("base", str)
    if base and folder.path(name).exists():
        theirs = migration.text_of(name, folder.read(name), call.workspace.memory)
        if text := merging.merged(base, call.need("text", str), theirs):
            return text
    raise ConflictError(f"{name} was changed elsewhere")


def _remember_choices(call: Call) -> None:
    memory = call.workspace.memory
    with suppress(InputError):
        last, lists = memory.note("folder", "last"), [listed.name for listed in call.puzzle.lists]
        lang = call.puzzle.rules.lang or last.get("lang")
        memory.keep("folder", "last", {"lists": lists or last.get("lists"), "lang": lang})


def _texts_in(kept: Revisions) -> Iterator[tuple[str, str]]:
    """Those that another user of the folder kept cannot be read."""
    for key in reversed(kept.keys()):
        with suppress(InputError):
            yield key, as_text(kept.read(key), key)


def _excerpt(text: str, later: str) -> str:
    """A clue says more than the cells before it."""
    remaining = {" ".join(line.split()) for line in later.splitlines()}
    lines = (" ".join(line.split()) for line in text.splitlines())
    gone = next((line for line in lines if line and line not in remaining), "")
    return (gone.partition(" # ")[2] or gone)[:_LONGEST_EXCERPT]


CALLS = (status, folder, open_puzzle, revision, save, revisions, open_revision, rename, delete, restore)
