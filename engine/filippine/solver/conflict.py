"""Find a minimal unsatisfiable core: rows that cannot all be filled, though any fewer of them can."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from filippine.solver.clock import Clock
from filippine.solver.engine import Engine
from filippine.solver.matching import Matching
from filippine.solver.model import Model, Pool, RowIndex, SecretWord, Slot, SlotId
from filippine_models.errors import OutOfTimeError

Cause = Literal["no word", "too few words", "numbers", "reuse", "distinct numbers", "secret", "unknown"]
_Test = Callable[[list[RowIndex]], bool]

_SPLIT_FACTOR = 4
"""A conflict is seldom within half of the rows, so halving the runs would mostly be trying in vain."""


class UnsatCore(NamedTuple):
    rows: list[RowIndex]
    cause: Cause
    minimal: bool = True


def find_core(engine: Engine, clock: Clock) -> UnsatCore:
    """For a model that has no fill. Out of time, the rows still conflict but may include needless ones."""
    model = engine.model
    rows = model.rows

    def can_fill(some: list[RowIndex]) -> bool:
        return engine.can_fill(model.only(some), clock)

    def may_fill(some: list[RowIndex]) -> bool:
        return not engine.on(model.only(some), clock).is_refuted

    try:
        if len(rows) < len(model.slots) and not can_fill([]):
            return UnsatCore([], _cause(engine, model.only([]), clock))
        if empty := [row for row in rows if not model.slots[row].words]:
            return UnsatCore(empty[:1], "no word")
        if crowded := _hall_violator(model, clock):
            rows = crowded
            if not any(model.slots[row].links for row in rows):
                return UnsatCore(rows, "too few words")
        failures = engine.failure_counts()
        rows.sort(key=lambda row: failures.get(row, 0))
        if may_fill(rows):
            _shrink(rows, can_fill)
        else:
            # What an engine refutes without a search is quick to shrink, and then has few rows to spare.
            _shrink(rows, may_fill)
            _drop_runs(rows, 1, can_fill)
    except OutOfTimeError:
        return UnsatCore(sorted(rows), "unknown", minimal=False)
    cause: Cause = "unknown"
    with suppress(OutOfTimeError):
        cause = _cause(engine, model.only(rows), clock)
    return UnsatCore(sorted(rows), cause)


def _hall_violator(model: Model, clock: Clock) -> list[RowIndex]:
    """Rows with too few words between them, whatever the numbers say."""
    pools: dict[Pool, list[RowIndex]] = {}
    for row in model.rows:
        if (pool := model.slots[row].pool) is not None:
            pools.setdefault(pool, []).append(row)
    for rows in pools.values():
        domains = [model.slots[row].words for row in rows]
        sizes = [words.bit_count() for words in domains]
        if crowded := Matching(range(len(rows))).repair((), domains, sizes, clock):
            return sorted(rows[at] for at in crowded)
    return []


def _shrink(rows: list[RowIndex], is_fillable: _Test) -> None:
    """Drop rows, first in long runs and at last one by one, for as long as the rest cannot be filled."""
    run = len(rows)
    while run > 1:
        run = max(min(run, len(rows)) // _SPLIT_FACTOR, 1)
        _drop_runs(rows, run, is_fillable)


def _drop_runs(rows: list[RowIndex], run: int, is_fillable: _Test) -> None:
    at = 0
    while at < len(rows):
        if is_fillable(rows[:at] + rows[at + run :]):
            at += run
        else:
            del rows[at : at + run]


def _cause(engine: Engine, core: Model, clock: Clock) -> Cause:
    """The first rule without which there would be a fill."""
    if _hall_violator(core, clock):
        return "too few words"
    without_secret: dict[SlotId, Slot] = {
        key: slot for key, slot in core.slots.items() if not isinstance(key, SecretWord)
    }
    relaxations: dict[Cause, Model] = {
        "secret": replace(core, slots=without_secret),
        "distinct numbers": replace(core, distinct=frozenset()),
        "reuse": replace(core, slots={key: slot._replace(pool=None) for key, slot in core.slots.items()}),
    }
    for cause, relaxed in relaxations.items():
        if relaxed != core and engine.can_fill(relaxed, clock):
            return cause
    return "numbers"
