"""Damage that is beyond repair must still reach the verdict."""

import pytest

import filippine
from filippine.lexicon.damage import examine
from tests.support import misread


@pytest.mark.parametrize("word", ["große", "Öl", "Übel", "Äpfel", "café", "żaba", "ręka", "mały", "вода"])
@pytest.mark.parametrize("encoding", ["latin-1", "cp1252"])
def test_mojibake_in_lower_case_could_fit(word, encoding):
    found = filippine.match(word, ["cat", misread(word, encoding).lower()])
    assert found.count or "line 2" in found.warnings[0]


@pytest.mark.parametrize(
    "word", ["irmã", "cœur", "på–av", "Haÿ", "m²", "Wie geht es dir?", "¿Qué?", "Who? Me? No!"]
)
def test_sound_entries(word):
    assert examine(word, repairing=True) == (None, False)


@pytest.mark.parametrize(
    ("word", "clue", "expected"),
    [
        ("dove?", "where", (None, False)),
        ("Wie bitte?", "Pardon?", (None, False)),
        ("co?", "", ("co\ufffd", False)),
        ("davvero?", "really?", ("davvero\ufffd", False)),
        ("caf?", "Where do you drink coffee?", ("caf\ufffd", True)),
        ("caf?", "caf?", ("caf\ufffd", True)),
    ],
)
def test_a_word_and_its_clue_tell_a_question_from_a_lost_letter(word, clue, expected):
    assert examine(word, clue, repairing=True) == expected


@pytest.mark.parametrize(
    ("word", "ignoring_signs", "marked", "is_lost"),
    [
        ("caf?", False, "caf\ufffd", True),
        ("Why?", True, "Why\ufffd", False),
        ("ab?d", True, "ab\ufffdd", True),
        ("Wie bitte?", False, "Wie bitte\ufffd", False),
        ("un caf? noir", False, "un caf\ufffd noir", True),
        ("Wo ist Ren??", False, "Wo ist Ren\ufffd\ufffd", True),
        ("Wie sp?t ist es?", False, "Wie sp\ufffdt ist es\ufffd", True),
    ],
)
def test_a_question_mark_may_be_a_lost_letter(word, ignoring_signs, marked, is_lost):
    assert examine(word, repairing=True, ignoring_signs=ignoring_signs) == (marked, is_lost)
