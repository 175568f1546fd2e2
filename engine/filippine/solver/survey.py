"""Among several fills: which words can really stand in each row, and which letters cannot vary."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple, Self

from filippine.bitsets import without
from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.engine import Decision, Engine
from filippine.solver.model import Fill, RowIndex, SlotId

FEW_WORDS = 25
"""Unless a number is asked for, a row's words are all wanted only if they are this few."""
# Each further word can take a search. Unasked, only a small puzzle gets more than about 0.1 s of those.
_WORK_UNASKED = 8000
_SMALL_PUZZLE_WORDS = 500


class Seen(NamedTuple):
    words: WordSet
    """Each stands in some fill."""
    are_all: bool


class Survey:
    """Knowledge that only grows, so that it stays true when the clock cuts a question short."""

    def __init__(self, engine: Engine, fills: Sequence[Fill]) -> None:
        self._engine = engine
        self._fills = fills
        self._is_widened = False
        self._possible: dict[SlotId, WordSet] = {}
        self._seen: dict[SlotId, WordSet] = {}
        for part in engine.parts:
            self._possible.update(part.possible)
            for slot, words in part.possible.items():
                shown = sum({1 << fill[slot] for fill in fills})
                self._seen[slot] = words if part.all_possible_words_occur else shown

    @classmethod
    def of(cls, engine: Engine, decision: Decision) -> Self:
        survey = cls(engine, [fill for fill in (decision.fill, decision.other_fill) if fill])
        if decision.verdict == "unique":
            survey._possible.update({row: survey._seen[row] for row in engine.model.rows})
        return survey

    def seen(self, row: RowIndex) -> Seen:
        words = self._seen[row]
        return Seen(words, words == self._possible[row])

    def can_leave(self, row: RowIndex, words: WordSet, clock: Clock) -> bool:
        """Whether any fill gives the row a word other than these."""
        self._widen(clock)
        if without(self._seen[row], words):
            return True
        part, others = self._engine.part_of[row], without(self._possible[row], words)
        if others and (fill := next(part.fills_within({row: others}, clock), None)):
            self._note(part.variations(fill, clock))
            return True
        self._possible[row] &= words
        return False

    def find_words(self, row: RowIndex, wanted: int, clock: Clock) -> None:
        """Until so many are seen in the row, or all that there are."""
        self._widen(clock)
        while not (seen := self.seen(row)).are_all and seen.words.bit_count() < wanted:
            self.can_leave(row, seen.words, clock)

    def settle(self, clock: Clock) -> None:
        """Find out of every row whether it has one word or more."""
        for row in self._engine.model.rows:
            self.find_words(row, 2, clock)

    def find_alternatives(self, wanted: int | None, clock: Clock) -> None:
        """So many words for every row, or if no number is asked for, those that come cheaply."""
        open_rows = [row for row in self._engine.model.rows if not self.seen(row).are_all]
        unexamined = sum((self._possible[row] ^ self._seen[row]).bit_count() for row in open_rows)
        is_thorough = wanted is not None or unexamined <= _SMALL_PUZZLE_WORDS
        with clock.allowance(inf if is_thorough else _WORK_UNASKED):
            for row in open_rows:
                self.find_words(row, FEW_WORDS + 1 if wanted is None else wanted, clock)

    def _widen(self, clock: Clock) -> None:
        """Note the words that the known fills bring along without a search."""
        if self._is_widened:
            return
        for part in self._engine.parts:
            if not part.all_possible_words_occur:
                for fill in self._fills:
                    self._note(part.variations(fill, clock))
        self._is_widened = True

    def _note(self, words: Mapping[SlotId, WordSet]) -> None:
        for slot, more in words.items():
            self._seen[slot] |= more
