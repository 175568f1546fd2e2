"""What only a real process shows: pipes, signals, terminals and locales."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from filippine.lexicon.loader import SMALLEST_CACHED_BYTES
from tests.support import EXAMPLES, lines, real_words

FILIPPINE = [sys.executable, "-m", "filippine"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


@pytest.fixture
def endless(write):
    """Arguments for a puzzle with more fills than can be listed."""
    return [write("p.txt", ".....\n" * 20), "-d", write("w.txt", lines(*real_words("en")))]


def on_a_terminal(arguments, **environment):
    ours, theirs = os.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    environment = {**inherited, "TERM": "xterm", **environment}
    output = b""
    with subprocess.Popen([*FILIPPINE, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        with suppress(OSError):
            while piece := os.read(ours, 65536):
                output += piece
    os.close(ours)
    return output


def test_a_warm_solve_loads_nothing_heavy(write):
    words = write("w.txt", "cat\ncot\ndog\n" * (SMALLEST_CACHED_BYTES // 10))
    arguments = ["solve", write("p.txt", "c..\n.o.\n"), "-d", words]
    command = [sys.executable, "-X", "importtime", "-m", "filippine", *arguments]
    cold, warm = (
        {line.rpartition("|")[2].strip() for line in report.splitlines()}
        for report in (
            subprocess.run(command, capture_output=True, text=True, check=True).stderr for _ in "12"
        )
    )
    assert {"numpy", "regex"} <= cold
    libraries = "chardet ftfy hashlib multiprocessing numpy regex rich tempfile tomllib wordfreq zipfile"
    ours = "compose guessing lexicon.build list_tools meaning output reading.reader render studio"
    assert warm & {*libraries.split(), *(f"filippine.{name}" for name in ours.split())} == set()


def test_exit_handlers_run_and_the_status_is_kept():
    script = "from filippine.cli import commands, main; import atexit\n"
    script += "commands.run = lambda _: atexit.register(print, 'bye', flush=True) and 3; main.main()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (3, "bye\n")


def test_standard_input_an_ascii_locale_and_a_users_own_models(write):
    write("models.py", "raise SystemExit('shadowed')")
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    puzzle = (EXAMPLES / "mojibake.txt").read_bytes()
    done = subprocess.run(
        [*FILIPPINE, "solve", "-"], input=puzzle, capture_output=True, env=environment, check=True
    )
    assert "roekoeën".encode() in done.stdout
    assert b"\x1b" not in done.stdout


@posix_only
@pytest.mark.parametrize(("stop", "status"), [("close", 141), ("interrupt", 130)])
def test_ending_early_is_quiet(endless, stop, status):
    pipe = subprocess.PIPE
    with subprocess.Popen([*FILIPPINE, "solve", "--all", *endless], stdout=pipe, stderr=pipe) as process:
        assert process.stdout.readline()
        if stop == "close":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert (process.wait(), process.stderr.read()) == (status, b"")


@posix_only
def test_colour_only_where_it_is_wanted():
    arguments = ["solve", EXAMPLES / "gulliver.txt"]
    assert b"\x1b[33m" in on_a_terminal(arguments)
    assert b"\x1b[33m" not in on_a_terminal(arguments, NO_COLOR="1")


@posix_only
def test_long_work_shows_progress(endless):
    output = on_a_terminal(["check", *endless, "--count", "--timeout", "2"])
    assert b"Checking p.txt" in output
    assert b"lower bound" in output
