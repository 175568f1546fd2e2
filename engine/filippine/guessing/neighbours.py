"""Weigh each word of the secret by its neighbours, so that `the bottle or precious oil` loses."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array, places
from filippine.guessing.context import GuessContext
from filippine.guessing.inference.answer_model import TINY
from filippine.guessing.words.build_arrays import keys_of_words
from filippine.guessing.words.vocabulary import LengthGroup

_TRUST = 0.8
"""The model's chances count to this power and frequency for the rest, since the neighbours may be wrong."""
_UNKNOWN_TO_THE_MODEL = 0.7
"""What is left of the weight of a word that the model cannot put in a gap."""


class GapFiller(Protocol):
    """See `neural.masked_words`."""

    words: dict[str, int]

    def chances(
        self, text: Sequence[Sequence[tuple[str, float]]], gaps: Sequence[int]
    ) -> dict[int, Array]: ...


class Neighbours:
    def __init__(self, model: GapFiller, context: GuessContext) -> None:
        self.model = model
        self._keys, firsts = np.unique(keys_of_words(list(model.words), context), return_index=True)
        self._tokens = np.array(list(model.words.values()))[firsts]
        self._known = cache(self._known_words)

    def reweighed(self, group: LengthGroup, weights: Array, chances: Array) -> Array:
        """`weights` has one for each word in the group, and `chances` one for each of the model's tokens."""
        words, tokens = self._known(group)
        result: Array = weights * _UNKNOWN_TO_THE_MODEL
        in_context = chances[tokens].astype(np.float64) ** _TRUST * weights[words] ** (1 - _TRUST)
        result[words] = in_context * (weights[words].sum() / (in_context.sum() + TINY))
        return result

    def _known_words(self, group: LengthGroup) -> tuple[Array, Array]:
        found = places(group.keys, self._keys)
        words = np.flatnonzero(found != NOWHERE)
        return words, self._tokens[found[words]]
