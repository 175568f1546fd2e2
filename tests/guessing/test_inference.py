"""Each fast sum and search beside a twin that lists every case."""

from itertools import pairwise, product
from math import log, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from filippine.guessing.inference.conclusion import conclude
from filippine.guessing.inference.factor import Factor
from filippine.guessing.inference.lattice import Lattice, Span
from filippine.guessing.inference.letters import AnyLetters, LetterModel
from filippine.guessing.inference.propagation import BeliefPropagation, FactorGraph
from filippine.guessing.inference.search import Choice, best_fill
from filippine.solver.clock import Clock

LETTERS = 3
EVEN = np.full(LETTERS, 1 / LETTERS)
seeds = st.integers(0, 10**6).map(np.random.default_rng)


def spellings(length):
    return list(product(range(LETTERS), repeat=length))


def random_span(random, start, length, share=0.6):
    cells = np.array([word for word in spellings(length) if random.random() < share] or [(0,) * length])
    return Span(start, cells, random.uniform(0.1, 1, len(cells)).astype(np.float32), np.arange(len(cells)))


def weight_in(spans, letters, start=0):
    """The sum over all ways to cut the letters into the spans' words."""
    if start == len(letters):
        return 1.0
    return sum(
        float(weight) * weight_in(spans, letters, span.stop)
        for span in spans
        for word, weight in zip(span.cells.tolist(), span.weights, strict=True)
        if span.start == start and tuple(word) == letters[start : span.stop]
    )


def letter_chances(weights):
    """From the weight of each answer to the chance of each letter in each place."""
    chances = np.zeros((len(next(iter(weights))), LETTERS))
    for letters, weight in weights.items():
        chances[range(len(letters)), letters] += weight
    return chances / sum(weights.values())


def times_odds(weight_of, odds):
    return {word: weight_of(word) * prod(odds[range(len(word)), word]) for word in spellings(len(odds))}


@given(seeds, st.integers(1, 4))
@settings(max_examples=40)
def test_a_lattice_sums_over_all_ways_to_join_words(random, length):
    bounds = [(start, stop) for stop in range(1, length + 1) for start in range(stop)]
    spans = [random_span(random, start, stop - start) for start, stop in bounds]
    odds = random.uniform(0.05, 1, (length, LETTERS))
    exact = times_odds(lambda word: weight_in(spans, word), odds)
    lattice = Lattice(spans, length, LETTERS)
    for afresh in (True, False):
        marginals = lattice.weigh(odds, afresh=afresh)
        assert marginals.log_total == pytest.approx(log(sum(exact.values())), abs=1e-4)
        assert marginals.letters == pytest.approx(letter_chances(exact), abs=1e-4)

    def value(answer):
        return answer.log_weight + np.log(odds[range(length), answer.letters]).sum()

    every_path = sorted(map(value, lattice.likeliest(odds, 10_000)), reverse=True)
    assert np.exp(every_path).sum() == pytest.approx(sum(exact.values()), rel=1e-4)
    assert list(map(value, lattice.likeliest(odds, 5))) == pytest.approx(every_path[:5])


@given(seeds, st.integers(1, 4))
@settings(max_examples=40)
def test_any_letters_sums_over_all_spellings(random, length):
    model = LetterModel([random.integers(0, LETTERS, (200, 3)) * random.integers(0, 2, (200, 3))], LETTERS)

    def chance(word):
        classes = [model.edge, model.edge, *model.classes[list(word)], model.edge]
        return prod(model.follows[b, a, c] for (a, b), (_, c) in pairwise(pairwise(classes)))

    total = sum(map(chance, spellings(length)))
    odds = random.uniform(0.05, 1, (length, LETTERS))
    exact = times_odds(lambda word: 0.3 * chance(word) / total, odds)
    any_letters = AnyLetters(model, length, 0.3)
    assert any_letters.weigh(odds, afresh=True).log_total == pytest.approx(log(sum(exact.values())))
    assert any_letters.weigh(odds, afresh=True).letters == pytest.approx(letter_chances(exact))
    (best,) = any_letters.likeliest(odds, 1)
    assert best.log_weight == pytest.approx(log(0.3 * chance(best.letters) / total))


def graph_of(random, rows, distinct=()):
    """A graph with random words in these rows of ties, and the exact weight of each way to fill it."""
    count = 1 + max(map(max, rows))
    tables, factors = [], []
    for ties in rows:
        span = random_span(random, 0, len(ties), share=1)
        fits = [len(set(zip(ties, word, strict=True))) == len(set(ties)) for word in span.cells.tolist()]
        span = Span(0, span.cells[fits], span.weights[fits] ** 2, span.words[fits])
        tables.append(dict(zip(map(tuple, span.cells.tolist()), span.weights.tolist(), strict=True)))
        factors.append(Factor(ties, [Lattice([span], len(ties), LETTERS)], EVEN))
    allowed = np.ones((count, LETTERS), bool)
    allowed[0, 1:] = False
    exact = {
        letters: prod(
            table[tuple(letters[tie] for tie in ties)] for table, ties in zip(tables, rows, strict=True)
        )
        for letters in spellings(count)
        if letters[0] == 0 and len({letters[tie] for tie in distinct}) == len(distinct)
    }
    return FactorGraph(factors, allowed, distinct), exact


def settled(graph):
    propagation = BeliefPropagation(graph)
    propagation.settle(Clock(None))
    return propagation


@st.composite
def rows_without_loops(draw):
    """Each row shares one tie with the earlier ones, and may hold a tie twice."""
    rows, count = [[0, 1]], 2
    for _ in range(draw(st.integers(1, 3))):
        row = [draw(st.integers(0, count - 1)), count]
        rows.append(draw(st.permutations(row + draw(st.lists(st.sampled_from(row), max_size=1)))))
        count += 1
    return rows


@given(seeds, rows_without_loops())
@settings(max_examples=40)
def test_without_loops_the_beliefs_are_exact(random, rows):
    graph, exact = graph_of(random, rows)
    propagation = settled(graph)
    assert propagation.letters() == pytest.approx(letter_chances(exact), abs=0.005)
    for factor, belief in zip(graph.factors, propagation.beliefs, strict=True):
        for option in factor.options(belief, 3):
            agreeing = (
                weight
                for letters, weight in exact.items()
                if tuple(letters[tie] for tie in factor.ties) == option.answer.letters
            )
            assert factor.chance_of(option, belief) == pytest.approx(
                sum(agreeing) / sum(exact.values()), abs=0.005
            )


@pytest.mark.parametrize("seed", range(10))
def test_with_loops_the_beliefs_are_close(seed):
    graph, exact = graph_of(np.random.default_rng(seed), [[0, 1, 2], [2, 3, 4], [4, 5, 1]])
    assert settled(graph).letters() == pytest.approx(letter_chances(exact), abs=0.05)


@given(seeds)
@settings(max_examples=20)
def test_two_distinct_ties_are_exact_too(random):
    graph, exact = graph_of(random, [[0, 1], [2, 3]], distinct=(1, 2))
    assert settled(graph).letters() == pytest.approx(letter_chances(exact), abs=0.005)


def test_the_fill_keeps_distinct_ties_apart():
    graph, _ = graph_of(np.random.default_rng(0), [[0, 1], [2, 3]], distinct=(0, 1, 2))
    assert sorted(conclude(graph, (), Clock(None)).spelled[:3]) == [0, 1, 2]


@given(seeds)
@settings(max_examples=60)
def test_the_search_finds_the_best_consistent_fill(random):
    slots = []
    for _ in range(4):
        ties = random.choice(5, 2, replace=False).tolist()
        words = [tuple(random.choice(LETTERS, 2, replace=False).tolist()) for _ in range(3)]
        choices = [
            Choice(-random.random(), dict(zip(ties, word, strict=True)), frozenset([word])) for word in words
        ]
        slots.append([*sorted(choices, key=lambda choice: -choice.score), Choice(-2, {})])

    def score(fill):
        letters = {pair for choice in fill for pair in choice.letters.items()}
        apart = [letter for tie, letter in letters if tie in (0, 1)]
        words = [word for choice in fill for word in choice.exclusive]
        if len(dict(letters)) < len(letters) or len(set(apart)) < len(apart) or len(set(words)) < len(words):
            return -np.inf
        return sum(choice.score for choice in fill)

    def found(clock):
        return score([slot[at] for slot, at in zip(slots, best_fill(slots, (0, 1), clock), strict=True)])

    assert found(Clock(None)) == pytest.approx(max(map(score, product(*slots))))
    assert found(Clock(0)) > -np.inf
