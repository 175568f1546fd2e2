"""Put the plain model behind the interface that the queries use: word numbers to letters, and back."""

from collections.abc import Iterator, Sequence

from filippine.bitsets import members
from filippine.lexicon.candidates import Candidates, WordId, WordSet
from filippine.messages import message
from filippine.solver import plain
from filippine.solver.clock import Clock
from filippine.solver.engine import Component, Decision, Engine
from filippine.solver.model import Fill, Limits, Model, SlotId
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
        found: list[Fill] = []
        try:
            for fill in plain.up_to_two_fills(self._puzzle(clock), clock):
                found.append(self._numbered(fill, clock))
        except OutOfTimeError:
            return Decision("undecided", *found)
        return Decision(("none", "unique", "multiple")[len(found)], *found)

    def fills(self, clock: Clock) -> Iterator[Fill]:
        return (self._numbered(fill, clock) for fill in plain.fills(self._puzzle(clock), clock))

    def fills_within(self, limits: Limits, clock: Clock) -> Iterator[Fill]:
        return self.on(self.model.narrowed(limits), clock).fills(clock)

    def _puzzle(self, clock: Clock) -> PlainPuzzle:
        if sum(words.bit_count() for words in self.possible.values()) > _MOST_CANDIDATES:
            raise OutOfTimeError(message("solver.too_large"))
        rows = {
            key: PlainRow(
                self._spellings.of(self.model.candidates[key], slot.words, clock),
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
