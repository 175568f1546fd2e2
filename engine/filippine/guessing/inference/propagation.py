"""Loopy belief propagation: each factor in turn tells its ties which letters it favours.

Where the ties form no loop the result is exact. With loops it is an estimate, and tends to be too sure.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import Array
from filippine.guessing.inference.answer_model import TINY
from filippine.guessing.inference.factor import Belief, Factor, Tie
from filippine.solver.clock import Clock

MOST_ROUNDS = 24
_ROUNDS_BETWEEN_FRESH_WEIGHINGS = 4
_DAMPING = 0.3
"""The share of its last message that a factor repeats, which keeps two rows from swapping views for ever."""
_SETTLED = 2e-3
"""No belief in a letter has moved by more in a round."""
_FAINTEST_MESSAGE = 1e-9


class FactorGraph(NamedTuple):
    factors: Sequence[Factor]
    allowed: Array
    """For each tie and letter, whether the givens allow it."""
    distinct: Sequence[Tie] = ()
    """Ties that hold different letters."""
    log_priors: Array | float = 0.0
    """For each tie and letter, the logarithm of its odds before any factor."""


class BeliefPropagation:
    def __init__(self, graph: FactorGraph) -> None:
        self.graph = graph
        letters = graph.allowed.shape[1]
        self._messages = [np.ones((len(factor.links), letters)) for factor in graph.factors]
        self._from_distinctness = np.zeros((len(graph.distinct), letters))
        self._log_odds = np.where(graph.allowed, graph.log_priors, -np.inf)
        """For each tie, the sum of the logarithms of all its messages."""
        self.beliefs: list[Belief] = []
        """One for each factor, once a round is complete."""

    def settle(self, clock: Clock, most_rounds: int = MOST_ROUNDS) -> None:
        """The last round weighs afresh. If time runs out, the beliefs are those reached so far."""
        is_calm = False
        for number in range(most_rounds):
            afresh = is_calm or number % _ROUNDS_BETWEEN_FRESH_WEIGHINGS == 0 or number == most_rounds - 1
            before = self.letters()
            self.one_round(clock, afresh=afresh)
            is_calm = np.abs(self.letters() - before).max() < _SETTLED
            if is_calm and afresh:
                return

    def replace(self, factors: Sequence[Factor]) -> None:
        """Go on with other factors over the same ties. It takes a round, so that the beliefs are theirs."""
        self.graph = self.graph._replace(factors=factors)
        self.one_round(Clock(None), afresh=True)

    def one_round(self, clock: Clock, *, afresh: bool) -> None:
        beliefs = []
        for at in range(len(self.graph.factors)):
            clock.check()
            beliefs.append(self._update(at, afresh=afresh))
        self._keep_distinct()
        self.beliefs = beliefs

    def letters(self) -> Array:
        """For each tie and letter, its probability."""
        return _probabilities(self._log_odds)

    def pin(self, letters: dict[Tie, int]) -> None:
        """Take these letters for certain from now on."""
        for tie, letter in letters.items():
            self._log_odds[tie] = -np.inf
            self._log_odds[tie, letter] = 0

    def _update(self, at: int, *, afresh: bool) -> Belief:
        factor, old = self.graph.factors[at], self._messages[at]
        odds = _scaled(self._log_odds[factor.links] - np.log(old))
        belief = factor.believe(odds, afresh=afresh)
        new = belief.letters / (odds + TINY)
        new = new / (new.sum(axis=1, keepdims=True) + TINY) + _FAINTEST_MESSAGE
        if self.beliefs:
            new = _DAMPING * old + (1 - _DAMPING) * new
        np.add.at(self._log_odds, factor.links, np.log(new / old))
        self._messages[at] = new
        return belief

    def _keep_distinct(self) -> None:
        """A letter is free for a tie as far as no other tie wants it."""
        if ties := list(self.graph.distinct):
            wanted = _probabilities(self._log_odds[ties] - self._from_distinctness)
            log_left = np.log(np.maximum(1 - wanted, _FAINTEST_MESSAGE))
            change = (1 - _DAMPING) * (log_left.sum(axis=0) - log_left - self._from_distinctness)
            self._from_distinctness += change
            self._log_odds[ties] += change


def _probabilities(log_odds: Array) -> Array:
    odds = _scaled(log_odds)
    probabilities: Array = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


def _scaled(log_odds: Array) -> Array:
    odds: Array = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
    return odds
