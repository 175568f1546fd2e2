"""Common words are likelier answers, up to a point: setters avoid the very commonest."""

import numpy as np

from filippine.guessing.evidence.source import Signals, Source
from filippine.guessing.words.clue import Clue
from filippine.guessing.words.vocabulary import Role, Shelf

_UNCOMMON, _COMMON, _EVERYDAY = 2.5, 3.5, 4.5
"""Zipf values: `abacus`, `donkey` and `river`."""


class Frequency(Source):
    name = "frequency"

    def signals(self, clue: Clue, shelf: Shelf) -> Signals:
        is_unlisted = shelf.roles == Role.THESAURUS
        return {
            "rare": np.minimum(shelf.zipf, _UNCOMMON),
            "uncommon": np.clip(shelf.zipf, _UNCOMMON, _COMMON),
            "common": np.clip(shelf.zipf, _COMMON, _EVERYDAY),
            "everyday": np.maximum(shelf.zipf, _EVERYDAY),
            "unlisted_word": is_unlisted & (shelf.breaks == 0),
            "unlisted_phrase": is_unlisted & (shelf.breaks != 0),
        }

    def reason(self, clue: Clue, shelf: Shelf, word: int) -> str | None:
        return "a common word" if shelf.zipf[word] >= _COMMON else None
