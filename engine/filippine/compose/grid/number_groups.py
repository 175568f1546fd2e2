"""The small steps by which cells get and lose their numbers.

A group is the cells that share a number. They hold one letter, and none of them is given. A row is tied if it
has a cell in a group that reaches another row. Numbers that spell a secret are left as they are.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import count

from filippine.compose.grid import layout
from filippine.compose.rng import StableRandom
from filippine_models.puzzle import Place, Puzzle

SMALLEST_GROUP = 2
LARGEST_GROUP = 4


def open_places(puzzle: Puzzle) -> dict[str, list[Place]]:
    """The places of each letter that a group may have."""
    if puzzle.read == "numbers":
        return {}  # every number would be a letter of the secret
    spelling = set(puzzle.spelling_numbers)
    has_its_number = layout.secret_letters(puzzle) if spelling and puzzle.rules.distinct_numbers else ()
    places: dict[str, list[Place]] = {}
    for r, (row, letters) in enumerate(zip(puzzle.rows, layout.letters_of(puzzle), strict=True)):
        for c, (cell, letter) in enumerate(zip(row.cells, letters, strict=True)):
            if cell.given is None and cell.number not in spelling and letter not in has_its_number:
                places.setdefault(letter, []).append((r, c))
    return places


class NumberGroups:
    """The groups of a puzzle, while they change. Each way to number a row says how many cells it numbered."""

    def __init__(self, puzzle: Puzzle, rng: StableRandom) -> None:
        self._puzzle = puzzle
        self._rng = rng
        self._letters = layout.letters_of(puzzle)
        self._groups = {number: list(places) for number, places in layout.ties_of(puzzle).items()}
        self._new_numbers = (number for number in count(1) if number not in puzzle.numbered)
        self._numbered = [sum(cell.number in self._groups for cell in row.cells) for row in puzzle.rows]
        self._free: defaultdict[str, list[Place]] = defaultdict(list)
        for letter, places in open_places(puzzle).items():
            self._free[letter] = [
                (r, c) for r, c in rng.shuffled(places) if puzzle.rows[r].cells[c].number is None
            ]

    def result(self) -> Puzzle:
        return layout.with_ties(self._puzzle, self._groups)

    def share(self, row: int) -> float:
        return self._numbered[row] / len(self._letters[row])

    def tie(self, row: int) -> int:
        """Make the row share a number with another, with the least change to the other rows."""
        return self.join(row) or self.start(row, SMALLEST_GROUP) or self.split_off(row)

    def start(self, row: int, size: int, among: Collection[int] | None = None) -> int:
        """A new group, with cells of the rows that have the fewest numbers."""
        rows = set(range(len(self._letters)) if among is None else among) - {row}
        for place in self._free_in([row]):
            partners = {r: (r, c) for r, c in self._free[self._letter(place)] if r in rows}
            if partners and not (self._puzzle.rules.distinct_numbers and self._groups_with(place)):
                others = [partners[r] for r in sorted(partners, key=self.share)[: size - 1]]
                return self._add([place, *others], self._new_group())
        return 0

    def join(self, row: int) -> int:
        for place in self._free_in([row]):
            if groups := self._groups_open_to(place):
                return self._add([place], min(groups, key=len))
        return 0

    def split_off(self, row: int) -> int:
        """A new pair, with a cell that its group can spare."""
        for place in [] if self._puzzle.rules.distinct_numbers else self._free_in([row]):
            for group in self._groups_with(place):
                if len(group) > SMALLEST_GROUP and group[-1][0] != row:
                    return self._add([place], self._new_group(group.pop()))
        return 0

    def join_all(self, rows: Iterable[int]) -> None:
        for place in self._free_in(rows):
            if groups := self._groups_with(place):
                self._add([place], min(groups, key=len))

    def find_partners(self, numbers: Iterable[int], rows: Collection[int]) -> None:
        for group in map(self._groups.__getitem__, numbers):
            partners = [place for place in self._free[self._letter(group[0])] if place[0] in rows]
            self._add(partners[:1], group)

    def dissolve(self, numbers: Iterable[int]) -> None:
        """Of these groups, each that has one cell gives it to another group, or leaves it unnumbered."""
        for number in numbers:
            if len(self._groups[number]) == 1:
                (place,) = self._groups.pop(number)
                self._free[self._letter(place)].append(place)
                self._numbered[place[0]] -= 1
                if groups := self._groups_open_to(place):
                    self._add([place], min(groups, key=len))

    def _letter(self, place: Place) -> str:
        return self._letters[place[0]][place[1]]

    def _free_in(self, rows: Iterable[int]) -> list[Place]:
        places = ((row, c) for row in rows for c in range(len(self._letters[row])))
        return self._rng.shuffled(place for place in places if place in self._free[self._letter(place)])

    def _groups_with(self, place: Place) -> list[list[Place]]:
        return [group for group in self._groups.values() if self._letter(group[0]) == self._letter(place)]

    def _groups_open_to(self, place: Place) -> list[list[Place]]:
        return [
            group
            for group in self._groups_with(place)
            if len(group) < LARGEST_GROUP and all(row != place[0] for row, _ in group)
        ]

    def _new_group(self, *places: Place) -> list[Place]:
        return self._groups.setdefault(next(self._new_numbers), list(places))

    def _add(self, places: list[Place], group: list[Place]) -> int:
        for place in places:
            self._free[self._letter(place)].remove(place)
            self._numbered[place[0]] += 1
            group.append(place)
        return len(places)
