"""The interface of an engine. The queries know no more of either engine than this.

Any method that takes a clock raises OutOfTimeError when it runs out, except `Engine.decide`. An engine may be
asked from several threads at once.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.model import Fill, Limits, Model, SlotId
from filippine_models.result import Verdict


class Decision(NamedTuple):
    verdict: Verdict
    fill: Fill | None = None
    other_fill: Fill | None = None


class Component(ABC):
    """Some slots that can be filled independently of the others.

    The methods that are not abstract are short cuts. Their defaults claim nothing, which is always safe.
    """

    possible: Mapping[SlotId, WordSet]
    """No fill gives a slot any other word."""
    all_possible_words_occur = False
    """Whether each of those words is known to stand in some fill."""

    @abstractmethod
    def fills_within(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        """Each fill of these slots that keeps to the limits, once."""

    def words_left(self, limits: Limits, clock: Clock) -> Mapping[SlotId, WordSet]:
        """Without a search, and for limits that allow a fill: the words that those leave possible."""
        return {slot: words & limits.get(slot, words) for slot, words in self.possible.items()}

    def variations(self, fill: Fill, clock: Clock) -> Mapping[SlotId, WordSet]:
        """Without a search: for each slot, words that stand in this fill or in a similar one."""
        return {slot: 1 << fill[slot] for slot in self.possible}


class Engine(ABC):
    """The proofs about one model."""

    model: Model
    suspects: Collection[SlotId] = ()
    """If it is clear without a search that there is no fill: slots that likely have none by themselves."""

    @abstractmethod
    def on(self, model: Model, clock: Clock) -> "Engine":
        """The same engine on another model. It may reuse what was found about this one."""

    @property
    @abstractmethod
    def components(self) -> Sequence[Component]:
        """For a model with a fill: any fills of these combine to one of the whole."""

    @abstractmethod
    def decide(self, clock: Clock) -> Decision:
        """Out of time, the verdict is `undecided`."""

    @abstractmethod
    def fills(self, clock: Clock) -> Iterator[Fill]: ...

    def any_fill(self, clock: Clock) -> Fill | None:
        return next(self.fills(clock), None)

    def partial_counts(self, clock: Clock) -> list[Iterator[int]]:
        """For a model with a fill: sum each iterator, and multiply the sums to count the fills."""
        return [(1 for _ in self.fills(clock))]

    def failure_counts(self) -> Mapping[SlotId, int]:
        """How often each slot has made a search fail so far."""
        return {}

    def can_fill(self, model: Model, clock: Clock) -> bool:
        return self.on(model, clock).any_fill(clock) is not None

    @cached_property
    def component_of(self) -> Mapping[SlotId, Component]:
        return {slot: component for component in self.components for slot in component.possible}
