"""Two sets of Debian's typefaces: one that the scanner was tuned on, and one that it is measured on."""

from functools import cache
from typing import NamedTuple

from PIL import ImageFont

from benchmarks.corpus import MissingListError

PACKAGES = (
    "fonts-dejavu-core fonts-liberation fonts-lato fonts-crosextra-carlito fonts-urw-base35 fonts-paratype "
    "fonts-open-sans fonts-roboto-unhinted fonts-sil-charis fonts-cantarell fonts-vollkorn "
    "fonts-humor-sans fonts-dkg-handwriting fonts-breip fonts-comic-neue"
)


class Typefaces(NamedTuple):
    printed: tuple[tuple[str, str], ...]
    """The files of a regular and a bold."""
    written: tuple[str, ...]


TUNING = Typefaces(
    (
        ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
        ("LiberationSerif-Regular.ttf", "LiberationSerif-Bold.ttf"),
        ("LiberationSansNarrow-Regular.ttf", "LiberationSansNarrow-Bold.ttf"),
        ("Lato-Regular.ttf", "Lato-Bold.ttf"),
        ("P052-Roman.otf", "P052-Bold.otf"),
        ("PTS55F.ttf", "PTS75F.ttf"),
    ),
    ("Humor-Sans.ttf", "dkg.ttf"),
)
HELD_OUT = Typefaces(
    (
        ("OpenSans-Regular.ttf", "OpenSans-Bold.ttf"),
        ("RobotoCondensed-Regular.ttf", "RobotoCondensed-Bold.ttf"),
        ("CharisSIL-Regular.ttf", "CharisSIL-Bold.ttf"),
        ("Cantarell-Regular.otf", "Cantarell-Bold.otf"),
        ("C059-Roman.otf", "C059-Bold.otf"),
        ("URWGothic-Book.otf", "URWGothic-Demi.otf"),
        ("Vollkorn-Regular.ttf", "Vollkorn-Bold.ttf"),
        ("Carlito-Regular.ttf", "Carlito-Bold.ttf"),
    ),
    ("Breip.ttf", "ComicNeue-Regular.otf"),
)


@cache
def font(name: str, size: float) -> ImageFont.FreeTypeFont:
    """Pillow looks for it in the system's folders."""
    try:
        return ImageFont.truetype(name, round(size))
    except OSError:
        raise MissingListError(f"the typeface {name} is missing; run: apt install {PACKAGES}") from None
