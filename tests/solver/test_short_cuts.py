"""What spares the tuned engine searches: tracing a refutation, and varying a fill."""

from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from benchmarks import families
from filippine.bitsets import members
from filippine.solver.clock import Clock
from filippine.solver.plain_engine import PlainEngine
from filippine.solver.tuned import presolve
from filippine.solver.tuned.engine import TunedEngine
from tests.solver.support import lexicon, options_of, without_a_fill
from tests.solver.test_plain_join import model_of

FOREVER = Clock(None)


@cache
def loose_model(seed):
    """Four rows of three lengths, so that some compete for words and some do not."""
    chance = Random(seed)
    spellings = [list(map("".join, product("abcd", repeat=size))) for size in (2, 3, 4)]
    words = [word for of_one_size in spellings for word in Random(seed % 4).sample(of_one_size, 6)]
    grid = families.newspaper(words, chance, 4, chance.choice([0.3, 0.6]), 3).text
    return model_of(grid, words, distinct_numbers=seed % 3 == 0)


@given(st.integers(0, 400), st.integers(0, 99))
def test_every_variation_stands_in_a_fill(seed, pick):
    model = loose_model(seed)
    fills = list(PlainEngine(model).fills(FOREVER))
    for component in TunedEngine(model, FOREVER).components if fills else ():
        fill = fills[pick % len(fills)]
        for slot, words in component.variations(fill, FOREVER).items():
            assert {fill[slot]} <= set(members(words)) <= {other[slot] for other in fills}


def test_a_fill_is_varied_in_the_letter_of_a_number():
    engine = TunedEngine(model_of(["[1]x", "[1]yy"], ["ax", "bx", "cx", "ayy", "byy", "cyy"]), FOREVER)
    (component,) = engine.components
    assert component.variations(engine.any_fill(FOREVER), FOREVER) == {0: 0b111, 1: 0b111}


@pytest.mark.parametrize(
    ("grid", "words", "used"),
    [
        (["[1]x", "[2]z[3]", "[1]y[2]", "[3]w", "[2]v"], "ax aya byb azc bzc bzd cw dw bv cv", {0, 2, 4}),
        (["ax", "[2]zz", "[1]x", "[1]y[2]"], "ax bx aya cyb azz bzz", {0, 2, 3}),
        (["[1]x", "[1][2]", "y[2]", "[1][2]"], "ax bx ab ba ya yb", {1, 3}),
    ],
    ids=["letters", "a word that is taken", "identical rows"],
)
def test_a_refutation_names_the_rows_that_it_used(grid, words, used):
    assert TunedEngine(model_of(grid, words.split()), FOREVER).suspects == used


@given(without_a_fill, st.sets(st.integers(0, 4)))
def test_the_wrong_suspects_never_make_a_wrong_conflict(monkeypatch, case, suspects):
    monkeypatch.setattr(presolve, "slots_behind", lambda *_: suspects)
    rows = {row - 1 for row in filippine.solve(case.grid, **options_of(case)).conflict.rows}
    assert not case.fills(rows)
    assert all(case.fills(rows - {row}) for row in rows)


def test_the_rows_that_a_refutation_did_not_use_cost_no_search(monkeypatch):
    grid = ["[1]x", *(f"[{n}]z[{n + 1}]" for n in range(1, 61)), "[1]y"]
    engines, on = [], TunedEngine.on
    monkeypatch.setattr(TunedEngine, "on", lambda *arguments: engines.append(1) or on(*arguments))
    words = lexicon("ax", "by", *(f"{one}z{other}" for one, other in product("ab", repeat=2)))
    assert filippine.solve(grid, words, allow_reuse=True).conflict.rows == (1, 62)
    assert len(engines) == 3
