"""Export a playable page, or a folder with one for each puzzle and an index that links to them."""

import re
import unicodedata
from collections.abc import Container, Sequence
from html import escape
from itertools import chain, count
from pathlib import Path
from string import Template

from filippine.render import page
from filippine.render.handouts import Handout
from filippine.render.labels import labels_for, language_of_labels
from filippine.render.request import ExportRequest
from filippine.render.sheet import as_line, heading_of
from filippine_models.puzzle import Puzzle

_LONGEST_NAME = 60
_INDEX = "index.html"


def to_html(handouts: Sequence[Handout], request: ExportRequest) -> bytes:
    ((puzzle, word_bank),) = handouts
    return page.render(puzzle, word_bank=word_bank, reveal=request.reveal, options=request.sheet).encode()


def to_folder(handouts: Sequence[Handout], request: ExportRequest) -> dict[str, bytes]:
    """Each file by its name. The index comes last, so that it never links to a page that is not written."""
    first, options = handouts[0].puzzle, request.sheet
    labels, heading = labels_for(first, options), heading_of(first)
    files: dict[str, bytes] = {}
    links = []
    for number, (puzzle, word_bank) in enumerate(handouts, 1):
        title = None if options.class_set else puzzle.title
        name = _file_name(title, number, files)
        files[name] = page.render(
            puzzle, word_bank=word_bank, reveal=request.reveal, options=request.sheet, index=_INDEX
        ).encode()
        text = f"{labels['version']} {number}" if options.class_set else heading_of(puzzle).title
        links.append(_link(name, number, text, puzzle))
    shared_title = first.title if options.class_set else options.title
    index = Template(Path(__file__).with_name("index.html").read_text(encoding="utf-8")).substitute(
        lang=language_of_labels(first, options),
        direction="rtl" if heading.right_to_left else "ltr",
        title=escape(as_line(shared_title) or labels["puzzles"]),
        links="\n".join(links),
    )
    return files | {_INDEX: index.encode()}


def _file_name(title: str | None, number: int, taken: Container[str]) -> str:
    """After the title, so that a link outlives a change of order. A file's own name may tell its secret."""
    plain = unicodedata.normalize("NFKD", title or "").encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain[:_LONGEST_NAME])) or str(number)
    names = chain([f"puzzle-{stem}.html"], (f"puzzle-{stem}-{again}.html" for again in count(2)))
    return next(name for name in names if name not in taken)


def _link(file_name: str, number: int, text: str, puzzle: Puzzle) -> str:
    author = f" <i><bdi>{escape(as_line(puzzle.author))}</bdi></i>" if puzzle.author else ""
    return (
        f'<li><a href="{file_name}"><b>{number}</b> <span><bdi>{escape(text)}</bdi></span>{author}</a></li>'
    )
