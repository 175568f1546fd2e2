"""The ink inside a box, and the blots that it falls into."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from filippine.scanning.arrays import Pixels, Values
from filippine.scanning.pages import Glyph
from filippine.scanning.patches import MIDDLE, SIDE, Patch

FAINTEST = 0.16
"""Anything lighter is grain, or the other side of the paper."""
_SPECK = 14


class Blot(NamedTuple):
    """The bounds of some ink, in pixels of a patch."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(max(0, self.top), self.bottom), slice(max(0, self.left), self.right)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, by: int) -> "Blot":
        return Blot(self.left - by, self.top - by, self.right + by, self.bottom + by)


def around(blots: Iterable[Blot]) -> Blot:
    lefts, tops, rights, bottoms = zip(*blots, strict=True)
    return Blot(min(lefts), min(tops), max(rights), max(bottoms))


class Ink:
    def __init__(self, patch: Patch, glyphs: Sequence[Glyph] = (), *, white_on_black: bool = False) -> None:
        self.patch = patch
        self._glyphs = glyphs
        grey = 255 - patch.grey[patch.inside] if white_on_black else patch.grey[patch.inside]
        smooth = cv2.GaussianBlur(grey, (0, 0), 0.8).astype(np.float32) + 1
        paper = cv2.morphologyEx(
            cv2.medianBlur(grey, 5), cv2.MORPH_CLOSE, np.ones((SIDE // 4 | 1,) * 2, np.uint8)
        )
        self.darkness: Values = np.zeros(patch.grey.shape, np.float32)
        """From 0 for the paper, its tint and all outside the box, to 1."""
        self.darkness[patch.inside] = np.clip(1 - smooth / (cv2.blur(paper, (9, 9)) + 1.0), 0, 1)
        self._erase_the_box()

    @cached_property
    def peak(self) -> float:
        return self.peak_in(around(blots)) if (blots := self.blots(FAINTEST)) else 0.0

    def peak_in(self, blot: Blot) -> float:
        values = self.darkness[blot.area]
        return float(np.percentile(values[values >= values.max() / 2], 85)) if values.size else 0.0

    def blots(self, threshold: float) -> list[Blot]:
        """From left to right, without specks and without a circle that marks the box."""
        mask = (self.darkness > threshold).astype(np.uint8)
        if self.patch.circle:
            cv2.circle(mask, (MIDDLE, MIDDLE), self.patch.circle, 0, 11)
        stats = cv2.connectedComponentsWithStats(mask)[2][1:].tolist()
        return sorted(
            Blot(x, y, x + across, y + down) for x, y, across, down, area in stats if area >= _SPECK
        )

    def sharpened(self) -> "Ink":
        smooth = cv2.GaussianBlur(self.darkness, (0, 0), 0.8)
        return self._with(np.clip(smooth + 1.4 * (smooth - cv2.GaussianBlur(smooth, (0, 0), 3.5)), 0, 1))

    def without(self, blot: Blot) -> "Ink":
        rest = self.darkness.copy()
        rest[blot.area] = 0
        return self._with(rest)

    def _with(self, darkness: Values) -> "Ink":
        other = copy(self)
        other.darkness = darkness
        vars(other).pop("peak", None)
        return other

    def _erase_the_box(self) -> None:
        """What is left of its lines and its rounded corners."""
        if self.patch.circle:
            return
        rows, columns = self.patch.inside
        for blot in self.blots(FAINTEST):
            at_side = blot.left == columns.start or blot.right == columns.stop
            at_end = blot.top == rows.start or blot.bottom == rows.stop
            is_corner = at_side and at_end and max(blot.width, blot.height) < 0.15 * SIDE
            if is_corner or (at_side and blot.width <= 3) or (at_end and blot.height <= 4):
                self.darkness[blot.area] = 0

    def strip(self, blot: Blot, margin: float, stretch: float = 1) -> Pixels:
        """The blot alone in black on white, for the recogniser. The margin is a share of its height."""
        darkness = self.darkness[blot.grown(2).area]
        grey = (255 * np.clip(1.05 - darkness / max(self.peak_in(blot), FAINTEST), 0, 1)).astype(np.uint8)
        above = round(margin * blot.height)
        padded = np.pad(grey, ((above, above), (above + blot.height // 4,) * 2), constant_values=255)
        return cv2.resize(padded, None, fx=stretch, fy=1)

    def own_text(self, blot: Blot) -> str:
        """What a PDF says is printed there."""
        if not self._glyphs:
            return ""
        places = self.patch.locate(np.array([glyph.corners.mean(axis=0) for glyph in self._glyphs]))
        bounds = blot.grown(blot.height // 5)
        held = [
            (x, glyph.text) for glyph, (x, y) in zip(self._glyphs, places, strict=True) if bounds.holds(x, y)
        ]
        return "".join(text for _, text in sorted(held)).strip()


def ink_of(patches: Sequence[Patch], glyphs: Sequence[Glyph], black: Sequence[bool] = ()) -> list[Ink]:
    """Each with the glyphs that are near it."""
    middles = np.array([glyph.corners.mean(axis=0) for glyph in glyphs]).reshape(-1, 2)
    inks = []
    for patch, is_black in zip(patches, black or [False] * len(patches), strict=True):
        is_near = ((middles > patch.corners.min(axis=0)) & (middles < patch.corners.max(axis=0))).all(axis=1)
        inks.append(
            Ink(patch, [glyphs[at] for at in np.flatnonzero(is_near).tolist()], white_on_black=is_black)
        )
    return inks
