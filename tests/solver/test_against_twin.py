"""Every claim that the engine makes, compared with brute force on seeded random puzzles."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.bitsets import bitset, first_members, members
from filippine.solver.clock import Clock
from filippine.solver.matching import Matching
from filippine.solver.tuned import counts, propagation, search
from tests import twin
from tests.solver.support import (
    CASES,
    both_engines,
    cases,
    lexicon,
    lowered,
    options_of,
    verdict_of,
    with_a_fill,
    with_several_fills,
    without_a_fill,
)

RELAXATIONS = {
    "one word twice": {"allow_reuse": True},
    "the same letter": {"distinct_numbers": False},
    "secret list": {"secrets": None},
}


def solved(case, **more):
    return filippine.solve(case.grid, **options_of(case), **more)


@pytest.mark.skipif(len(CASES) < 200, reason="this run has fewer examples than usual")
def test_the_random_puzzles_have_every_verdict_with_every_feature():
    verdicts = [(case, verdict_of(case.fills())) for case in CASES]
    features = [
        lambda case: case.allow_reuse,
        lambda case: case.distinct_numbers,
        lambda case: case.secrets and case.phrase,
        lambda case: set(case.known.values()) & set(case.words),
        lambda case: set(case.known.values()) - set(case.words),
        lambda case: "=" in case.grid.replace(" = ", ""),
    ]
    for has_feature in features:
        assert len({verdict for case, verdict in verdicts if has_feature(case)}) == 3
    assert min(Counter(verdict for _, verdict in verdicts).values()) >= len(CASES) // 6


@pytest.mark.parametrize("engine", ["tuned", "tuned, as if the puzzle were large", "plain"])
@given(cases)
def test_verdict_fills_and_count(monkeypatch, engine, case):
    if "large" in engine:
        monkeypatch.setattr(search, "_FIRST_BUDGET", 0.5)
        monkeypatch.setattr(search, "_FIRST_ASSIGNMENTS", 2)
        monkeypatch.setattr(propagation, "_FEW_WORDS", 0)
        monkeypatch.setattr(propagation, "_SHRINKAGE_TO_REVISE", 0)
    fills, result = case.fills(), solved(case, count=True, verify=True, engine=engine[:5])
    assert (result.verdict, result.verified) == (verdict_of(fills), True)
    assert (result.fills, result.fills_exact) == (len(fills), True)
    if fills:
        shown, listed = lowered(row.word for row in result.rows), lowered(case.words)
        assert shown in fills
        assert result.secret == result.phrase.replace(" ", "") == case.secret(shown)
        assert tuple(map(len, result.phrase.split())) == (case.phrase or (len(shown),))
        assert result.checksum == (
            sum(listed.index(word) + 1 for word in shown) if {*shown} <= {*listed} else None
        )
        assert result.other_fill is None or lowered(result.other_fill) in set(fills) - {shown}


@given(with_several_fills)
def test_counting_by_enumeration(monkeypatch, case):
    monkeypatch.setattr(counts, "_LARGEST_CLUSTER", 0)
    assert solved(case, count=True).fills == len(case.fills())


@both_engines
@given(cases)
def test_listing(engine, case):
    listed = filippine.fills(case.grid, engine=engine, **options_of(case))
    assert sorted(lowered(fill.words) for fill in listed) == sorted(case.fills())


@both_engines
@given(without_a_fill)
def test_a_conflict_is_minimal(engine, case):
    conflict = solved(case, engine=engine).conflict
    rows = {row - 1 for row in conflict.rows}
    assert conflict.minimal
    assert not case.fills(rows)
    assert all(case.fills(rows - {row}) for row in rows)
    for blamed, without_that_rule in RELAXATIONS.items():
        assert blamed not in conflict.reason or replace(case, **without_that_rule).fills(rows)


@both_engines
@pytest.mark.parametrize("at", [0, 3, 7, 16])
def test_a_conflict_among_many_rows_is_minimal(engine, at):
    """Rows are dropped in long runs only where there are many. Three numbers cannot all differ in a and b."""
    rows = ["zz"] * 16
    rows[at:at] = ["[1][2]x", "[2][3]x", "zz", "[3][1]x"]
    result = filippine.solve(rows, lexicon("abx", "bax", "zz"), allow_reuse=True, engine=engine)
    assert result.conflict.rows == (at + 1, at + 2, at + 4)


def test_a_row_that_only_spares_a_search_is_left_out_of_a_conflict():
    rows = ["[1]y", "[1][2]x", "[2][3]x", "[3][1]x"]
    assert filippine.solve(rows, lexicon("abx", "bax", "ay"), allow_reuse=True).conflict.rows == (2, 3, 4)


@both_engines
@given(with_several_fills)
def test_alternatives(engine, case):
    fills, result = case.fills(), solved(case, engine=engine)
    for row, words in zip(result.rows, map(set, zip(*fills, strict=True)), strict=True):
        assert (row.settled, row.possible_words) == (len(words) == 1, len(words))
        assert set(lowered(row.alternatives or [row.word])) == words
    columns = list(map(set, zip(*map(case.secret, fills), strict=True)))
    certain = "".join(min(letters) if len(letters) == 1 else "." for letters in columns)
    assert (result.secret_pattern.replace(" ", ""), result.secret_settled) == (certain, "." not in certain)


@both_engines
@given(with_a_fill, st.integers(0, 99))
def test_suggestions_suffice_and_none_is_needless(engine, case, pick):
    fills = case.fills()
    meant = fills[pick % len(fills)]
    suggestions = solved(case, suggest=True, solution=meant, engine=engine).suggestions

    def left_by(letters):
        return [fill for fill in fills if all(fill[s.row - 1][s.cell - 1] == s.letter for s in letters)]

    assert left_by(suggestions) == [meant]
    assert all(len(left_by(set(suggestions) - {one})) > 1 for one in suggestions)


@both_engines
@given(cases, st.integers(0, 9))
def test_a_hint_is_forced(engine, case, pick):
    only = pick + 1 if pick < len(case.rows) else None
    hint = filippine.hint(case.grid, row=only, partial=True, engine=engine, **options_of(case))
    kept = [r for r in range(len(case.rows)) if not hint.partial or r + 1 not in hint.partial.skipped]
    fills = [dict(zip(kept, fill, strict=True)) for fill in case.fills(kept, all_givens_hold=True)]
    if hint.row is not None:
        part = slice(None) if hint.cell is None else hint.cell - 1
        assert {fill[hint.row - 1][part] for fill in fills} == {hint.text.lower()}
        assert only in (None, hint.row)
        assert hint.row - 1 not in case.known
        if hint.cell is not None:
            assert len({fill[hint.row - 1] for fill in fills}) > 1, "the whole word is forced"
        return
    cells = [(r, c, cell) for r, row in enumerate(case.rows) for c, cell in enumerate(row)]
    written = [(r, c, cell) for r, c, cell in cells if twin.given(cell) or r in case.known]
    told = {twin.number(cell) for *_, cell in written} - {None}
    for r, c, cell in cells:
        if (
            r in kept
            and only in (None, r + 1)
            and (r, c, cell) not in written
            and twin.number(cell) not in told
        ):
            assert len({fill[r][c] for fill in fills}) > 1


@both_engines
@given(without_a_fill)
def test_a_partial_fill_skips_no_row_needlessly(engine, case):
    result = solved(case, partial=True, engine=engine)
    kept = {row: found.word.lower() for row, found in enumerate(result.rows) if found.word}
    fills = case.fills(kept, all_givens_hold=True) if kept else []
    assert (result.verdict, result.checksum, result.partial.verdict) == ("none", None, verdict_of(fills))
    assert not kept or tuple(kept.values()) in fills
    assert not any(case.fills({*kept, row - 1}, all_givens_hold=True) for row in result.partial.skipped)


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
    assert counts._ways_to_differ(list(map(bitset, sets)), Clock(None)) == ways


@given(st.sets(st.integers(0, 5000), max_size=12), st.integers(0, 8))
def test_the_first_members_of_a_bitset(numbers, count):
    assert first_members(bitset(numbers), count) == sorted(numbers)[:count]
