"""Densely numbered grids, large enough for a search to fail, against plain backtracking over the rows."""

import random
from functools import cache
from itertools import count, islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from benchmarks import families
from filippine.lexicon.candidates import CandidateFinder
from filippine.solver.clock import Clock
from filippine.solver.model_builder import build_model
from filippine.solver.tuned import join, search
from filippine.solver.tuned.propagation import ConstraintGraph, DeadEndError, Propagator
from filippine_models.errors import OutOfTimeError
from tests.solver.support import index_of, lexicon
from tests.support import real_words

LETTERS = "abcd"


@cache
def dense_case(seed):
    chance = random.Random(seed)
    words = chance.sample(list(map("".join, product(LETTERS, repeat=4))), chance.choice([14, 24]))
    words.sort()
    rows = families.newspaper(words, chance, 4, chance.choice([0.8, 1]), chance.choice([2, 3])).rows
    if chance.random() < 0.4:
        words.remove(chance.choice(words))
        chance.shuffle(rows[0])
    return rows, words


def fills_of(rows, words, reuse, chosen=(), assignment=None):
    if len(chosen) == len(rows):
        yield chosen
        return
    for word in words:
        letters = dict(assignment or {})
        pairs = zip(rows[len(chosen)], word, strict=True)
        agrees = all(letters.setdefault(number, letter) == letter for number, letter in pairs if number)
        if agrees and (reuse or word not in chosen):
            yield from fills_of(rows, words, reuse, (*chosen, word), letters)


@cache
def seeds():
    """As many for each verdict."""

    def fill_count(seed):
        return len(list(islice(fills_of(*dense_case(seed), reuse=False), 2)))

    each = max(settings().max_examples // 25, 4)
    return [seed for size in range(3) for seed in islice((s for s in count() if fill_count(s) == size), each)]


@given(st.deferred(lambda: st.sampled_from(seeds())), st.sampled_from([3, 40, 10**6]))
def test_a_join_keeps_every_letter_of_every_fill_and_with_room_no_other(seed, room):
    rows, words = dense_case(seed)
    analysis, clock = (
        filippine.Analysis(families.Instance(rows).text, lexicon(*words), allow_reuse=True),
        Clock(None),
    )
    index = index_of(*words)
    propagator = Propagator(
        ConstraintGraph(build_model(analysis.puzzle, CandidateFinder(index), clock)), clock
    )
    true = dict.fromkeys(propagator.graph.numbers.values(), 0)
    for fill in fills_of(rows, words, reuse=True):
        for number, letter in zip(sum(rows, []), "".join(fill), strict=True):  # noqa: RUF017
            if number in propagator.graph.numbers:
                true[propagator.graph.numbers[number]] |= 1 << index.alphabet[letter]
    try:
        propagator.revise_everything()
        possible = join.join(propagator, room).possible
    except DeadEndError:
        assert not any(true.values())
        return
    assert all(letters & true[number] == true[number] for number, letters in possible.items())
    if room == 10**6:
        assert possible == {number: true[number] for number in true if propagator.state.sizes[number] > 1}


@pytest.mark.parametrize("room", [8, 64, 10**5])
def test_restarts_joins_and_likely_letters_lose_no_fill_and_repeat_none(monkeypatch, room):
    monkeypatch.setattr(search, "_FIRST_BUDGET", 0.5)
    monkeypatch.setattr(search, "_FIRST_ASSIGNMENTS", room)
    joins, real = [], join.join
    monkeypatch.setattr(join, "join", lambda *given: joins.append(real(*given)) or joins[-1])
    for seed in seeds():
        rows, words = dense_case(seed)
        fills = list(fills_of(rows, words, reuse=False))
        result = filippine.solve(families.Instance(rows).text, lexicon(*words), count=True, alternatives=99)
        assert (result.fills, result.verdict == "unique") == (len(fills), len(fills) == 1)
        for row, possible in zip(result.rows, zip(*fills, strict=True), strict=bool(fills)):
            assert set(row.alternatives or [row.word]) == set(possible)
    assert len(joins) > 3
    assert any(joined.likely for joined in joins) == (room < 10**5)


def test_a_newspaper_grid_takes_little_work(monkeypatch):
    words = [word for word in dict.fromkeys(real_words("nl", 30_000)) if len(word) < 9]
    instance = families.newspaper(words, random.Random(3), 15, 1, 2)
    steps = count()

    def check(clock, work=1):
        assert next(steps) < 10_000, "without the join this takes ten times as many steps, or more"

    monkeypatch.setattr(Clock, "check", check)
    assert filippine.Analysis(instance.text, lexicon(*words)).verdict() in ("unique", "multiple")


def test_a_join_counts_against_an_allowance_by_its_size():
    words = [word for word in dict.fromkeys(real_words("nl", 30_000)) if len(word) < 9]
    analysis = filippine.Analysis(families.newspaper(words, random.Random(3), 15, 1, 2).text, lexicon(*words))
    clock = Clock(None)
    graph = ConstraintGraph(build_model(analysis.puzzle, CandidateFinder(index_of(*words)), clock))
    a_few_checks_a_number = 4 * len(graph.numbers)
    with clock.allowance(a_few_checks_a_number):
        join.join(Propagator(graph, clock), 100)
    with clock.allowance(a_few_checks_a_number), pytest.raises(OutOfTimeError):
        join.join(Propagator(graph, clock), 200_000)


def test_a_larger_join_is_first_made_for_all_rows_at_once(monkeypatch):
    """Else the search for each row's other words would make the same large join again."""
    monkeypatch.setattr(search, "_FIRST_BUDGET", 0.01)
    monkeypatch.setattr(search, "_FIRST_ASSIGNMENTS", 2)
    real, sizes = search.ComponentSearch._join, set()

    def watched(self, propagator, size, *, is_limited):
        likely = real(self, propagator, size, is_limited=is_limited)
        sizes.add((self, size, is_limited))
        return likely

    monkeypatch.setattr(search.ComponentSearch, "_join", watched)
    for seed in seeds():
        rows, words = dense_case(seed)
        filippine.solve(families.Instance(rows).text, lexicon(*words), alternatives=99)
    limited = {(part, size) for part, size, is_limited in sizes if is_limited}
    assert any(size > 2 for _, size in limited)
    assert limited <= {(part, size) for part, size, is_limited in sizes if not is_limited}
