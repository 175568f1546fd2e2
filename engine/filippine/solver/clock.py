"""The limit on one question: its time, and perhaps a signal to stop sooner."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import Event

from filippine.messages import message
from filippine_models.errors import InputError, OutOfTimeError

_PRACTICALLY_FOREVER = 1e9


class Clock:
    def __init__(self, seconds: float | None, cancel: Event | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(message("solver.negative_time_limit", seconds=seconds))
        self._seconds = seconds
        self._cancel = cancel
        self._deadline = inf if seconds is None else time.monotonic() + seconds
        self._checks_left = inf
        self._paused_at: float | None = None

    def check(self, work: int = 1) -> None:
        """Work in bulk counts against an allowance as so many ordinary checks."""
        self._checks_left -= work
        if self._checks_left < 0:
            raise OutOfTimeError  # whoever set the allowance catches this, so no user reads it
        if time.monotonic() >= self._deadline:
            raise OutOfTimeError(message("solver.out_of_time", seconds=self._seconds))
        if self._cancel is not None and self._cancel.is_set():
            raise OutOfTimeError(message("solver.cancelled"))

    def remaining(self) -> float | None:
        self.check()
        left = self._deadline - time.monotonic()
        return max(left, 0) if left < _PRACTICALLY_FOREVER else None

    def pause(self) -> None:
        self._paused_at = time.monotonic()

    def resume(self) -> None:
        """The time since `pause` does not count."""
        if self._paused_at is not None:
            self._deadline += time.monotonic() - self._paused_at
            self._paused_at = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        """The time limit is for searching, not for reading lists or filling the cache."""
        self.pause()
        try:
            yield
        finally:
            self.resume()

    @contextmanager
    def allowance(self, checks: float) -> Iterator[None]:
        """Run out after so many checks too. Unlike seconds, these are the same on every machine."""
        self._checks_left = checks
        try:
            yield
        finally:
            self._checks_left = inf
