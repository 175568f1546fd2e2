"""The boxes apart from the grid in which the secret is written out, with its spaces and punctuation."""

from collections.abc import Sequence

import cv2
import numpy as np

from filippine.scanning import recogniser
from filippine.scanning.arrays import Points
from filippine.scanning.draft import DraftCell
from filippine.scanning.frame import rectangle
from filippine.scanning.grid import darkness_of_print, read_cells
from filippine.scanning.lattice import Lattice
from filippine.scanning.patches import Patch
from filippine.scanning.text_finder import FlatPage, Stroke

_REACH = 35
_SPACE = 0.28
"""The least gap between two words, as a share of a box."""


def bar_lines(lattice: Lattice, boxes: Points) -> list[list[Points]]:
    """Lines of boxes, as corners on the flat page. `boxes` are all those of the picture."""
    flat = lattice.frame.to_flat(boxes)
    middles, sizes = flat.mean(axis=1), np.ptp(flat, axis=1)
    (left, top), (right, bottom) = lattice.bounds
    spots = np.rint(middles / [lattice.width, 1]).tolist()
    is_loose = np.array([tuple(spot) not in lattice.spots for spot in spots])
    is_near = (middles[:, 0] > left - _REACH) & (middles[:, 0] < right + _REACH)
    # Two boxes with a faint line between them can pass for one.
    is_one_box = (abs(np.log(sizes)) < 0.6).all(axis=1) & (
        sizes[:, 0] < 1.5 * max(1, lattice.width) * sizes[:, 1]
    )
    lines: list[list[Points]] = []
    for box in sorted(flat[is_loose & is_near & is_one_box], key=lambda box: box[:, 0].min()):
        box = _clockwise_from_top_left(box)
        for line in lines:
            across, down = (box - line[-1]).mean(axis=0) / np.ptp(box[:, 1])
            if abs(down) < 0.35 and 0.8 < across < 4.5:
                line.append(box)
                break
        else:
            lines.append([box])
    blocks: list[list[list[Points]]] = []
    for line in sorted(lines, key=lambda line: line[0][:, 1].mean()):
        block = next((block for block in blocks if _follows(block[-1], line)), None)
        block.append(line) if block else blocks.append([line])
    bars = [block for block in blocks if sum(map(len, block)) >= 3 and not _is_a_grid(block)]
    return min(
        bars, key=lambda bar: max(bar[0][0][:, 1].min() - bottom, top - bar[-1][0][:, 1].max()), default=[]
    )


def read_bar(lines: Sequence[Sequence[Points]], lattice: Lattice, flat: FlatPage) -> list[DraftCell | str]:
    if not lines:
        return []
    whole = [[_with_its_lines(box) for box in _with_missed_boxes(line, lattice)] for line in lines]
    patches = [Patch(flat.page.pixels, lattice.frame.to_picture(box)) for line in whole for box in line]
    cells = iter(read_cells(flat.page, patches, darkness_of_print(lattice)))
    bar: list[DraftCell | str] = []
    for line in whole:
        for box, following in zip(line, [*line[1:], None], strict=True):
            bar += [next(cells), _after(box, following, flat)]
    return [piece for piece in bar if piece]


def _clockwise_from_top_left(box: Points) -> Points:
    return np.roll(box, -int(box.sum(axis=1).argmin()), axis=0)


def _with_its_lines(hole: Points) -> Points:
    return hole.mean(axis=0) + 1.07 * (hole - hole.mean(axis=0))


def _follows(line: Sequence[Points], other: Sequence[Points]) -> bool:
    height = np.ptp(line[0][:, 1])
    overlaps = other[0][0, 0] < line[-1][1, 0] + height and other[-1][1, 0] > line[0][0, 0] - height
    return bool(overlaps and other[0][0, 1] - line[0][0, 1] < 2.4 * height)


def _is_a_grid(block: Sequence[Sequence[Points]]) -> bool:
    """Whether its lines touch, as those of the puzzle next door do."""
    drops = np.diff([line[0][:, 1].mean() for line in block]) / np.ptp(block[0][0][:, 1])
    return len(block) > 3 and bool(np.median(drops) < 1.2)


def _with_missed_boxes(line: Sequence[Points], lattice: Lattice) -> list[Points]:
    """Pencil or a faint line can hide a box from the first search."""
    steps = np.diff([box.mean(axis=0) for box in line], axis=0)
    near = steps[steps[:, 0] < 1.35 * np.ptp(line[0][:, 0])]
    if not len(near):
        return list(line)
    step, boxes = np.median(near, axis=0), list(line)
    for box in boxes:
        for other in (box - step, box + step):
            if len(boxes) < 2 * len(line) and all(
                abs(other - known)[:, 0].mean() > 0.8 * step[0] for known in boxes
            ):
                patch = Patch(lattice.page.pixels, lattice.frame.to_picture(_with_its_lines(other)))
                if min(edge.contrast for edge in patch.edges) > 0.5 * lattice.line_contrast:
                    boxes.append(other)
    return sorted(boxes, key=lambda box: box[0, 0])


def _after(box: Points, following: Points | None, flat: FlatPage) -> str:
    """What stands between two boxes, or after the last of a line."""
    height, y = float(np.ptp(box[:, 1])), box[1:3, 1].mean()
    start = box[1:3, 0].mean()
    gap = following[[0, 3], 0].mean() - start if following is not None else 0.8 * height
    if gap < _SPACE * height:
        return ""
    margin = 0.09 * height
    strip = flat.strip(Stroke(np.array([[start + margin, y], [start + gap - margin, y]]), height))
    # Ink is darker than what lies close around it, and a shadow is not.
    darkness = cv2.morphologyEx(strip, cv2.MORPH_BLACKHAT, np.ones((len(strip) // 4 | 1,) * 2, np.uint8))
    inked = np.flatnonzero((darkness > 145).sum(axis=0) > 1)
    if len(inked) < 2:
        return " "
    signs = _own_text(rectangle(start, y - height / 2, start + gap, y + height / 2), flat) or _signs(strip)
    before, after = inked[0] / len(strip), (strip.shape[1] - inked[-1]) / len(strip)
    return " " * int(before > 0.35) + signs + " " * int(after > 0.35 or following is None or not signs)


def _own_text(area: Points, flat: FlatPage) -> str:
    middles = flat.frame.to_flat(
        np.array([glyph.corners.mean(axis=0) for glyph in flat.page.glyphs]).reshape(-1, 2)
    )
    inside = np.flatnonzero(((middles > area[0]) & (middles < area[2])).all(axis=1))
    return "".join(flat.page.glyphs[at].text for at in inside).strip()


def _signs(strip: Points) -> str:
    padded = np.pad(strip, ((0, 0), (len(strip) // 3,) * 2), constant_values=255)
    wide = str.maketrans("，！？：；’‘—–一。", ",!?:;''---.")
    text = "".join(read.text for read in recogniser.read_line(padded)).translate(wide)
    return "".join(sign for sign in text if sign in ",!?:;'-.&0123456789")
