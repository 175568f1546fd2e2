"""Between the flat page and its picture: a homography for the camera, and a smooth bend for curved paper."""

from dataclasses import dataclass, field
from typing import Self

import cv2
import numpy as np

from filippine.scanning.arrays import Points, Values

# How far a bend carries, in rows, and how little one box can bend the page by itself.
_BEND_REACH = 4.5
_STIFFNESS = 0.02
_MOST_ANCHORS = 500


@dataclass(frozen=True, eq=False)
class Frame:
    homography: Values
    anchors: Points = field(default_factory=lambda: np.zeros((0, 2)))
    weights: Points = field(default_factory=lambda: np.zeros((0, 2)))

    @classmethod
    def fit(cls, flat: Points, seen: Points) -> Self:
        every = len(flat) // _MOST_ANCHORS + 1
        flat, seen = flat[::every], seen[::every]
        # Two rows say too little about perspective.
        homography = cv2.findHomography(flat, seen)[0] if np.ptp(flat, axis=0).min() > 2.5 else None
        if homography is None:
            affine = np.linalg.lstsq(np.c_[flat, np.ones(len(flat))], seen)[0]
            homography = np.vstack([affine.T, [0, 0, 1]])
        left_over = _project(np.linalg.pinv(homography), seen) - flat
        weights = np.linalg.solve(_nearness(flat, flat) + _STIFFNESS * np.eye(len(flat)), left_over)
        return cls(homography, flat, weights)

    def to_picture(self, flat: Points) -> Points:
        return _project(self.homography, flat + self._bend(flat))

    def to_flat(self, seen: Points) -> Points:
        bent = _project(np.linalg.pinv(self.homography), seen)
        return bent - self._bend(bent - self._bend(bent))

    def pixels_per_unit(self, at: Points) -> float:
        here, below = self.to_picture(np.array([at, at + np.array([0, 1])]))
        return float(np.linalg.norm(below - here))

    def _bend(self, flat: Points) -> Points:
        return (_nearness(flat.reshape(-1, 2), self.anchors) @ self.weights).reshape(flat.shape)


def rectangle(left: float, top: float, right: float, bottom: float) -> Points:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], float)


def _project(homography: Values, points: Points) -> Points:
    projected = points @ homography[:, :2].T + homography[:, 2]
    return projected[..., :2] / projected[..., 2:]


def _nearness(points: Points, anchors: Points) -> Values:
    squares = (points**2).sum(axis=1)[:, None] + (anchors**2).sum(axis=1) - 2 * points @ anchors.T
    return np.exp(-squares / (2 * _BEND_REACH**2))
