import ast
import os
from pathlib import Path

import pytest

import filippine
from tests.support import EXAMPLES

PUBLISHED = os.environ.get("FILIPPINE_PUBLISHED")


both_engines = pytest.mark.parametrize("engine", ["tuned", "plain"])


def answer(path, engine, words=None):
    result = filippine.solve(path, words, engine=engine)
    return result.verdict, result.secret, result.checksum, result.warnings


@pytest.mark.parametrize(
    ("name", "secret", "checksum"),
    [("gulliver", "swift", 47), ("mojibake", "delft", 50), ("mojibake-drawn", "delft", 50)],
)
@both_engines
def test_examples(engine, name, secret, checksum):
    assert answer(EXAMPLES / f"{name}.txt", engine) == ("unique", secret, checksum, ())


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
@both_engines
def test_published(engine, name, schedule, secret, checksum):
    lexicon = filippine.Lexicon(damaged_every=schedule)
    assert answer(Path(PUBLISHED, f"{name}.txt"), engine, lexicon) == ("unique", secret, checksum, ())


def test_every_public_name_exists_and_results_are_frozen():
    assert all(getattr(filippine, name).__name__ == name for name in filippine.__all__)
    with pytest.raises(AttributeError):
        filippine.solve(["c.."], ["cat"]).verdict = "none"


def test_type_checkers_see_the_same_public_names():
    tree = ast.parse(Path(filippine.__file__).read_text(encoding="utf-8"))
    exported = [node.asname for node in ast.walk(tree) if isinstance(node, ast.alias) and node.asname]
    assert sorted(exported) == sorted([*filippine.__all__, "ListFormat", "Verdict"])
