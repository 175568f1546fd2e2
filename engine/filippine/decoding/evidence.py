"""Keep text as it is until a list has shown that it is damaged.

The cost model tends to prefer a repair, since that leaves fewer characters to explain. So a kind of damage
must first be proven by a field that nobody would type, and that the repair clearly mends. Until then, fields
that could have been typed stay as they are. Words and clues are proven apart, since one column can be
damaged and the next sound.
"""

from typing import NamedTuple

import numpy as np

from filippine.decoding.cost_model import DOUBT_MARGIN, SURE_MARGIN, CostTable, most_general_steps
from filippine.decoding.lines import Array
from filippine.decoding.plausible import is_plausible

_FIELDS_EXAMINED = 200
"""If none of so many fields proves the damage, no other will."""


class _DamageKind(NamedTuple):
    layer: int
    step: int
    in_leading_fields: bool


class DamageEvidence:
    """The kinds of damage that a list has been proven to have."""

    def __init__(self) -> None:
        self._proven: set[_DamageKind] = set()

    def collect(self, table: CostTable, leading: Array) -> None:
        explained = most_general_steps(table.best_repairs & (table.gains >= SURE_MARGIN))
        for step, is_explained in zip(table.steps, explained, strict=True):
            for side in (True, False):
                damage = _DamageKind(table.layer, step, side)
                rows = np.flatnonzero(is_explained & (leading == side))
                spread = rows[:: len(rows) // _FIELDS_EXAMINED + 1].tolist()
                if damage not in self._proven and not all(is_plausible(table.as_is[row]) for row in spread):
                    self._proven.add(damage)

    def keep_unproven(self, table: CostTable, leading: Array, *, mostly_damaged: bool) -> None:
        """Keep as they are the fields that would be changed, or doubted, for want of evidence."""
        fields, gains = table.as_is, table.gains
        proven, proven_beside = self._is_proven(table, leading), self._is_proven(table, ~leading)
        contested = gains > -DOUBT_MARGIN
        if mostly_damaged:
            contested &= ~proven
        kept: list[int] = []
        doubted: list[int] = []
        # What the model knows of a list's letters settles a word, but a clue may hold any sign.
        for row in np.flatnonzero(contested & ~(proven & leading)).tolist():
            text = fields[row]
            if is_plausible(text):
                is_lone_word = leading[row] and " " not in text.strip()
                could_be_damaged = proven[row] or proven_beside[row] or is_lone_word
                (doubted if could_be_damaged and gains[row] > 0 else kept).append(row)
            elif not proven[row] and 0 < gains[row] < DOUBT_MARGIN:
                doubted.append(row)
        table.favour_as_is(kept, by=(DOUBT_MARGIN + SURE_MARGIN) / 2)
        table.favour_as_is(doubted, by=DOUBT_MARGIN / 2)

    def _is_proven(self, table: CostTable, leading: Array) -> Array:
        proven = np.zeros(len(leading), bool)
        for step, is_best in zip(table.steps, table.best_repairs, strict=True):
            for side in (True, False):
                if _DamageKind(table.layer, step, side) in self._proven:
                    proven |= is_best & (leading == side)
        return proven
