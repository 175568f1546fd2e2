"""Find the accent on a capital, and tell by its shape which one it is.

On a capital by itself the recogniser drops or mistakes an accent, and is sure of it.
"""

import math
import unicodedata
from functools import cache

import cv2
import numpy as np

from filippine.scanning.arrays import Values
from filippine.scanning.ink import Blot, Ink

_SIZE = 16
# An accent's share of the letter's height.
_LOWEST, _HIGHEST = 0.14, 0.38
# The usual width for a height of 1, and pen strokes through a square of 4 by 4.
_ACCENTS = {
    "\N{COMBINING ACUTE ACCENT}": (1.4, [[(0, 4), (4, 0)]]),
    "\N{COMBINING GRAVE ACCENT}": (1.4, [[(0, 0), (4, 4)]]),
    "\N{COMBINING CARON}": (2, [[(0, 0), (2, 4), (4, 0)]]),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (2, [[(0, 4), (2, 0), (4, 4)]]),
    "\N{COMBINING DIAERESIS}": (2.6, [[(0, 1), (0, 3)], [(4, 1), (4, 3)]]),
    "\N{COMBINING TILDE}": (2.6, [[(0, 3), (1, 1), (3, 3), (4, 1)]]),
    "\N{COMBINING RING ABOVE}": (1.1, [[(2, 0), (4, 2), (2, 4), (0, 2), (2, 0)]]),
    "\N{COMBINING DOT ABOVE}": (1.1, [[(2, 1), (3, 2), (2, 3), (1, 2), (2, 1), (2, 3)]]),
}


def split(ink: Ink, letter: Blot, usual_top: float) -> tuple[Blot, Blot] | None:
    """The accent and the body. If blur has joined them, they part where the other letters end."""
    tops = [
        blot.top
        for blot in ink.blots(0.6 * ink.peak_in(letter))
        if blot.bottom > letter.top + _HIGHEST * letter.height and letter.holds(blot.left, blot.bottom)
    ]
    for top in (min(tops, default=letter.top), round(usual_top)):
        if _LOWEST < (top - letter.top) / letter.height < _HIGHEST:
            return _tight(ink, letter._replace(bottom=top - 1)), _tight(ink, letter._replace(top=top))
    return None


def likeness(ink: Ink, accent: Blot, base: str) -> dict[str, float]:
    """For the base letter with each accent, how much that looks like this one: 1 at most."""
    seen = cv2.resize(ink.darkness[accent.area], (_SIZE, _SIZE))
    found = {}
    for mark, (width, _) in _ACCENTS.items():
        in_shape = cv2.matchTemplate(seen, _drawn(mark), cv2.TM_CCOEFF_NORMED).item()
        out_of_proportion = abs(math.log(accent.width / accent.height / width))
        found[unicodedata.normalize("NFC", base + mark)] = in_shape - out_of_proportion / 2
    return found


def _tight(ink: Ink, area: Blot) -> Blot:
    darkness = ink.darkness[area.area]
    x, y, across, down = cv2.boundingRect((darkness >= 0.6 * darkness.max()).astype(np.uint8))
    return Blot(area.left + x, area.top + y, area.left + x + across, area.top + y + down)


@cache
def _drawn(mark: str) -> Values:
    canvas = np.zeros((_SIZE, _SIZE), np.float32)
    cv2.polylines(canvas, [np.array(stroke, np.int32) * 3 + 2 for stroke in _ACCENTS[mark][1]], False, 1, 4)
    return cv2.GaussianBlur(canvas, (0, 0), 2)
