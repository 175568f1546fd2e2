"""Run typst. Users' text goes in as JSON strings, which typst never reads as markup."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from filippine.messages import message
from filippine_models.errors import MissingExtraError

if TYPE_CHECKING:
    import typst

PrintFormat = Literal["pdf", "svg", "png"]

_TEMPLATES = Path(__file__).with_name("typst")
_IN_NO_FONT = "\U0010fffd"


def as_json(job: object) -> str:
    return json.dumps(job, default=vars, ensure_ascii=False, separators=(",", ":"))


def typeset(template: str, job: str, kind: PrintFormat, pixels_per_inch: int | None = None) -> list[bytes]:
    """One PDF, or a picture of each page."""
    try:
        import typst
    except ImportError:
        feature = message("render.writing", format=kind.upper())
        raise MissingExtraError(message("common.needs_extra", feature=feature, extra="print")) from None
    pages = typst.compile(
        _TEMPLATES / template, font_paths=_fonts(), format=kind, ppi=pixels_per_inch, sys_inputs={"job": job}
    )
    return [pages] if isinstance(pages, bytes) else list(pages)


def missing_letters(text: str) -> list[str]:
    """typst prints a box for these without a word, so each letter is drawn and compared with that box."""
    letters = sorted(
        letter
        for letter in set(text)
        if not letter.isascii() and unicodedata.category(letter) not in ("Cf", "Zs")
    )
    if not letters:
        return []
    box, *drawn = (
        set(re.findall(rb'<symbol id="([^"]+)"', page))
        for page in typeset("letters.typ", as_json([_IN_NO_FONT, *letters]), "svg")
    )
    return [letter for letter, glyphs in zip(letters, drawn, strict=True) if glyphs & box]


@cache
def _fonts() -> "typst.Fonts":
    """Finding the system's fonts can take longer than setting a sheet."""
    import typst

    return typst.Fonts()
