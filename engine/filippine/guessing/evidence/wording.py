"""What setters keep to in any language: a clue is inflected like its answer, and does not hold it."""

from filippine.guessing.arrays import among
from filippine.guessing.evidence.source import Signals, Source
from filippine.guessing.words.clue import Clue, ClueWord
from filippine.guessing.words.vocabulary import Shelf

_LEAST_IMPORTANCE = 0.3
"""Keeps out `is` and `has`, whose endings say nothing."""


class Wording(Source):
    name = "wording"

    def signals(self, clue: Clue, shelf: Shelf) -> Signals:
        is_inflected = shelf.endings != 0
        if not clue.words:
            return {"inflected_without_clue": is_inflected}
        inflected = _inflected(clue)
        first, last = clue.words[0], clue.words[-1]
        agrees = among(shelf.endings, [word.ending for word in inflected])
        in_clue = [key for word in clue.words for key in (word.key, word.base)]
        return {
            "inflected": is_inflected,
            "agrees": agrees,
            "agrees_with_first": agrees & (shelf.endings == first.ending),
            "agrees_with_last": agrees & (shelf.endings == last.ending),
            "agrees_with_only": agrees & (len(clue.words) == 1),
            "in_clue": among(shelf.keys, in_clue) | among(shelf.bases, in_clue),
        }

    def reason(self, clue: Clue, shelf: Shelf, word: int) -> str | None:
        alike = [other.text for other in _inflected(clue) if other.ending == shelf.endings[word]]
        return f'inflected like "{alike[0]}"' if alike else None


def _inflected(clue: Clue) -> list[ClueWord]:
    return [word for word in clue.words if word.ending and word.importance >= _LEAST_IMPORTANCE]
