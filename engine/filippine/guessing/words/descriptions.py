"""Texts that describe words, for a sentence model to read."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from filippine.cache import CacheKey, Sections, SectionStore
from filippine.guessing.arrays import Array, StoredTexts, array, ranges, section
from filippine.guessing.context import GuessContext, WordKey, keys_of_texts
from filippine.guessing.words.build_arrays import keys_of_words
from filippine.meaning.thesaurus import Thesaurus

_SENSES_DEFINED = 3
"""How many of a word's definitions are kept."""


class Descriptions:
    """Texts that describe words, such as definitions or clues, in the order of those words' keys."""

    def __init__(self, stored: SectionStore) -> None:
        self.words = array(stored, "described", np.uint64)
        self.keys = array(stored, "description keys", np.uint64)
        self.texts = StoredTexts(stored, "descriptions")

    @staticmethod
    def sections(described: Sequence[tuple[WordKey, str]]) -> Sections:
        """`described` is in the order of its keys."""
        return {
            "described": section([word for word, _ in described], np.uint64),
            "description keys": section(keys_of_texts(text for _, text in described), np.uint64),
            **StoredTexts.sections("descriptions", (text for _, text in described)),
        }

    def of(self, words: Array) -> tuple[Array, Array]:
        """Side by side: a place in `words`, and that of a description of it."""
        starts, stops = np.searchsorted(self.words, words), np.searchsorted(self.words, words, "right")
        return np.repeat(np.arange(len(words)), stops - starts), ranges(starts, stops)


def definitions(thesauri: Sequence[Thesaurus], context: GuessContext) -> Descriptions:
    name = f"the definitions of {', '.join(thesaurus.name for thesaurus in thesauri)}"
    key = CacheKey(name, "definitions", parents=[thesaurus.stored for thesaurus in thesauri])

    def build() -> Sections:
        defined = [pair for thesaurus in thesauri for pair in _defined_words(thesaurus, context)]
        words = keys_of_words([word for word, _ in defined], context).tolist()
        return Descriptions.sections(sorted(zip(words, (text for _, text in defined), strict=True)))

    return Descriptions(context.load_cached(key, build))


def _defined_words(thesaurus: Thesaurus, context: GuessContext) -> Iterator[tuple[str, str]]:
    table = thesaurus.sense_table(partial(context.with_progress, f"the definitions of {thesaurus.name}"))
    for word, rank, synset in table.senses:
        if (
            rank < _SENSES_DEFINED
            and synset < len(table.glosses)
            and (definition := table.glosses[synset][0])
        ):
            yield word, definition
