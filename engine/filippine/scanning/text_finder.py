"""Find and read the text around a grid, on the page as it would lie flat."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

import cv2
import numpy as np

from filippine.scanning import recogniser
from filippine.scanning.arrays import Pixels, Points
from filippine.scanning.frame import Frame, rectangle
from filippine.scanning.pages import Page
from filippine.scanning.text_lines import Line, Token, tokens_of, whole_lines

_PIXELS_SEARCHED = 2_200_000
_MESH = 16
# The finder marks a line's core, which is this much thinner than the line.
_CORE = 2.5
# In line heights, each of which holds two or three characters.
_BATCH = 200
_MOST_TEXT = 2400


@dataclass(frozen=True)
class Stroke:
    """The middle of a line of text that is not yet read."""

    path: Points
    height: float

    @property
    def length(self) -> float:
        return float(self.path[-1, 0] - self.path[0, 0])


class FlatPage:
    def __init__(self, page: Page, frame: Frame, bounds: Points, boxes: Points) -> None:
        """`bounds` is the part to search, and `boxes` are left out of it. Both are on the flat page."""
        self.page, self.frame, self.bounds, self._boxes = page, frame, bounds, boxes
        self._native_scale = frame.pixels_per_unit(
            boxes.mean(axis=(0, 1)) if len(boxes) else bounds.mean(axis=0)
        )
        self._scale = min(2 * self._native_scale, math.sqrt(_PIXELS_SEARCHED / np.ptp(bounds, axis=0).prod()))

    def own_lines(self) -> list[Line]:
        """From a PDF's own text."""
        if not self.page.glyphs:
            return []
        corners = self.frame.to_flat(np.array([glyph.corners for glyph in self.page.glyphs]))
        lows, highs = self._boxes.min(axis=1), self._boxes.max(axis=1)
        runs: list[list[tuple[Token, float, float]]] = []
        for glyph, (left, top), (right, bottom) in zip(
            self.page.glyphs, corners.min(1), corners.max(1), strict=True
        ):
            middle, height = ((left + right) / 2, (top + bottom) / 2), bottom - top
            if glyph.text.isspace():
                if runs:
                    last, *place = runs[-1][-1]
                    runs[-1].append((Token(" ", last.right, last.right), place[0], place[1]))
            elif height > 0 and not ((lows < middle) & (middle < highs)).all(axis=1).any():
                last, y, _ = runs[-1][-1] if runs else (Token("", 0, 0), math.inf, 0)
                if abs(middle[1] - y) > 0.5 * height or not -height < left - last.right < 0.8 * height:
                    runs.append([])
                runs[-1].append((Token(glyph.text, left, right), middle[1], height))
        lines = [
            Line(tokens, run[0][1], run[-1][1], median(height for *_, height in run))
            for run in runs
            if (tokens := tokens_of([token for token, *_ in run]))
        ]
        return whole_lines(lines)

    def read_lines(self, near: Points) -> Iterator[list[Line]]:
        """With the recogniser, the nearest first: ever more of them, so that the caller can stop."""
        lines, length = [], 0.0
        for stroke in sorted(self.strokes, key=lambda stroke: _distance(stroke.path, near)):
            if line := self._read(stroke):
                lines.append(line)
            before, length = length, length + stroke.length / stroke.height
            if length > _MOST_TEXT:
                break
            if length // _BATCH > before // _BATCH:
                yield whole_lines(lines)
        yield whole_lines(lines)

    @cached_property
    def cores(self) -> list[Points]:
        """For each line of text, in any direction, the pixels of its core."""
        likely = (recogniser.text_map(self._flattened()) > 0.3).astype(np.uint8)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(likely)
        return [
            np.argwhere(labels[y : y + down, x : x + across] == label)[:, ::-1] + [x, y]
            for label, (x, y, across, down, area) in enumerate(stats.tolist())
            if label and area >= 12
        ]

    @property
    def strokes(self) -> Iterator[Stroke]:
        for core in self.cores:
            xs, ys = core.T
            length = np.ptp(xs) + 1
            thickness = float(np.percentile(np.bincount(xs - xs.min()), 60))
            if thickness > 3 * length or thickness < 2:
                continue
            degree = 0 if length < 6 * thickness else 1 if length < 25 * thickness else 2
            # A short line's core is shrunk less.
            reach = (_CORE - 1) / 2 * thickness * length / (length + thickness)
            height = thickness + 2 * reach
            along = np.linspace(xs.min() - reach - 0.1 * height, xs.max() + reach + 0.1 * height, 12)
            path = np.c_[
                along, np.polynomial.Polynomial.fit(xs, ys, degree, domain=[along[0], along[-1]])(along)
            ]
            yield Stroke((path + 0.5) / self._scale + self.bounds[0], height / self._scale)

    def strip(self, stroke: Stroke) -> Pixels:
        rows = int(
            np.clip(stroke.height * self._native_scale, recogniser.LINE_HEIGHT, 4 * recogniser.LINE_HEIGHT)
        )
        columns = min(max(8, round(rows * stroke.length / stroke.height)), 30_000)
        ends = (
            self.frame.to_picture(stroke.path + np.array([0, way * stroke.height / 2])) for way in (-1, 1)
        )
        at = np.linspace(0, len(stroke.path) - 1, columns)
        top, bottom = (
            np.stack([np.interp(at, range(len(end)), axis) for axis in end.T], axis=1) for end in ends
        )
        places = (top + np.linspace(0, 1, rows)[:, None, None] * (bottom - top)).astype(np.float32)
        grey = cv2.remap(self._grey, places, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        darkest, paper = np.percentile(grey, [1, 80])
        return np.clip(255 - (paper - grey) * (255 / max(paper - darkest, 0.3 * paper, 1)), 0, 255).astype(
            np.uint8
        )

    def _read(self, stroke: Stroke) -> Line | None:
        read = recogniser.read_line(self.strip(stroke))
        middles = [stroke.path[0, 0] + character.at * stroke.length for character in read]
        half = 0.2 * stroke.height
        tokens = tokens_of([Token(c.text, x - half, x + half) for c, x in zip(read, middles, strict=True)])
        if not any(character.isalnum() for token in tokens for character in token.text):
            return None
        certainty = fmean(character.probability for character in read if character.text.isalnum())
        return (
            Line(tokens, stroke.path[0, 1], stroke.path[-1, 1], stroke.height, certainty)
            if certainty > 0.4
            else None
        )

    @cached_property
    def _grey(self) -> Pixels:
        return cv2.cvtColor(self.page.pixels, cv2.COLOR_RGB2GRAY)

    def _flattened(self) -> Pixels:
        across, down = np.ceil(np.ptp(self.bounds, axis=0) * self._scale / _MESH).astype(int)
        mesh = (np.stack(np.meshgrid(range(across), range(down)), axis=2) + 0.5) * _MESH / self._scale
        shrink = min(1.0, 1.3 * self._scale / self._native_scale)
        places = ((self.frame.to_picture(mesh + self.bounds[0]) + 0.5) * shrink - 0.5).astype(np.float32)
        grey = cv2.resize(self._grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        paper = int(np.percentile(grey[::8, ::8], 70))
        fine = cv2.resize(places, (across * _MESH, down * _MESH))
        flat = cv2.remap(grey, fine, None, cv2.INTER_LINEAR, borderValue=paper)
        # Evenly lit, so that the boxes can be painted out in white.
        light = cv2.blur(
            cv2.dilate(cv2.resize(flat, None, fx=0.25, fy=0.25), np.ones((9, 9), np.uint8)), (7, 7)
        )
        flat = cv2.divide(flat, cv2.resize(light, flat.shape[::-1]), scale=255)
        white = int(np.percentile(flat[::8, ::8], 60))
        for box in self._boxes:
            grown = box.mean(axis=0) + 1.14 * (box - box.mean(axis=0))
            cv2.fillConvexPoly(flat, np.rint((grown - self.bounds[0]) * self._scale).astype(np.int32), white)
        return flat


def visible_bounds(page: Page, frame: Frame, around: Points, reach: float) -> Points:
    """The part of the flat page that is in the picture, and within reach of some bounds."""
    low, high = around[0] - reach, around[1] + reach
    mesh = np.stack(np.meshgrid(*np.linspace(low, high, 90).T), axis=2).reshape(-1, 2)
    seen = frame.to_picture(mesh)
    shown = np.vstack([mesh[((seen > 0) & (seen < page.size)).all(axis=1)], around])
    return np.array([shown.min(axis=0) - (high - low) / 90, shown.max(axis=0) + (high - low) / 90])


def whole_page(page: Page, degrees: float = 0) -> FlatPage:
    """For a page without a grid to go by, turned clockwise."""
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), degrees, page.size.max() / 40), [0, 0, 1]])
    frame = Frame(turn)
    corners = frame.to_flat(rectangle(0, 0, *page.size))
    return FlatPage(page, frame, np.array([corners.min(axis=0), corners.max(axis=0)]), np.zeros((0, 4, 2)))


def _distance(path: Points, bounds: Sequence[Points] | Points) -> float:
    """The way sideways counts double: clues run on down a column."""
    outside = np.maximum(0, np.maximum(bounds[0] - path, path - bounds[1]))
    return float(np.linalg.norm(outside * [2, 1], axis=1).min())
