"""Percentiles, and the interval for a share."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist, median

from filippine_models.benchmark import VerdictTimes

_Z = NormalDist().inv_cdf(0.975)


def verdict_times(seconds: Sequence[float]) -> VerdictTimes:
    """The 95th percentile is by nearest rank, so it is a time that occurred."""
    return VerdictTimes(median(seconds), sorted(seconds)[ceil(0.95 * len(seconds)) - 1])


def share_interval(proved: int, undecided: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval. The undecided count against the share at its low end, and for it at its high."""
    return _wilson_low(proved, total), 1 - _wilson_low(total - proved - undecided, total)


def _wilson_low(count: int, total: int) -> float:
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4)
    return (count + _Z**2 / 2 - spread) / (total + _Z**2) if count else 0.0
