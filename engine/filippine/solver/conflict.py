"""Find rows that cannot all be filled, none of them needless."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from filippine.solver.clock import Clock
from filippine.solver.model import SECRET, Model, Slot
from filippine.solver.tuned.engine import Solver, is_fillable
from filippine.solver.tuned.presolve import presolved
from filippine.solver.tuned.propagation import DeadEndError, Network
from filippine_models.errors import OutOfTimeError

Cause = Literal["no word", "too few words", "numbers", "reuse", "distinct numbers", "secret", "unknown"]


class Core(NamedTuple):
    rows: list[int]
    cause: Cause
    minimal: bool = True


def find_core(solver: Solver) -> Core:
    """For a model that has no fill. Out of time, the rows still conflict but may include needless ones."""
    model, clock = solver.model, solver.clock
    rows = model.rows
    try:
        if SECRET in model.slots and not is_fillable(model.only([]), clock):
            return Core([], "secret")
        if empty := [row for row in rows if not model.slots[row].words]:
            return Core(empty[:1], "no word")
        if crowded := _crowded(model, clock):
            rows = crowded
            if not any(model.slots[row].links for row in rows):
                return Core(rows, "too few words")
        blame = {s: g.blame[v] for g in solver.groups for s, v in g.variable_of.items()}
        rows.sort(key=lambda row: blame.get(row, 0))
        # Propagation alone is quick, and what it refutes is often already small.
        if presolved(model.only(rows), clock) is None:
            _shrink(rows, lambda some: presolved(model.only(some), clock) is not None)
        _shrink(rows, lambda some: is_fillable(model.only(some), clock))
    except OutOfTimeError:
        return Core(sorted(rows), "unknown", minimal=False)
    cause: Cause = "unknown"
    with suppress(OutOfTimeError):
        cause = _cause(model.only(rows), clock)
    return Core(sorted(rows), cause)


def _crowded(model: Model, clock: Clock) -> list[int]:
    """Rows with too few words between them, whatever the numbers say."""
    network = Network(Model({row: Slot(*model.slots[row][:2]) for row in model.rows}), clock)
    try:
        network.restrict(network.root, {}, network.matchings)
    except DeadEndError as dead_end:
        return sorted(network.slots[variable] for variable in dead_end.args)
    return []


def _shrink(rows: list[int], fillable: Callable[[list[int]], bool]) -> None:
    """Drop rows, first in large runs and at last one by one, for as long as the rest cannot be filled."""
    run = len(rows)
    while run > 1:
        run = (run + 1) // 2
        at = 0
        while at < len(rows):
            if fillable(rows[:at] + rows[at + run :]):
                at += run
            else:
                del rows[at : at + run]


def _cause(core: Model, clock: Clock) -> Cause:
    if _crowded(core, clock):
        return "too few words"
    relaxations: dict[Cause, Model] = {
        "secret": replace(core, slots={row: core.slots[row] for row in core.rows}),
        "distinct numbers": replace(core, distinct=frozenset()),
        "reuse": replace(core, slots={key: slot._replace(pool=None) for key, slot in core.slots.items()}),
    }
    return next((cause for cause, relaxed in relaxations.items() if is_fillable(relaxed, clock)), "numbers")
