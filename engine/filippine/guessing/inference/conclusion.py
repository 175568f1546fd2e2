"""From a network to its beliefs and one consistent fill."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from math import log
from typing import NamedTuple

from filippine.guessing.arrays import Array
from filippine.guessing.inference.factor import Belief, Factor, Option, Tie
from filippine.guessing.inference.propagation import Network, Propagation
from filippine.guessing.inference.reading import TINY
from filippine.guessing.inference.search import Choice, best_fill
from filippine.solver.clock import Clock
from filippine_models.errors import OutOfTimeError

_OPTIONS = 30
# A blank is as good as a word that has this share of the chance that the answer is no listed word.
_WORTH_OF_A_BLANK, _LEAST_WORTH_OF_A_BLANK = 0.02, 1e-4
_ROUNDS_FOR_THE_BLANKS = 3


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


def conclude(network: Network, no_repeats: Collection[int], clock: Clock) -> Conclusion:
    """`no_repeats` are the factors that must all be spelled differently.

    Raises OutOfTimeError if there is no time for a single round.
    """
    propagation = Propagation(network)
    is_cut_short = False
    try:
        propagation.settle(clock)
    except OutOfTimeError:
        if not propagation.beliefs:
            raise
        is_cut_short = True
    beliefs, letters = propagation.beliefs, propagation.letters()
    options = [
        factor.options(belief, _OPTIONS) for factor, belief in zip(network.factors, beliefs, strict=True)
    ]
    chosen = _choose(network, beliefs, options, no_repeats, clock)

    # A factor may be blank only because the few options that it had clash. Beside the fill it has others.
    if None in chosen:
        propagation.pin(_letters_of(network.factors, chosen))
        with suppress(OutOfTimeError):
            propagation.settle(clock, _ROUNDS_FOR_THE_BLANKS)
            fitting = [
                [option] if option else factor.options(belief, _OPTIONS)
                for option, factor, belief in zip(chosen, network.factors, propagation.beliefs, strict=True)
            ]
            chosen = _choose(network, propagation.beliefs, fitting, no_repeats, clock)
    spelled = propagation.letters().argmax(axis=1).tolist()
    for tie, letter in _letters_of(network.factors, chosen).items():
        spelled[tie] = letter
    return Conclusion(beliefs, options, chosen, letters, spelled, is_cut_short)


def _choose(
    network: Network,
    beliefs: Sequence[Belief],
    options: Sequence[Sequence[Option]],
    no_repeats: Collection[int],
    clock: Clock,
) -> list[Option | None]:
    ranked = [
        _ranked(network, factor, beliefs[at], options[at], is_exclusive=at in no_repeats)
        for at, factor in enumerate(network.factors)
    ]
    fill = best_fill([[choice for choice, _ in slot] for slot in ranked], network.distinct, clock)
    return [slot[at][1] for slot, at in zip(ranked, fill, strict=True)]


def _ranked(
    network: Network, factor: Factor, belief: Belief, options: Sequence[Option], *, is_exclusive: bool
) -> list[tuple[Choice, Option | None]]:
    """The options that are better than a blank, and then a blank."""
    shares = zip(factor.readings, belief.shares, strict=True)
    unlisted = sum(share for reading, share in shares if not reading.spells_one_listed_word)
    blank = max(_WORTH_OF_A_BLANK * unlisted, _LEAST_WORTH_OF_A_BLANK)
    if network.allowed[factor.links].sum() == len(factor.links):
        blank = TINY  # all its letters are certain
    ranked: list[tuple[Choice, Option | None]] = []
    for option in options:
        letters = dict(zip(factor.ties, option.spelling.letters, strict=True))
        apart = [letter for tie, letter in letters.items() if tie in network.distinct]
        if (chance := factor.chance_of(option, belief)) > blank and len(set(apart)) == len(apart):
            exclusive = frozenset([option.spelling.letters] if is_exclusive else [])
            ranked.append((Choice(log(chance), letters, exclusive), option))
    return [*ranked, (Choice(log(blank), {}), None)]


def _letters_of(factors: Sequence[Factor], chosen: Sequence[Option | None]) -> dict[Tie, int]:
    return {
        tie: letter
        for factor, option in zip(factors, chosen, strict=True)
        if option
        for tie, letter in zip(factor.ties, option.spelling.letters, strict=True)
    }
