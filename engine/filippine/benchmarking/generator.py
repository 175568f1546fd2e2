"""Seeded puzzles from a list's own words, numbered as `make --numbered` does it, with no letter given."""

from bisect import bisect_right
from itertools import accumulate

from filippine.compose.grid.numbering import numbered_by_share
from filippine.compose.rng import StableRandom
from filippine.lexicon.merged_index import MergedIndex
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import Rules

ROWS = 15
USUAL_LENGTHS = range(5, 13)

_WORDS_FOR_FULL_WEIGHT = 100
"""A length with fewer words is drawn less often, or those few would be in every puzzle."""
_LEAST_USUAL_SHARE = 0.25
"""Below this the usual lengths do not stand for the list, as in Chinese."""


class PuzzleGenerator:
    """The index must have a word for each row."""

    def __init__(self, index: MergedIndex, rules: Rules, seed: int) -> None:
        self._index = index
        self._rules = rules
        self._seed = seed
        weights = _weights_of_lengths(index)
        self.lengths = list(weights)
        self._bounds = list(accumulate(weights.values()))

    def puzzle(self, number: int, percent: float) -> Puzzle:
        """Its answers depend only on the seed and its number, so that percentages are compared in pairs."""
        rng = seeded(self._seed, number)
        drawn: dict[tuple[int, int], None] = {}
        while len(drawn) < ROWS:
            length = self.lengths[bisect_right(self._bounds, rng.below(self._bounds[-1]))]
            drawn[length, rng.below(self._index.of_length(length).size)] = None
        rows = tuple(Row((Cell(),) * length) for length, _ in drawn)
        answers = tuple(self._index.word(length, word) for length, word in drawn)
        return numbered_by_share(Puzzle(rows, self._rules, answers=answers), percent, rng)


def seeded(seed: int, purpose: int | str) -> StableRandom:
    """No two pairs share a stream, as they would if the two were added."""
    return StableRandom(int.from_bytes(f"{seed} {purpose}".encode()))


def _weights_of_lengths(index: MergedIndex) -> dict[int, int]:
    """The usual lengths are equally likely, so that lists are compared on rows of the same kind."""
    sizes = {length: index.of_length(length).size for length in index.lengths}
    usual = {length: size for length, size in sizes.items() if length in USUAL_LENGTHS}
    if sum(usual.values()) < max(ROWS, _LEAST_USUAL_SHARE * sum(sizes.values())):
        return sizes
    return {length: min(size, _WORDS_FOR_FULL_WEIGHT) for length, size in usual.items()}
