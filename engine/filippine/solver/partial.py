"""Fill what can be filled when some answers are not in the list."""

from collections.abc import Collection
from typing import NamedTuple

from filippine.solver.alternatives import AlternativeFinder
from filippine.solver.clock import Clock
from filippine.solver.conflict import find_core
from filippine.solver.engine import Decision, Engine
from filippine.solver.model import RowIndex
from filippine_models.errors import OutOfTimeError


class PartialFill(NamedTuple):
    """An engine on the rows that were not skipped, and its decision."""

    engine: Engine
    decision: Decision


def fill_partially(engine: Engine, known: Collection[RowIndex], clock: Clock) -> PartialFill:
    """Skip rows until the others can be filled, none of them needlessly. `known` rows are the last to go."""
    kept = _fillable_rows(engine, known, clock)
    rest = engine.on(engine.model.only(kept), clock)
    return PartialFill(rest, _decide_rows(rest, clock) if kept else Decision("none"))


def _fillable_rows(engine: Engine, known: Collection[RowIndex], clock: Clock) -> list[RowIndex]:
    """Drop a row of each conflict, then take back those that turn out to fit after all."""
    model = engine.model

    def plausibility(row: RowIndex) -> tuple[bool, int]:
        """A row whose answer is missing is usually left with only a few words that fit by chance."""
        return row in known, model.slots[row].words.bit_count()

    kept = [row for row in model.rows if model.slots[row].words]
    dropped = []
    while (rest := engine.on(model.only(kept), clock)).any_fill(clock) is None:
        conflict = find_core(rest, clock).rows
        if not conflict:
            return []
        dropped.append(min(reversed(conflict), key=plausibility))
        kept.remove(dropped[-1])
    for row in dropped[:-1]:
        if engine.can_fill(model.only([*kept, row]), clock):
            kept.append(row)
    return kept


def _decide_rows(engine: Engine, clock: Clock) -> Decision:
    """The verdict on the rows alone. Fills that differ only in a skipped part of the secret are one."""
    decision, rows = engine.decide(clock), engine.model.rows
    fill, other_fill = decision.fill, decision.other_fill
    if fill is None or other_fill is None or any(fill[row] != other_fill[row] for row in rows):
        return decision
    finder = AlternativeFinder(engine, [fill])
    try:
        varies = any(finder.has_other_word(row, 1 << fill[row], clock) for row in rows)
    except OutOfTimeError:
        return Decision("undecided", fill)
    return Decision("multiple" if varies else "unique", fill)
