"""Find a word or a letter that every fill has, and what forces it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from filippine.bitsets import without
from filippine.lexicon.candidates import WordSet
from filippine.solver.alternatives import AlternativeFinder
from filippine.solver.clock import Clock
from filippine.solver.conflict import UnsatCore, find_core
from filippine.solver.engine import Engine
from filippine.solver.model import Fill, RowIndex


class Forced(NamedTuple):
    row: RowIndex
    cell: int | None
    """None if the whole word is forced."""
    otherwise: UnsatCore | None
    """The rows that could not be filled with anything else there. None if the row's own words all agree."""


def find_forced(
    engine: Engine,
    finder: AlternativeFinder,
    fill: Fill,
    blanks: Mapping[RowIndex, Sequence[int]],
    clock: Clock,
) -> Forced | None:
    """A whole word if there is one, and else a letter in one of the blank cells."""
    model = engine.model
    # The row with the fewest words of its own has the simplest reason.
    rows = sorted(blanks, key=lambda row: model.slots[row].words.bit_count())
    for row in rows:
        if not finder.has_other_word(row, 1 << fill[row], clock):
            return Forced(row, None, _conflict_otherwise(engine, row, 1 << fill[row], clock))
    for row in rows:
        for cell in blanks[row]:
            agreeing = model.agreeing(row, cell, fill)
            if not finder.has_other_word(row, agreeing, clock):
                return Forced(row, cell, _conflict_otherwise(engine, row, agreeing, clock))
    return None


def _conflict_otherwise(engine: Engine, row: RowIndex, forced: WordSet, clock: Clock) -> UnsatCore | None:
    if not (others := without(engine.model.slots[row].words, forced)):
        return None
    return find_core(engine.on(engine.model.narrowed({row: others}), clock), clock)
