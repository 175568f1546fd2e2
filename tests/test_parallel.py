"""Work on several cores gives what a plain loop gives, and leaves no process behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from filippine import parallel
from tests.support import ROOT, lines

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")

SCRIPT = """
import sys
from filippine import parallel
from filippine.cli.main import main
parallel.usable_cores, parallel._Pace.workers_worth_starting = lambda: 2, lambda *_: 1
main()
"""


class Task:
    """After the first item, the caller waits until a worker has taken one."""

    def __init__(self, in_worker="works"):
        self.caller, self.in_worker = os.getpid(), in_worker

    def __call__(self, item):
        if os.getpid() != self.caller:
            Path("worker").write_text(str(os.getpid()))
            if self.in_worker == "dies":
                os._exit(9)
            if self.in_worker == "hangs":
                time.sleep(600)
        elif item and not Path("worker").exists():
            wait_until(Path("worker").exists)
        return 600 // (item - 30), os.getpid()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)
    monkeypatch.setattr(parallel._Pace, "workers_worth_starting", lambda *_: 1)
    monkeypatch.syspath_prepend(ROOT)


@pytest.mark.parametrize(("in_worker", "processes"), [("works", 2), ("dies", 1)])
def test_outcomes_come_in_order_and_an_error_in_its_turn(eager, in_worker, processes):
    found = []
    with pytest.raises(ZeroDivisionError):
        found += parallel.ordered_map(Task(in_worker), range(60))
    assert [value for value, _ in found] == [600 // (item - 30) for item in range(30)]
    assert len({pid for _, pid in found}) == processes


@linux_only
def test_closing_ends_a_busy_worker(eager):
    with closing(parallel.ordered_map(Task("hangs"), range(20))) as outcomes:
        assert [next(outcomes)[0] for _ in range(2)] == [-20, -21]
        assert is_running(worker := wait_until(Path("worker").read_text))
    assert not is_running(worker)


def test_the_caller_does_it_all_if_no_worker_can_start(eager, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no such program")
    assert list(parallel.ordered_map(abs, range(-9, 0))) == list(range(9, 0, -1))


def test_a_little_work_starts_no_worker(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 8)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("a worker was started"))
    assert list(parallel.ordered_map(abs, [-1, -2, -3])) == [1, 2, 3]


@pytest.mark.parametrize(("first", "workers"), [(0.1, 16), (4, 2), (20, 0)])
def test_a_worker_must_earn_the_time_to_load_the_lists(first, workers):
    pace = parallel._Pace()
    pace.record(first)
    pace.record(0.1)
    assert pace.workers_worth_starting(items_left=100) == workers


@pytest.fixture
def many(write):
    grids = ["c..\nd..\n", "ca.\nd..\n", "x..\n", "c!.\n"]
    write("words.txt", lines("cat", "cot", "dog"))
    return [write(f"{number}.txt", grids[number % 4]) for number in range(240)]


def check(*arguments, **streams):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", SCRIPT, "check", *arguments], **pipes, **streams)


@pytest.mark.parametrize("words", ["words.txt", "-", pytest.param("/dev/stdin", marks=linux_only)])
def test_check_prints_the_same_on_one_core_and_on_two(run, many, monkeypatch, words):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 1)
    alone = run("check", *many, "missing.txt", "-d", "words.txt", "--count")
    with (
        Path("words.txt").open() as file,
        check(*many, "missing.txt", "-d", words, "--count", stdin=file) as process,
    ):
        out, err = (text.decode().replace("\r", "") for text in process.communicate())
    name = words.replace("-", "<stdin>")
    assert (process.returncode, out.replace(name, "words.txt"), err) == alone


@linux_only
@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9), (signal.SIGPIPE, 141)]
)
def test_no_worker_outlives_check(many, stop, status):
    sound = [name for name in many if "!" not in Path(name).read_text()] * 50
    with check(*sound, "-d", "words.txt") as process:
        (worker,) = wait_until(lambda: children_of(process.pid))
        if stop == signal.SIGPIPE:
            process.stdout.close()
        else:
            process.send_signal(stop)
            process.stdout.read()
        assert (process.wait(), process.stderr.read()) == (status, b"")
    wait_until(lambda: not is_running(worker))


def children_of(pid):
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            found += [status.parent.name] if f"\nPPid:\t{pid}\n" in status.read_text() else []
        except OSError:
            continue
    return found
