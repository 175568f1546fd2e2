"""Lay chosen words out as a grid, number its cells, and give letters away until the solver finds one fill."""

from collections.abc import Collection, Sequence

from filippine.compose.choice import Placed
from filippine.compose.dice import Dice
from filippine.lexicon.vocabulary import Vocabulary
from filippine.solver.clock import Clock
from filippine.solver.givens import letters_to_give
from filippine.solver.model import model_of
from filippine.solver.tuned.engine import Solver
from filippine_models.puzzle import Cell, Place, Puzzle, Row
from filippine_models.rules import Rules

Numbering = list[list[Place]]
"""The places of each number."""


class Draft:
    def __init__(
        self,
        words: Sequence[Placed],
        rules: Rules,
        title: str | None,
        show_secret: bool,
        vocabulary: Vocabulary,
    ) -> None:
        self._words = words
        self._rules = rules
        self._title = title
        self._vocabulary = vocabulary
        self._shown = {(r, word.position) for r, word in enumerate(words) if show_secret}

    def puzzle(self, numbering: Numbering, given: Collection[Place] = ()) -> Puzzle:
        number_at = {place: number for number, places in enumerate(sorted(numbering), 1) for place in places}
        shown = self._shown.union(given)
        column = max(word.position for word in self._words)
        rows = []
        for r, (entry, position) in enumerate(self._words):
            cells = tuple(
                Cell(letter if (r, c) in shown else None, number_at.get((r, c)), c == position)
                for c, letter in enumerate(entry.cells)
            )
            rows.append(
                Row(cells, column - position, self._vocabulary.speller.spell(entry.word)[1], entry.clue)
            )
        answers = tuple(word.entry.word for word in self._words)
        return Puzzle(tuple(rows), self._rules, title=self._title, answers=answers)

    def numbered(self, count: int | None, dice: Dice) -> Numbering:
        """Number the commonest letters, each in all its cells; all that occur twice if `count` is None.

        Past that, a common letter gets several numbers. There are fewer than `count` only if cells run out.
        """
        places: dict[str, list[Place]] = {}
        for r, word in enumerate(self._words):
            for c, letter in enumerate(word.entry.cells):
                if (r, c) not in self._shown:
                    places.setdefault(letter, []).append((r, c))
        groups = [group for group in dice.shuffled(places.values()) if len(group) > 1]
        while True:
            groups.sort(key=len, reverse=True)
            may_split = groups and len(groups[0]) >= 4 and not self._rules.distinct_numbers
            if count is None or len(groups) >= count or not may_split:
                return groups[:count]
            groups[:1] = groups[0][0::2], groups[0][1::2]

    def is_unique(self, numbering: Numbering, clock: Clock) -> bool:
        return self._solver(self.puzzle(numbering), clock).decide().verdict == "unique"

    def made_unique(self, numbering: Numbering, clock: Clock) -> Puzzle:
        found = (self._vocabulary.find(word.entry.cells) for word in self._words)
        meant = {row: word for row, word in enumerate(found) if word is not None}
        while True:
            puzzle = self.puzzle(numbering)
            solver = self._solver(puzzle, clock)
            given = letters_to_give(puzzle, self._vocabulary, solver, meant, spare_numbered=True)
            # A cell shows a letter or a number, not both. Taking its number away calls for a new proof.
            kept = [[place for place in places if place not in given] for places in numbering]
            if kept == numbering:
                return self.puzzle(numbering, given)
            numbering = [places for places in kept if len(places) > 1]

    def _solver(self, puzzle: Puzzle, clock: Clock) -> Solver:
        return Solver(model_of(puzzle, self._vocabulary, None, clock), clock)
