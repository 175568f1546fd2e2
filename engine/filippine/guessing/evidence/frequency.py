"""Common words are likelier answers, up to a point: setters avoid the very commonest."""

import numpy as np

from filippine.guessing.evidence.source import EvidenceSource, Signals
from filippine.guessing.words.clue import ParsedClue
from filippine.guessing.words.vocabulary import LengthGroup, WordRole
from filippine.messages import message

_UNCOMMON, _COMMON, _EVERYDAY = 2.5, 3.5, 4.5
"""Zipf values: `abacus`, `donkey` and `river`."""


class Frequency(EvidenceSource):
    name = "frequency"

    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        is_unlisted = group.roles == WordRole.THESAURUS
        return {
            "rare": np.minimum(group.zipf, _UNCOMMON),
            "uncommon": np.clip(group.zipf, _UNCOMMON, _COMMON),
            "common": np.clip(group.zipf, _COMMON, _EVERYDAY),
            "everyday": np.maximum(group.zipf, _EVERYDAY),
            "in_dictionary": group.in_dictionary,
            "unlisted_word": is_unlisted & (group.breaks == 0),
            "unlisted_phrase": is_unlisted & (group.breaks != 0),
        }

    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        return message("guessing.common_word") if group.zipf[word] >= _COMMON else None
