"""A grid as a small SVG picture, which is how a notebook shows a puzzle or a result."""

import re
from collections.abc import Sequence
from html import escape

from filippine_models.layout import GridLayout, LayoutCell

_SIDE = 30
_MARGIN = 8
_BAR_WIDTH = 3
_TEXT_WIDTH = 8
"""Of an average character in a remark."""
_LONGEST_REMARK = 70
_MOST_ROWS = 100
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(layout: GridLayout, caption: str, remarks: Sequence[str]) -> str:
    """Each remark stands beside its row."""
    if len(layout.rows) > _MOST_ROWS:
        caption = f"{caption} (the first {_MOST_ROWS} of {len(layout.rows):,} rows)"
        layout = GridLayout(layout.rows[:_MOST_ROWS], right_to_left=layout.right_to_left)
    columns, mirrored = layout.width, layout.right_to_left
    remarks = [remark[:_LONGEST_REMARK] for remark in remarks[:_MOST_ROWS]]
    remarks_start = 2 * _MARGIN + columns * _SIDE
    width = (
        max(remarks_start + _TEXT_WIDTH * max(map(len, remarks)), _TEXT_WIDTH * len(caption)) + 2 * _MARGIN
    )
    height = (len(layout.rows) + 1) * _SIDE + 2 * _MARGIN

    shapes = [
        f'<rect width="{width}" height="{height}" fill="white"/>',
        _text(_MARGIN, _MARGIN + 14, caption, 14),
    ]
    for r, (row, remark) in enumerate(zip(layout.rows, remarks, strict=True), 1):
        top = _MARGIN + r * _SIDE
        for column, cell in enumerate(row.cells, row.indent):
            left = _MARGIN + (columns - 1 - column if mirrored else column) * _SIDE
            shapes += _box(cell, left, top)
            if cell.starts_word:
                edge = left + _SIDE - _BAR_WIDTH if mirrored else left
                shapes.append(f'<rect x="{edge}" y="{top}" width="{_BAR_WIDTH}" height="{_SIDE}"/>')
        shapes.append(_text(remarks_start, top + 20, remark, 14))
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">{"".join(shapes)}</svg>'


def _box(cell: LayoutCell, left: int, top: int) -> list[str]:
    shade = "#f6e3a1" if cell.shaded else "white"
    shapes = [f'<rect x="{left}" y="{top}" width="{_SIDE}" height="{_SIDE}" fill="{shade}" stroke="#333"/>']
    if cell.number is not None:
        shapes.append(_text(left + 2, top + 9, str(cell.number), 8))
    if cell.letter:
        shapes.append(_text(left + _SIDE // 2, top + 22, cell.letter, 17, anchor="middle"))
    return shapes


def _text(x: int, y: int, text: str, size: int, anchor: str = "start") -> str:
    safe = escape(_NOT_IN_XML.sub("\ufffd", text))
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}">{safe}</text>'
