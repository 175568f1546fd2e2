"""From a factor graph to its beliefs and one consistent fill."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from math import log
from typing import NamedTuple

from filippine.guessing.arrays import Array
from filippine.guessing.inference.answer_model import TINY
from filippine.guessing.inference.factor import Belief, Factor, Option, Tie
from filippine.guessing.inference.propagation import BeliefPropagation, FactorGraph
from filippine.guessing.inference.search import Choice, best_fill
from filippine.solver.clock import Clock
from filippine_models.errors import OutOfTimeError

_OPTIONS = 30
# A blank is as good as a word that has this share of the chance that the answer is no listed word.
_WORTH_OF_A_BLANK, _LEAST_WORTH_OF_A_BLANK = 0.02, 1e-4
_ROUNDS_FOR_THE_BLANKS = 3
_REVISIONS, _ROUNDS_AFTER_A_REVISION = 3, 4


class Conclusion(NamedTuple):
    """The lists have an item for each factor."""

    beliefs: list[Belief]
    options: list[list[Option]]
    chosen: list[Option | None]
    letters: Array
    """For each tie and letter, its probability."""
    spelled: list[int]
    """A letter for each tie: that of the fill, or else the likeliest beside it."""
    is_cut_short: bool


Revision = Callable[[Sequence[Factor], Sequence[Belief]], Sequence[Factor]]
"""Gives better factors over the same ties, in the light of what is believed so far."""


def conclude(
    graph: FactorGraph, no_repeats: Collection[int], clock: Clock, revise: Revision | None = None
) -> Conclusion:
    """`no_repeats` are the factors that must all be spelled differently.

    Raises OutOfTimeError if there is no time for a single round.
    """
    propagation = BeliefPropagation(graph)
    is_cut_short = False
    try:
        propagation.settle(clock)
        if revise:
            for _ in range(_REVISIONS):
                clock.check()
                propagation.replace(revise(propagation.graph.factors, propagation.beliefs))
                propagation.settle(clock, _ROUNDS_AFTER_A_REVISION)
    except OutOfTimeError:
        if not propagation.beliefs:
            raise
        is_cut_short = True
    graph, beliefs, letters = propagation.graph, propagation.beliefs, propagation.letters()
    options = [
        factor.options(belief, _OPTIONS) for factor, belief in zip(graph.factors, beliefs, strict=True)
    ]
    chosen = _choose(graph, beliefs, options, no_repeats, clock)

    # A factor may be blank only because the few options that it had clash. Beside the fill it has others.
    if None in chosen:
        propagation.pin(_letters_of(graph.factors, chosen))
        with suppress(OutOfTimeError):
            propagation.settle(clock, _ROUNDS_FOR_THE_BLANKS)
            fitting = [
                [option] if option else factor.options(belief, _OPTIONS)
                for option, factor, belief in zip(chosen, graph.factors, propagation.beliefs, strict=True)
            ]
            chosen = _choose(graph, propagation.beliefs, fitting, no_repeats, clock)
    spelled = propagation.letters().argmax(axis=1).tolist()
    for tie, letter in _letters_of(graph.factors, chosen).items():
        spelled[tie] = letter
    return Conclusion(beliefs, options, chosen, letters, spelled, is_cut_short)


def _choose(
    graph: FactorGraph,
    beliefs: Sequence[Belief],
    options: Sequence[Sequence[Option]],
    no_repeats: Collection[int],
    clock: Clock,
) -> list[Option | None]:
    ranked = [
        _ranked(graph, factor, beliefs[at], options[at], is_exclusive=at in no_repeats)
        for at, factor in enumerate(graph.factors)
    ]
    fill = best_fill([[choice for choice, _ in slot] for slot in ranked], graph.distinct, clock)
    return [slot[at][1] for slot, at in zip(ranked, fill, strict=True)]


def _ranked(
    graph: FactorGraph, factor: Factor, belief: Belief, options: Sequence[Option], *, is_exclusive: bool
) -> list[tuple[Choice, Option | None]]:
    """The options that are better than a blank, and then a blank."""
    shares = zip(factor.models, belief.shares, strict=True)
    unlisted = sum(share for model, share in shares if not model.spells_one_listed_word)
    blank = max(_WORTH_OF_A_BLANK * unlisted, _LEAST_WORTH_OF_A_BLANK)
    if graph.allowed[factor.links].sum() == len(factor.links):
        blank = TINY  # all its letters are certain
    ranked: list[tuple[Choice, Option | None]] = []
    for option in options:
        letters = dict(zip(factor.ties, option.answer.letters, strict=True))
        apart = [letter for tie, letter in letters.items() if tie in graph.distinct]
        if (chance := factor.chance_of(option, belief)) > blank and len(set(apart)) == len(apart):
            exclusive = frozenset([option.answer.letters] if is_exclusive else [])
            ranked.append((Choice(log(chance), letters, exclusive), option))
    return [*ranked, (Choice(log(blank), {}), None)]


def _letters_of(factors: Sequence[Factor], chosen: Sequence[Option | None]) -> dict[Tie, int]:
    return {
        tie: letter
        for factor, option in zip(factors, chosen, strict=True)
        if option
        for tie, letter in zip(factor.ties, option.answer.letters, strict=True)
    }
