"""The choice of words as a program for HiGHS: a variable a word, and an equation for each letter and initial.

No limit in seconds ever decides a result, so a slow machine gets the words that a fast one does.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import highspy
import numpy as np
from numpy.typing import NDArray

from filippine.compose.acrostic.pool import Pool, Words
from filippine.messages import message
from filippine.solver.clock import Clock
from filippine_models.errors import OutOfTimeError

Shares = NDArray[np.float64]
"""How much of each word is used, from 0 to 1."""

_STATUS = highspy.HighsModelStatus
_NOISE_IN_A_SHARE = 1e-6


class Program:
    def __init__(self, pool: Pool, words: Words, clock: Clock) -> None:
        self._pool, self._words, self._clock = pool, words, clock
        self._columns = np.arange(len(words), dtype=np.int32)
        self._highs = highs = highspy.Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("threads", 1)
        # With so few equations it gains nothing, and it cannot be interrupted.
        highs.setOptionValue("presolve", "off")
        highs.cbSimplexInterrupt.subscribe(self._interrupt_if_due)
        highs.cbMipInterrupt.subscribe(self._interrupt_if_due)

        target, nothing = pool.target.astype(float), np.zeros(0, np.int32)
        highs.addRows(len(target), target, target, 0, nothing, nothing, np.zeros(0))
        self._add_columns(pool.tallies[words], cost=0, most=1)

    def relaxed(
        self, costs: NDArray[np.float64], allowed: NDArray[np.bool_], chosen: Sequence[int]
    ) -> Shares | None:
        """The cheapest way if parts of words may be used. If there is none, whole words have none either."""
        least = np.isin(self._words, chosen)
        self._highs.changeColsCost(len(costs), self._columns, costs)
        self._highs.changeColsBounds(
            len(costs), self._columns, least.astype(float), (least | allowed).astype(float)
        )
        return self._solve()

    def whole_words(self, allowed: NDArray[np.bool_]) -> list[int] | None:
        """Any choice that repeats no earlier version, or None if it is proved that there is none."""
        highs, size = self._highs, len(self._words)
        highs.changeColsIntegrality(size, self._columns, np.ones(size, np.uint8))
        highs.setOptionValue("mip_max_improving_sols", 1)
        for version in self._pool.earlier:
            columns = self._columns[np.isin(self._words, list(version))]
            highs.addRow(-highspy.kHighsInf, len(version) - 1, len(columns), columns, np.ones(len(columns)))
        shares = self.relaxed(self._pool.costs[self._words], allowed, ())
        return None if shares is None else self._words[shares > 0.5].tolist()

    def misfit(self) -> NDArray[np.float64]:
        """For each letter, how many the nearest relaxed choice leaves over. Below 0, it lacks so many."""
        letters = len(self._pool.letters)
        one_each = np.eye(letters, len(self._pool.target), dtype=np.int16)
        self._add_columns(np.vstack([one_each, -one_each]), cost=1, most=highspy.kHighsInf)
        if (shares := self._solve()) is None:
            return np.zeros(letters)
        over, lacking = shares[len(self._words) :].reshape(2, letters)
        return np.asarray(over - lacking)

    def _add_columns(self, tallies: NDArray[np.int16], cost: float, most: float) -> None:
        columns, rows = np.nonzero(tallies)
        size = len(tallies)
        starts = np.searchsorted(columns, np.arange(size)).astype(np.int32)
        bounds = np.zeros(size), np.full(size, float(most))
        counts = tallies[columns, rows].astype(float)
        self._highs.addCols(
            size, np.full(size, float(cost)), *bounds, len(rows), starts, rows.astype(np.int32), counts
        )

    def _solve(self) -> Shares | None:
        if (seconds := self._clock.remaining()) is not None:
            self._highs.setOptionValue("time_limit", self._highs.getRunTime() + seconds)
        # HiGHS swallows a Ctrl-C that lands in one of its callbacks, so it runs where none can.
        with ThreadPoolExecutor(1) as thread:
            try:
                thread.submit(self._run).result()
            except KeyboardInterrupt:
                self._clock = Clock(0)
                raise
        self._clock.check()
        status = self._highs.getModelStatus()
        if status == _STATUS.kInfeasible:
            return None
        if status not in (_STATUS.kOptimal, _STATUS.kSolutionLimit):
            raise OutOfTimeError(message("acrostic.gave_up", status=self._highs.modelStatusToString(status)))
        shares = np.array(self._highs.getSolution().col_value)
        return np.where(shares > _NOISE_IN_A_SHARE, shares.round(6), 0)

    def _run(self) -> None:
        self._highs.run()
        highspy.Highs.resetThreadScheduler(False)  # on Windows, the thread would not end without this

    def _interrupt_if_due(self, event: highspy.HighsCallbackEvent) -> None:
        try:
            self._clock.check()
        except OutOfTimeError:
            event.interrupt()
