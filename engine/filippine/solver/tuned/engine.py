"""Decide a model: presolve it, then enumerate each independent component until a second fill is found."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from filippine.solver.clock import Clock
from filippine.solver.engine import Decision, Engine
from filippine.solver.model import Fill, Model, SlotId
from filippine.solver.tuned.presolve import independent_components, presolved, submodel
from filippine.solver.tuned.search import ComponentSearch
from filippine_models.errors import OutOfTimeError


class TunedEngine(Engine):
    def __init__(self, model: Model, clock: Clock, earlier: Sequence[ComponentSearch] = ()) -> None:
        """A component that is the same as one of `earlier` is not searched again."""
        self.model = model
        outcome = presolved(model, clock)
        self._reduced = outcome if isinstance(outcome, Model) else None
        self.suspects = () if isinstance(outcome, Model) else outcome
        self._earlier = {tuple(search.possible): search for search in earlier}

    def on(self, model: Model, clock: Clock) -> "TunedEngine":
        return TunedEngine(model, clock, self.components)

    @cached_property
    def components(self) -> Sequence[ComponentSearch]:
        return (
            [self._search_of(component) for component in _components_to_search(self._reduced)]
            if self._reduced
            else []
        )

    def decide(self, clock: Clock) -> Decision:
        fill = None
        try:
            searches = [component.first_fills(clock) for component in self.components]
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
        return self._first_of_each([component.first_fills(clock) for component in self.components])

    def fills(self, clock: Clock) -> Iterator[Fill]:
        """Counts through the components as an odometer does through its wheels."""
        if self.any_fill(clock) is None:
            return
        wheels = [component.all_fills(clock) for component in self.components]
        fill = self._first_of_each(wheels) or {}
        while True:
            yield dict(fill)
            for at, wheel in enumerate(wheels):
                if change := next(wheel, None):
                    fill |= change
                    break
                wheels[at] = self.components[at].all_fills(clock)
                fill |= next(wheels[at])
            else:
                return

    def partial_counts(self, clock: Clock) -> list[Iterator[int]]:
        from filippine.solver.tuned.counts import partial_counts

        assert self._reduced is not None
        return partial_counts(self._reduced, clock)

    def failure_counts(self) -> Mapping[SlotId, int]:
        return {
            slot: count for component in self.components for slot, count in component.failure_counts().items()
        }

    def _search_of(self, component: Model) -> ComponentSearch:
        earlier = self._earlier.get(tuple(component.slots))
        return earlier if earlier and earlier.model == component else ComponentSearch(component)

    def _first_of_each(self, searches: list[Iterator[Fill]]) -> Fill | None:
        if self._reduced is None:
            return None
        fill: Fill = {}
        for search in searches:
            if (found := next(search, None)) is None:
                return None
            fill |= found
        return fill


def _components_to_search(model: Model) -> list[Model]:
    """The independent components, smallest first. Those without links never backtrack, so they go as one."""
    if not model.letters:
        return [model] if model.slots else []
    linked = [
        component
        for component in independent_components(model)
        if any(slot.links for slot in component.slots.values())
    ]
    taken = {key for component in linked for key in component.slots}
    rest = {key: slot for key, slot in model.slots.items() if key not in taken}
    return ([submodel(model, rest)] if rest else []) + sorted(
        linked, key=lambda component: len(component.slots)
    )
