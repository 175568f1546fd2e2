"""Choose the words of a double acrostic.

HiGHS solves the linear relaxation, the word that it uses most is chosen, and so on until few rows are open.
`refit` fills those exactly, and then trades poor words for better ones. This is tried with the good words
first, and then with more. If it all fails, the integer program over the whole pool finds a choice or proves
that there is none. An edit first looks for the fewest rows that it must refit.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filippine.compose.acrostic.pool import Grade, Pool, Words
from filippine.compose.acrostic.program import Program
from filippine.compose.acrostic.refit import Refitter
from filippine.compose.rng import StableRandom
from filippine.solver.clock import Clock


class _Stage(NamedTuple):
    worst: Grade
    size: int
    """A dive takes so many of the cheapest words."""
    dives: int
    only_clued: bool = False


_STAGES = (
    _Stage(Grade.UNFAMILIAR, 10_000, 4),
    _Stage(Grade.DOUBTFUL, 25_000, 3),
    _Stage(Grade.LOOKALIKE, 100_000, 6),
)
_CLUED_REFIT = _Stage(Grade.UNFAMILIAR, 10_000, 0, only_clued=True)
_WORDS_FOR_A_REFIT = 35_000
"""Twice the words give four rows sixteen times the ways, so a refit looks further than a dive."""
_ROWS_LEFT_BY_A_DIVE = 3
_SETBACKS_IN_A_DIVE = 20
_NOISE_PER_DIVE = 0.5
"""Each dive strays further from the costs, so as not to end where the last one did."""
_REFITS_COMPARED = 10
_ROWS_TRADED_AT_ONCE = 4
_WORK_TO_IMPROVE_A_ROW = 700_000


class Search:
    def __init__(self, pool: Pool, rng: StableRandom, clock: Clock) -> None:
        self._pool, self._rng, self._clock = pool, rng, clock

    def choose(self, *, exhaustive: bool = True) -> list[int] | None:
        """If it is exhaustive, None proves that the pool has no choice."""
        pool = self._pool
        if not len(pool.costs):
            return None if pool.target.any() or pool.earlier else []
        for stage in self._stages():
            words, refitter = self._shortlist(stage)
            if pool.old and (choice := self._nearest(pool.old, refitter)):
                return choice
            for start in self._dives(words, stage):
                if choice := self._nearest(start, refitter):
                    return self._improved(choice, refitter)
        choice = self._any_choice() if exhaustive else None
        return choice and self._improved(choice, refitter)

    def refits(self) -> Iterator[list[int]]:
        """Choices that keep most of the old words, those that keep more first."""
        for stage in self._stages():
            _, refitter = self._shortlist(stage)
            is_found = False
            for size in refitter.sizes(self._pool.old):
                choices = sorted(refitter.giving_up(self._pool.old, size), key=self._pool.cost)
                is_found = is_found or bool(choices)
                yield from choices
            if is_found:
                return
        if choice := self.choose():
            yield choice

    def _stages(self) -> Sequence[_Stage]:
        """An edit would sooner refit one more row than leave a row without a clue."""
        return (_CLUED_REFIT, *_STAGES) if self._pool.old and not self._pool.are_clued.all() else _STAGES

    def _shortlist(self, stage: _Stage) -> tuple[Words, Refitter]:
        cheapest = np.argsort(self._pool.costs, kind="stable")
        words = cheapest[self._pool.grades[cheapest] <= stage.worst]
        words = words[self._pool.are_clued[words]] if stage.only_clued else words
        for_refits = words[: max(stage.size, _WORDS_FOR_A_REFIT)]
        return words[: stage.size], Refitter(self._pool, for_refits, stage.worst, self._rng, self._clock)

    def _nearest(self, kept: Sequence[int], refitter: Refitter) -> list[int] | None:
        """A complete choice that gives up as few of these words as can be."""
        for size in refitter.sizes(kept):
            if choices := list(islice(refitter.giving_up(kept, size), _REFITS_COMPARED)):
                return min(choices, key=self._pool.cost)
        return None

    def _dives(self, words: Words, stage: _Stage) -> Iterator[list[int]]:
        if not (stage.dives and len(words)):
            return
        program = Program(self._pool, words, self._clock)
        for earlier_dives in range(stage.dives):
            noise = _NOISE_PER_DIVE * earlier_dives * np.array([self._rng.random() for _ in words])
            if (start := self._dive(program, words, stage.worst, noise)) is None:
                return
            yield start

    def _dive(
        self, program: Program, words: Words, worst: Grade, noise: NDArray[np.float64]
    ) -> list[int] | None:
        """Words for all but a few rows. None if not even the relaxation has a solution."""
        pool, tallies = self._pool, self._pool.tallies[words]
        chosen: list[int] = []
        rejected: list[int] = []
        setbacks = 0
        while setbacks < _SETBACKS_IN_A_DIVE:
            left = pool.left_by(chosen)
            allowed = (
                (pool.grades[words] <= worst) & (tallies <= left).all(axis=1) & ~np.isin(words, rejected)
            )
            shares = program.relaxed(pool.costs[words] + noise, allowed, chosen)
            if shares is None:
                if not chosen:
                    return chosen if rejected else None
                rejected.append(chosen.pop())
                setbacks += 1
            elif len(pool.open_rows(left)) <= _ROWS_LEFT_BY_A_DIVE:
                break
            else:
                used = words[np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)]].tolist()
                if not pool.vet(used):
                    word = next(word for word in used if word not in chosen)
                    (rejected if pool.clashes(word, chosen) else chosen).append(word)
        return chosen

    def _improved(self, choice: list[int], refitter: Refitter) -> list[int]:
        """Again and again, a poor word and a few others make way for cheaper ones, if there are any."""
        pool, rng = self._pool, self._rng
        stop = refitter.work + _WORK_TO_IMPROVE_A_ROW * len(choice)
        while refitter.work < stop:
            worst_first = sorted(choice, key=lambda word: -pool.costs[word])
            poor = worst_first.pop(int(len(choice) * rng.random() * rng.random() * rng.random()))
            others = rng.shuffled(worst_first)
            traded, kept = [poor, *others[: _ROWS_TRADED_AT_ONCE - 1]], others[_ROWS_TRADED_AT_ONCE - 1 :]
            choice = next(refitter.completions(kept, below=pool.cost(traded) - 0.01), choice)
            if not kept:
                break
        return choice

    def _any_choice(self) -> list[int] | None:
        pool = self._pool
        program = Program(pool, np.arange(len(pool.costs)), self._clock)
        while choice := program.whole_words(pool.grades < Grade.BARRED):
            pool.vet(choice)
            if (pool.grades[choice] < Grade.BARRED).all():
                return choice
        return None
