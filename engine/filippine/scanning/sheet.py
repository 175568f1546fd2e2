"""One page: its grid if it has one, and its text."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from filippine.messages import message
from filippine.scanning import checks, clues, orientation, secret_bar
from filippine.scanning.boxes import find_boxes
from filippine.scanning.clues import Clue, RowSpan
from filippine.scanning.draft import Draft
from filippine.scanning.frame import rectangle
from filippine.scanning.grid import Grid, as_filippine
from filippine.scanning.lattice import Lattice, find_lattices
from filippine.scanning.pages import Page
from filippine.scanning.text_finder import FlatPage, visible_bounds, whole_page
from filippine.scanning.text_lines import Line

# How far from the grid text is looked for, in rows.
_REACH = 28
_SMALLEST_BOX = 20
"""In pixels. In a smaller one a number can vanish without a trace."""


class Sheet:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._boxes = find_boxes(page.pixels)
        self.lattices = list(find_lattices(page, self._boxes))
        grids = [grid for lattice in self.lattices if (grid := as_filippine(lattice))]
        # The largest first, and of equal ones the highest.
        self.grids = sorted(grids, key=lambda grid: (not grid.has_a_secret, -len(grid.lattice.spots)))
        self._rows: list[RowSpan] = []
        self._flat: FlatPage | None = None
        self._bounds = np.zeros((2, 2))
        self._first = 1

    def read_grid(self) -> Draft:
        found = self.grids[0]
        turns = orientation.turns_by_numbers(found.lattice)
        turned = cache(found.lattice.turned)
        flat_turned_by = cache(lambda turns: self._around(turned(turns)))
        if turns is None:
            turns = orientation.turns_by_text(flat_turned_by)
        knows_the_way_up, turns = turns is not None, turns or 0
        lattice, self._flat = turned(turns), flat_turned_by(turns)
        grid = as_filippine(lattice) or Grid(lattice, vertical=found.vertical != (turns % 2 == 1))
        draft = grid.read()
        checks.drop_row_labels(draft)
        if not knows_the_way_up and any(cell.cell.number or cell.cell.given for cell in draft.cells):
            draft.doubts.append(message("scanning.unsure_way_up"))
        draft.bar = secret_bar.read_bar(secret_bar.bar_lines(lattice, self._boxes), lattice, self._flat)
        self._bounds = lattice.bounds
        self._rows = [] if grid.vertical else list(_spans(grid))
        draft.first_label = draft.first_label or clues.first_label(self._lines, self._rows)
        self._first = draft.first_label or 1
        draft.title = self._title()
        draft.doubts += self._doubts(grid)
        return draft

    def read_clues(self) -> dict[int, Clue]:
        return clues.clues_of(self._lines, self._rows, self._first)

    @cached_property
    def _lines(self) -> list[Line]:
        if self._flat is None:
            self._flat = self._upright_page()
            self._bounds = self._flat.bounds
        own = self._flat.own_lines()
        # A page with a line or two of its own may hold a picture of the rest.
        if len(own) >= max(3, len(self._rows)):
            return own
        # Reading is most of the work, so it stops once every row has a clue that more lines leave as it is.
        before = None
        for lines in self._flat.read_lines(self._bounds):
            found = clues.clues_of(lines, self._rows, clues.first_label(lines, self._rows) or 1)
            if found == before and len(found) >= len(self._rows) > 0:
                break
            before = found
        return lines

    def _upright_page(self) -> FlatPage:
        if self.page.glyphs:
            return whole_page(self.page)
        slant = orientation.slant(whole_page(self.page).cores)
        flat_turned_by = cache(lambda turns: whole_page(self.page, 90 * turns - slant))
        return flat_turned_by(orientation.turns_by_text(flat_turned_by) or 0)

    def _around(self, lattice: Lattice) -> FlatPage:
        own = [lattice.flat(rectangle(-0.5, -0.5, 0.5, 0.5) + spot) for spot in lattice.spots]
        bar = [box for line in secret_bar.bar_lines(lattice, self._boxes) for box in line]
        bounds = visible_bounds(self.page, lattice.frame, lattice.bounds, _REACH)
        return FlatPage(self.page, lattice.frame, bounds, np.array(own + bar))

    def _title(self) -> str | None:
        """The nearest large line above the grid."""
        (left, top), (right, _) = self._bounds
        usual = np.median([line.height for line in self._lines] or [0])
        above = [
            line
            for line in self._lines
            if top - 5 < line.y < top and line.left < right and line.right > left - 8
        ]
        large = [
            line
            for line in above
            if line.height > 1.35 * usual and line.certainty > 0.9 and not line.is_label
        ]
        return large[-1].text if large else None

    def _doubts(self, grid: Grid) -> Iterator[str]:
        lattice = grid.lattice
        if lattice.frame.pixels_per_unit(lattice.bounds.mean(axis=0)) < _SMALLEST_BOX:
            yield message("scanning.small_boxes", least=_SMALLEST_BOX)
        shape = sorted(map(len, grid.words))
        rivals = [other for other in self.grids[1:] if other.has_a_secret and len(other.words) > 2]
        if any(sorted(map(len, other.words)) != shape for other in rivals):
            yield message("scanning.other_grid")


def _spans(grid: Grid) -> Iterator[RowSpan]:
    for word in grid.words:
        (first, y), (last, _) = min(word), max(word)
        yield RowSpan(y, (first - 0.5) * grid.lattice.width, (last + 0.5) * grid.lattice.width)
