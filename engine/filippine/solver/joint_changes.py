"""For a row that cannot change by itself: a fill that changes it, and as few other rows as it needs.

Small sets of rows are set free first, since a search with all others held is quick and its answer is short.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from filippine.bitsets import without
from filippine.lexicon.candidates import WordId, WordSet
from filippine.solver.alternatives import AlternativeFinder
from filippine.solver.clock import Clock
from filippine.solver.engine import Engine
from filippine.solver.model import Fill, RowIndex, SlotId
from filippine_models.errors import OutOfTimeError

Change = dict[RowIndex, WordId]
"""The rows in which another fill differs from the meant one, with their words there."""


class JointChanges(NamedTuple):
    changes: dict[RowIndex, Change]
    """Each under the row for which it was sought."""
    settled: list[RowIndex]
    """The rows that have the meant word in every fill."""


class ChangeFinder:
    """Each change is minimal: no fill changes the row that was asked for with only some of its other rows."""

    def __init__(self, engine: Engine, alternatives: AlternativeFinder, meant: Fill, clock: Clock) -> None:
        self._engine = engine
        self._alternatives = alternatives
        self._meant = meant
        self._clock = clock

    def changes_of(self, rows: Collection[RowIndex]) -> JointChanges:
        """For rows that cannot change alone. When time runs out, the rest are left out."""
        changes: dict[RowIndex, Change] = {}
        settled = []

        def rows_left() -> Iterator[RowIndex]:
            return (row for row in rows if not any(row in change for change in changes.values()))

        with suppress(OutOfTimeError):
            for row in rows_left():
                if change := self._nearby(row):
                    changes[row] = change
            for row in rows_left():
                if change := self._anywhere(row):
                    changes[row] = change
                else:
                    settled.append(row)
        return JointChanges(changes, settled)

    def _nearby(self, row: RowIndex) -> Change | None:
        """None proves nothing."""
        for rows in sorted(self._neighbourhoods(row), key=len):
            if change := self._within(row, rows):
                return self._minimal(row, change)
        return None

    def _anywhere(self, row: RowIndex) -> Change | None:
        """None if every fill has the meant word in the row."""
        if not self._alternatives.has_other_word(row, 1 << self._meant[row], self._clock):
            return None
        change = self._within(row, self._rows_with(row))
        assert change is not None
        return self._minimal(row, change)

    def _neighbourhoods(self, row: RowIndex) -> Iterator[set[RowIndex]]:
        """The row with one whose word it could take, and the row with all that share one of its numbers."""
        slots, rows = self._engine.model.slots, self._rows_with(row)
        own, possible = slots[row], self._engine.component_of[row].possible[row]
        if possible.bit_count() == 1:
            return
        for other in rows - {row} if own.pool is not None else ():
            if slots[other].pool == own.pool and possible >> self._meant[other] & 1:
                yield {row, other}
        for number in (link.number for link in own.links):
            yield {other for other in rows if any(link.number == number for link in slots[other].links)}

    def _minimal(self, row: RowIndex, change: Change) -> Change:
        for other in sorted(change.keys() - {row}):
            if other in change and len(change) > 2:
                change = self._within(row, change.keys() - {other}) or change
        return change

    def _within(self, row: RowIndex, free: Collection[RowIndex]) -> Change | None:
        """A change of the row that leaves all rows but the `free` ones as they are meant."""
        self._clock.check()
        component, meant = self._engine.component_of[row], self._meant
        limits: dict[SlotId, WordSet] = {
            other: 1 << meant[other] for other in self._rows_with(row) if other not in free
        }
        limits[row] = without(component.possible[row], 1 << meant[row])
        fill = next(component.fills_within(limits, self._clock), None) if limits[row] else None
        return None if fill is None else {r: fill[r] for r in sorted(free) if fill[r] != meant[r]}

    def _rows_with(self, row: RowIndex) -> set[RowIndex]:
        """Those of its component, itself included. No other row can bear on it."""
        return {slot for slot in self._engine.component_of[row].possible if isinstance(slot, RowIndex)}
