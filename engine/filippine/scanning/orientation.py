"""Which way is up: the way in which the recogniser can read most."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from filippine.scanning import recogniser
from filippine.scanning.arrays import Pixels
from filippine.scanning.ink import FAINTEST, Ink
from filippine.scanning.lattice import Lattice
from filippine.scanning.numbers import small_print
from filippine.scanning.text_finder import FlatPage

_BOXES_TRIED = 14
_LINES_TRIED = 6
# The others are also digits when they are turned.
_ONE_WAY_DIGITS = "23457"


def turns_by_numbers(lattice: Lattice) -> int | None:
    """Quarter turns clockwise, or None if the boxes do not make it clear."""
    strips: list[list[Pixels]] = []
    for spot in sorted(lattice.spots, key=lambda spot: (spot[0] * 7 + spot[1] * 3) % 11)[:80]:
        ink = Ink(lattice.patch(spot))
        for run in small_print(ink, max(FAINTEST, 0.4 * ink.peak))[:1]:
            tight = ink.strip(run, 0.3)
            strips.append([np.rot90(tight, -turns) for turns in range(4)])
        if len(strips) == _BOXES_TRIED:
            break
    scores = [
        sum(_legible(views[turns], _ONE_WAY_DIGITS.__contains__) for views in strips) for turns in range(4)
    ]
    second, best = sorted(scores)[-2:]
    return scores.index(best) if best >= 5 and best > 2.5 * second else None


def turns_by_text(flat_turned_by: Callable[[int], FlatPage]) -> int | None:
    """None if there is next to no text."""
    flat = flat_turned_by(0)
    spans = np.array([np.ptp(core, axis=0) + 1 for core in flat.cores]).reshape(-1, 2)
    across, down = (spans[spans[:, axis] > 3 * spans[:, 1 - axis], axis].sum() for axis in (0, 1))
    turns = int(down > across)
    flat = flat_turned_by(turns)
    longest = sorted(flat.strokes, key=lambda stroke: -stroke.length)[:_LINES_TRIED]
    strips = [strip[:, : 10 * len(strip)] for strip in map(flat.strip, longest)]
    upright, upside_down = (
        sum(_legible(np.rot90(strip, k), str.isalnum) for strip in strips) for k in (0, 2)
    )
    return turns + 2 * (upside_down > upright) if max(upright, upside_down) >= 4 else None


def slant(cores: Sequence[Pixels]) -> float:
    """Of the lines of text, in degrees clockwise, up to a quarter turn."""
    total = 0j
    for core in cores:
        _, sides, angle = cv2.minAreaRect(core.astype(np.float32))
        total += (max(sides) - min(sides)) * np.exp(4j * np.radians(angle))
    return float(np.degrees(np.angle(total)) / 4)


def _legible(strip: Pixels, counts: Callable[[str], bool]) -> int:
    return sum(read.probability > 0.95 and counts(read.text) for read in recogniser.read_line(strip))
