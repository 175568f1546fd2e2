"""What every source of evidence offers, and how their signals are added up."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from filippine.guessing.arrays import Array
from filippine.guessing.words.clue import ParsedClue
from filippine.guessing.words.vocabulary import LengthGroup

Signals = Mapping[str, Array]

_SETTINGS = {
    (False, False): "neither",
    (True, False): "thesaurus",
    (False, True): "model",
    (True, True): "both",
}
"""The set of weights, by whether there is a thesaurus and whether there is a model."""


class EvidenceSource(ABC):
    name: str
    """Its table in `weights.toml`."""

    @abstractmethod
    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        """Any that would be 0 for every word may be left out."""

    @abstractmethod
    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        """What it has to say of a word, in a few words."""


class Scorer:
    def __init__(self, sources: Sequence[EvidenceSource]) -> None:
        self.sources = sources
        names = {source.name for source in sources}
        setting = _SETTINGS["thesaurus" in names, "model" in names]
        self._weights = _weights()["always"] | _weights()[setting]

    def scores(self, clue: ParsedClue, group: LengthGroup) -> dict[str, Array]:
        """What each source adds to the logarithm of each word's odds."""
        scores = {source.name: np.zeros(len(group), np.float32) for source in self.sources}
        if not len(group):
            return scores
        for source in self.sources:
            for name, signal in source.signals(clue, group).items():
                scores[source.name] += np.float32(self._weights[source.name][name]) * signal
        return scores


@cache
def _weights() -> dict[str, dict[str, dict[str, float]]]:
    return tomllib.loads(Path(__file__).with_name("weights.toml").read_text(encoding="utf-8"))
