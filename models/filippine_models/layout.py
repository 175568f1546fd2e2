"""The one model of the drawn grid. The sheet, the playable page, ipuz and the notebook picture all draw it.

`lay_out` decides what a kind of puzzle looks like, so that whatever draws need not know the kinds:

- A row's `indent` is final, whether it was typed or lines a secret up.
- Shading belongs to a cell and a secret is a list of places, so neither implies the other. Numbers can spell
  one secret while a shaded column spells another.
- Positions count along a word and across the words, not left and down. Whatever draws mirrors them for
  `right_to_left`, and transposes them for `vertical`.
"""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

from filippine_models.frozen import frozen
from filippine_models.puzzle import Place, Puzzle

_RIGHT_TO_LEFT_LANGUAGES = ("ar", "fa", "he", "ur")
_ALPHABETS = {
    "CYRILLIC": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ",  # the letters that its languages have in common
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "HEBREW": "אבגדהוזחטיכלמנסעפצקרשת",
}


@frozen
class LayoutCell:
    letter: str = ""
    """The given letter, or else the answer's if the layout has answers."""
    given: bool = False
    number: int | None = None
    shaded: bool = False
    starts_word: bool = False
    """Whether a word-break bar stands before it."""


@frozen
class LayoutRow:
    indent: int
    cells: tuple[LayoutCell, ...]
    clue: str
    label: str = ""
    """Its number or, where the cells of a quotation refer to it, its letter."""

    @property
    def word_lengths(self) -> list[int]:
        starts = [at for at, cell in enumerate(self.cells) if cell.starts_word]
        return [stop - start for start, stop in pairwise([0, *starts, len(self.cells)])]

    @property
    def enumeration(self) -> str:
        """The lengths as they are printed after a clue: `4, 3`."""
        return ", ".join(map(str, self.word_lengths))


@frozen
class LayoutSecret:
    """It is written out in a bar of its own, below the grid."""

    places: tuple[Place, ...]
    phrase: str
    """A dot for each place, and all else as it is printed."""
    shows_numbers: bool = False
    """Whether each box has the number of its cell, as nothing else tells where its letter is."""
    shows_rows: bool = False
    """Whether it has its row's label too, as the quotation of a double acrostic does."""


@frozen
class GridLayout:
    rows: tuple[LayoutRow, ...]
    secrets: tuple[LayoutSecret, ...] = ()
    """The main one first."""
    right_to_left: bool = False
    vertical: bool = False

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
    shaded, is_acrostic = set(puzzle.shaded), puzzle.kind == "acrostic"
    alphabet = _alphabet_of_labels(puzzle) if is_acrostic else ""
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
        label = _lettered(r, alphabet) if is_acrostic else str(r + 1)
        rows.append(LayoutRow(puzzle.indents[r], cells, row.clue or "", label))
    secrets = [LayoutSecret(*secret) for secret in puzzle.whole_secrets]
    if puzzle.spelling_numbers:
        secrets[0] = replace(secrets[0], shows_numbers=True, shows_rows=is_acrostic)
    return GridLayout(tuple(rows), tuple(secrets), runs_right_to_left(puzzle), puzzle.vertical)


def _alphabet_of_labels(puzzle: Puzzle) -> str:
    """What the solver reads decides, so a page without answers has the labels of its key."""
    text = "".join(row.clue or "" for row in puzzle.rows) or puzzle.word_list or "".join(puzzle.answers or ())
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha())
    return _ALPHABETS.get(max(scripts, key=scripts.__getitem__, default=""), ascii_uppercase)


def _lettered(r: int, alphabet: str) -> str:
    """A to Z, and then AA, BB."""
    rounds, at = divmod(r, len(alphabet))
    return alphabet[at] * (rounds + 1)


def runs_right_to_left(puzzle: Puzzle) -> bool:
    """The letters in the grid decide. An empty grid goes by its language, or else by its clues."""
    letters = "".join(puzzle.answers or (cell.given or "" for row in puzzle.rows for cell in row.cells))
    if puzzle.rules.lang and not letters:
        return puzzle.rules.lang in _RIGHT_TO_LEFT_LANGUAGES
    return is_right_to_left(letters or "".join(row.clue or "" for row in puzzle.rows))


def is_right_to_left(text: str) -> bool:
    directions = Counter(map(unicodedata.bidirectional, text))
    return directions["R"] + directions["AL"] > directions["L"]
