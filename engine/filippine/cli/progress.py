"""A progress bar on standard error, for work that turns out to take a while."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from filippine.prose import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY_SECONDS = 0.5


class Bar:
    """Shows nothing, and imports nothing, for quick work or away from a terminal."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._display: Progress | None = None
        self._activity = ""
        self._indexing: tuple[str, float] | None = None

    def report(self, name: str, done: float) -> None:
        with self._lock:
            self._indexing = (f"Reading {name}", done) if done < 1 else None
            self._draw()

    @contextmanager
    def during(self, activity: str) -> Iterator[None]:
        if not sys.stderr.isatty():
            yield
            return
        self._activity, self._indexing = activity, None
        timer = threading.Timer(_DELAY_SECONDS, self._appear)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            if self._display:
                self._display.stop()
                self._display = None

    def _appear(self) -> None:
        # Holding the lock pauses indexing, which would otherwise starve this import of the interpreter.
        with self._lock:
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

            self._display = Progress(
                TextColumn("{task.description}", markup=False),
                BarColumn(),
                TaskProgressColumn(),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._display.add_task("", total=1)
            self._display.add_task(printable(self._activity), total=None)
            self._draw()
            self._display.start()

    def _draw(self) -> None:
        if self._display:
            measured, unmeasured = self._display.task_ids
            description, done = self._indexing or ("", 0)
            self._display.update(
                measured, description=printable(description), completed=done, visible=bool(description)
            )
            self._display.update(unmeasured, visible=not description)


bar = Bar()
