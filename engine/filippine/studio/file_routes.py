"""Routes about the folder and its puzzle files."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from itertools import chain, pairwise
from typing import get_args

import filippine
from filippine import InputError, ListFormat
from filippine.meaning import built_in
from filippine.messages import message
from filippine.render.labels import languages_of_labels
from filippine.studio import folder_upgrade, three_way_merge
from filippine.studio.folder import ConflictError, affix_name, revision_of
from filippine.studio.folder_listing import FolderEntry
from filippine.studio.guards import MAX_CALL_MB, MAX_UPLOAD_MB
from filippine.studio.lexicon_cache import require_words
from filippine.studio.page_request import PageRequest
from filippine.studio.puzzle_files import as_text, is_json
from filippine.studio.revisions import Revisions
from filippine.studio.settings import Setting
from filippine.studio.snapshots import MOST_ROWS, Reply, snapshot_of
from filippine.studio.workspace import Workspace
from filippine_models.layout import lay_out
from filippine_models.reading import Reading

# Its text goes along with every request, and JSON can make that longer.
_LARGEST_PUZZLE_MB = MAX_CALL_MB // 2
_LONGEST_EXCERPT = 80


def status(request: PageRequest) -> Reply:
    workspace, indexing = request.workspace, request.workspace.lexicons.indexing
    progress = indexing and {"name": workspace.short_name(indexing.name), "share": indexing.share}
    return {"folder": str(workspace.folder.root), "indexing": progress}


def folder(request: PageRequest) -> Reply:
    workspace = request.workspace
    items = workspace.listing.entries()
    return {
        "path": str(workspace.folder.root),
        "puzzles": [_card(item) for item in items if item.is_puzzle],
        "lists": _lists(workspace, [item.name for item in items if not item.is_puzzle]),
        "lang": workspace.settings.get("folder", "last").get("lang"),
        "trash": [item._asdict() for item in workspace.folder.trash()],
        "languages": filippine.languages(),
        "sheetLanguages": languages_of_labels(),
        "formats": get_args(ListFormat),
        "hasWordfreq": find_spec("wordfreq") is not None,
        "topics": {lang: built_in.topic_names(lang) for lang in built_in.LANGUAGES},
        "uploadLimit": MAX_UPLOAD_MB,
    }


def open_puzzle(request: PageRequest) -> Reply:
    """An ipuz file is left as it is. Its first edit is saved as puzzle text, under another name.

    A page that has the puzzle open sends its `text`, to hear whether the file only adds letters to that.
    """
    workspace, name = request.workspace, request.required("name", str)
    if workspace.folder.status(name).st_size > _LARGEST_PUZZLE_MB * 1_000_000:
        raise InputError(message("studio.puzzle_too_large", megabytes=_LARGEST_PUZZLE_MB), name)
    content = workspace.folder.read(name)
    text, shown = folder_upgrade.text_of(name, content, workspace.settings), request.optional("text", str)
    return {
        "name": None if is_json(content, name) else name,
        "revision": revision_of(content),
        "snapshot": snapshot_of(text),
        **({"addsLetters": three_way_merge.only_adds_letters(shown, text)} if shown else {}),
    }


def carry_letters(request: PageRequest) -> Reply:
    """Another `version`, with the letters that `text` has gained since `base` if they fit in it."""
    base, version, text = (request.required(field, str) for field in ("base", "version", "text"))
    return snapshot_of(three_way_merge.merged(base, version, text) or version)


def revision(request: PageRequest) -> Reply:
    """How a puzzle's file and its lists stand."""
    workspace = request.workspace
    name = workspace.folder.current_name(request.required("name", str))
    lists = request.list_of("lists", str)
    return {
        "name": name,
        "revision": workspace.folder.revision(name),
        "edition": workspace.lexicons.edition(lists),
    }


def save(request: PageRequest) -> Reply:
    """Without a `name` it is a new file. The `revision` is the one that the page saw, or null for no file.

    If the file has moved on, the page sends the `base` of its text too, for a merge. `force` skips all that.
    """
    workspace, text = request.workspace, request.required("text", str)
    folder, content = workspace.folder, text.encode(errors="replace")
    saved = content
    with folder.lock:
        if (name := request.optional("name", str)) is None:
            name = folder.create(request.required("wish", str), content, like=request.optional("like", str))
            with suppress(OSError, InputError):
                folder.revisions(name).keep(content)
        else:
            name = folder.current_name(name)
            is_as_seen = folder.revision(name) == request.optional("revision", str)
            if not (is_as_seen or request.flag("force") or folder.revision(name) == revision_of(content)):
                saved = _merged(request, name).encode(errors="replace")
            folder.replace(name, saved, is_typed_on=is_as_seen and request.flag("typed_on"))
    workspace.settings.forget("puzzles", [name])
    _remember_choices(request)
    return {"name": name, "revision": revision_of(content), "isMerged": saved != content}


def upgrade_unsaved(request: PageRequest) -> Reply:
    """What a page of the first studio left in the browser's storage, in the form of today."""
    name, unsaved = request.optional("name", str), request.required("unsaved", dict)
    return folder_upgrade.upgraded_unsaved(request.workspace.folder, name, unsaved)


def revisions(request: PageRequest) -> Reply:
    """Newest first, each with a line of it that the next one no longer has."""
    kept = request.workspace.folder.revisions(request.required("name", str))
    found = []
    current = [("", request.required("text", str))]
    for (_, later), (key, text) in pairwise(chain(current, _texts_in(kept))):
        if text != later:
            found.append({"key": key, "seconds": int(key) / 1e9, "excerpt": _excerpt(text, later)})
    return {"revisions": found}


def open_revision(request: PageRequest) -> Reply:
    name = request.required("name", str)
    return {
        "text": as_text(request.workspace.folder.revisions(name).read(request.required("key", str)), name)
    }


def rename(request: PageRequest) -> Reply:
    workspace, old, wish = request.workspace, request.required("name", str), request.required("wish", str)
    name = workspace.folder.rename(old, wish if wish.lower().endswith(".txt") else f"{wish}.txt")
    workspace.settings.move(old, name)
    return {"name": name}


def delete(request: PageRequest) -> Reply:
    name = request.required("name", str)
    key = request.workspace.folder.delete(name)
    request.workspace.settings.move(name, key)
    return {"key": key}


def restore(request: PageRequest) -> Reply:
    key = request.required("key", str)
    name = request.workspace.folder.restore(key)
    request.workspace.settings.move(key, name)
    return {"name": name}


def take_upload(workspace: Workspace, wish: str, content: bytes, affix_bytes: int | None) -> Reply:
    """The name in the answer is that of the list or puzzle, so for an affix file that of its dictionary.

    A file that the reader refuses is not kept.
    """
    if wish.lower().endswith(".aff"):
        dictionary = wish[:-4] + (".DIC" if wish.endswith(".AFF") else ".dic")
        return {"name": workspace.folder.add_dictionary(dictionary, None, content), "isPuzzle": False}
    if affix_name(wish):
        end = len(content) - (affix_bytes or 0)
        require_words(content[:end], wish, Reading())
        affixes = None if affix_bytes is None else content[end:]
        return {"name": workspace.folder.add_dictionary(wish, content[:end], affixes), "isPuzzle": False}
    is_puzzle = len(content) <= _LARGEST_PUZZLE_MB * 1_000_000 and filippine.is_puzzle(content)
    if not is_puzzle:
        require_words(content, wish, Reading())
    name = workspace.folder.find_or_create(wish, content)
    if not is_puzzle:
        workspace.settings.put("lists", name, workspace.settings.get("lists", name))
    return {"name": name, "isPuzzle": is_puzzle}


def _card(entry: FolderEntry) -> Reply:
    puzzle = entry.puzzle
    shape = [
        {"indent": row.indent, "shaded": [cell.shaded for cell in row.cells]}
        for row in (lay_out(puzzle).rows[:MOST_ROWS] if puzzle else ())
    ]
    made = bool(puzzle and puzzle.answers)
    return {
        "name": entry.name,
        "seconds": entry.seconds,
        "title": puzzle and puzzle.title,
        "made": made,
        "shape": shape,
    }


def _lists(workspace: Workspace, names: list[str]) -> list[Setting]:
    readings = workspace.settings.section("lists")
    return [{**readings.get(name, {}), "name": name} for name in names]


def _merged(request: PageRequest, name: str) -> str:
    folder, base = request.workspace.folder, request.optional("base", str)
    if base and folder.path(name).exists():
        theirs = folder_upgrade.text_of(name, folder.read(name), request.workspace.settings)
        if text := three_way_merge.merged(base, request.required("text", str), theirs):
            return text
    raise ConflictError(message("studio.changed_elsewhere", name=name))


def _remember_choices(request: PageRequest) -> None:
    settings = request.workspace.settings
    with suppress(InputError):
        last, lists = settings.get("folder", "last"), [listed.name for listed in request.puzzle.lists]
        lang = request.puzzle.rules.lang or last.get("lang")
        settings.put("folder", "last", {"lists": lists or last.get("lists"), "lang": lang})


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


ROUTES = (
    status,
    folder,
    open_puzzle,
    carry_letters,
    revision,
    save,
    upgrade_unsaved,
    revisions,
    open_revision,
    rename,
    delete,
    restore,
)
