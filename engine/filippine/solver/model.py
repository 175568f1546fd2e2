"""A puzzle as variables and constraints. Sets of words and of letters are bitsets."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from filippine.bitsets import bitset
from filippine.lexicon.vocabulary import Vocabulary
from filippine.lexicon.words_of_length import Shelf
from filippine.solver.clock import Clock
from filippine_models.puzzle import Cell, Puzzle, Row

SECRET = -1
"""The slot of the secret. Rows have their index."""

Fill = dict[int, int]
"""A word for each slot."""


class Link(NamedTuple):
    """Ties a cell of a slot to a number."""

    number: int
    letters: int
    words_with: Sequence[int]
    """For each letter, the words that have it in this cell."""


class Slot(NamedTuple):
    words: int
    pool: int | None
    links: tuple[Link, ...] = ()
    shape: tuple[Hashable, ...] | None = None
    """If no cell is free: each cell's letter, as a bitset, or its number, in a tuple."""


@dataclass(frozen=True)
class Model:
    slots: Mapping[int, Slot]
    distinct: frozenset[int] = frozenset()
    """The numbers that must hold different letters."""
    ranked: bool = False
    """Whether words with lower numbers are better."""
    letters: Mapping[int, int] = field(default_factory=dict)
    """What is already known about the numbers."""

    @property
    def rows(self) -> list[int]:
        return [slot for slot in self.slots if slot != SECRET]

    def only(self, rows: Collection[int]) -> "Model":
        """The puzzle with just these rows. The secret must still be a word."""
        kept = {*rows, SECRET}
        return replace(self, slots={key: slot for key, slot in self.slots.items() if key in kept})

    def narrowed(self, limits: Mapping[int, int]) -> "Model":
        """The puzzle with some rows held to some words."""
        slots = {row: self.slots[row]._replace(words=self.slots[row].words & limits[row]) for row in limits}
        return replace(self, slots={**self.slots, **slots})


def model_of(puzzle: Puzzle, vocabulary: Vocabulary, secrets: Vocabulary | None, clock: Clock) -> Model:
    rows = dict(enumerate(puzzle.rows))
    shelves = {key: vocabulary.shelf(len(row.cells)) for key, row in rows.items()}
    alphabet = vocabulary.alphabet
    if secrets:
        rows = _with_secret_row(puzzle)
        shelves[SECRET] = secrets.shelf(len(puzzle.secret))
        alphabet = {letter: at for at, letter in enumerate(alphabet | secrets.alphabet)}
    distinct = frozenset(puzzle.numbered if puzzle.rules.distinct_numbers else ())
    positions = {
        key: {cell.number: at for at, cell in enumerate(row.cells) if cell.number is not None}
        for key, row in rows.items()
    }
    uses = Counter(number for numbers in positions.values() for number in numbers)

    @cache
    def column(shelf: Shelf, position: int) -> tuple[int, list[int]]:
        clock.check()
        words_with = [0] * len(alphabet)
        for letter, words in shelf.letters(position).items():
            words_with[alphabet[letter]] = words
        return bitset(alphabet[letter] for letter in shelf.letters(position)), words_with

    slots = {}
    for key, row in rows.items():
        clock.check()
        links = tuple(
            Link(number, *column(shelves[key], position))
            for number, position in positions[key].items()
            if uses[number] > 1 or number in distinct
        )
        pool = None if key == SECRET or puzzle.rules.allow_reuse else len(row.cells)
        own = row if key == SECRET else puzzle.rows[key]
        words = shelves[key].fitting(own, distinct_numbers=bool(distinct) and key != SECRET)
        slots[key] = Slot(words, pool, links, _shape(row, alphabet) if links else None)
    return Model(slots, distinct, vocabulary.scored)


def _with_secret_row(puzzle: Puzzle) -> dict[int, Row]:
    """The secret as one more row, tied to the grid by numbers. Those that the grid lacks are negative."""
    rows = dict(enumerate(puzzle.rows))
    secret = []
    for at, (r, c) in enumerate(puzzle.secret, 1):
        cells = list(rows[r].cells)
        if cells[c].number is None:
            cells[c] = replace(cells[c], number=-at)
            rows[r] = replace(rows[r], cells=tuple(cells))
        secret.append(Cell(number=cells[c].number))
    return rows | {SECRET: Row(tuple(secret))}


def _shape(row: Row, alphabet: Mapping[str, int]) -> tuple[Hashable, ...] | None:
    if any(cell.given is None and cell.number is None for cell in row.cells):
        return None
    return tuple(
        1 << alphabet[cell.given] if cell.given and cell.given in alphabet else (cell.number,)
        for cell in row.cells
    )
