import gzip
import io
import json
import random
import sys
import tracemalloc

import pytest

import filippine
from filippine.decoding import files, streams

KIB = 1 << 10
ONE_LINE = json.dumps([f"word{number}" for number in range(20_000)]).encode()


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    for name, size in {
        "_CHUNK_BYTES": 4,
        "_WORDLESS_BYTES": 32,
        "_IN_MEMORY_BYTES": 64,
        "MAX_FILE_BYTES": 4096,
    }.items():
        monkeypatch.setattr(streams, name, size * KIB)


@pytest.fixture(params=["file", "gzip", "pipe"])
def offer(request, write, monkeypatch):
    def offered(data):
        if request.param == "pipe":
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
            return "-"
        return str(write("w.txt", gzip.compress(data, 1) if request.param == "gzip" else data))

    return offered


def refusal(name):
    """The error, which must come before much is held."""
    tracemalloc.start()
    try:
        with pytest.raises(filippine.InputError) as caught:
            files.read_file(name)
        assert tracemalloc.get_traced_memory()[1] < 1024 * KIB
    finally:
        tracemalloc.stop()
    return caught.value


def test_json_may_stand_on_one_long_line(offer):
    assert files.read_file(offer(ONE_LINE), long_lines=True).data == ONE_LINE + b"\n"
    with pytest.raises(filippine.InputError, match="longer than the limit"):
        files.read_file(offer(ONE_LINE))


def test_text_may_hold_long_lines_if_asked():
    assert files.from_text(ONE_LINE.decode(), "w", long_lines=True).data == ONE_LINE + b"\n"


@pytest.mark.parametrize(("filler", "cause"), [(b"\0", "binary"), (b"x", "longer than"), (b"\n", "empty")])
def test_an_endless_stretch_is_refused_at_its_start(offer, filler, cause):
    error = refusal(offer(b"cat\n" * KIB + filler * 3000 * KIB))
    assert cause in error.cause
    assert error.line == KIB + 1


def test_a_shorter_stretch_is_read(offer):
    data = b"\n" * 20 * KIB + b"cat\n" * 10 * KIB
    assert files.read_bytes(offer(data)) == data


def test_past_the_size_limit(offer):
    assert "larger than the limit" in refusal(offer(random.Random(0).randbytes(64 * KIB) * 65)).cause


def test_a_gzip_file_in_parts_hides_its_size_in_vain(write):
    part = gzip.compress(random.Random(0).randbytes(64 * KIB), 1)
    assert "larger than the limit" in refusal(str(write("w.gz", part * 65))).cause


def test_a_gzip_file_that_expands_as_no_list_does(write):
    assert "100 times its size" in refusal(str(write("w.gz", gzip.compress(b"cat\n" * 1000 * KIB)))).cause
