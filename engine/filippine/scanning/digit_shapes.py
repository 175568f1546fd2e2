"""Learn the page's own digits from its clear numbers, and find them again under pencil.

Pencil only adds ink. So a digit is ruled out by ink that is missing, and hardly by ink that is too much.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from filippine.scanning.arrays import Values
from filippine.scanning.ink import Blot, Ink

# As shares of the print's darkness: how far a pixel may be off, and in those units the cost of pencil on it.
_NOISE = 0.16
_PENCIL = 1.6
# The odds of a reading are e to this power for each digit's worth of ink that it explains.
_SHARPNESS = 7
# What a digit must explain to count, since a pencil stroke can pass for a part of one.
_TOLL = 0.15
_PLAY = 3
_ALIKE = 2.5


class _Digit(NamedTuple):
    shape: Values
    """Around its centre of mass, as are the distances."""
    y: float
    to_left: float
    to_right: float


class Match(NamedTuple):
    odds: float
    """Against there being no number."""
    blot: Blot


class DigitShapes:
    def __init__(self, numbers: Iterable[tuple[Ink, Blot, int]], height: float, darkness: float) -> None:
        self._height, self._darkness = height, darkness
        self._size = (int(height) | 1, int(1.4 * height) | 1)
        seen: dict[str, list[Any]] = defaultdict(list)
        self._most_digits = 2
        for ink, blot, number in numbers:
            self._most_digits = max(self._most_digits, len(str(number + 10)))
            for digit, example in zip(str(number), self._cut(ink, blot, len(str(number))), strict=True):
                seen[digit].append(example)
        self._digits = {
            digit: _Digit._make(np.median(values, axis=0) for values in zip(*examples, strict=True))
            for digit, examples in seen.items()
        }

    def knows(self, number: int) -> bool:
        return set(str(number)) <= self._digits.keys()

    def matches(self, ink: Ink, edge: float, *, is_right: bool) -> dict[int, Match]:
        """The numbers that could start at this edge, or end at it."""
        if not self._digits:
            return {}
        way = -1 if is_right else 1
        xs = round(edge) + way * np.arange(round(self._most_digits * 1.05 * self._height))
        usual = median(float(_cost(digit.shape).sum()) for digit in self._digits.values())
        gains = {name: self._gains(ink, digit, xs) / usual - _TOLL for name, digit in self._digits.items()}
        found, runs = {}, [("", 0.0, 0.0)]
        for _ in range(self._most_digits):
            runs = sorted(self._longer(runs, gains, way), key=lambda run: -run[1])[:8]
            for text, gain, reach in runs:
                if text[::way][0] != "0":
                    found[int(text[::way])] = Match(
                        np.exp(_SHARPNESS * gain), self._blot(text, edge, edge + way * reach)
                    )
        return found

    def _longer(
        self, runs: list[tuple[str, float, float]], gains: dict[str, Values], way: int
    ) -> Iterator[tuple[str, float, float]]:
        """Each run of digits with one more: its text, the ink that it explains, and how far it reaches."""
        for text, gain, reach in runs:
            # With more room, the first digit of 11 could be found on the second.
            room = (0.55 if text else 0.25) * self._height
            for name, digit in self._digits.items():
                near, far = (digit.to_left, digit.to_right)[::way]
                first = max(0, round(reach + near - _PLAY))
                places = gains[name][first : round(reach + near + room)]
                if len(places):
                    yield text + name, gain + float(places.max()), first + int(places.argmax()) + far

    def _blot(self, text: str, start: float, end: float) -> Blot:
        y, half = median(self._digits[name].y for name in text), 0.55 * self._height
        return Blot(round(min(start, end)), round(y - half), round(max(start, end)), round(y + half))

    def _gains(self, ink: Ink, digit: _Digit, xs: Values) -> Values:
        width, height = self._size
        padded = np.pad(ink.darkness / self._darkness, ((height // 2 + _PLAY,) * 2, (width // 2,) * 2))
        rows = slice(round(digit.y), round(digit.y) + 2 * _PLAY + 1)
        windows = sliding_window_view(padded, (height, width))[rows, xs.clip(0, len(ink.darkness) - 1)]
        is_inked = digit.shape > 0.1
        seen = windows[..., is_inked]
        return (_cost(seen) - _cost(seen - digit.shape[is_inked])).sum(axis=2).max(axis=0)

    def _cut(self, ink: Ink, blot: Blot, count: int) -> Iterator[_Digit]:
        darkness = ink.darkness[blot.grown(2).area] / self._darkness
        columns, step = darkness.sum(axis=0), darkness.shape[1] / count
        gaps = (range(round((at - 0.35) * step), round((at + 0.35) * step) + 1) for at in range(1, count))
        cuts = [0, *(min(gap, key=lambda x: columns[x]) for gap in gaps), len(columns)]
        for start, end in pairwise(cuts):
            alone = np.pad(darkness[:, start:end], 1).astype(np.float32)
            x, y = _centre(alone)
            inked = np.flatnonzero(alone.max(axis=0) >= alone.max() / 2)
            yield _Digit(
                cv2.getRectSubPix(alone, self._size, (x, y)),
                blot.top - 3 + y,
                x - inked[0],
                inked[-1] + 1 - x,
            )


def lookalikes(numbers: Sequence[tuple[Ink, Blot]], height: float) -> Values:
    """For every two numbers, whether they are the same print: about as alike as most are to their nearest."""
    looks = np.array([_look(ink, blot, height) for ink, blot in numbers])
    distances = 1 - looks @ looks.T
    nearest = np.sort(distances, axis=1)[:, 1]
    return distances <= np.clip(_ALIKE * np.median(nearest), 0.005, 0.03)


def _look(ink: Ink, blot: Blot, height: float) -> Values:
    alone = cv2.GaussianBlur(np.pad(ink.darkness[blot.grown(2).area], 3), (0, 0), height / 24)
    look = cv2.getRectSubPix(alone, (round(2.5 * height), round(1.5 * height)), _centre(alone)).ravel()
    return look / np.linalg.norm(look)


def _centre(darkness: Values) -> tuple[float, float]:
    mass = cv2.moments(darkness**2 + 1e-6)
    return mass["m10"] / mass["m00"], mass["m01"] / mass["m00"]


def _cost(excess: Values) -> Values:
    squares = (excess / _NOISE) ** 2
    return np.minimum(squares, np.where(excess > 0, _PENCIL, 6 * _PENCIL))
