"""Fill a few rows with exactly the letters that are left, by meeting in the middle.

Each letter stands for a random number, and a word for the sum of its letters. The sums of all ways to fill
half of the rows are then looked up among what the other half leaves. For four rows that takes well under a
millisecond, where an integer program takes a thousand times as long.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb, inf, prod

import numpy as np
from numpy.typing import NDArray

from filippine.compose.acrostic.pool import Grade, Pool, Tally, Words
from filippine.compose.rng import StableRandom
from filippine.solver.clock import Clock

MOST_ROWS = 6
_MOST_WAYS_FOR_A_HALF = 60_000
_MOST_MATCHES = 2000
# Work is counted in sums, of which a core does some 20 million a second.
_WORK_TO_SET_UP = 3000
_WORK_FOR_A_SIZE = 40_000_000
_MOST_GROUPS = 20_000


class Refitter:
    def __init__(self, pool: Pool, words: Words, worst: Grade, rng: StableRandom, clock: Clock) -> None:
        """It draws on these `words`, as far as they prove to be no worse than `worst`."""
        self._pool, self._worst, self._rng, self._clock = pool, worst, rng, clock
        self._values = np.array([rng.below(1 << 48) for _ in pool.target], np.int64)
        self._offers = {}
        for initial in range(len(pool.letters), len(pool.target)):
            starting = words[pool.tallies[words, initial] > 0]
            tallies = pool.tallies[starting]
            self._offers[initial] = starting, np.ascontiguousarray(tallies.T), tallies @ self._values
        self.work = 0

    def sizes(self, kept: Sequence[int]) -> range:
        """How many of these words can be given up at once, beside the rows that have none."""
        open_rows = len(self._pool.open_rows(self._pool.left_by(kept)))
        return range(min(len(kept), MOST_ROWS - open_rows) + 1)

    def giving_up(self, kept: Sequence[int], size: int) -> Iterator[list[int]]:
        """Complete choices in which `size` of the kept words make way, as far as some work finds them."""
        pool, stop = self._pool, self.work + _WORK_FOR_A_SIZE
        groups = self._groups(kept, size)
        lefts = pool.left_by(kept) + pool.tallies[groups].sum(axis=1, dtype=np.int16)
        for group in groups[(lefts >= 0).all(axis=1)].tolist():
            yield from self.completions([word for word in kept if word not in group])
            if self.work > stop:
                return

    def completions(self, kept: Sequence[int], below: float = inf) -> Iterator[list[int]]:
        """Complete choices with these words, cheap ones first. The new words cost less than `below`."""
        self._clock.check()
        pool, left = self._pool, self._pool.left_by(kept)
        matches = self._matches(left, below)
        costs = pool.costs[matches].sum(axis=1)
        for words in matches[np.argsort(costs, kind="stable")[: np.count_nonzero(costs < below)]].tolist():
            choice = [*kept, *words]
            is_good = self._go_well(words, kept) and pool.cost(words) < below
            # Other letters can have the same sum.
            if is_good and not pool.left_by(choice).any() and set(choice) not in pool.earlier:
                yield choice

    def _go_well(self, words: list[int], kept: Sequence[int]) -> bool:
        pool = self._pool
        for word in words:
            pool.vet([word])
            if pool.grades[word] > self._worst:
                return False
        return not any(pool.clashes(word, [*words[:at], *kept]) for at, word in enumerate(words))

    def _groups(self, kept: Sequence[int], size: int) -> Words:
        """In a random order: all groups of a size, or some if there are too many."""
        if comb(len(kept), size) <= _MOST_GROUPS:
            groups = self._rng.shuffled(combinations(kept, size))
        else:
            drawn = ({kept[self._rng.below(len(kept))] for _ in range(size)} for _ in range(_MOST_GROUPS))
            groups = [tuple(sorted(group)) for group in drawn if len(group) == size]
        return np.array(groups, np.intp).reshape(len(groups), size)

    def _matches(self, left: Tally, below: float) -> Words:
        """A line for each way to fill the open rows whose sum is right."""
        self.work += _WORK_TO_SET_UP
        rows = []
        for initial in self._pool.open_rows(left):
            words, tallies, sums = self._offers[initial]
            fitting = np.flatnonzero((tallies <= left[:, None]).all(axis=0))
            fitting = fitting[self._pool.grades[words[fitting]] <= self._worst]
            if not len(fitting):
                return np.zeros((0, 0), np.intp)
            rows.append((words[fitting], sums[fitting]))
        costs = [self._pool.costs[words] for words, _ in rows]
        to_spend = below - sum(each.min() for each in costs)
        affordable = [each - each.min() < to_spend for each in costs]
        rows = [(words[cheap], sums[cheap]) for (words, sums), cheap in zip(rows, affordable, strict=True)]
        rows.sort(key=lambda row: len(row[0]))
        first, second = _Half(rows[0::2]), _Half(rows[1::2])
        self.work += len(first.sums) + len(second.sums)

        wanted = left @ self._values - first.sums
        shared = _shared(wanted, second.sums)
        if not len(shared):
            return np.zeros((0, 0), np.intp)
        ones, others = (
            np.flatnonzero(np.isin(sums, shared))[:_MOST_MATCHES] for sums in (wanted, second.sums)
        )
        one, other = (at[:_MOST_MATCHES] for at in np.nonzero(wanted[ones, None] == second.sums[others]))
        return np.hstack([first.words(ones[one]), second.words(others[other])])


def _shared(first: NDArray[np.int64], second: NDArray[np.int64]) -> NDArray[np.int64]:
    """The numbers that both have. One sort, with the side in the last bit, is quicker than `intersect1d`."""
    both = np.sort(np.concatenate([first * 2, second * 2 + 1]))
    return np.asarray(both[1:][(both[1:] ^ both[:-1]) == 1] // 2)


class _Half:
    """Every way to give some rows a word each. If there are too many, each offers only its first words."""

    def __init__(self, rows: list[tuple[Words, NDArray[np.int64]]]) -> None:
        sizes = [len(words) for words, _ in rows]
        while prod(sizes) > _MOST_WAYS_FOR_A_HALF:
            sizes[sizes.index(max(sizes))] = max(sizes) * 3 // 4
        self._words = [words[:size] for (words, _), size in zip(rows, sizes, strict=True)]
        self.sums = np.zeros(1, np.int64)
        for (_, sums), size in zip(rows, sizes, strict=True):
            self.sums = np.add.outer(self.sums, sums[:size]).ravel()

    def words(self, ways: Words) -> Words:
        found = np.zeros((len(ways), len(self._words)), np.intp)
        for row, words in reversed(list(enumerate(self._words))):
            ways, at = np.divmod(ways, len(words))
            found[:, row] = words[at]
        return found
