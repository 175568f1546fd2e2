"""Every claim that the engine makes, compared with brute force on seeded random puzzles."""

import random
from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.bitsets import bitset, members
from filippine.solver import counting
from filippine.solver.clock import Clock
from filippine.solver.matching import Matching
from filippine.solver.tuned import propagation, search
from tests.twin import cases, random_case


def solved(case, **more):
    return filippine.solve(case.grid, case.words, **case.options, **more)


def lowered(words):
    return tuple(word.lower() for word in words)


def test_the_random_puzzles_have_every_verdict():
    counts = Counter(min(2, len(random_case(random.Random(seed)).fills())) for seed in range(200))
    assert min(counts[0], counts[1], counts[2]) >= 25


@pytest.mark.parametrize("as_if_large", [False, True])
@given(cases)
def test_verdict_fills_and_count(monkeypatch, as_if_large, case):
    if as_if_large:
        monkeypatch.setattr(search, "_FIRST_PATIENCE", 0.5)
        monkeypatch.setattr(propagation, "_FEW_WORDS", 0)
        monkeypatch.setattr(propagation, "_WORTH_A_LOOK", 0)
    fills, result = case.fills(), solved(case, count=True)
    assert result.verdict == {0: "none", 1: "unique"}.get(len(fills), "multiple")
    assert (result.fills, result.fills_exact) == (len(fills), True)
    if fills:
        shown = lowered(row.word for row in result.rows)
        assert shown in fills
        assert result.secret == case.secret(shown)
        assert result.checksum == sum(lowered(case.words).index(word) + 1 for word in shown)
        assert result.other_fill is None or lowered(result.other_fill) in set(fills) - {shown}


@given(cases)
def test_counting_by_enumeration(monkeypatch, case):
    monkeypatch.setattr(counting, "_LARGEST_CLUSTER", 0)
    assert solved(case, count=True).fills == len(case.fills())


@given(cases)
def test_listing(case):
    listed = [lowered(fill.words) for fill in filippine.fills(case.grid, case.words, **case.options)]
    assert sorted(listed) == sorted(case.fills())


@given(cases.filter(lambda case: not case.fills()))
def test_a_conflict_is_minimal(case):
    conflict = solved(case).conflict
    rows = {row - 1 for row in conflict.rows}
    assert conflict.minimal
    assert not case.fills(rows)
    assert all(case.fills(rows - {row}) for row in rows)


@given(cases.filter(lambda case: len(case.fills()) > 1))
def test_alternatives(case):
    fills, result = case.fills(), solved(case)
    for row, words in zip(result.rows, map(set, zip(*fills, strict=True)), strict=True):
        assert (row.settled, row.possible_words) == (len(words) == 1, len(words))
        assert set(lowered(row.alternatives or [row.word])) == words
    assert result.secret_settled == (len(set(map(case.secret, fills))) == 1)


@given(cases.filter(lambda case: case.fills()), st.integers(0, 99))
def test_suggestions_suffice_and_none_is_needless(case, pick):
    fills = case.fills()
    meant = fills[pick % len(fills)]
    suggestions = solved(case, suggest=True, solution=meant).suggestions

    def left_by(letters):
        return [fill for fill in fills if all(fill[s.row - 1][s.cell - 1] == s.letter for s in letters)]

    assert left_by(suggestions) == [meant]
    assert all(len(left_by(set(suggestions) - {one})) > 1 for one in suggestions)


@given(cases.filter(lambda case: case.fills()))
def test_a_hint_is_forced(case):
    fills, hint = case.fills(), filippine.hint(case.grid, case.words, **case.options)
    if hint.row is None:
        blanks = [
            (r, c)
            for r, row in enumerate(case.rows)
            for c, cell in enumerate(row)
            if not isinstance(cell, str)
        ]
        assert all(len({fill[r][c] for fill in fills}) > 1 for r, c in blanks)
    else:
        part = slice(None) if hint.cell is None else hint.cell - 1
        assert {fill[hint.row - 1][part] for fill in fills} == {hint.text.lower()}


@given(cases.filter(lambda case: not case.fills()))
def test_a_partial_fill_skips_no_row_needlessly(case):
    result = solved(case, partial=True)
    kept = {row: found.word.lower() for row, found in enumerate(result.rows) if found.word}
    assert (result.verdict, result.checksum) == ("none", None)
    assert not kept or tuple(kept.values()) in case.fills(kept)
    assert not any(case.fills({*kept, row - 1}) for row in result.partial.skipped)


domain_lists = st.lists(st.sets(st.integers(0, 6), min_size=1, max_size=5), min_size=1, max_size=6)


@given(domain_lists)
def test_the_matching_keeps_exactly_the_viable_values(sets):
    domains, matching = list(map(bitset, sets)), Matching(range(len(sets)))
    choices = [choice for choice in product(*sets) if len(set(choice)) == len(sets)]
    crowded = matching.repair([], domains, list(map(len, sets)), Clock(None))
    assert bool(crowded) == (not choices)
    if choices:
        narrowed = matching.viable(domains)
        viable = [set(members(narrowed.get(variable, domain))) for variable, domain in enumerate(domains)]
        assert viable == list(map(set, zip(*choices, strict=True)))


@given(domain_lists)
def test_the_counting_formula(sets):
    ways = sum(all(map(set.__contains__, sets, choice)) for choice in permutations(range(7), len(sets)))
    assert counting._ways_to_differ(list(map(bitset, sets)), Clock(None)) == ways
