"""Find boxes: four-sided holes in the ink. Most is enough, since `lattice` looks again for the rest."""

from collections.abc import Iterator

import cv2
import numpy as np

from filippine.scanning.arrays import Pixels, Points

_LONGEST_SIDE = 2200
_SMALLEST_BOX = 11
_MOST_BOXES = 5000


def find_boxes(pixels: Pixels) -> Points:
    """The four corners of each, clockwise."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    scale = min(1.0, _LONGEST_SIDE / max(grey.shape))
    if min(grey.shape) * scale < 2 * _SMALLEST_BOX:
        return np.zeros((0, 4, 2))
    grey = cv2.GaussianBlur(
        cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (0, 0), 0.7
    )
    taken, boxes = np.zeros(grey.shape, np.uint8), []
    for paper in _paper_masks(grey):
        for box in _holes(paper):
            x, y = box.mean(axis=0).astype(int)
            if not taken[y, x]:
                # Only its middle, or a frame would hide the boxes within it.
                cv2.circle(taken, (int(x), int(y)), int(min(np.linalg.norm(box[0] - box[2]) / 6, 12)), 1, -1)
                boxes.append(box)
    return (np.array(boxes[:_MOST_BOXES]).reshape(-1, 4, 2) + 0.5) / scale - 0.5


def _paper_masks(grey: Pixels) -> Iterator[Pixels]:
    """Strong lines first, which leaves pencil out; then faint ones; then the edges of black areas."""
    kernel = np.ones((max(9, max(grey.shape) // 90) | 1,) * 2, np.uint8)
    brightest = cv2.dilate(grey, kernel)
    without_lines = cv2.erode(brightest, kernel)
    for paper, share in ((without_lines, 0.7), (without_lines, 0.88), (brightest, 0.5)):
        yield cv2.compare(grey, cv2.convertScaleAbs(paper, alpha=share), cv2.CMP_GT)


def _holes(paper: Pixels) -> Iterator[Points]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(paper, connectivity=4)
    sides = stats[:, 2:4]
    fits = (sides.min(axis=1) >= _SMALLEST_BOX) & (sides.max(axis=1) < np.minimum(2 * sides.min(axis=1), 600))
    for label in np.flatnonzero(fits[1:]) + 1:
        x, y, width, height, area = stats[label]
        hole = (labels[y : y + height, x : x + width] == label).astype(np.uint8)
        outline = cv2.findContours(hole, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0][0]
        hull = cv2.convexHull(outline)
        if len(hull) < 4 or area < 0.6 * cv2.contourArea(hull):
            continue
        corners = cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(np.float32)
        # The hole of an O fills less of its quadrilateral.
        if (
            len(corners) == 4
            and cv2.contourArea(hull) > 0.92 * cv2.contourArea(corners)
            and _is_square(corners)
        ):
            yield (corners if cv2.contourArea(corners, True) > 0 else corners[::-1]) + np.array([x, y])


def _is_square(corners: Points) -> bool:
    """As far as perspective and a word processor's table allow."""
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.linalg.norm(sides, axis=1)
    return bool(
        lengths.min() > max(0.55 * lengths.max(), _SMALLEST_BOX - 2)
        and np.linalg.norm(sides[:2] + sides[2:], axis=1).max() < 0.2 * lengths.mean()
        and abs(sides[0] @ sides[1]) < 0.45 * lengths[0] * lengths[1]
    )
