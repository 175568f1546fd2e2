"""Give boxes rows and columns by walking from neighbour to neighbour, and look for missed ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from filippine.scanning.arrays import Points, Values
from filippine.scanning.frame import Frame, rectangle
from filippine.scanning.pages import Page
from filippine.scanning.patches import BLACK, Patch

Spot = tuple[int, int]
"""A column and a row."""

STEPS = ((-1, 0), (0, -1), (1, 0), (0, 1))
"""To the left, top, right and bottom."""
_FEWEST_BOXES = 6
_MOST_BOXES = 2000


@dataclass(frozen=True, eq=False)
class Lattice:
    page: Page
    centres: dict[Spot, Points]
    """Of the boxes that were seen, in the picture."""
    width: float
    """Of a column. On the flat page a row is 1 high, and the middle of row 0 is at 0."""
    box_size: Values
    """As shares of a column and a row. It is less than 1 where the boxes stand apart."""
    spots: frozenset[Spot]
    black: frozenset[Spot] = frozenset()
    _patches: dict[Spot, Patch] = field(default_factory=dict, init=False)

    @cached_property
    def frame(self) -> Frame:
        return Frame.fit(self.flat(np.array(list(self.centres))), np.array(list(self.centres.values())))

    @cached_property
    def line_contrast(self) -> float:
        sample = list(self.centres)[:: len(self.centres) // 20 + 1]
        return float(np.median([edge.contrast for spot in sample for edge in self.patch(spot).edges]))

    @property
    def bounds(self) -> Points:
        """On the flat page."""
        spots = np.array(list(self.spots))
        return self.flat(np.array([spots.min(axis=0) - 0.5, spots.max(axis=0) + 0.5]))

    def flat(self, spots: Points) -> Points:
        return spots * np.array([self.width, 1.0])

    def corners(self, spot: Spot) -> Points:
        return self.frame.to_picture(self.flat(rectangle(-0.5, -0.5, 0.5, 0.5) * self.box_size + spot))

    def patch(self, spot: Spot) -> Patch:
        if spot not in self._patches:
            self._patches[spot] = Patch(self.page.pixels, self.corners(spot))
        return self._patches[spot]

    def lines_around(self, spot: Spot) -> list[bool]:
        return [self.patch(spot).has_line(side, max(0.06, 0.35 * self.line_contrast)) for side in range(4)]

    def is_in_picture(self, spot: Spot) -> bool:
        corners = self.corners(spot)
        slack = 0.1 * np.linalg.norm(corners[1] - corners[0])
        return bool((corners > -slack).all() and (corners < self.page.size + slack).all())

    def turned(self, quarters: int) -> Self:
        """Numbered as if the picture were turned clockwise."""
        if quarters == 0:
            return self
        return replace(
            self,
            centres={(-y, x): centre for (x, y), centre in self.centres.items()},
            width=1 / self.width,
            box_size=self.box_size[::-1],
            spots=frozenset((-y, x) for x, y in self.spots),
            black=frozenset((-y, x) for x, y in self.black),
        ).turned(quarters - 1)

    def completed(self) -> Self:
        """With every adjoining spot that has a line on all four sides, also beyond a black box."""
        spots, black, tried = set(self.spots), set(), set(self.spots)
        waiting = [(spot, self.patch(spot).brightness) for spot in sorted(spots)]
        while waiting and len(spots) < _MOST_BOXES:
            origin, paper = waiting.pop()
            for spot in neighbours(origin):
                if spot in tried or not self.is_in_picture(spot):
                    continue
                if self.patch(spot).brightness < BLACK * paper:
                    if any(other in spots or self._is_a_box(other, paper) for other in neighbours(spot)):
                        black.add(spot)
                        tried.add(spot)
                        waiting.append((spot, paper))
                    continue
                tried.add(spot)
                if self._is_a_box(spot, paper):
                    spots.add(spot)
                    waiting.append((spot, self.patch(spot).brightness))
        completed = replace(self, spots=frozenset(spots), black=frozenset(black))
        completed._patches.update(self._patches)
        return completed

    def _is_a_box(self, spot: Spot, paper: float) -> bool:
        is_light = self.is_in_picture(spot) and self.patch(spot).brightness >= BLACK * paper
        return is_light and all(self.lines_around(spot))


def neighbours(spot: Spot) -> list[Spot]:
    return [(spot[0] + x, spot[1] + y) for x, y in STEPS]


def find_lattices(page: Page, boxes: Points) -> Iterator[Lattice]:
    """Those of several rows and columns, the largest first."""
    if len(boxes) < _FEWEST_BOXES:
        return
    centres, axes = boxes.mean(axis=1), _axes(boxes)
    links, seen, groups = _links(centres, axes), set[int](), []
    for start in range(len(boxes)):
        if start not in seen:
            groups.append(_walk(start, links, seen))
    covered = np.zeros(len(boxes), bool)
    for group in sorted(groups, key=lambda group: -len(group)):
        members = list(group.values())
        is_flat = np.ptp(list(group), axis=0).min() == 0
        if not _FEWEST_BOXES <= len(group) <= _MOST_BOXES or is_flat or covered[members].mean() > 0.5:
            continue
        lattice = _lattice(page, group, centres, axes).completed()
        # Boxes that the walk did not reach tell how the rest of the page lies.
        while not (reached := _boxes_on(lattice, centres)).keys() <= lattice.centres.keys():
            seen_too = {spot: centres[box] for spot, box in reached.items()}
            lattice = replace(lattice, centres=seen_too | lattice.centres).completed()
        covered[list(reached.values())] = True
        yield lattice


def _boxes_on(lattice: Lattice, centres: Points) -> dict[Spot, int]:
    places = lattice.frame.to_flat(centres) / [lattice.width, 1]
    nearest = np.rint(places)
    boxes = np.flatnonzero(abs(places - nearest).max(axis=1) < 0.12).tolist()
    return {
        spot: box for box in boxes if (spot := (int(nearest[box, 0]), int(nearest[box, 1]))) in lattice.spots
    }


def _axes(boxes: Points) -> Points:
    """For each box, its width and its height as vectors. The first runs most nearly the page's way."""
    sides = np.roll(boxes, -1, axis=1) - boxes
    angles = np.arctan2(sides[..., 1], sides[..., 0])
    way = np.angle(np.exp(4j * angles).sum()) / 4
    first = np.cos(angles - way).argmax(axis=1)
    top, right, bottom, left = (sides[np.arange(len(boxes)), (first + side) % 4] for side in range(4))
    return np.stack([top - bottom, right - left], axis=1) / 2


def _links(centres: Points, axes: Points) -> dict[int, list[tuple[Spot, int]]]:
    """For each box, its neighbours and the step to each."""
    sizes = np.linalg.norm(axes, axis=2)
    found = []
    for box, centre in enumerate(centres):
        offsets = (centres - centre) @ np.linalg.inv(axes[box])
        is_alike = (abs(np.log(sizes / sizes[box])) < 0.3).all(axis=1)
        for axis in (0, 1):
            along, across = offsets[:, axis], abs(offsets[:, 1 - axis])
            for other in np.flatnonzero(is_alike & (along > 0.85) & (along < 1.75) & (across < 0.22))[:1]:
                found.append((box, int(other), axis, along[other]))
    links: dict[int, list[tuple[Spot, int]]] = {box: [] for box in range(len(centres))}
    for axis, (x, y) in enumerate(STEPS[2:]):
        pairs = [(box, other, distance) for box, other, way, distance in found if way == axis]
        distances = np.array([distance for *_, distance in pairs])
        size_of = np.array([sizes[box, axis] for box, *_ in pairs])
        for box, other, distance in pairs:
            # The secret's bar may stand close below the grid, but not as close as the rows do.
            if distance < np.median(distances[abs(np.log(size_of / sizes[box, axis])) < 0.3]) + 0.24:
                links[box].append(((x, y), other))
                links[other].append(((-x, -y), box))
    return links


def _walk(start: int, links: dict[int, list[tuple[Spot, int]]], seen: set[int]) -> dict[Spot, int]:
    group, waiting = {(0, 0): start}, [(0, 0)]
    seen.add(start)
    for x, y in waiting:
        for (right, down), other in links[group[x, y]]:
            if other not in seen and (spot := (x + right, y + down)) not in group:
                seen.add(other)
                group[spot] = other
                waiting.append(spot)
    return group


def _lattice(page: Page, group: dict[Spot, int], centres: Points, axes: Points) -> Lattice:
    pitch, box_size = [], []
    for axis, (right, down) in enumerate(STEPS[2:]):
        pairs = [
            (box, group[x + right, y + down])
            for (x, y), box in group.items()
            if (x + right, y + down) in group
        ]
        these, those = np.array(pairs).T
        distances = np.linalg.norm(centres[these] - centres[those], axis=1)
        pitch.append(np.median(distances))
        hole = np.median(np.linalg.norm(axes[these, axis], axis=1) / distances)
        box_size.append(1.0 if hole > 0.84 else hole + 0.07)
    seen = {spot: centres[box] for spot, box in group.items()}
    return Lattice(page, seen, float(pitch[0] / pitch[1]), np.array(box_size), frozenset(group))
