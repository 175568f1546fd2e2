import random
import time
from itertools import count
from math import perm

import constraint
import pytest

import filippine
from benchmarks import families
from filippine.solver import alternatives, clock
from tests.solver.support import lexicon
from tests.support import HUNT, real_words

WORDS = lexicon("cat", "cot", "cut", "dog", "café", "cart", "at")


def test_songs():
    result = filippine.solve(HUNT["songs"]["rows"], HUNT["songs"]["bank"])
    assert (result.verdict, result.secret) == ("unique", "harmony")


def test_foes():
    rows, bank = HUNT["foes"]["rows"], HUNT["foes"]["bank"]
    assert filippine.solve(rows, bank, count=True).fills == 32
    result = filippine.solve(rows, bank, secret_in=[*real_words("en"), "misunderstood", "understanding"])
    assert (result.verdict, result.secret) == ("unique", "misunderstood")


def test_the_library_does_the_search(monkeypatch):
    monkeypatch.setattr(constraint.OptimizedBacktrackingSolver, "getSolutionIter", lambda *_: iter(()))
    assert filippine.solve(["d.."], WORDS).verdict == "none"


@pytest.mark.parametrize(
    ("rows", "options", "conflict", "reason"),
    [
        (["d..", "z.."], {}, (2,), "No word fits row 2, z.. (3 cells)."),
        (
            ["ca.", "d..", "ca."],
            {},
            (1, 3),
            "Rows 1 and 3 need 2 different words, but only 1 fits them: cat.",
        ),
        (["d.1", "....", "c1."], {}, (1, 3), "No words for rows 1 and 3 agree on the letters of number 1."),
        (["c1t", "c1t"], {}, (1, 2), "Rows 1 and 2 can only be filled by using one word twice."),
        (["c.1", "a2"], {"distinct_numbers": True}, (1, 2), "giving two numbers the same letter"),
        (
            ["d.*", "a*"],
            {"secret_in": ["it"]},
            (1,),
            "No way to fill row 1 spells a word of the secret list.",
        ),
        (["d.*", "a*"], {"secret_in": ["long"]}, (), "The secret list has no word"),
        (["z.*", "a*"], {"secret_in": ["long"]}, (), "The secret list has no word"),
    ],
)
def test_a_conflict_has_a_plain_reason(rows, options, conflict, reason):
    result = filippine.solve(rows, WORDS, **options)
    assert (result.verdict, result.conflict.rows, result.checksum) == ("none", conflict, None)
    assert reason in result.conflict.reason


@pytest.mark.parametrize(
    ("row", "kind", "word"),
    [
        ("c..e", "another accent", "café"),
        ("dig", "one letter off", "dog"),
        ("c.r", "one cell longer", "cart"),
        ("d..g", "one cell shorter", "dog"),
        ("ca .t", "other word breaks", "cart"),
        ("v.ij", "[ij] as one cell", "vrij"),
    ],
)
def test_near_misses(row, kind, word):
    (found,) = filippine.solve([row], lexicon("dog", "café", "cart", "vrij"), digraphs=["ij"]).rows
    assert (kind, word) in [(miss.kind, miss.word) for miss in found.near_misses]


@pytest.mark.parametrize(
    ("instance", "verdict", "rows_at_fault"),
    [
        (families.crowded(200, random.Random(0)), "none", 200),
        (families.chain(1200, random.Random(0), anchored=True), "unique", 0),
        (families.chain(300, random.Random(0), anchored=False), "multiple", 0),
    ],
    ids=["crowded", "chain", "open chain"],
)
def test_puzzles_that_stall_a_plain_model(instance, verdict, rows_at_fault):
    result = filippine.solve(instance.text, instance.words)
    assert (result.verdict, len(result.conflict.rows) if result.conflict else 0) == (verdict, rows_at_fault)


def test_independent_groups_multiply():
    words = real_words("nl")
    rows = ["." * length for length in range(4, 9) for _ in range(3)]
    expected = 1
    for length in range(4, 9):
        expected *= perm(sum(len(word) == length for word in words), 3)
    assert filippine.solve(rows, words, count=True).fills == expected


@pytest.mark.parametrize(
    "rows",
    [["c1.", ".1."], ["c1.", "c1.", "c1."], ["d1.", "c1."], ["...", "...", "...."], ["d.1", "....", "c1."]],
)
@pytest.mark.parametrize("engine", ["tuned", "plain"])
def test_whenever_time_runs_out_nothing_wrong_is_said(monkeypatch, rows, engine):
    truth = filippine.solve(rows, WORDS, count=True)
    verdicts = set()
    for ticks in [*range(30), *range(30, 120, 5)]:
        monkeypatch.setattr(clock, "time", type("Ticking", (), {"monotonic": count().__next__}))
        result = filippine.solve(rows, WORDS, count=True, suggest=True, timeout=ticks, engine=engine)
        verdicts.add(result.verdict)
        if result.conflict and result.conflict.minimal:
            assert len(result.conflict.rows) == len(truth.conflict.rows)
        assert result.fills == truth.fills if result.fills_exact else result.fills <= truth.fills
        for row, true_row in zip(result.rows, truth.rows, strict=True):
            assert row.settled in (None, true_row.settled)
            assert set(row.alternatives) <= set(true_row.alternatives)
        hint = filippine.hint(rows, WORDS, timeout=ticks, engine=engine)
        assert hint.verdict in ("undecided", truth.verdict)
    monkeypatch.setattr(clock, "time", time)
    assert verdicts == {"undecided", truth.verdict}


def test_a_large_puzzle_lists_all_its_words_only_when_asked(monkeypatch):
    monkeypatch.setattr(alternatives, "_DEFAULT_WORK", 0)
    words, rows = real_words("nl", 8000), ["[1][2]....", "....[1][2]", "[2][1]....."]
    asked, unasked = (filippine.solve(rows, words, alternatives=wish).rows[0] for wish in (10**6, None))
    sixes = [word for word in words if len(word) == 6]
    turned = {word[1::-1] for word in words if len(word) == 7}
    expected = {
        w for w in sixes if w[:2] in turned and any(other.endswith(w[:2]) for other in sixes if other != w)
    }
    assert (set(asked.alternatives), asked.possible_words) == (expected, len(expected))
    assert (unasked.settled, unasked.possible_words) == (False, None)
    assert set(unasked.alternatives) < expected


@pytest.mark.parametrize("engine", ["tuned", "plain"])
def test_a_few_alternatives_are_all_found_and_the_first_word_is_shown(engine):
    words = [f"a{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
    (row,) = filippine.solve([".."], lexicon(*words), engine=engine).rows
    assert (row.word, row.possible_words, sorted(row.alternatives)) == ("aa", 25, words)


@pytest.mark.parametrize("engine", ["tuned", "plain"])
def test_the_possible_words_of_a_unique_fill_are_its_own(engine):
    analysis = filippine.Analysis(["d1.", "c1.", "c.t = cut"], WORDS, engine=engine)
    assert analysis.verdict() == "unique"
    for row, word in enumerate(["dog", "cot", "cut"], 1):
        assert analysis.possible_words(row) == filippine.PossibleWords((word,), 1)


def test_each_row_is_known_to_be_settled_or_not_even_if_no_alternatives_are_wanted():
    result = filippine.solve(["d..", "c.t", "...."], WORDS, alternatives=0, engine="plain")
    assert [row.settled for row in result.rows] == [True, False, False]


def test_the_fill_shown_prefers_common_words():
    scored = "cat;1\ncot;9\ncut;5\nhat;1\nhot;8\n"
    assert [row.word for row in filippine.solve(["c..", "c.."], scored).rows] == ["cot", "cut"]
    assert [row.word for row in filippine.solve(["c1.", "h1."], scored).rows] == ["cot", "hot"]


def test_a_partial_fill_passes_numbers_to_skipped_rows():
    result = filippine.solve(["*1g", "z[*1]", "*."], WORDS, partial=True)
    assert ([row.word for row in result.rows], result.secret) == (["dog", None, "at"], "doa")
    assert (result.verdict, result.partial.skipped, result.partial.verdict) == ("none", (2,), "unique")


@pytest.mark.parametrize(
    ("rows", "place", "text", "reason"),
    [
        (["c..", "d.."], (2, None), "dog", "only word"),
        (["c1.", "1."], (2, None), "at", "only word"),
        (["c..", "cat", "cot"], (1, None), "cut", "rows 2 and 3 could not be filled"),
        (["c.."], (1, 3), "t", "All 3 words"),
    ],
)
def test_hints(rows, place, text, reason):
    hint = filippine.hint(rows, WORDS)
    assert ((hint.row, hint.cell), hint.text) == (place, text)
    assert reason in hint.reason


@pytest.mark.parametrize(
    ("solution", "cause"),
    [
        (["cat"], "1 word for 2 rows"),
        (["cat", "dog"], "does not fit"),
        (["cat", "cit"], "not in"),
        (["cat", "cat"], "no fill"),
    ],
)
def test_a_solution_must_be_a_fill(solution, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.solve(["c..", "c.."], WORDS, solution=solution)


def test_the_given_numbers_of_a_skipped_row_hold():
    result = filippine.solve(["[1=z][*2=o]rblax", "[1]*[2]"], ["the", "zoo"], partial=True)
    assert ([row.word for row in result.rows], result.partial.verdict) == ([None, "zoo"], "unique")


def test_words_of_the_secret_list_are_no_second_fill():
    result = filippine.solve(["*..", "*..."], ["cat"], secret_in=["co", "cu"], partial=True)
    assert (result.secret, result.partial.verdict) == ("c?", "unique")


def test_a_known_answer_is_the_last_row_to_be_skipped():
    result = filippine.solve(["c1.", "1.. = zoo", "d.."], WORDS, partial=True)
    assert [row.word for row in result.rows] == [None, "zoo", "dog"]
