"""Choose the cells in which a number or a given letter would shut other words out, and keep the key."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from filippine.bitsets import without
from filippine.lexicon.candidates import Candidates, WordSet
from filippine.solver.model import RowIndex
from filippine.solver.report.rivals import Letters
from filippine_models.puzzle import Place, Puzzle


class Tie(NamedTuple):
    number: int
    partner: Place | None = None
    """For a new number, the other cell that gets it."""


class CellFix(NamedTuple):
    place: Place
    tie: Tie | None
    """None if only the letter would do."""


class FixChooser:
    """Its fixes never clash, so any of them can be applied together."""

    def __init__(self, puzzle: Puzzle, key: Letters) -> None:
        self._puzzle = puzzle
        self._key = key
        self._secret = {*puzzle.secret, *puzzle.shaded}
        self._numbers: dict[str, list[int]] = defaultdict(list)
        for number, ((r, c), *_) in sorted(puzzle.numbered.items()):
            self._numbers[key[r][c]].append(number)
        self._blanks: dict[str, list[Place]] = defaultdict(list)
        for r, row in enumerate(puzzle.rows):
            for c, cell in enumerate(row.cells):
                if cell.number is None and cell.given is None:
                    self._blanks[key[r][c]].append((r, c))
        self._new_numbers: dict[str, int] = {}

    def against_rivals(
        self, r: RowIndex, own: Candidates, rivals: WordSet
    ) -> Iterator[tuple[CellFix, WordSet]]:
        """Fixes that together shut out all rivals, each with those that the earlier ones leave to it."""
        while rivals:
            shut_out = {
                (r, c): without(rivals, own.having(c, letter)) for c, letter in enumerate(self._key[r])
            }
            fix = self._best({place: words.bit_count() for place, words in shut_out.items() if words}, [r])
            yield fix, shut_out[fix.place]
            rivals ^= shut_out[fix.place]

    def against_change(self, change: Mapping[RowIndex, tuple[str, ...]]) -> CellFix:
        places = [(r, c) for r in change for c, letter in enumerate(change[r]) if letter != self._key[r][c]]
        return self._best(dict.fromkeys(places, 1), change)

    def _best(self, gains: Mapping[Place, int], changing: Collection[RowIndex]) -> CellFix:
        ties = {place: self._tie(place, changing) for place in gains}

        def rank(place: Place) -> tuple[bool, bool, int, bool, bool]:
            tie = ties[place]
            reveals_the_secret = tie is None and place in self._secret
            is_new = tie is not None and tie.partner is not None
            return reveals_the_secret, self._has_number(place), -gains[place], tie is None, is_new

        place = min(gains, key=rank)
        if (tie := ties[place]) and tie.partner:
            self._new_numbers[self._key[place[0]][place[1]]] = tie.number
        return CellFix(place, tie)

    def _tie(self, place: Place, changing: Collection[RowIndex]) -> Tie | None:
        """A number that would tie the cell to a row that stays as it is."""
        puzzle, letter = self._puzzle, self._key[place[0]][place[1]]
        if self._has_number(place):
            return None
        numbers = [n for n in self._numbers[letter] if any(r not in changing for r, _ in puzzle.numbered[n])]
        if numbers:
            return Tie(min(numbers, key=lambda number: len(puzzle.numbered[number])))
        # A first number would make it another kind of puzzle, and where numbers spell the secret, one more
        # would change that.
        if self._numbers[letter] or not puzzle.numbered or puzzle.read == "numbers":
            return None
        partner = next((other for other in self._blanks[letter] if other[0] not in changing), None)
        unused = max([*puzzle.numbered, *self._new_numbers.values()]) + 1
        return partner and Tie(self._new_numbers.get(letter, unused), partner)

    def _has_number(self, place: Place) -> bool:
        return self._puzzle.rows[place[0]].cells[place[1]].number is not None
