"""Count the fills, or as many of them as time allows."""

from contextlib import suppress
from math import prod

from filippine.solver.clock import Clock
from filippine.solver.engine import Decision, Engine
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Count


def count_fills(engine: Engine | None, decision: Decision, clock: Clock) -> Count:
    if engine is None or decision.verdict != "multiple":
        return Count(0 if decision.fill is None else 1, exact=decision.verdict != "undecided")
    sums: list[int] = []
    exact = False
    with suppress(OutOfTimeError):
        for counts in engine.partial_counts(clock):
            sums.append(0)
            for count in counts:
                sums[-1] += count
        exact = True
    # Each factor is known to be at least 1, and their product at least 2.
    return Count(max(prod(max(total, 1) for total in sums), 2), exact)
