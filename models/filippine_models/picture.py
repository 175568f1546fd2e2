"""A grid as a small SVG picture, which is how a notebook shows a puzzle or a result."""

import re
import unicodedata
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_SIDE = 30
_MARGIN = 8
_TEXT_WIDTH = 8
"""Of an average character in a remark."""
_LONGEST_REMARK = 70
_MOST_LINES = 100
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Box(NamedTuple):
    letter: str | None
    number: int | None
    secret: bool


class Line(NamedTuple):
    indent: int
    boxes: Sequence[Box]
    remark: str | None


def svg(lines: Sequence[Line], caption: str) -> str:
    if len(lines) > _MOST_LINES:
        lines, caption = lines[:_MOST_LINES], f"{caption} (the first {_MOST_LINES} of {len(lines):,} rows)"
    columns = max(line.indent + len(line.boxes) for line in lines)
    letters = "".join(box.letter or "" for line in lines for box in line.boxes)
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)
    remarks = [(line.remark or "")[:_LONGEST_REMARK] for line in lines]
    remarks_start = 2 * _MARGIN + columns * _SIDE
    width = (
        max(remarks_start + _TEXT_WIDTH * max(map(len, remarks)), _TEXT_WIDTH * len(caption)) + 2 * _MARGIN
    )
    height = (len(lines) + 1) * _SIDE + 2 * _MARGIN

    shapes = [
        f'<rect width="{width}" height="{height}" fill="white"/>',
        _text(_MARGIN, _MARGIN + 14, caption, 14),
    ]
    for r, (line, remark) in enumerate(zip(lines, remarks, strict=True), 1):
        top = _MARGIN + r * _SIDE
        for column, box in enumerate(line.boxes, line.indent):
            shapes += _box(box, _MARGIN + (columns - 1 - column if right_to_left else column) * _SIDE, top)
        shapes.append(_text(remarks_start, top + 20, remark, 14))
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">{"".join(shapes)}</svg>'


def _box(box: Box, left: int, top: int) -> list[str]:
    shade = "#f6e3a1" if box.secret else "white"
    shapes = [f'<rect x="{left}" y="{top}" width="{_SIDE}" height="{_SIDE}" fill="{shade}" stroke="#333"/>']
    if box.number is not None:
        shapes.append(_text(left + 2, top + 9, str(box.number), 8))
    if box.letter:
        shapes.append(_text(left + _SIDE // 2, top + 22, box.letter, 17, anchor="middle"))
    return shapes


def _text(x: int, y: int, text: str, size: int, anchor: str = "start") -> str:
    safe = escape(_NOT_IN_XML.sub("\ufffd", text))
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}">{safe}</text>'
