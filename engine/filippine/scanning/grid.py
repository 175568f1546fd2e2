"""An upright lattice to the rows of a filippine, or to None if it is another kind of grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from filippine.messages import message
from filippine.scanning.draft import Draft, DraftCell, DraftRow, Unsure
from filippine.scanning.frame import rectangle
from filippine.scanning.ink import ink_of
from filippine.scanning.lattice import STEPS, Lattice, Spot, neighbours
from filippine.scanning.letters import Letter, read_letters
from filippine.scanning.marks import Marks, Word, find_black_labels, find_breaks, find_filler, find_marks
from filippine.scanning.numbers import likeliest, read_numbers
from filippine.scanning.pages import Page
from filippine.scanning.patches import Patch
from filippine_models.puzzle import Cell
from filippine_models.scan import Region


class Grid:
    """A lattice, with its words taken to run across or down."""

    def __init__(self, lattice: Lattice, *, vertical: bool) -> None:
        self.lattice, self.vertical = lattice, vertical
        spots = {self._swapped(spot) for spot in lattice.spots}
        black = {self._swapped(spot) for spot in lattice.black}
        lines = sorted({y for _, y in spots})
        inner = range(min(spots)[0], max(spots)[0])
        self._black_column = {(x, y) for x in inner if all((x, y) in black for y in lines) for y in lines}
        spots |= self._black_column
        self.words: list[Word] = [
            {spot: lattice.patch(self._swapped(spot)) for spot in sorted(spots) if spot[1] == y}
            for y in lines
        ]
        self._filler = find_filler(self.words, vertical=vertical) if len(self.words[0]) > 1 else set()
        self._filler |= find_black_labels(self.words)
        trimmed = ({spot: word[spot] for spot in word if spot not in self._filler} for word in self.words)
        self.words = [word for word in trimmed if word]
        self.marks = (
            Marks(self._black_column) if self._black_column else find_marks(self.words, vertical=vertical)
        )

    @property
    def has_a_secret(self) -> bool:
        """Whether nearly every word has the same few marks."""
        counts = Counter(len(self.marks.spots & word.keys()) for word in self.words)
        marks, words = counts.most_common(1)[0]
        return 0 < marks <= 3 and words >= 0.8 * len(self.words)

    @property
    def gaps(self) -> int:
        return sum(after[0] - before[0] - 1 for word in self.words for before, after in pairwise(word))

    @property
    def is_filippine(self) -> bool:
        """A crossword has gaps in most rows, and a sudoku or a table has rows that are all alike."""
        if sum(len(word) == 1 for word in self.words) > 0.2 * len(self.words):
            return False
        if self.has_a_secret:
            return self.gaps <= len(self.words)
        if self._filler:
            return False
        spans = Counter((min(word)[0], max(word)[0]) for word in self.words)
        return self.gaps <= 0.3 * len(self.words) and max(spans.values()) < 0.8 * len(self.words)

    def read(self) -> Draft:
        patches = {spot: patch for word in self.words for spot, patch in word.items()}
        is_black = [spot in self._black_column for spot in patches]
        black = darkness_of_print(self.lattice)
        cells = dict(
            zip(patches, read_cells(self.lattice.page, [*patches.values()], black, is_black), strict=True)
        )
        breaks = find_breaks(self.words, self.marks.spots, vertical=self.vertical)
        # The side of a black box is no heavy line.
        for x, y in self._black_column:
            for spots in (breaks.spots, breaks.unsure):
                spots -= {(x, y), (x + 1, y)}
        for spot, draft in cells.items():
            draft.cell = replace(draft.cell, marked=spot in self.marks.spots)
            draft.starts_word, draft.break_is_unsure = spot in breaks.spots, spot in breaks.unsure
            if spot in self.marks.unsure:
                other = replace(draft.cell, marked=not draft.cell.marked)
                draft.doubts.append(Unsure(message("scanning.unsure_mark"), (other,)))
        leftmost = min(patches)[0]
        rows = [
            DraftRow([cells[spot] for spot in word], min(word)[0] - leftmost, self._region([*word]))
            for word in self.words
        ]
        for row, word in zip(rows, self.words, strict=True):
            if self._goes_on(min(word), -1, 0) or self._goes_on(max(word), 1, 0):
                row.doubts.append(message("scanning.row_goes_on"))
            for spot, way in ((min(word), -1), (max(word), 1)):
                if cells[spot].cell == Cell() and self._may_be_a_gap(spot, way, set(cells)):
                    cells[spot].doubts.append(Unsure(message("scanning.may_be_a_gap")))
        ends = ((self.words[0], -1), (self.words[-1], 1))
        before, after = (sum(self._goes_on(spot, 0, way) for spot in word) > 1 for word, way in ends)
        return Draft(rows, self._region([*patches]), self.vertical, is_cut_off=(before, after))

    def _swapped(self, spot: Spot) -> Spot:
        return (spot[1], spot[0]) if self.vertical else spot

    def _goes_on(self, last: Spot, along: int, across: int) -> bool:
        """Whether the next spot shows parts of a box: one that is cut off, covered or faded."""
        lattice, spot = self.lattice, self._swapped((last[0] + along, last[1] + across))
        if spot in lattice.black or self._swapped(spot) in self._filler:
            return False
        lines = lattice.lines_around(spot)
        is_explained = [other in lattice.spots or other in lattice.black for other in neighbours(spot)]
        unexplained = sum(line and not known for line, known in zip(lines, is_explained, strict=True))
        if lattice.is_in_picture(spot):
            return sum(lines) >= 3 and unexplained >= 1
        return sum(lines) >= 3

    def _may_be_a_gap(self, spot: Spot, way: int, cells: set[Spot]) -> bool:
        """Between a frame around the grid and two longer rows, a gap has four lines too."""
        (x, y), rows = spot, {y for _, y in cells}
        if any(way * (other - x) > 0 for other, _ in cells):
            return False
        outer = STEPS.index(self._swapped((way, 0)))
        empty = [self._swapped((x, row)) for row in rows if (x, row) not in cells]
        framed = [other for other in empty if other not in self.lattice.black | self.lattice.spots]
        is_framed = sum(self.lattice.lines_around(other)[outer] for other in framed) > 0.7 * len(empty)
        return is_framed and all((x, row) in cells or row not in rows for row in (y - 1, y + 1))

    def _region(self, spots: Sequence[Spot]) -> Region:
        places = np.array([self._swapped(spot) for spot in spots])
        bounds = rectangle(*places.min(axis=0) - 0.5, *places.max(axis=0) + 0.5)
        return self.lattice.page.region(self.lattice.frame.to_picture(self.lattice.flat(bounds)))


def as_filippine(lattice: Lattice) -> Grid | None:
    grids = [grid for vertical in (False, True) if (grid := Grid(lattice, vertical=vertical)).is_filippine]
    return min(grids, key=lambda grid: (not grid.has_a_secret, grid.vertical), default=None)


def darkness_of_print(lattice: Lattice) -> float:
    """That of the darkest strokes in and around the grid, since blur makes thin ones lighter."""
    (left, top), (right, bottom) = lattice.bounds
    corners = lattice.frame.to_picture(rectangle(left - 3, top - 3, right + 3, bottom + 3))
    (x0, y0), (x1, y1) = np.clip([corners.min(axis=0), corners.max(axis=0)], 0, lattice.page.size).astype(int)
    grey = cv2.blur(cv2.cvtColor(lattice.page.pixels[y0:y1, x0:x1], cv2.COLOR_RGB2GRAY), (2, 2))
    reach = int(lattice.frame.pixels_per_unit(lattice.bounds.mean(axis=0)) / 4) | 1
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return float(np.percentile(1 - (grey[::3, ::3] + 1.0) / (paper[::3, ::3] + 1.0), 99.7))


def read_cells(
    page: Page, patches: Sequence[Patch], black: float, is_black: Sequence[bool] = ()
) -> list[DraftCell]:
    inks = ink_of(patches, page.glyphs, is_black)
    numbers = read_numbers(inks)
    blots = [number.blot if number and likeliest(number.odds) is not None else None for number in numbers]
    letters = read_letters(inks, blots, black)
    printed = [letter for letter in letters if letter and letter.is_printed]
    # A large 1 or 0 is an I or an O, unless the other large signs are digits too.
    has_large_numbers = sum(letter.as_number is not None for letter in printed) > max(2, 0.7 * len(printed))
    cells = []
    for patch, number, letter in zip(patches, numbers, letters, strict=True):
        odds = number.odds if number else {}
        draft = DraftCell(
            Cell(number=likeliest(odds) if odds else None), page.region(patch.corners), odds=odds
        )
        is_number = letter and letter.is_printed and letter.as_number is not None and not number
        if letter and is_number and (has_large_numbers or not letter.readings[0].isalpha()):
            draft.cell, draft.has_large_number = Cell(number=letter.as_number), True
            draft.odds = {letter.as_number: 1.0} | ({None: 0.5} if letter.may_be_either else {})
        elif letter:
            _write_letter(draft, letter)
        cells.append(draft)
    return cells


def _write_letter(draft: DraftCell, letter: Letter) -> None:
    blank = draft.cell
    readings = [replace(blank, given=text) for text in letter.readings if text.isalpha()]
    if not readings:
        if letter.is_printed:
            draft.doubts.append(Unsure(message("scanning.unreadable")))
    elif not letter.is_printed:
        draft.doubts.append(Unsure(message("scanning.taken_for_handwriting"), tuple(readings)))
    else:
        draft.cell = readings[0]
        if letter.may_be_either:
            draft.doubts.append(Unsure(message("scanning.taken_for_print"), (blank, *readings[1:])))
        elif len(letter.readings) > 1:
            draft.doubts.append(Unsure(message("scanning.unsure_letter"), (*readings[1:], blank)))
