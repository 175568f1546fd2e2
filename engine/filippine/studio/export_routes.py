"""Routes for previews and exports."""

import io
import re
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import filippine
from filippine import InputError, Puzzle, SheetOptions, Text
from filippine.messages import Remedy, message
from filippine.studio import drafts, folder_upgrade
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply

_ON_PAPER = ("pdf", "svg", "png")
_NOT_IN_A_NAME = re.compile(r"[^\w\- ]")


def preview(request: PageRequest) -> Reply:
    warnings: list[str] = []
    paper: Any = request.optional("paper", str) or "a4"
    pages = filippine.render_pages(
        _puzzles(request),
        "svg",
        key=request.flag("key"),
        paper=paper,
        sheet=_for_paper(request),
        vertical=request.flag("vertical"),
        warn=warnings.append,
    )
    return {
        "paths": request.workspace.downloads.offer("svg", *pages),
        "warnings": _warnings(request, warnings),
    }


def export(request: PageRequest) -> Reply:
    """The formats are those of the library, and three archives.

    Those are a `site` of pages, the puzzles' `texts`, and for a layout `desk` an SVG with its clues as text.
    """
    format: Any = request.required("format", str)
    paper: Any = request.optional("paper", str) or "a4"
    puzzles, reveal, warnings = _puzzles(request), request.flag("reveal"), list[str]()
    if request.flag("vertical"):
        puzzles = [replace(puzzle, vertical=True) for puzzle in puzzles]
    if format == "site":
        sheet = _for_solvers(request)
        files = filippine.render_folder(puzzles, sheet=sheet, reveal=reveal, warn=warnings.append)
        format, content = "zip", _zipped(files)
    elif format == "desk":
        with tempfile.TemporaryDirectory() as folder:
            output, key, sheet = Path(folder, "grid.svg"), request.flag("key"), _for_paper(request)
            warnings += filippine.export(puzzles, output, key=key, paper=paper, sheet=sheet, clue_text=True)
            files = {path.name: path.read_bytes() for path in sorted(output.parent.iterdir())}
        format, content = "zip", _zipped(files)
    elif format == "texts":
        texts = {
            f"{n:02}.txt": filippine.write_puzzle(puzzle).encode() for n, puzzle in enumerate(puzzles, 1)
        }
        format, content = "zip", _zipped(texts)
    else:
        wording = _for_solvers(request) if format == "html" else _wording(request)
        sheet = _for_paper(request) if format in _ON_PAPER else wording
        content = filippine.render_puzzle(
            puzzles,
            format,
            key=request.flag("key"),
            paper=paper,
            sheet=sheet,
            reveal=reveal or format != "html",
            warn=warnings.append,
        )
    stem = (
        _NOT_IN_A_NAME.sub("", request.optional("title", str) or request.puzzle.title or "").strip()
        or "filippine"
    )
    (path,) = request.workspace.downloads.offer(format, content)
    return {"name": f"{stem}.{format}", "path": path, "warnings": _warnings(request, warnings)}


def _puzzles(request: PageRequest) -> list[Puzzle]:
    """Each finds its own lists, if it needs any."""
    if rows := drafts.unread_rows(request.puzzle):
        raise InputError(message("studio.unread_rows", rows=rows))
    if request.has("versions"):
        return _class_set(request)
    workspace, puzzles = request.workspace, [request.puzzle]
    for name in request.list_of("others", str):
        text = folder_upgrade.text_of(name, workspace.folder.read(name), workspace.settings)
        puzzles.append(workspace.lexicons.located(filippine.read_puzzle(Text(text, name))))
    return puzzles


def _class_set(request: PageRequest) -> list[Puzzle]:
    """It must be the same on another day, so it cannot draw on whichever lists were used last."""
    if not request.names_words:
        raise InputError(message("studio.class_set_needs_words", Remedy("words")))
    request.workspace.lexicons.require(request.puzzle)
    count, seed = request.required("versions", int), request.required("seed", int)
    return list(
        filippine.versions_of(request.puzzle, request.words, count=count, seed=seed, cancel=request.cancel)
    )


def _wording(request: PageRequest) -> SheetOptions:
    return SheetOptions(
        title=request.optional("title", str),
        instructions=request.optional("instructions", str),
        class_set=request.has("versions"),
    )


def _for_solvers(request: PageRequest) -> SheetOptions:
    lang = request.optional("instructions_lang", str)
    return replace(_wording(request), instructions_lang=lang, lengths=not request.flag("no_lengths"))


def _for_paper(request: PageRequest) -> SheetOptions:
    if width := request.optional("grid_width", int):
        return replace(_for_solvers(request), instructions=None, grid_width=width)
    return replace(
        _for_solvers(request),
        how_to_play=request.flag("how_to_play"),
        name_line=request.flag("name_line"),
        large_print=request.flag("large_print"),
    )


def _warnings(request: PageRequest, warnings: list[str]) -> list[Reply]:
    unfinished = [message("studio.rows_without_word")] if request.gaps else []
    return request.workspace.for_page(dict.fromkeys([*unfinished, *warnings]))


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


ROUTES = (preview, export)
