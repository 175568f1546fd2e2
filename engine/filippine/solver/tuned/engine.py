"""Decide a model: presolve it, then enumerate each independent group until a second fill is found."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from filippine.solver.clock import Clock
from filippine.solver.engine import Decision, Engine
from filippine.solver.model import Fill, Model, SlotId
from filippine.solver.tuned.presolve import group_of, independent_groups, presolved
from filippine.solver.tuned.search import Search
from filippine_models.errors import OutOfTimeError


class TunedEngine(Engine):
    def __init__(self, model: Model, clock: Clock, earlier: Sequence[Search] = ()) -> None:
        """A group that is the same as one of `earlier` is not searched again."""
        self.model = model
        self._reduced = presolved(model, clock)
        self._earlier = {tuple(search.possible): search for search in earlier}
        self.is_refuted = self._reduced is None

    def on(self, model: Model, clock: Clock) -> "TunedEngine":
        return TunedEngine(model, clock, self.parts)

    @cached_property
    def parts(self) -> Sequence[Search]:
        return [self._search_of(group) for group in _bundled(self._reduced)] if self._reduced else []

    def decide(self, clock: Clock) -> Decision:
        fill = None
        try:
            searches = [part.first_fills(clock) for part in self.parts]
            fill = self._first_of_each(searches)
            if fill is None:
                return Decision("none")
            for search in searches:
                if change := next(search, None):
                    return Decision("multiple", fill, fill | change)
        except OutOfTimeError:
            return Decision("undecided", fill)
        return Decision("unique", fill)

    def any_fill(self, clock: Clock) -> Fill | None:
        return self._first_of_each([part.first_fills(clock) for part in self.parts])

    def fills(self, clock: Clock) -> Iterator[Fill]:
        """Counts through the groups as an odometer does through its wheels."""
        if self.any_fill(clock) is None:
            return
        wheels = [part.all_fills(clock) for part in self.parts]
        fill = self._first_of_each(wheels) or {}
        while True:
            yield dict(fill)
            for at, wheel in enumerate(wheels):
                if change := next(wheel, None):
                    fill |= change
                    break
                wheels[at] = self.parts[at].all_fills(clock)
                fill |= next(wheels[at])
            else:
                return

    def tallies(self, clock: Clock) -> list[Iterator[int]]:
        from filippine.solver.tuned.counting import tallies

        assert self._reduced is not None
        return tallies(self._reduced, clock)

    def trouble(self) -> Mapping[SlotId, int]:
        return {slot: count for part in self.parts for slot, count in part.trouble().items()}

    def _search_of(self, group: Model) -> Search:
        earlier = self._earlier.get(tuple(group.slots))
        return earlier if earlier and earlier.model == group else Search(group)

    def _first_of_each(self, searches: list[Iterator[Fill]]) -> Fill | None:
        if self.is_refuted:
            return None
        fill: Fill = {}
        for search in searches:
            if (part := next(search, None)) is None:
                return None
            fill |= part
        return fill


def _bundled(model: Model) -> list[Model]:
    """The independent groups, smallest first. Those without links never backtrack, so they go as one."""
    if not model.letters:
        return [model] if model.slots else []
    linked = [
        group for group in independent_groups(model) if any(slot.links for slot in group.slots.values())
    ]
    taken = {key for group in linked for key in group.slots}
    rest = {key: slot for key, slot in model.slots.items() if key not in taken}
    return ([group_of(model, rest)] if rest else []) + sorted(linked, key=lambda group: len(group.slots))
