"""The plain engine's join, against backtracking over the rows. `test_against_twin` has the other rules."""

import tracemalloc
from itertools import combinations, count, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from benchmarks import families
from filippine.lexicon.candidates import CandidateFinder
from filippine.solver import plain_join
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterColumn
from filippine.solver.model_builder import build_model
from filippine_models.errors import OutOfTimeError
from tests.solver.support import cases, index_of, lexicon, lowered, options_of
from tests.solver.test_join import dense_case, fills_of
from tests.support import real_words


def model_of(grid, words, **rules):
    puzzle = filippine.Analysis(grid, lexicon(*words), **rules).puzzle
    return build_model(puzzle, CandidateFinder(index_of(*words)), Clock(None))


@settings(max_examples=settings().max_examples // 2)
@given(st.integers(0, 40), st.sampled_from([12, 40, 10**6]), st.booleans())
def test_it_finds_the_assignment_of_every_fill_once_and_no_other(monkeypatch, seed, room, distinct):
    monkeypatch.setattr(plain_join, "_MOST_LINES", room)
    rows, words = dense_case(seed)
    if distinct:
        rows = [[number if number and number < 4 else None for number in row] for row in rows][:3]
    model = model_of(families.Instance(rows).text, words, distinct_numbers=distinct)
    cells = [number for row in rows for number in row]
    shared = sorted(number for number in set(cells) - {None} if sum(number in row for row in rows) > 1)
    letterings = [dict(zip(cells, "".join(fill), strict=True)) for fill in fills_of(rows, words, reuse=True)]
    # A number that only one row has is left to the library, except within that row.
    apart = [set(shared), *(set(row) - {None} for row in rows)] if distinct else []
    true = {
        tuple(letters[number] for number in shared)
        for letters in letterings
        if all(len({letters[number] for number in numbers}) == len(numbers) for numbers in apart)
    }

    alphabet = list(index_of(*words).alphabet)
    found = [tuple(alphabet[each[n]] for n in shared) for each in plain_join.assignments(model, Clock(None))]
    assert sorted(found) == sorted(true)


@given(cases)
def test_joining_in_halves_loses_no_fill_and_repeats_none(monkeypatch, case):
    monkeypatch.setattr(plain_join, "_MOST_LINES", 1)
    listed = filippine.fills(case.grid, engine="plain", **options_of(case))
    assert sorted(lowered(fill.words) for fill in listed) == sorted(case.fills())


def test_an_assignment_that_needs_a_word_twice_is_no_fill():
    grid, words = ["[1][2]", "[2][1]", "[1]x", "y[2]"], ["aa", "bc", "cb", "ax", "bx", "ya", "yc"]
    assert len(list(plain_join.assignments(model_of(grid, words), Clock(None)))) == 2
    result = filippine.solve(grid, words, verify=True)
    assert (result.verdict, result.verified) == ("unique", True)


def test_letters_past_the_first_256_are_kept_apart():
    letters = [chr(0x4E00 + at) for at in range(600)]
    words = [one + other for one, other in zip(letters, letters[256:], strict=False)]
    words.append(letters[556] + letters[300])
    fills = filippine.fills(["[1][2]", "[2][1]"], words, engine="plain")
    assert sorted(fill.words for fill in fills) == [(words[300], words[-1]), (words[-1], words[300])]


def test_words_that_differ_only_in_the_first_of_many_cells_are_kept_apart():
    row, tail = "".join(f"[{number}]" for number in range(1, 71)), "b" * 69
    words = [first + tail + last for first, last in product("ab", "xy")]
    assert filippine.solve([row + "x", row + "y"], words, engine="plain").verdict == "multiple"


def test_a_fault_in_the_arrays_of_the_tuned_engine_cannot_reach_it(monkeypatch):
    monkeypatch.delattr(LetterColumn, "letter_of_word")
    assert filippine.solve(["[1]x", "y[1]"], ["ax", "bx", "ya"], engine="plain").verdict == "unique"


def endless_model():
    """Each two of five rows share a number, and every word fits: there are 10**10 assignments."""
    words = list(map("".join, product("abcdefghij", repeat=4)))
    pairs = list(enumerate(combinations(range(5), 2), 1))
    return model_of(["".join(f"[{n}]" for n, pair in pairs if row in pair) for row in range(5)], words)


def test_a_join_that_blows_up_keeps_to_its_memory(monkeypatch):
    monkeypatch.setattr(plain_join, "_MOST_LINES", 20_000)
    model = endless_model()
    tracemalloc.start()
    try:
        assert len(next(plain_join.assignments(model, Clock(None)))) == 10
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("checks", [0, 100, 500])
def test_a_join_keeps_to_the_clock(checks):
    model, clock = endless_model(), Clock(None)
    with clock.allowance(checks), pytest.raises(OutOfTimeError):
        list(plain_join.assignments(model, clock))


def test_a_newspaper_grid_is_verified_with_little_work(monkeypatch):
    words = list(dict.fromkeys(real_words("nl", 30_000)))
    made = filippine.make("zomeravond", lexicon(*words), numbered=70, unique=True, seed=1)
    analysis, steps = filippine.Analysis(made.text, lexicon(*words)), count()

    def check(clock, work=1):
        assert next(steps) < 10_000, "without the join this takes millions of steps"

    monkeypatch.setattr(Clock, "check", check)
    result = analysis.result(verify=True)
    assert (result.verdict, result.verified) == ("unique", True)
