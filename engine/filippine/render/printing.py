"""PDF, SVG and PNG, from the typst template `sheet.typ`."""

import json
import re
import unicodedata
from dataclasses import asdict
from html import escape
from typing import Any, Literal

from filippine.prose import install_advice
from filippine.render.sheet import Sheet, resource
from filippine_models.errors import InputError, MissingExtraError

Paper = Literal["a4", "letter"]
PrintFormat = Literal["pdf", "svg", "png"]

_PIXELS_PER_INCH = 150
_MOST_ROWS_IN_A_PNG = 500
_IN_NO_FONT = "\U0010fffd"
_PROBE = """
#set page(width: auto, height: auto)
#set text(font: "Libertinus Serif")
#json(bytes(sys.inputs.job)).map(letter => [#letter]).join(pagebreak())
"""


def render(sheet: Sheet, kind: PrintFormat, paper: Paper, with_key: bool) -> bytes:
    """A PDF has the key on a page of its own. A picture is one page: the puzzle, or else its key."""
    if kind == "png" and len(sheet.lines) > _MOST_ROWS_IN_A_PNG:
        raise InputError(f"a PNG holds {_MOST_ROWS_IN_A_PNG} rows at most; export a PDF instead")
    views = [False, True] if with_key and kind == "pdf" else [with_key]
    job = {"sheet": asdict(sheet), "paper": paper, "paged": kind == "pdf", "views": views}
    (data,) = _compile(resource("sheet.typ"), job, kind)
    return _described(data, sheet) if kind == "svg" else data


def missing_letters(sheet: Sheet, with_key: bool) -> list[str]:
    """typst prints a box for these without a word, so each letter is drawn and compared with that box."""
    texts = [sheet.title, *sheet.labels.values()]
    for line in sheet.lines:
        texts += [line.clue, *(box.given for box in line.boxes)]
        texts += [line.answer, *(box.answer for box in line.boxes)] if with_key else []
    letters = sorted(
        letter
        for letter in set("".join(texts))
        if not letter.isascii() and unicodedata.category(letter) not in ("Cf", "Zs")
    )
    if not letters:
        return []
    box, *drawn = (
        set(re.findall(rb'<symbol id="([^"]+)"', page))
        for page in _compile(_PROBE, [_IN_NO_FONT, *letters], "svg")
    )
    return [letter for letter, glyphs in zip(letters, drawn, strict=True) if glyphs & box]


def _compile(template: str, job: Any, kind: PrintFormat) -> list[bytes]:
    try:
        import typst
    except ImportError:
        raise MissingExtraError(install_advice(f"writing {kind.upper()}", "print")) from None
    pages = typst.compile(
        template.encode(), format=kind, ppi=_PIXELS_PER_INCH, sys_inputs={"job": json.dumps(job)}
    )
    return [pages] if isinstance(pages, bytes) else list(pages)


def _described(svg: bytes, sheet: Sheet) -> bytes:
    """typst draws letters as shapes, so the words are added for screen readers and for search."""
    clues = "\n".join(f"{n}. {line.clue}" for n, line in enumerate(sheet.lines, 1) if line.clue)
    words = f"<title>{escape(sheet.title)}</title><desc>{escape(clues)}</desc>".encode()
    opened = svg.index(b">", svg.index(b"<svg")) + 1
    return svg[:opened] + words + svg[opened:]
