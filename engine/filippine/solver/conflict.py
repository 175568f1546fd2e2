"""Find a minimal unsatisfiable core: rows that cannot all be filled, though any fewer of them can."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from filippine.solver.clock import Clock
from filippine.solver.engine import Engine
from filippine.solver.matching import Matching
from filippine.solver.model import Model, Pool, RowIndex, SecretWord, Slot, SlotId
from filippine_models.errors import OutOfTimeError

Cause = Literal["no word", "too few words", "numbers", "reuse", "distinct numbers", "secret", "unknown"]


class UnsatCore(NamedTuple):
    rows: list[RowIndex]
    cause: Cause
    minimal: bool = True


def find_core(engine: Engine, clock: Clock) -> UnsatCore:
    """For a model that has no fill. Out of time, the rows still conflict but may include needless ones."""
    model = engine.model
    conflict = _Conflict(engine, clock)
    try:
        if len(model.rows) < len(model.slots) and not engine.can_fill(model.only([]), clock):
            return UnsatCore([], _cause(engine, model.only([]), clock))
        if empty := [row for row in model.rows if not model.slots[row].words]:
            return UnsatCore(empty[:1], "no word")
        if crowded := _hall_violator(model, clock):
            if not any(model.slots[row].links for row in crowded):
                return UnsatCore(crowded, "too few words")
            conflict.rows = crowded
        conflict.shrink()
    except OutOfTimeError:
        return UnsatCore(sorted(conflict.rows), "unknown", minimal=False)
    cause: Cause = "unknown"
    with suppress(OutOfTimeError):
        cause = _cause(engine, model.only(conflict.rows), clock)
    return UnsatCore(sorted(conflict.rows), cause)


class _Conflict:
    """Rows that have no fill. They give way to fewer only once an engine has proved the same of those."""

    def __init__(self, engine: Engine, clock: Clock) -> None:
        self.rows = engine.model.rows
        self._engine = engine
        self._clock = clock

    def shrink(self) -> None:
        """Drop rows for as long as the rest has no fill, in runs that double while that goes well."""
        self._learn_from(self._engine)
        needed: set[RowIndex] = set()
        run = 1
        while dropped := set([row for row in self.rows if row not in needed][:run]):
            if proof := self._keep_only([row for row in self.rows if row not in dropped]):
                self._learn_from(proof)
                run = 1 if proof.suspects else 2 * run  # suspects have few rows to spare
            elif len(dropped) > 1:
                run = len(dropped) // 2
            else:
                needed |= dropped

    def _learn_from(self, proof: Engine) -> None:
        """Keep the rows that it used. Next to go are those that failed no search and have the most words."""
        while 0 < len(used := [row for row in self.rows if row in proof.suspects]) < len(self.rows):
            if (shorter := self._keep_only(used)) is None:
                break
            proof = shorter
        failures, slots = proof.failure_counts(), proof.model.slots
        self.rows.sort(key=lambda row: (failures.get(row, 0) > 0, -slots[row].words.bit_count()))

    def _keep_only(self, rows: list[RowIndex]) -> Engine | None:
        """Unless they have a fill. Returns the engine that proved that they have none."""
        engine = self._engine.on(self._engine.model.only(rows), self._clock)
        if engine.any_fill(self._clock) is not None:
            return None
        self.rows = rows
        return engine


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
