"""The searches of one presolved group, which share what they learn about it."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from math import inf

from filippine.lexicon.candidates import WordId, WordSet
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterSet
from filippine.solver.engine import Part
from filippine.solver.matching import Variable
from filippine.solver.model import Fill, Limits, Model, SlotId
from filippine.solver.tuned import backtracking
from filippine.solver.tuned.propagation import DeadEndError, Network, Propagator, letters_in
from filippine.solver.tuned.strategy import Descent, Experience, OutOfPatienceError

# A descent that keeps failing is stopped. A join then rules out what it can, and the next descent starts over
# with the blame that was gathered. Both get more room each time, so that neither can waste much of the time.
_FIRST_PATIENCE = 500
"""In narrowings that were undone. This many take about as long as a small join."""
_FIRST_LETTERINGS = 200_000
_MOST_LETTERINGS = 1_800_000
"""A join that keeps this many takes some 400 MB."""
_GROWTH = 3

Letters = Mapping[Variable, LetterSet]


class Search(Part):
    def __init__(self, model: Model) -> None:
        self.model = model
        self._network = Network(model)
        self.possible = {key: slot.words for key, slot in model.slots.items()}
        # Presolving leaves a group without numbers only words that stand in some fill.
        self.all_possible_words_occur = not self._network.numbers
        self._experience = Experience([0] * len(self._network.domains), model.ranked)
        self._found: dict[tuple[WordId, ...], Fill] = {}
        self._all_are_found = False
        self._largest_join = 0
        """Of those without limits."""

    def first_fills(self, clock: Clock) -> Iterator[Fill]:
        """Every fill once. Those that are taken are remembered, so this is for the first one or two."""
        all_are_found, remembered = self._all_are_found, dict(self._found)
        yield from remembered.values()
        if all_are_found:
            return
        for fill in self.fills_within({}, clock):
            if (words := tuple(fill.values())) not in remembered:
                self._found[words] = fill
                yield fill
        self._all_are_found = True

    def all_fills(self, clock: Clock) -> Iterator[Fill]:
        """Every fill once, in one pass that needs no memory of them. For a group with a fill."""
        return self._fills_of(Descent(self._propagated({}, clock), self._experience))

    def fills_within(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        seen = set()
        for fill in self._with_restarts(limits, clock):
            if (words := tuple(fill.values())) not in seen:
                seen.add(words)
                yield fill

    def letterings(self, clock: Clock) -> Iterator[Mapping[SlotId, WordSet]]:
        """For every lettering that has a fill, the words that it leaves each slot. There must be one."""
        propagator = self._propagated({}, clock)
        descent = Descent(propagator, self._experience, numbers_only=True)
        for _ in backtracking.solutions(descent.variables, descent):
            yield propagator.words()

    def words_left(self, limits: Limits, clock: Clock) -> Mapping[SlotId, WordSet]:
        return self._propagated(limits, clock).words()

    def variations(self, fill: Fill, clock: Clock) -> Mapping[SlotId, WordSet]:
        """Exactly the words that each slot takes in the fills with the same lettering as this one."""
        propagator = self._propagated({}, clock)
        network = propagator.network
        lettering = {}
        for number in network.numbers.values():
            slot, words_with = network.neighbours[number][0]
            word = 1 << fill[network.slot_of[slot]]
            letters = letters_in(network.domains[number])
            lettering[number] = 1 << next(letter for letter in letters if words_with[letter] & word)
        propagator.restrict(lettering)
        propagator.drop_hopeless_values()
        return propagator.words()

    def trouble(self) -> dict[SlotId, int]:
        return {slot: self._experience.blame[variable] for slot, variable in self._network.slots.items()}

    def _with_restarts(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        """Every fill at least once."""
        patience = _FIRST_PATIENCE if self._network.numbers else inf
        letterings = _FIRST_LETTERINGS
        with suppress(DeadEndError):
            propagator = self._propagated(limits, clock)
            while not (yield from self._attempt(propagator, {}, patience)):
                if lead := self._join(propagator, letterings, is_limited=bool(limits)):
                    yield from self._attempt(propagator, lead, patience)
                patience, letterings = patience * _GROWTH, min(letterings * _GROWTH, _MOST_LETTERINGS)

    def _attempt(self, propagator: Propagator, lead: Letters, patience: float) -> Generator[Fill, None, bool]:
        """Some fills that follow the lead, and at last whether those were all. The state stays as it was."""
        start = propagator.state.mark()
        try:
            propagator.restrict(lead)
            yield from self._fills_of(Descent(propagator, self._experience, patience=patience))
        except DeadEndError:
            return True
        except OutOfPatienceError:
            return False
        finally:
            propagator.state.undo(start)
        return True

    def _join(self, propagator: Propagator, most_letterings: int, *, is_limited: bool) -> Letters:
        """Narrow the state, and return a lead. What holds without limits is found first, and kept."""
        from filippine.solver.tuned.join import join

        if is_limited and self._largest_join < most_letterings:
            self._join(self._propagated({}, propagator.clock), most_letterings, is_limited=False)
            propagator.restrict(dict(enumerate(self._network.domains)))
            return {}
        findings = join(propagator, most_letterings)
        propagator.restrict(findings.possible)
        if not is_limited:
            self._network, self.possible = propagator.network.narrowed(propagator.state), propagator.words()
            self._largest_join = max(self._largest_join, most_letterings)
        return findings.likely

    def _propagated(self, limits: Limits, clock: Clock) -> Propagator:
        propagator = Propagator(self._network, clock)
        propagator.restrict({self._network.slots[slot]: words for slot, words in limits.items()})
        return propagator

    def _fills_of(self, descent: Descent) -> Iterator[Fill]:
        return map(self._fill, backtracking.solutions(descent.variables, descent))

    def _fill(self, solution: Mapping[Variable, WordId]) -> Fill:
        return {slot: solution[variable] for slot, variable in self._network.slots.items()}
