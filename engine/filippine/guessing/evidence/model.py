"""A word is likelier if a sentence model finds it, or a description of it, close to the clue in meaning."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import Array, top_indices
from filippine.guessing.context import GuessContext, keys_of_texts
from filippine.guessing.evidence.source import EvidenceSource, Signals
from filippine.guessing.evidence.vectors import Encoder, Vectors
from filippine.guessing.words.clue import ParsedClue
from filippine.guessing.words.descriptions import Descriptions
from filippine.guessing.words.vocabulary import LengthGroup, Vocabulary, WordRole
from filippine.messages import message
from filippine.prose import shortened

_RAREST_ZIPF = 2.2
"""Rarer words of the built-in list are two thirds of it and seldom answers, so the model is spared them."""
_MOST_WORDS_OF_A_LENGTH = 15_000
_MOST_DESCRIPTIONS = 6
_FEWEST_TO_COMPARE = 50
_USUAL_MEAN, _USUAL_DEVIATION = 0.2, 0.1
"""Of the cosine between a clue and a word at random. They stand in where there are few words to measure."""
# In standard deviations.
_CLOSE, _STRIKING = 1.5, 2.5


class _Passages(NamedTuple):
    """Texts for the model to read. Each array has an item for each."""

    words: Array
    """The word in the group that it is about."""
    keys: Array
    places: Array
    text_at: Callable[[int], str]
    """Takes one of `places`."""

    def text(self, at: int) -> str:
        return self.text_at(int(self.places[at]))


def _joined(parts: Sequence[_Passages]) -> _Passages:
    starts = [0, *accumulate(len(part.keys) for part in parts)]

    def text_at(at: int) -> str:
        part = bisect_right(starts, at) - 1
        return parts[part].text(at - starts[part])

    words = np.concatenate([np.zeros(0, np.intp), *(part.words for part in parts)])
    keys = np.concatenate([np.zeros(0, np.uint64), *(part.keys for part in parts)])
    return _Passages(words, keys, np.arange(len(keys)), text_at)


class SentenceModel(EvidenceSource):
    name = "model"

    def __init__(
        self, model: str, load: Callable[[str], Encoder], vocabulary: Vocabulary, context: GuessContext
    ) -> None:
        self._of_clues = Vectors(model, "clues", load, context)
        self._of_words = Vectors(model, "words", load, context)
        self._vocabulary = vocabulary
        self._words: dict[LengthGroup, _Passages] = {}
        self._descriptions: dict[LengthGroup, _Passages] = {}
        self._matrices = cache(self._matrices_of)
        self._closeness = cache(self._closeness_to)

    def prepare(
        self, clues: Sequence[str], needed: dict[LengthGroup, Array], sources: Sequence[Descriptions]
    ) -> None:
        """Compute the vectors for these clues, and for the words that are flagged as fitting some row."""
        self._of_clues.compute(keys_of_texts(clues), clues.__getitem__)
        for group, fits in needed.items():
            wanted = np.flatnonzero(fits & ((group.zipf >= _RAREST_ZIPF) | (group.roles == WordRole.OWN)))
            words = np.sort(wanted[top_indices(group.zipf[wanted], _MOST_WORDS_OF_A_LENGTH)])
            self._words[group] = _Passages(
                words, group.text_keys[words], words, partial(self._vocabulary.text, group)
            )
            self._descriptions[group] = _joined([_describing(words, group, source) for source in sources])
        everything = _joined([*self._words.values(), *self._descriptions.values()])
        self._of_words.compute(everything.keys, everything.text)

    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        if not clue.words or not len(read := self._words[group].words):
            return {}
        described = self._descriptions[group].words
        to_words, to_descriptions = self._closeness(clue, group)
        is_read, is_described = np.zeros((2, len(group)), bool)
        is_read[read] = is_described[described] = True
        word, description = np.zeros((2, len(group)), np.float32)
        word[read] = to_words
        np.maximum.at(description, described, to_descriptions)
        return {
            "read": is_read,
            "word": word,
            "striking_word": np.maximum(word - _STRIKING, 0),
            "undescribed_word": np.where(is_described, 0, word),
            "described": is_described,
            "description": description,
            "striking_description": np.maximum(description - _STRIKING, 0),
        }

    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        if not clue.words or word not in self._words[group].words:
            return None
        to_words, to_descriptions = self._closeness(clue, group)
        own = np.flatnonzero((self._descriptions[group].words == word) & (to_descriptions >= _STRIKING))
        if len(own):
            description = self._descriptions[group].text(own[to_descriptions[own].argmax()])
            return message("guessing.like_description", description=shortened(description, 50))
        is_close = to_words[self._words[group].words == word] >= _CLOSE
        return message("guessing.close_in_meaning") if is_close else None

    def _matrices_of(self, group: LengthGroup) -> tuple[Array, Array]:
        return self._of_words.of(self._words[group].keys), self._of_words.of(self._descriptions[group].keys)

    def _closeness_to(self, clue: ParsedClue, group: LengthGroup) -> tuple[Array, Array]:
        (vector,) = self._of_clues.of(keys_of_texts([clue.text]))
        words, descriptions = self._matrices(group)
        return _standardised(words @ vector), _standardised(descriptions @ vector)


def _describing(words: Array, group: LengthGroup, source: Descriptions) -> _Passages:
    """An inflected word has the descriptions of its base form too."""
    inflected = words[group.endings[words] != 0]
    owners, chosen = source.of(np.concatenate([group.keys[words], group.bases[inflected]]))
    is_early = np.arange(len(chosen)) - np.searchsorted(owners, owners) < _MOST_DESCRIPTIONS
    owners, chosen = owners[is_early], chosen[is_early]
    return _Passages(
        np.concatenate([words, inflected])[owners], source.keys[chosen], chosen, source.texts.__getitem__
    )


def _standardised(cosines: Array) -> Array:
    """In standard deviations above the mean, which makes one model's cosines like another's."""
    count = len(cosines) + _FEWEST_TO_COMPARE
    mean = (cosines.sum() + _FEWEST_TO_COMPARE * _USUAL_MEAN) / count
    variance = (np.square(cosines - mean).sum() + _FEWEST_TO_COMPARE * _USUAL_DEVIATION**2) / count
    standardised: Array = (cosines - mean) / np.sqrt(variance)
    return standardised
