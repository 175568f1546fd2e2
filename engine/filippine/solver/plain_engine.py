"""The plain engine, behind the interface that the queries use.

`plain_join` finds each assignment of letters to the numbers, and `plain` the fills among the words that it
leaves. That checks every rule again, on the words as they are spelled.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from filippine.bitsets import members
from filippine.lexicon.candidates import Candidates, WordId, WordSet
from filippine.messages import message
from filippine.solver import plain, plain_join
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterId
from filippine.solver.engine import Component, Decision, Engine
from filippine.solver.model import Fill, Limits, Model, Number, Slot, SlotId
from filippine.solver.plain import PlainPuzzle, PlainRow, Word
from filippine_models.errors import OutOfTimeError

_MOST_CANDIDATES = 20_000_000
"""The library holds every row's words in lists, so more than this would take gigabytes."""


class _Spellings:
    """Each word is spelled once, for all the models of one puzzle."""

    def __init__(self) -> None:
        self._cells: dict[tuple[Candidates, WordId], Word] = {}
        self.numbers: dict[tuple[Candidates, Word], WordId] = {}

    def of(self, candidates: Candidates, words: WordSet, clock: Clock) -> list[Word]:
        spelled = []
        for word in members(words):
            clock.check()
            if (cells := self._cells.get((candidates, word))) is None:
                cells = candidates.cells(word)
                self.numbers[candidates, cells] = word
                self._cells[candidates, word] = cells
            spelled.append(cells)
        return spelled


class PlainEngine(Engine, Component):
    """It takes a model as it comes, in one component."""

    def __init__(self, model: Model, spellings: _Spellings | None = None) -> None:
        self.model = model
        self.possible = {key: slot.words for key, slot in model.slots.items()}
        self._spellings = spellings or _Spellings()

    def on(self, model: Model, clock: Clock) -> "PlainEngine":
        return PlainEngine(model, self._spellings if model.candidates is self.model.candidates else None)

    @property
    def components(self) -> Sequence[Component]:
        return [self]

    def decide(self, clock: Clock) -> Decision:
        """Stop at the second fill: that is all it takes to know that the first is not the only one."""
        found: list[Fill] = []
        try:
            for fill in islice(self.fills(clock), 2):
                found.append(fill)
        except OutOfTimeError:
            return Decision("undecided", *found)
        return Decision(("none", "unique", "multiple")[len(found)], *found)

    def fills(self, clock: Clock) -> Iterator[Fill]:
        if not all(self.possible.values()):
            return
        for assignment in plain_join.assignments(self.model, clock):
            for fill in plain.fills(self._puzzle(assignment, clock), clock):
                yield self._numbered(fill, clock)

    def fills_within(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        return self.on(self.model.narrowed(limits), clock).fills(clock)

    def _puzzle(self, assignment: Mapping[Number, LetterId], clock: Clock) -> PlainPuzzle:
        left = {key: _words_under(assignment, slot) for key, slot in self.model.slots.items()}
        if sum(words.bit_count() for words in left.values()) > _MOST_CANDIDATES:
            raise OutOfTimeError(message("solver.too_large"))
        rows = {
            key: PlainRow(
                self._spellings.of(self.model.candidates[key], left[key], clock),
                {link.number: link.cell for link in slot.links},
                may_repeat_a_word=slot.pool is None,
            )
            for key, slot in self.model.slots.items()
        }
        return PlainPuzzle(rows, self.model.distinct)

    def _numbered(self, fill: dict[SlotId, Word], clock: Clock) -> Fill:
        clock.check()
        return {
            slot: self._spellings.numbers[self.model.candidates[slot], fill[slot]] for slot in self.possible
        }


def _words_under(assignment: Mapping[Number, LetterId], slot: Slot) -> WordSet:
    words = slot.words
    for link in slot.links:
        if link.number in assignment:
            words &= link.words_with[assignment[link.number]]
    return words
