"""Draft the grid of a secret in marked cells: in a column, at chosen places or along a diagonal."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from filippine.compose.context import MakingContext
from filippine.compose.grid import layout
from filippine.compose.phrase import Phrase
from filippine.compose.placement import At, Placement, placements, reading_order
from filippine.compose.requirements import Cells, Need, PlacedWord, Requirements
from filippine.compose.secrets import a_few_secrets
from filippine.compose.words.coverage import Coverage, why_not_covered
from filippine.compose.words.sampler import SPARE_WORDS
from filippine.messages import Message, message
from filippine_models.puzzle import Puzzle

_TRIES_FOR_A_NEW_VERSION = 3


class MarkedGrid:
    def __init__(self, at: At, context: MakingContext, earlier: Collection[tuple[Cells, ...]]) -> None:
        """`earlier` has the words of each other version."""
        self._at = at
        self._context = context
        self._earlier = earlier
        self._columns = len(at) if isinstance(at, tuple) else 1
        self._best_try = context.requirements(())

    def draft(self, phrase: Phrase, pins: Mapping[int, str], frame: Puzzle) -> Puzzle | None:
        context, ways = self._context, self._placements(phrase.letters, pins)
        tries = [
            context.with_pins(context.requirements(way.needs, [phrase.word_cells]), pins) for way in ways
        ]
        self._best_try = tries[0]
        for way, requirements in zip(ways, tries, strict=True):
            if words := self._choose_words(requirements):
                if way.turn:
                    context.notes.append(message("compose.diagonal_turns", cell=way.turn))
                clued = context.clue_chooser.assign_clues(dict(enumerate(words)), requirements)
                return layout.laid_out(
                    list(clued.values()), self._framed(frame, phrase), lined_up=self._at != "diagonal"
                )
        return None

    def why_it_failed(self, *, may_print_missing: bool) -> Message:
        context = self._context
        cause = why_not_covered(
            self._best_try, context.index, context.clock, may_print_missing=may_print_missing
        )
        others = a_few_secrets(context) if self._at is None else ()
        return message("compose.with_other_secrets", cause=cause, secrets=others) if others else cause

    def missing_letters(self, letters: Cells, pins: Mapping[int, str]) -> list[int]:
        """The indexes of those to print, so that there are words for the others."""
        if self._at != "diagonal" and self._columns == 1:
            return self._rows_without_a_word(self._placements(letters, {})[0], pins)
        # Printing a letter moves those after it to other places, so they go one at a time.
        left = list(range(len(letters)))
        while (
            left and (at := self._letter_at_fault(tuple(letters[index] for index in left), pins)) is not None
        ):
            del left[at]
        return [index for index in range(len(letters)) if index not in left]

    def _placements(self, letters: Cells, pins: Mapping[int, str]) -> list[Placement]:
        """Those that suit the pins. If none does, the best, against which a pin can be shown to be wrong."""
        context = self._context
        longest = max((length for length in context.index.lengths if length in context.lengths), default=0)
        ways = placements(letters, self._at, min(longest, context.width or longest))

        def suits_the_pins(way: Placement) -> bool:
            return all(self._fits(pins[row], need) for row, need in enumerate(way.needs, 1) if row in pins)

        return list(filter(suits_the_pins, ways)) or ways[:1]

    def _framed(self, frame: Puzzle, phrase: Phrase) -> Puzzle:
        """Typed indents tell an edit that the words may not slide."""
        if self._columns > 1:
            frame = replace(frame, read="columns", phrase=phrase.pattern or "." * len(phrase.letters))
        return replace(frame, keeps_indents=self._at is not None)

    def _rows_without_a_word(self, way: Placement, pins: Mapping[int, str]) -> list[int]:
        """The pins count only the rows that have one."""
        covered = self._context.word_chooser(self._context.requirements(way.needs)).choose()
        missing: list[int] = []
        for row, need in enumerate(way.needs):
            if row not in covered and not self._fits(pins.get(row - len(missing) + 1, ""), need):
                missing.append(row)
        return missing

    def _letter_at_fault(self, letters: Cells, pins: Mapping[int, str]) -> int | None:
        """Of the rows without a word: a letter that no word has in its place, or else the last of them."""
        ways = self._placements(letters, pins)
        if not all(self._rows_without_a_word(way, pins) for way in ways):
            return None
        indexes, suspects = reading_order(len(letters), self._columns), {}
        for row in self._rows_without_a_word(ways[0], pins):
            for index, position in zip(indexes[row], ways[0].needs[row].at or (), strict=True):
                suspects[index] = Need((letters[index],), (position,))
        hopeless = (
            index
            for index in sorted(suspects)
            if self._rows_without_a_word(Placement((suspects[index],)), {})
        )
        return next(hopeless, max(suspects))

    def _fits(self, word: str, need: Need) -> bool:
        return need.admits(self._context.index.speller.cells(word))

    def _choose_words(self, requirements: Requirements) -> list[PlacedWord] | None:
        context = self._context
        use_counts = Counter(cells for version in self._earlier for cells in version)
        for _ in range(_TRIES_FOR_A_NEW_VERSION):
            words = list(context.word_chooser(requirements, use_counts=use_counts).choose().values())
            if len(words) < len(requirements.needs):
                return None
            if self._is_new(words):
                return words
        # The good choices are used up, so take any that is left.
        spare = SPARE_WORDS + len(self._earlier)
        coverage = Coverage(requirements, context.index, context.rng, context.clock, spare)
        return next(filter(self._is_new, coverage.choices()), None)

    def _is_new(self, words: list[PlacedWord]) -> bool:
        return tuple(word.entry.cells for word in words) not in self._earlier
