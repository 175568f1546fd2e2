"""The search's time limit."""

import time

from filippine_models.errors import InputError, OutOfTimeError

_PRACTICALLY_FOREVER = 1e9


class Clock:
    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"the time limit must be 0 seconds or more, not {seconds}")
        self._seconds = seconds
        self._deadline = float("inf") if seconds is None else time.monotonic() + seconds

    def remaining(self) -> float | None:
        self.check()
        left = self._deadline - time.monotonic()
        return max(left, 0) if left < _PRACTICALLY_FOREVER else None

    def check(self) -> None:
        if time.monotonic() >= self._deadline:
            raise OutOfTimeError(f"the time limit of {self._seconds:g} s ran out")
