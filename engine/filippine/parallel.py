"""Run one function over many items on several cores, and give the results in order.

The caller's own process starts on the items at once. If the rest then looks worth it, worker processes take a
share. They only save time: what a worker fails at, for any reason, the caller does itself, so an error is
raised just as a plain loop would raise it.

A worker is a new Python that exchanges pickles over its standard streams. `multiprocessing` would either
fork, which is unsafe beside threads, or run the caller's script again, which needs a main guard. loky does
neither, but its workers outlive a caller that is killed, and it leaves the caller's core and warm lists idle.
"""

import gc
import os
import pickle
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import IO, TYPE_CHECKING, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from subprocess import Popen

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

SECONDS_WORTH_A_WORKER = 0.6
"""About twice the time that one takes to start."""
_MOST_WORKERS = 7
"""Each holds its own candidates, and a hard search can take 400 MB."""
_BATCH_SECONDS = 0.1
"""A worker gets so much work at a time, since the thread that feeds it must wait for the interpreter lock."""
_WORKER_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from filippine.parallel import serve; serve()"


def ordered_map(function: Callable[[Item], Outcome], items: Sequence[Item]) -> Generator[Outcome, None, None]:
    """As `map`, for a function and items that can be pickled. Closing the generator ends every worker."""
    board = _Board[Outcome](len(items))
    workers: list[_Worker[Outcome]] = []
    spare_cores = min(usable_cores() - 1, _MOST_WORKERS)
    pace = _Pace()
    try:
        for wanted in range(len(items)):
            while (position := board.claim_while_waiting_for(wanted)) is not None:
                started = time.perf_counter()
                try:
                    board.post(position, function(items[position]))
                except Exception as error:
                    board.post(position, _Failure(error))
                pace.record(time.perf_counter() - started)
                while len(workers) < min(spare_cores, pace.workers_worth_starting(board.unclaimed)):
                    workers.append(_Worker(board))
                    workers[-1].start((function, items))
            yield board.collect(wanted)
    finally:
        for worker in workers:
            worker.stop()


def usable_cores() -> int:
    if getattr(sys, "frozen", False) or not sys.executable:
        return 1  # there is no Python to start
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Failure(NamedTuple):
    """An error that waits for the outcomes before it."""

    error: Exception


class _Pace:
    """How long an item takes. The first also pays for imports and for loading lists, as each worker will."""

    def __init__(self) -> None:
        self._items = -1
        self._seconds = 0.0
        self._worth_a_worker = SECONDS_WORTH_A_WORKER

    def record(self, seconds: float) -> None:
        self._items += 1
        if self._items:
            self._seconds += seconds
        else:
            self._worth_a_worker = max(self._worth_a_worker, seconds)

    def workers_worth_starting(self, items_left: int) -> int:
        seconds_left = items_left * self._seconds / max(self._items, 1)
        return min(int(seconds_left / self._worth_a_worker), items_left - 1)


class _Board(Generic[Outcome]):
    """The positions of the items that nobody has taken yet, and the outcomes that wait for their turn."""

    def __init__(self, size: int) -> None:
        self._open = deque(range(size))
        self._outcomes: dict[int, Outcome | _Failure] = {}
        self._changed = threading.Condition()

    @property
    def unclaimed(self) -> int:
        return len(self._open)

    def claim(self, most: int) -> list[int]:
        """Fewer towards the end, so that all finish together."""
        with self._changed:
            count = min(most, -(-len(self._open) // (_MOST_WORKERS + 1)))
            return [self._open.popleft() for _ in range(count)]

    def claim_while_waiting_for(self, wanted: int) -> int | None:
        """An item to do meanwhile, or None once the wanted outcome is there."""
        with self._changed:
            while wanted not in self._outcomes and not self._open:
                self._changed.wait(_BATCH_SECONDS)  # on Windows, Ctrl-C does not end a wait
            return None if wanted in self._outcomes else self._open.popleft()

    def give_back(self, positions: Sequence[int]) -> None:
        with self._changed:
            self._open.extendleft(reversed(positions))
            self._changed.notify()

    def post(self, position: int, outcome: Outcome | _Failure) -> None:
        with self._changed:
            self._outcomes[position] = outcome
            self._changed.notify()

    def collect(self, position: int) -> Outcome:
        with self._changed:
            outcome = self._outcomes.pop(position)
        if isinstance(outcome, _Failure):
            raise outcome.error
        return outcome


class _Worker(Generic[Outcome]):
    """A process, and the thread that feeds it from the board."""

    def __init__(self, board: _Board[Outcome]) -> None:
        self._board = board
        self._process: Popen[bytes] | None = None
        self._feeder: threading.Thread | None = None

    def start(self, job: object) -> None:
        from subprocess import DEVNULL, PIPE, Popen  # a few items do without

        command = [sys.executable, "-c", _WORKER_PROGRAM, *map(str, sys.path)]
        with suppress(OSError):
            self._process = process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            streams = process.stdin, process.stdout
            self._feeder = threading.Thread(target=self._feed, args=(job, *streams), daemon=True)
            self._feeder.start()

    def stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:  # closes its pipes, and waits for it
                self._process.kill()
                if self._feeder and self._feeder.is_alive():
                    self._feeder.join()

    def _feed(self, job: object, requests: IO[bytes], replies: IO[bytes]) -> None:
        pending: deque[int] = deque()
        try:
            _send(requests, job)
            pickle.load(replies)  # it is ready, so no item will wait for it to start
            batch_size = 1
            while True:
                if len(pending) <= batch_size // 2 and (batch := self._board.claim(batch_size)):
                    pending += batch
                    _send(requests, batch)
                if not pending:
                    return
                outcome, seconds = pickle.load(replies)
                self._board.post(pending.popleft(), outcome)
                batch_size = min(2 * batch_size, 1 + int(_BATCH_SECONDS / max(seconds, 1e-3)))
        except Exception:  # whatever went wrong, the caller does the items itself
            self._board.give_back(pending)


def serve() -> None:
    """The life of a worker."""
    from queue import SimpleQueue

    # As in the command line's own process.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.set_int_max_str_digits(0)
    gc.set_threshold(50_000)

    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    batches: SimpleQueue[list[int]] = SimpleQueue()

    def listen() -> None:
        """The pipe closes when the caller ends in any way, even if it is killed."""
        try:
            while True:
                batches.put(pickle.load(requests))
        finally:
            os._exit(0)

    try:
        function, items = pickle.load(requests)
        threading.Thread(target=listen, daemon=True).start()
        _send(replies, "ready")
        while True:
            for position in batches.get():
                started = time.perf_counter()
                _send(replies, (function(items[position]), time.perf_counter() - started))
    finally:
        os._exit(1)  # an orderly exit would abort on the stream that `listen` holds


def _send(stream: IO[bytes], value: object) -> None:
    stream.write(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    stream.flush()
