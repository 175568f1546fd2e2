"""A file is written whole or not at all, and nothing is left beside it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from filippine import atomic

KILLED_HALFWAY = """
import os, pathlib, sys
from filippine import atomic

def pieces():
    yield b"x" * 100_000
    os.kill(os.getpid(), int(sys.argv[1]))

atomic.replace_file(pathlib.Path("out.txt"), pieces(), durable=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has unnamed files")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_killed_run_leaves_nothing(write, name):
    write("out.txt", "old")
    number = getattr(signal, name).value
    done = subprocess.run([sys.executable, "-c", KILLED_HALFWAY, str(number)], check=False)
    assert done.returncode == -number
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"out.txt": "old"}


@pytest.mark.parametrize("lacking", ["_open_unnamed", "_link"])
def test_systems_without_unnamed_files(monkeypatch, lacking):
    monkeypatch.setattr(atomic, lacking, lambda *_: None)
    atomic.replace_file(Path("out.txt"), iter([b"one ", b"two"]), durable=False)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"out.txt": "one two"}


def test_only_our_abandoned_files_are_swept_up(write):
    abandoned, in_use, foreign = ".a.txt.0123456789ab.partial", ".b.txt.0123456789ab.partial", ".film.partial"
    for name in (abandoned, foreign):
        os.utime(write(name, "x"), (0, 0))
    write(in_use, "x")
    atomic.save("out.txt", b"new")
    assert {path.name for path in Path().iterdir()} == {in_use, foreign, "out.txt"}
