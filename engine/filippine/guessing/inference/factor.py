"""A row, or a word of the secret, as a mixture of answer models."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple, TypeAlias

import numpy as np

from filippine.guessing.arrays import Array
from filippine.guessing.inference.answer_model import TINY, Answer, AnswerModel

Tie: TypeAlias = int


class Belief(NamedTuple):
    """What a factor makes of the odds that it was given."""

    odds: Array
    """For each of its links and each letter."""
    letters: Array
    """The same shape, with probabilities."""
    log_total: float
    shares: Array
    """The probability of each model."""


class Option(NamedTuple):
    answer: Answer
    log_weight: float
    """That of its letters in all models together."""


class Factor:
    """It has a link to each of its ties. A tie that it holds twice has one link, unless `is_long`.

    Only listed words are sure to repeat a letter where a tie recurs. In the other models each such cell
    takes a root of the tie's odds, and the total is corrected by how likely letters are to agree by chance.
    In a long text the cells lie in different words, and each is better off with a link of its own.
    """

    def __init__(
        self, ties: Sequence[Tie], models: Sequence[AnswerModel], frequencies: Array, *, is_long: bool = False
    ) -> None:
        self.ties = tuple(ties)
        self.models = models
        self._frequencies = frequencies
        linked = list(ties if is_long else dict.fromkeys(ties))
        self.links = np.array(linked, np.intp)
        self._link_of_cell = np.array(range(len(ties)) if is_long else [linked.index(tie) for tie in ties])
        self._cells_of_link = np.bincount(self._link_of_cell)
        self._recurring = np.flatnonzero(self._cells_of_link > 1)
        self._averaging = (self._link_of_cell == np.arange(len(linked))[:, None]) / self._cells_of_link[
            :, None
        ]

    def believe(self, odds: Array, *, afresh: bool) -> Belief:
        cell_odds, log_chance = self._spread(odds)
        marginals = [model.weigh(cell_odds, afresh=afresh) for model in self.models]
        log_totals = np.array(
            [
                each.log_total + (0 if model.spells_one_listed_word else log_chance)
                for model, each in zip(self.models, marginals, strict=True)
            ]
        )
        log_total = float(np.logaddexp.reduce(log_totals))
        shares = np.exp(log_totals - log_total)
        letters = sum(share * each.letters for share, each in zip(shares, marginals, strict=True))
        return Belief(odds, self._averaging @ letters, log_total, shares)

    def options(self, belief: Belief, count: int) -> list[Option]:
        """The likeliest spellings, each once, as its earliest model has it."""
        cell_odds, _ = self._spread(belief.odds)
        found: dict[tuple[int, ...], Option] = {}
        for model in self.models:
            for answer in model.likeliest(cell_odds, count):
                first, log_weight = found.get(answer.letters, (answer, -np.inf))
                found[answer.letters] = Option(first, float(np.logaddexp(log_weight, answer.log_weight)))
        possible = [option for option in found.values() if self._keeps_to_its_ties(option.answer.letters)]
        chances = [self.chance_of(option, belief) for option in possible]
        return [
            possible[at] for at in np.argsort(-np.array(chances), kind="stable")[:count] if chances[at] > 0
        ]

    def chance_of(self, option: Option, belief: Belief) -> float:
        odds = belief.odds[self._link_of_cell, option.answer.letters]
        if not odds.all():
            return 0.0
        log_odds = float(np.log(odds) @ (1 / self._cells_of_link[self._link_of_cell]))
        return exp(min(option.log_weight + log_odds - belief.log_total, 0.0))

    def _keeps_to_its_ties(self, letters: Sequence[int]) -> bool:
        return len(set(zip(self.ties, letters, strict=True))) == len(set(self.ties))

    def _spread(self, odds: Array) -> tuple[Array, float]:
        """The odds of each cell, and the logarithm of the correction for ties that recur."""
        if not len(self._recurring):
            return odds, 0.0
        roots, log_chance = odds.copy(), 0.0
        for link in self._recurring:
            cells = self._cells_of_link[link]
            roots[link] **= 1 / cells
            log_chance += log(self._frequencies**cells @ odds[link] + TINY)
            log_chance -= cells * log(self._frequencies @ roots[link] + TINY)
        return roots[self._link_of_cell], log_chance
