"""One box, cut out and squared up, and the lines around it."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from filippine.scanning.arrays import Pixels, Points, Values
from filippine.scanning.frame import rectangle

SIDE = 112
MARGIN = 28
MIDDLE = MARGIN + SIDE // 2
LEFT, TOP, RIGHT, BOTTOM = range(4)
BLACK = 0.42
"""A box is black if it has less than this share of the paper's brightness."""
_SEARCHED = 14
_ALONG = slice(MARGIN + SIDE // 6, MARGIN + SIDE - SIDE // 6)
_SQUARE = rectangle(MARGIN, MARGIN, MARGIN + SIDE, MARGIN + SIDE).astype(np.float32) - 0.5
_RADII = np.arange(round(0.36 * SIDE), round(0.52 * SIDE))
_ANGLES = np.radians([corner + angle for corner in range(0, 360, 90) for angle in range(33, 58, 4)])
_ARCS = np.rint(MIDDLE + _RADII[:, None, None] * np.c_[np.cos(_ANGLES), np.sin(_ANGLES)]).astype(int)


class Edge(NamedTuple):
    contrast: float
    """From 0, where no line runs along this side, to 1 for a black one."""
    weight: float
    """The width of a black line with as much ink, as a share of the box. Blur does not change it."""
    inset: int
    """Where the inside of the box starts, in pixels from the side of the patch."""


class Patch:
    def __init__(self, pixels: Pixels, corners: Points) -> None:
        self.corners = corners
        self._to_patch = cv2.getPerspectiveTransform(corners.astype(np.float32), _SQUARE)
        # Sampling a large box directly would skip over its thin lines.
        finer = int(min(4, np.linalg.norm(corners[1] - corners[0]) / SIDE + 0.7)) or 1
        size = SIDE + 2 * MARGIN
        zoom = np.array([[finer, 0, (finer - 1) / 2], [0, finer, (finer - 1) / 2], [0, 0, 1]])
        fine = cv2.warpPerspective(
            pixels,
            zoom @ self._to_patch,
            (size * finer,) * 2,
            flags=cv2.INTER_CUBIC,
            borderMode=cv2.BORDER_REPLICATE,
        )
        self.colour: Pixels = cv2.resize(fine, (size, size), interpolation=cv2.INTER_AREA)
        self.grey: Pixels = cv2.cvtColor(self.colour, cv2.COLOR_RGB2GRAY)

    @cached_property
    def brightness(self) -> float:
        return float(np.median(self.grey[_ALONG, _ALONG][::3, ::3]))

    @cached_property
    def edges(self) -> list[Edge]:
        return [_left_edge(np.rot90(self.grey, side)) for side in (LEFT, TOP, RIGHT, BOTTOM)]

    @cached_property
    def inside(self) -> tuple[slice, slice]:
        left, top, right, bottom = (edge.inset for edge in self.edges)
        return slice(top, len(self.grey) - bottom), slice(left, len(self.grey) - right)

    @cached_property
    def circle(self) -> int | None:
        """The radius of one that fills the box. It is looked for where it cuts the corners."""
        seen = self.grey[_ARCS[..., 1], _ARCS[..., 0]]
        is_dark = np.minimum(np.minimum(seen[:-4], seen[2:-2]), seen[4:]) < 0.75 * self.brightness
        shares = is_dark.mean(axis=1)
        return int(_RADII[2:-2][shares == shares.max()].mean()) if shares.max() > 0.9 else None

    def has_line(self, side: int, contrast: float) -> bool:
        """A coloured line can be as light as a tint beside it, so each colour is tried too."""
        planes = (np.rot90(self.colour[..., plane], side) for plane in range(3))
        return self.edges[side].contrast > contrast or any(
            _left_edge(plane).contrast > max(0.2, 1.5 * contrast) for plane in planes
        )

    def borders_black(self, side: int) -> bool:
        beyond = np.rot90(self.grey, side)[_ALONG, : MARGIN - _SEARCHED]
        return bool(np.median(beyond) < BLACK * self.brightness)

    def paper_along(self, side: int) -> Values:
        """The logarithm of the colour just inside one side, without the ink there."""
        start = self.edges[side].inset + 4
        strip = np.rot90(self.colour, side)[_ALONG, start : start + 12].reshape(-1, 3)
        by_brightness = strip[strip.sum(axis=1).argsort()]
        return np.log(by_brightness[len(strip) // 2 : len(strip) * 9 // 10].mean(axis=0) + 8)

    def locate(self, seen: Points) -> Points:
        """Where points of the picture are in the patch."""
        return cv2.perspectiveTransform(seen[None], self._to_patch)[0]


def _left_edge(grey: Pixels) -> Edge:
    # Only what runs along most of the side counts, which a digit or a pencil stroke does not.
    band = np.sort(grey[_ALONG, : 2 * MARGIN + 8], axis=0).astype(np.float32) + 1
    profile = band[len(band) * 3 // 4]
    paper = profile[MARGIN:].max()
    darkest = MARGIN - _SEARCHED + int(profile[MARGIN - _SEARCHED : MARGIN + _SEARCHED].argmin())
    contrast = 1 - profile[darkest] / paper
    # Where boxes stand apart, the neighbour's line is in sight too.
    lines = np.flatnonzero(profile[darkest : MARGIN + _SEARCHED] <= paper * (1 - 0.7 * contrast)) + darkest
    for start in lines[1:][np.diff(lines) > 3][-1:]:
        darkest = int(start + profile[start : MARGIN + _SEARCHED].argmin())
    without_line = cv2.morphologyEx(profile[None], cv2.MORPH_CLOSE, np.ones((1, MARGIN + 3), np.uint8))[0]
    ink = (1 - profile / without_line)[darkest - _SEARCHED : darkest + _SEARCHED + 4]
    is_clear = band[len(band) // 2, darkest:] > paper * (1 - max(0.25 * contrast, 0.08))
    inset = darkest + int(is_clear.argmax()) + 1 if contrast > 0.08 else MARGIN + 3
    return Edge(
        float(contrast), float(ink[ink > 0.15 * ink.max()].sum()) / SIDE, min(inset, MARGIN + SIDE // 5)
    )
