"""Calls for previews and exports."""

import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import filippine
from filippine import InputError, Puzzle, SheetOptions, Text
from filippine.studio import migration
from filippine.studio.call import Answer, Call

_ON_PAPER = ("pdf", "svg", "png")
_NOT_IN_A_NAME = re.compile(r"[^\w\- ]")


def preview(call: Call) -> Answer:
    warnings: list[str] = []
    paper: Any = call.maybe("paper", str) or "a4"
    pages = filippine.render_pages(
        _puzzles(call),
        "svg",
        key=call.flag("key"),
        paper=paper,
        sheet=_for_paper(call),
        warn=warnings.append,
    )
    return {"paths": call.workspace.outputs.offer("svg", *pages), "warnings": _told(call, warnings)}


def export(call: Call) -> Answer:
    """The formats are those of the library, and two archives: a `site` of pages, and the puzzles' `texts`."""
    format: Any = call.need("format", str)
    paper: Any = call.maybe("paper", str) or "a4"
    puzzles, reveal, warnings = _puzzles(call), call.flag("reveal"), list[str]()
    if format == "site":
        files = filippine.render_folder(puzzles, sheet=_wording(call), reveal=reveal, warn=warnings.append)
        format, content = "zip", _zipped(files)
    elif format == "texts":
        texts = {
            f"{n:02}.txt": filippine.write_puzzle(puzzle).encode() for n, puzzle in enumerate(puzzles, 1)
        }
        format, content = "zip", _zipped(texts)
    else:
        sheet = _for_paper(call) if format in _ON_PAPER else _wording(call)
        content = filippine.render_puzzle(
            puzzles,
            format,
            key=call.flag("key"),
            paper=paper,
            sheet=sheet,
            reveal=reveal or format != "html",
            warn=warnings.append,
        )
    stem = _NOT_IN_A_NAME.sub("", call.maybe("title", str) or call.puzzle.title or "").strip() or "filippine"
    (path,) = call.workspace.outputs.offer(format, content)
    return {"name": f"{stem}.{format}", "path": path, "warnings": _told(call, warnings)}


def _puzzles(call: Call) -> list[Puzzle]:
    """Each finds its own lists, if it needs any."""
    if call.has("versions"):
        return _class_set(call)
    workspace, puzzles = call.workspace, [call.puzzle]
    for name in call.each("others", str):
        text = migration.text_of(name, workspace.folder.read(name), workspace.memory)
        puzzles.append(workspace.lexicons.located(filippine.read_puzzle(Text(text, name))))
    return puzzles


def _class_set(call: Call) -> list[Puzzle]:
    """It must be the same on another day, so it cannot draw on whichever lists were used last."""
    if call.borrowed:
        raise InputError("a class set needs words to draw from: choose the puzzle's word lists first")
    call.workspace.lexicons.require(call.puzzle)
    count, seed = call.need("versions", int), call.need("seed", int)
    return list(filippine.versions_of(call.puzzle, call.words, count=count, seed=seed, cancel=call.cancel))


def _wording(call: Call) -> SheetOptions:
    return SheetOptions(
        title=call.maybe("title", str),
        instructions=call.maybe("instructions", str),
        class_set=call.has("versions"),
    )


def _for_paper(call: Call) -> SheetOptions:
    if width := call.maybe("grid_width", int):
        return replace(_wording(call), instructions=None, grid_width=width)
    return replace(
        _wording(call),
        how_to_play=call.flag("how_to_play"),
        name_line=call.flag("name_line"),
        large_print=call.flag("large_print"),
    )


def _told(call: Call, warnings: list[str]) -> list[str]:
    lack = "has a word" if call.puzzle.answers else "can be read"
    unfinished = [f"the puzzle is not finished: not every row {lack}"] if call.gaps else []
    return call.workspace.in_own_terms(dict.fromkeys([*unfinished, *warnings]))


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


CALLS = (preview, export)
