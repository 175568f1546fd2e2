"""Every drawing of a puzzle has its boxes, shading and word breaks in the same places."""

import json
import re
from itertools import accumulate
from xml.etree import ElementTree

import pytest

import filippine

PUZZLE = ["*.. .. # Two words", "..*. . . # Three words", "answers: big ox, vent a b"]
# Each as (row, column). A bar stands before its box.
BOXES = {(0, column) for column in range(2, 7)} | {(1, column) for column in range(6)}
SHADED = {(0, 2), (1, 2)}
BARRED = {(0, 5), (1, 4), (1, 5)}


def shapes(element, x=0.0, y=0.0):
    """Each element of one of typst's pictures, with its position."""
    if moved := re.fullmatch(r"translate\((\S+) ?(\S*)\)", element.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2] or 0)
    yield element, x, y
    for child in element:
        yield from shapes(child, x, y)


def on_paper(*, key):
    svg = filippine.render_puzzle(PUZZLE, "svg", key=key, sheet=filippine.SheetOptions(grid_width=80))
    root = ElementTree.fromstring(svg)
    side = float(root.get("width").removesuffix("pt")) / 8
    # The first column holds the rows' numbers.
    paths = [
        ((round(y / side), round(x / side) - 1), shape)
        for shape, x, y in shapes(root)
        if shape.tag.endswith("path") and x
    ]
    return (
        {place for place, path in paths if path.get("stroke")},
        {place for place, path in paths if path.get("fill") not in ("none", "#000000")},
        {place for place, path in paths if path.get("fill") == "#000000"},
    )


def on_a_sheet():
    return on_paper(key=False)


def on_a_key():
    return on_paper(key=True)


def on_the_page():
    cells = {
        (r, column): cell
        for r, row in enumerate(filippine.grid_data(PUZZLE)["rows"])
        for column, cell in enumerate(row["cells"], row["indent"])
    }
    return set(cells), *({at for at in cells if cells[at][name]} for name in ("secret", "startsWord"))


def in_ipuz():
    """Its word breaks are in the clues, since a bar would end the entry."""
    document = json.loads(filippine.render_puzzle(PUZZLE, "ipuz"))
    squares = {(r, c): one for r, row in enumerate(document["puzzle"]) for c, one in enumerate(row) if one}
    lengths = {clue["number"]: clue["enumeration"].split() for clue in document["clues"]["Across"]}
    breaks = {
        (r, c + offset)
        for (r, c), square in squares.items()
        for offset in accumulate(map(int, lengths.get(square["cell"], [])[:-1]))
    }
    return set(squares), {at for at, square in squares.items() if "highlight" in square["style"]}, breaks


def in_a_notebook():
    _background, *rects = ElementTree.fromstring(filippine.read_puzzle(PUZZLE)._repr_svg_()).findall(
        "{*}rect"
    )
    side = int(rects[0].get("height"))
    # The first row holds the title.
    fills = [
        ((int(rect.get("y")) // side - 1, int(rect.get("x")) // side), rect.get("fill")) for rect in rects
    ]
    return (
        {place for place, fill in fills if fill},
        {place for place, fill in fills if fill not in (None, "white")},
        {place for place, fill in fills if fill is None},
    )


@pytest.mark.parametrize("drawing", [on_a_sheet, on_a_key, on_the_page, in_ipuz, in_a_notebook])
def test_boxes_shading_and_word_breaks(drawing):
    assert drawing() == (BOXES, SHADED, BARRED)
