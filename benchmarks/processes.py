"""Time whole processes, and weigh them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.report import verify

# A child's peak memory starts from its parent's, so a small process stands between it and the benchmark.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
sys.exit(status)
"""
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024

FILIPPINE = [sys.executable, "-m", "filippine"]
SETTLING_SECONDS = 2.1
"""A list that changed more recently than this is checksummed on every load, which no settled list is."""


@contextmanager
def on_cores(count: int) -> Iterator[bool]:
    """Keep the processes that are started within to so many cores. Yields False where the system cannot."""
    if sys.platform == "linux" and len(cores := os.sched_getaffinity(0)) >= count:
        os.sched_setaffinity(0, sorted(cores)[:count])
        try:
            yield True
        finally:
            os.sched_setaffinity(0, cores)
    else:
        yield False


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


class Runner:
    def __init__(self, cache: Path, repeats: int) -> None:
        self._cache = cache
        self._repeats = repeats

    def measure(self, *command: str | Path, cold: bool = False, times: int | None = None) -> Cost:
        """The median of some runs. A cold run starts with an empty cache."""
        environment = {**os.environ, "FILIPPINE_CACHE": str(self._cache), "PYTHONUTF8": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        costs = []
        for _ in range(times or self._repeats):
            if cold:
                shutil.rmtree(self._cache, ignore_errors=True)
            launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
            done = subprocess.run(launch, capture_output=True, encoding="utf-8", env=environment, check=False)
            verify(done.returncode in (0, 1) and bool(done.stdout), f"{command[:5]} runs: {done.stderr}")
            seconds, peak = done.stderr.split()[-2:]
            costs.append(Cost(float(seconds), int(peak) * _BYTES_PER_RSS_UNIT / 1e6, done.stdout))
        return Cost(median(c.seconds for c in costs), max(c.megabytes for c in costs), costs[-1].output)
