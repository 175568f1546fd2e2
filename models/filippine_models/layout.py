"""The one model of the drawn grid. The sheet, the playable page, ipuz and the notebook picture all draw it.

`lay_out` decides what a kind of puzzle looks like, so that whatever draws need not know the kinds:

- A row's `indent` is final, whether it was typed or lines a secret up.
- Shading belongs to a cell and a secret is a list of places, so neither implies the other. Numbers can spell
  one secret while a shaded column spells another.
- Positions count along a word and across the words, not left and down. Whatever draws mirrors them for
  `right_to_left`, and would transpose them for words that run down.
"""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from filippine_models.puzzle import Place, Puzzle

_RIGHT_TO_LEFT_LANGUAGES = ("ar", "fa", "he", "ur")


@dataclass(frozen=True)
class LayoutCell:
    letter: str = ""
    """The given letter, or else the answer's if the layout has answers."""
    given: bool = False
    number: int | None = None
    shaded: bool = False
    starts_word: bool = False
    """Whether a word-break bar stands before it."""


@dataclass(frozen=True)
class LayoutRow:
    indent: int
    cells: tuple[LayoutCell, ...]
    clue: str

    @property
    def word_lengths(self) -> list[int]:
        starts = [at for at, cell in enumerate(self.cells) if cell.starts_word]
        return [stop - start for start, stop in pairwise([0, *starts, len(self.cells)])]

    @property
    def enumeration(self) -> str:
        """The lengths as they are printed after a clue: `4, 3`."""
        return ", ".join(map(str, self.word_lengths))


@dataclass(frozen=True)
class LayoutSecret:
    """It is written out in a bar of its own, below the grid."""

    places: tuple[Place, ...]
    phrase: str
    """A dot for each place, and all else as it is printed."""


@dataclass(frozen=True)
class GridLayout:
    rows: tuple[LayoutRow, ...]
    secrets: tuple[LayoutSecret, ...] = ()
    """The main one first."""
    right_to_left: bool = False

    @property
    def width(self) -> int:
        return max(row.indent + len(row.cells) for row in self.rows)

    def cell_at(self, place: Place) -> LayoutCell:
        return self.rows[place[0]].cells[place[1]]

    def letters_of(self, secret: LayoutSecret) -> list[str]:
        return [self.cell_at(place).letter for place in secret.places]


def lay_out(
    puzzle: Puzzle, draw: Callable[[str], str] = str, split: Callable[[str], Sequence[str]] | None = None
) -> GridLayout:
    """`draw` gives a letter as it is shown, and `split` the letters of an answer, which must fit its row.

    Without `split` the layout holds no answers, so nothing that is drawn from it can give one away.
    """
    shaded = set(puzzle.secret if puzzle.read == "column" else ())
    rows = []
    for r, row in enumerate(puzzle.rows):
        letters = split(puzzle.answers[r]) if split and puzzle.answers else [cell.given for cell in row.cells]
        cells = tuple(
            LayoutCell(
                letter=draw(letter) if letter else "",
                given=bool(cell.given),
                number=cell.number,
                shaded=(r, c) in shaded,
                starts_word=c in row.breaks,
            )
            for c, (cell, letter) in enumerate(zip(row.cells, letters, strict=True))
        )
        rows.append(LayoutRow(puzzle.indents[r], cells, row.clue or ""))
    secret = LayoutSecret(puzzle.secret, puzzle.phrase or "." * len(puzzle.secret))
    return GridLayout(tuple(rows), (secret,) if secret.phrase else (), runs_right_to_left(puzzle))


def runs_right_to_left(puzzle: Puzzle) -> bool:
    """The letters in the grid decide. An empty grid goes by its language, or else by its clues."""
    letters = "".join(puzzle.answers or (cell.given or "" for row in puzzle.rows for cell in row.cells))
    if puzzle.rules.lang and not letters:
        return puzzle.rules.lang in _RIGHT_TO_LEFT_LANGUAGES
    return is_right_to_left(letters or "".join(row.clue or "" for row in puzzle.rows))


def is_right_to_left(text: str) -> bool:
    directions = Counter(map(unicodedata.bidirectional, text))
    return directions["R"] + directions["AL"] > directions["L"]
