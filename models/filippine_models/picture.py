"""A grid as a small SVG picture, which is how a notebook shows a puzzle or a result."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from itertools import islice

from filippine_models.layout import GridLayout, LayoutCell, LayoutSecret

_SIDE = 30
_MARGIN = 8
_BAR_WIDTH = 3
_TEXT_WIDTH = 8
"""Of an average character in a remark."""
_LONGEST_REMARK = 70
_MOST_ROWS = 100
_BOXES_IN_A_BAR = 24
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(layout: GridLayout, caption: str, remarks: Sequence[str]) -> str:
    """Each remark stands beside its row, or after its label below words that run down."""
    if len(layout.rows) > _MOST_ROWS:
        caption = f"{caption} (the first {_MOST_ROWS} of {len(layout.rows):,} rows)"
        layout = replace(layout, rows=layout.rows[:_MOST_ROWS], secrets=())
    remarks = [remark[:_LONGEST_REMARK] for remark in remarks[:_MOST_ROWS]]
    if layout.vertical or any(secret.shows_rows for secret in layout.secrets):
        remarks = [f"{row.label}  {remark}" for row, remark in zip(layout.rows, remarks, strict=True)]

    picture = _Picture(layout.right_to_left)
    picture.write(0, 0, caption)
    (_draw_down if layout.vertical else _draw_across)(picture, layout, remarks)
    for secret in layout.secrets:
        if secret.shows_numbers:
            _draw_bar(picture, layout, secret)
    return picture.as_svg()


class _Picture:
    """Columns and lines are as large as a box. It grows with what is drawn."""

    def __init__(self, mirrored: bool) -> None:
        self._mirrored = mirrored
        self._shapes: list[str] = []
        self._width = 0
        self.lines = 0

    def write(self, column: int, line: int, text: str) -> None:
        left, top = self._corner(column, line, _MARGIN + _TEXT_WIDTH * len(text))
        self._shapes.append(_text(left + _MARGIN, top + 20, text, 14))

    def box(self, cell: LayoutCell, column: int, line: int, *, of: int, down: bool = False) -> None:
        """`of` is the number of columns, among which it is mirrored."""
        left, top = self._corner(self.column(column, of), line, _SIDE)
        self._shapes += _box(cell, left, top)
        if cell.starts_word:
            edge = left + _SIDE - _BAR_WIDTH if self._mirrored and not down else left
            width, height = (_SIDE, _BAR_WIDTH) if down else (_BAR_WIDTH, _SIDE)
            self._shapes.append(f'<rect x="{edge}" y="{top}" width="{width}" height="{height}"/>')

    def column(self, at: int, of: int) -> int:
        return of - 1 - at if self._mirrored else at

    def as_svg(self) -> str:
        width, height = self._width + _MARGIN, self.lines * _SIDE + 2 * _MARGIN
        size = f'width="{width}" height="{height}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" '
            f'font-family="sans-serif"><rect {size} fill="white"/>{"".join(self._shapes)}</svg>'
        )

    def _corner(self, column: int, line: int, width: int) -> tuple[int, int]:
        left = _MARGIN + column * _SIDE
        self._width, self.lines = max(self._width, left + width), max(self.lines, line + 1)
        return left, _MARGIN + line * _SIDE


def _draw_across(picture: _Picture, layout: GridLayout, remarks: Sequence[str]) -> None:
    columns = layout.width
    for line, (row, remark) in enumerate(zip(layout.rows, remarks, strict=True), picture.lines):
        for column, cell in enumerate(row.cells, row.indent):
            picture.box(cell, column, line, of=columns)
        picture.write(columns, line, remark)


def _draw_down(picture: _Picture, layout: GridLayout, remarks: Sequence[str]) -> None:
    columns, top = len(layout.rows), picture.lines
    for column, row in enumerate(layout.rows):
        picture.write(picture.column(column, columns), top, row.label)
        for line, cell in enumerate(row.cells, top + 1 + row.indent):
            picture.box(cell, column, line, of=columns, down=True)
    for remark in remarks:
        picture.write(0, picture.lines, remark)


def _draw_bar(picture: _Picture, layout: GridLayout, secret: LayoutSecret) -> None:
    """Its boxes alone, word by word."""
    places, column, line = iter(secret.places), 0, picture.lines + 1
    for word in secret.phrase.split():
        size = re.sub(r"\\.", "", word).count(".")
        for at, place in enumerate(islice(places, size)):
            if column and column + (1 if at else size) > _BOXES_IN_A_BAR:
                column, line = 0, line + 1
            cell = replace(layout.cell_at(place), shaded=False, starts_word=False)
            picture.box(cell, column, line, of=_BOXES_IN_A_BAR)
            column += 1
        column += 1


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
