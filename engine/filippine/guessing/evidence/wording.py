"""What setters keep to in any language: a clue is inflected like its answer, and does not hold it."""

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array, is_among
from filippine.guessing.evidence.source import EvidenceSource, Signals
from filippine.guessing.words.clue import ClueWord, ParsedClue
from filippine.guessing.words.vocabulary import LengthGroup, Vocabulary
from filippine.messages import message
from filippine.spelling.speller import Speller

_ENDING = 2
_LEAST_IMPORTANCE = 0.3
"""Keeps out `is` and `has`, whose endings say nothing."""


class ClueWording(EvidenceSource):
    name = "wording"

    def __init__(self, vocabulary: Vocabulary, speller: Speller) -> None:
        self._letter_ids = vocabulary.letter_ids
        self._speller = speller

    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        is_inflected = group.endings != 0
        if not clue.words:
            return {"inflected_without_clue": is_inflected}
        inflected = _inflected(clue)
        first, last = clue.words[0], clue.words[-1]
        agrees = is_among(group.endings, [word.ending for word in inflected])
        in_clue = [key for word in clue.words for key in (word.key, word.base)]
        return {
            "inflected": is_inflected,
            "agrees": agrees,
            "agrees_with_first": agrees & (group.endings == first.ending),
            "agrees_with_last": agrees & (group.endings == last.ending),
            "agrees_with_only": agrees & (len(clue.words) == 1),
            "ends_alike": self._ends_like(last, group) & (len(clue.words) == 1),
            "in_clue": is_among(group.keys, in_clue) | is_among(group.bases, in_clue),
        }

    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        alike = [other.text for other in _inflected(clue) if other.ending == group.endings[word]]
        return message("guessing.inflected_like", word=alike[0]) if alike else None

    def _ends_like(self, word: ClueWord, group: LengthGroup) -> Array:
        """Synonyms are the same part of speech, which their last letters often show."""
        ending = [
            self._letter_ids.get(letter, NOWHERE) for letter in self._speller.cells(word.text)[-_ENDING:]
        ]
        if min(len(ending), group.length) < _ENDING:
            return np.zeros(len(group), bool)
        flags: Array = np.logical_and.reduce([group.cells[:, at] == ending[at] for at in range(-_ENDING, 0)])
        return flags


def _inflected(clue: ParsedClue) -> list[ClueWord]:
    return [word for word in clue.words if word.ending and word.importance >= _LEAST_IMPORTANCE]
