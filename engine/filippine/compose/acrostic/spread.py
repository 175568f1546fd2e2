"""Give each cell a letter of the quotation, so that an answer's letters lie in different words of it.

One answer then gives no word away. Cells with the same letter swap until no swap helps.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, combinations

from filippine.compose.requirements import Cells
from filippine.compose.rng import StableRandom
from filippine.solver.clock import Clock
from filippine_models.puzzle import Place

_IN_ONE_WORD = 4
"""So many times worse than two letters of an answer that are side by side in the quotation."""
_ROUNDS = 8


def spread(
    quotation: Sequence[Cells],
    answers: Sequence[Cells],
    kept: Mapping[Place, int],
    rng: StableRandom,
    clock: Clock,
) -> dict[Place, int]:
    """For each cell, the position of its letter in the quotation, from 0. The `kept` cells have theirs."""
    taken = set(kept.values())
    free: defaultdict[str, list[int]] = defaultdict(list)
    for position, letter in rng.shuffled(enumerate(chain(*quotation))):
        if position not in taken:
            free[letter].append(position)

    crowding, positions = _Crowding(quotation), dict(kept)
    alike: defaultdict[str, list[Place]] = defaultdict(list)
    for r, cells in enumerate(answers):
        for c, letter in enumerate(cells):
            if (r, c) not in kept:
                positions[r, c] = free[letter].pop()
                alike[letter].append((r, c))
            crowding.add(r, positions[r, c])

    for _ in range(_ROUNDS):
        for places in alike.values():
            for first, second in combinations(places, 2):
                clock.check()
                if crowding.swap(first[0], positions[first], second[0], positions[second]):
                    positions[first], positions[second] = positions[second], positions[first]
    return positions


class _Crowding:
    """Which positions and words of the quotation each row has."""

    def __init__(self, quotation: Sequence[Cells]) -> None:
        self._word_at = [number for number, word in enumerate(quotation) for _ in word]
        self._row_at: dict[int, int] = {}
        self._in_word: Counter[tuple[int, int]] = Counter()

    def add(self, row: int, position: int) -> int:
        """Gives how much more crowded the row becomes."""
        more = self._crowding(row, position)
        self._row_at[position] = row
        self._in_word[row, self._word_at[position]] += 1
        return more

    def swap(self, row: int, position: int, other_row: int, other_position: int) -> bool:
        """Swaps unless that is worse. A swap that changes nothing may clear the way for one that helps."""
        before = self._remove(row, position) + self._remove(other_row, other_position)
        if self.add(row, other_position) + self.add(other_row, position) <= before:
            return True
        self._remove(row, other_position)
        self._remove(other_row, position)
        self.add(row, position)
        self.add(other_row, other_position)
        return False

    def _remove(self, row: int, position: int) -> int:
        del self._row_at[position]
        self._in_word[row, self._word_at[position]] -= 1
        return self._crowding(row, position)

    def _crowding(self, row: int, position: int) -> int:
        neighbours = [self._row_at.get(position - 1), self._row_at.get(position + 1)].count(row)
        return _IN_ONE_WORD * self._in_word[row, self._word_at[position]] + neighbours
