"""Run each call in a thread of its own, and cancel it when the page stops waiting for it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import Any, TypeVar

from filippine import OutOfTimeError
from filippine.messages import message

Result = TypeVar("Result")

_GRACE_SECONDS = 1
_PRIORITY_SECONDS = 0.3
# Urgent calls come in runs, as an edit and then its row's new words do. A search must not start in between.
_LULL_SECONDS = 0.02
_POLL_SECONDS = 0.005


class Jobs:
    def __init__(self) -> None:
        self._running: set[Event] = set()
        self._urgent_until: dict[Event, float] = {}
        self._lull_until = 0.0
        self._closing = asyncio.Event()

    async def run(
        self, work: Callable[[Event], Result], given_up: Awaitable[object], *, is_urgent: bool
    ) -> Result:
        """`work` takes the event that cancels it. `given_up` ends when nobody wants the answer any more."""
        cancel = Event() if is_urgent else _YieldingEvent(self._has_urgent_work)
        if is_urgent:
            self._urgent_until[cancel] = time.monotonic() + _PRIORITY_SECONDS
        self._running.add(cancel)
        answer = asyncio.wrap_future(_started(lambda: work(cancel)))
        endings: list[asyncio.Future[Any]] = [
            answer,
            asyncio.ensure_future(given_up),
            asyncio.ensure_future(self._closed()),
        ]
        try:
            done, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            if answer not in done:
                raise OutOfTimeError(message("studio.cancelled"))
            return answer.result()
        finally:
            cancel.set()
            self._running.discard(cancel)
            if is_urgent:
                self._lull_until = time.monotonic() + _LULL_SECONDS
                del self._urgent_until[cancel]
            for ending in endings:
                ending.cancel()

    def cancel_all(self) -> None:
        self._closing.set()
        for cancel in self._running:
            cancel.set()

    def _has_urgent_work(self) -> bool:
        return time.monotonic() < max([*self._urgent_until.copy().values(), self._lull_until])

    async def _closed(self) -> None:
        await self._closing.wait()
        await asyncio.sleep(_GRACE_SECONDS)


class _YieldingEvent(Event):
    """Threads share one interpreter. A search asks often whether it is cancelled, so there it can pause."""

    def __init__(self, must_wait: Callable[[], bool]) -> None:
        super().__init__()
        self._must_wait = must_wait

    def is_set(self) -> bool:
        while self._must_wait() and not self.wait(_POLL_SECONDS):
            continue
        return super().is_set()


def _started(work: Callable[[], Result]) -> Future[Result]:
    """The threads of a pool would keep the program from ending until their work had."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
