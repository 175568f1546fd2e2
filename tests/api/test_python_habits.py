"""What a Python programmer expects of the library without reading its manual."""

import json
import re
from threading import Event

import pytest

import filippine
from filippine import InputError, Lexicon
from tests.support import EXAMPLES, ROOT


def test_the_version_is_that_of_the_command_and_of_the_changelog(run):
    newest = re.search(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))[1]
    assert filippine.__version__ == newest
    assert newest in run("--version").out


def test_a_lexicon_has_a_length_and_members():
    words = Lexicon(["cat", "Cat", "ice cream", "café", "dog"], exclude=["dog"])
    assert len(words) == 3
    assert [word for word in ("CAT", "ice-cream", "cafe", "dog", "", 7) if word in words] == [
        "CAT",
        "ice-cream",
    ]
    assert (len(Lexicon()), "cat" in Lexicon(), bool(Lexicon())) == (0, False, True)


def test_matches_are_their_words():
    found = filippine.match("c.t", ["cat", "cot", "cut"], limit=2)
    assert (list(found), len(found), found.count, "cot" in found) == (["cat", "cot"], 2, 3, True)


def test_a_cancelled_call_claims_nothing():
    cancel = Event()
    cancel.set()
    puzzle, words = ["c1.", "d1."], ["cat", "cot", "dog"]
    assert filippine.solve(puzzle, words, cancel=cancel).verdict == "undecided"
    assert filippine.hint(puzzle, words, cancel=cancel).verdict == "undecided"
    with pytest.raises(filippine.OutOfTimeError):
        next(filippine.fills(puzzle, words, cancel=cancel))


@pytest.mark.parametrize(
    "source",
    [
        EXAMPLES / "paper.txt",
        b"caf\xe9\nth\xe9\n\n...\n",
        b"lang: nl\nlist: a.csv --min-score 2 --columns clue,word\ndifficulty: hard\n[ij]. (locked) ~ .s\n",
    ],
)
def test_a_puzzles_json_reads_back(write, source):
    puzzle = filippine.read_puzzle(filippine.Text(source) if isinstance(source, bytes) else source)
    line = filippine.to_json(puzzle)
    pretty = json.dumps(json.loads(line), indent=2, sort_keys=True)
    assert [filippine.read_puzzle(each) for each in (line, pretty, write("p.json", line))] == [puzzle] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"rows": [{"cells": [{"given": 5}]}]}', '"given"'),
        ('{"rows": [{"cells": [{"given": "a"}], "clew": "x"}]}', '"clew"'),
        ('{"rows": [{"cells": [{"given": "a"}]}, {}]}', '"cells"'),
        ('{"rows": [{"cells": [{"given": "ab c"}]}], "read": "up"}', '"read"'),
        ('{"rows": [{"cells": [{"given": "a"}]', "line 2|line 1"),
    ],
)
def test_bad_json_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        filippine.read_puzzle(text)
