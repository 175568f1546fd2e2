"""Decide a model: presolve it, then enumerate each independent group until a second fill is found."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from filippine.solver.clock import Clock
from filippine.solver.model import Fill, Model
from filippine.solver.tuned.presolve import independent_groups, presolved
from filippine.solver.tuned.search import Search
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Verdict


class Decision(NamedTuple):
    verdict: Verdict
    fill: Fill | None = None
    other_fill: Fill | None = None


class Solver:
    """Every method but `decide` raises OutOfTimeError when the clock runs out."""

    def __init__(self, model: Model, clock: Clock) -> None:
        self.model = model
        self.clock = clock
        self.reduced = presolved(model, clock)
        self.groups = [Search(group, clock) for group in _bundled(self.reduced)] if self.reduced else []
        self.group_of = {slot: group for group in self.groups for slot in group.model.slots}

    def decide(self) -> Decision:
        fill = None
        try:
            searches = [group.some_fills() for group in self.groups]
            fill = self._first_of_each(searches)
            if fill is None:
                return Decision("none")
            for search in searches:
                if change := next(search, None):
                    return Decision("multiple", fill, fill | change)
        except OutOfTimeError:
            return Decision("undecided", fill)
        return Decision("unique", fill)

    def any_fill(self) -> Fill | None:
        return self._first_of_each([group.some_fills() for group in self.groups])

    def fill_with(self, slot: int, words: int) -> Fill | None:
        """A fill of the slot's own group that gives it one of these words."""
        return next(self.group_of[slot].some_fills({slot: words}), None)

    def fills(self) -> Iterator[Fill]:
        """Every fill, counting through the groups as an odometer does through its wheels."""
        if self.any_fill() is None:
            return
        wheels = [group.fills() for group in self.groups]
        fill = self._first_of_each(wheels) or {}
        while True:
            yield dict(fill)
            for at, wheel in enumerate(wheels):
                if change := next(wheel, None):
                    fill |= change
                    break
                wheels[at] = self.groups[at].fills()
                fill |= next(wheels[at])
            else:
                return

    def _first_of_each(self, searches: list[Iterator[Fill]]) -> Fill | None:
        if self.reduced is None:
            return None
        fill: Fill = {}
        for search in searches:
            if (part := next(search, None)) is None:
                return None
            fill |= part
        return fill


def is_fillable(model: Model, clock: Clock) -> bool:
    return Solver(model, clock).any_fill() is not None


def _bundled(model: Model) -> list[Model]:
    """The independent groups, smallest first. Those without links never backtrack, so they go as one."""
    if not model.letters:
        return [model] if model.slots else []
    linked = [g for g in independent_groups(model) if any(slot.links for slot in g.slots.values())]
    taken = {key for group in linked for key in group.slots}
    rest = {key: slot for key, slot in model.slots.items() if key not in taken}
    return ([replace(model, slots=rest)] if rest else []) + sorted(linked, key=lambda group: len(group.slots))
