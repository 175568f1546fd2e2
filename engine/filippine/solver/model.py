"""A puzzle as variables and constraints, for either engine. It holds what the lists say, and no deduction."""

from collections.abc import Collection, Mapping
from dataclasses import field, replace
from typing import NamedTuple, TypeAlias

from filippine.lexicon.candidates import Candidates, WordId, WordSet
from filippine.solver.columns import LetterColumn, LetterSet
from filippine_models.frozen import frozen

RowIndex: TypeAlias = int
Pool: TypeAlias = int
"""Names an all-different constraint: the slots of one pool take different words. It is the rows' length."""


class SecretNumber(NamedTuple):
    """Serves as the number of a cell of the secret that has none."""

    position: int


Number: TypeAlias = int | SecretNumber


class SecretWord(NamedTuple):
    """The slot for a word of the secret, where those must be listed."""

    position: int


class GivenLetter(NamedTuple):
    """A slot of one cell, which keeps a number to its given letter when the row that gives it is left out."""

    number: Number
    letter: str


SlotId: TypeAlias = RowIndex | SecretWord | GivenLetter
Fill: TypeAlias = dict[SlotId, WordId]
Limits: TypeAlias = Mapping[SlotId, WordSet]
"""The words that some slots are held to."""


class Link(NamedTuple):
    """Ties a cell of a slot to a number."""

    number: Number
    cell: int
    words_with: LetterColumn


class NumberedCell(NamedTuple):
    number: Number


Shape: TypeAlias = tuple[LetterSet | NumberedCell, ...]
"""A row in which every cell has a given letter or a number."""


class Slot(NamedTuple):
    """A variable whose values are words."""

    words: WordSet
    pool: Pool | None
    links: tuple[Link, ...] = ()
    shape: Shape | None = None


@frozen
class Model:
    slots: Mapping[SlotId, Slot]
    distinct: frozenset[Number] = frozenset()
    """The numbers that must hold different letters."""
    ranked: bool = False
    """Whether the lists have scores, so that earlier words are better."""
    letters: Mapping[Number, LetterSet] = field(default_factory=dict)
    """What is already known about the numbers."""
    candidates: Mapping[SlotId, Candidates] = field(default_factory=dict, compare=False)
    """Turns each slot's word numbers back into letters."""

    @property
    def rows(self) -> list[RowIndex]:
        return [slot for slot in self.slots if isinstance(slot, RowIndex)]

    def only(self, rows: Collection[RowIndex]) -> "Model":
        """The puzzle with just these rows. The slots that are no rows stay."""
        dropped = set(self.rows).difference(rows)
        return replace(self, slots={key: slot for key, slot in self.slots.items() if key not in dropped})

    def narrowed(self, limits: Limits) -> "Model":
        slots = {key: self.slots[key]._replace(words=self.slots[key].words & limits[key]) for key in limits}
        return replace(self, slots={**self.slots, **slots})

    def held_to(self, fill: Fill) -> "Model":
        return self.narrowed({slot: 1 << word for slot, word in fill.items()})

    def cells(self, slot: SlotId, fill: Fill) -> tuple[str, ...]:
        return self.candidates[slot].cells(fill[slot])

    def agreeing(self, slot: SlotId, cell: int, fill: Fill) -> WordSet:
        """The words that have the same letter in a cell as the fill has."""
        return self.candidates[slot].having(cell, self.cells(slot, fill)[cell])
