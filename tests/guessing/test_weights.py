import numpy as np
import pytest

from benchmarks.weights import Choice, Signal, fitted

FOR, AGAINST = Signal("source", "for"), Signal("source", "against")


def test_fitting_finds_the_weights_that_the_answers_were_drawn_by():
    chance, choices = np.random.default_rng(0), []
    for _ in range(1000):
        one, other = chance.normal(size=(2, 20))
        odds = np.exp(1.5 * one - 0.7 * other)
        answer = chance.choice(20, p=odds / odds.sum())
        choices.append(Choice({FOR: np.roll(one, -answer), AGAINST: np.roll(other, -answer)}, np.ones(20)))
    assert fitted(choices) == pytest.approx({FOR: 1.5, AGAINST: -0.7}, abs=0.1)


def test_a_rival_counts_for_as_many_words_as_it_stands_for():
    """One word with the signal is the answer as often as all nine without it."""
    with_it = Choice({FOR: np.array([1.0, 0.0, 0.0])}, np.array([1, 1, 8]))
    without_it = Choice({FOR: np.array([0.0, 1.0, 0.0])}, np.array([1, 1, 8]))
    assert fitted([with_it, without_it] * 500)[FOR] == pytest.approx(np.log(9), abs=0.01)
