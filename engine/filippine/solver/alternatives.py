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
# Each further word can take a search. By default, only a small puzzle gets more than about 0.1 s of those.
_DEFAULT_WORK = 8000
_SMALL_PUZZLE_WORDS = 500


class FoundWords(NamedTuple):
    words: WordSet
    """Each stands in some fill."""
    are_all: bool


class AlternativeFinder:
    """Keeps the words that were found and those not yet ruled out. Both stay true when time runs out."""

    def __init__(self, engine: Engine, fills: Sequence[Fill]) -> None:
        self._engine = engine
        self._fills = fills
        self._has_variations = False
        self._possible: dict[SlotId, WordSet] = {}
        self._found: dict[SlotId, WordSet] = {}
        for component in engine.components:
            self._possible.update(component.possible)
            for slot, words in component.possible.items():
                shown = sum({1 << fill[slot] for fill in fills})
                self._found[slot] = words if component.all_possible_words_occur else shown

    @classmethod
    def of(cls, engine: Engine, decision: Decision) -> Self:
        finder = cls(engine, [fill for fill in (decision.fill, decision.other_fill) if fill])
        if decision.verdict == "unique":
            finder._possible.update({row: finder._found[row] for row in engine.model.rows})
        return finder

    def found(self, row: RowIndex) -> FoundWords:
        words = self._found[row]
        return FoundWords(words, words == self._possible[row])

    def has_other_word(self, row: RowIndex, words: WordSet, clock: Clock) -> bool:
        """Whether any fill gives the row a word other than these."""
        self._add_variations(clock)
        if without(self._found[row], words):
            return True
        component, others = self._engine.component_of[row], without(self._possible[row], words)
        if others and (fill := next(component.fills_within({row: others}, clock), None)):
            self._record(component.variations(fill, clock))
            return True
        self._possible[row] &= words
        return False

    def find_words(self, row: RowIndex, wanted: int, clock: Clock) -> None:
        """Search until `wanted` words of the row are found, or all that it has."""
        self._add_variations(clock)
        while not (seen := self.found(row)).are_all and seen.words.bit_count() < wanted:
            self.has_other_word(row, seen.words, clock)

    def settle(self, clock: Clock) -> None:
        """Find out of every row whether it has one word or more."""
        for row in self._engine.model.rows:
            self.find_words(row, 2, clock)

    def find_alternatives(self, wanted: int | None, clock: Clock) -> None:
        """Find `wanted` words for every row. Without a number, find those that take little work."""
        open_rows = [row for row in self._engine.model.rows if not self.found(row).are_all]
        unexamined = sum((self._possible[row] ^ self._found[row]).bit_count() for row in open_rows)
        is_thorough = wanted is not None or unexamined <= _SMALL_PUZZLE_WORDS
        with clock.allowance(inf if is_thorough else _DEFAULT_WORK):
            for row in open_rows:
                self.find_words(row, FEW_WORDS + 1 if wanted is None else wanted, clock)

    def _add_variations(self, clock: Clock) -> None:
        """Record the words that can be swapped into the known fills, which takes no search."""
        if self._has_variations:
            return
        for component in self._engine.components:
            if not component.all_possible_words_occur:
                for fill in self._fills:
                    self._record(component.variations(fill, clock))
        self._has_variations = True

    def _record(self, words: Mapping[SlotId, WordSet]) -> None:
        for slot, more in words.items():
            self._found[slot] |= more
