import os
from pathlib import Path

import pytest

import filippine
from tests.support import EXAMPLES

PUBLISHED = os.environ.get("FILIPPINE_PUBLISHED")


def answer(path, words=None):
    result = filippine.solve(path, words)
    return result.verdict, result.secret, result.checksum, result.warnings


@pytest.mark.parametrize(
    ("name", "secret", "checksum"),
    [("gulliver", "swift", 47), ("mojibake", "delft", 50), ("mojibake-drawn", "delft", 50)],
)
def test_examples(name, secret, checksum):
    assert answer(EXAMPLES / f"{name}.txt") == ("unique", secret, checksum, ())


@pytest.mark.skipif(not PUBLISHED, reason="FILIPPINE_PUBLISHED names no folder of published puzzles")
@pytest.mark.parametrize(
    ("name", "schedule", "secret", "checksum"),
    [
        ("mojibake", (), "topdesk", 11252),
        ("mojibake", (3, 5), "topdesk", 11252),
        ("gulliver-a", (), "gulliver", 18927),
        ("gulliver-b", (), "gulliver", 19702),
        ("gulliver-c", (), "gulliver", 12267),
    ],
)
def test_published(name, schedule, secret, checksum):
    lexicon = filippine.Lexicon(damaged_every=schedule)
    assert answer(Path(PUBLISHED, f"{name}.txt"), lexicon) == ("unique", secret, checksum, ())


def test_every_public_name_exists_and_results_are_frozen():
    assert all(getattr(filippine, name).__name__ == name for name in filippine.__all__)
    with pytest.raises(AttributeError):
        filippine.solve(["c.."], ["cat"]).verdict = "none"
