"""Routes that read a puzzle from pictures, show it beside them, and settle what was unsure.

A comment in the puzzle has the key of its pictures. Under that key the folder keeps each page as a JPEG, and
a JSON file that says where on those pages each doubt is.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate
from threading import Event

from starlette.responses import Response

import filippine
from filippine import InputError, atomic
from filippine.messages import message
from filippine.scanning.scanner import Picture
from filippine.studio import cell_mending, picture_reader, unsure_places
from filippine.studio.folder import reported, revision_of
from filippine.studio.page_messages import for_page
from filippine.studio.page_request import PageRequest
from filippine.studio.picture_reader import PageImage
from filippine.studio.snapshots import PICTURE_COMMENT, Reply, read_text, valid_snapshot
from filippine.studio.workspace import Workspace
from filippine_models.scan import Scan


def split_pictures(body: bytes, names: Sequence[str], sizes: Sequence[str]) -> list[Picture]:
    """The files come one after the other in the body."""
    lengths = [int(size) for size in sizes if size.isdecimal() and len(size) < 12]
    if not names or len(names) != len(lengths) or sum(lengths) != len(body):
        raise InputError(message("scanning.no_pictures"))
    parts = zip(names, lengths, accumulate(lengths), strict=True)
    return [Picture(body[end - length : end], name) for name, length, end in parts]


def take_pictures(workspace: Workspace, pictures: list[Picture], lang: str | None, cancel: Event) -> Reply:
    """It is the page that saves the puzzle, so a reading that it has given up on leaves none."""
    scan, pages = picture_reader.read(pictures, lang, cancel)
    key = revision_of(b"".join([scan.text.encode(), *(page.jpeg for page in pages)]))[:16]
    snapshot = valid_snapshot(f"{PICTURE_COMMENT}{key}\n{scan.text}")
    files = {f"{key}-{number}.jpg": page.jpeg for number, page in enumerate(pages, 1)}
    shown = [
        {"address": f"picture/{name}", "width": page.width, "height": page.height}
        for name, page in zip(files, pages, strict=True)
    ]
    files[f"{key}.json"] = json.dumps({"pages": shown, "spots": list(_spots(scan, pages))}).encode()
    with reported(pictures[0].name, "studio.cannot_keep_copy"):
        workspace.folder.own_path("pictures").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        atomic.save(workspace.folder.picture_path(name), content)
    return snapshot


def image(workspace: Workspace, name: str) -> Response:
    try:
        return Response(workspace.folder.picture_path(f"{name}.jpg").read_bytes(), media_type="image/jpeg")
    except (OSError, InputError):
        return Response(status_code=404)


def pictures(request: PageRequest) -> object:
    path = request.workspace.folder.picture_path(f"{request.required('key', str)}.json")
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        raise InputError(message("studio.picture_gone")) from None


def mend_cell(request: PageRequest) -> Reply:
    """Closes the doubts with these `comments`. A cell gets any `reading`, or `starts_word` or not."""
    text = unsure_places.without(request.required("text", str), request.list_of("comments", str))
    if not (request.has("reading") or request.has("starts_word")):
        return valid_snapshot(text)
    puzzle = read_text(text)
    place = cell_mending.place_in(puzzle, request.required("row", int), request.required("cell", int))
    if request.has("starts_word"):
        return request.edited(cell_mending.with_break(puzzle, place, request.flag("starts_word")))
    cell = cell_mending.read_cell(request.required("reading", str), puzzle)
    return request.edited(cell_mending.spliced(puzzle, place, 1, [cell]))


def _spots(scan: Scan, pages: Sequence[PageImage]) -> Iterator[Reply]:
    """The comments are in English, so each cause is kept here in all languages."""
    doubts = {(doubt.row, doubt.cell, str(doubt.cause)): doubt for doubt in scan.doubts}
    order = [(page.picture, page.number) for page in pages]
    for unsure in unsure_places.in_puzzle(filippine.read_puzzle(filippine.Text(scan.text))):
        if doubt := doubts.get((unsure.row, unsure.cell, unsure.cause)):
            yield {
                "comment": unsure.comment,
                "cause": for_page(doubt.cause),
                "page": order.index((doubt.region.picture, doubt.region.page)),
                "corners": doubt.region.corners,
            }


ROUTES = (pictures, mend_cell)
