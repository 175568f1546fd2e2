"""The words of one source as arrays, by length and in the order of their keys."""

from collections.abc import Callable

import numpy as np

from filippine.cache import CacheKey, Sections
from filippine.guessing.arrays import Array, StoredTexts, array, section
from filippine.guessing.context import GuessContext, WordKey
from filippine.guessing.words import build_arrays
from filippine.guessing.words.build_arrays import RECORD, cell_type
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning import base_forms
from filippine.meaning.thesaurus import Thesaurus


class WordArrays:
    """Each word is its own base form until `find_base_forms`, which takes far longer than all the rest."""

    def __init__(self, key: CacheKey, build: Callable[[], Sections], context: GuessContext) -> None:
        self._name = key.name
        self._stored = context.load_cached(key, build)
        self._records = self._stored
        self.alphabet: list[str] = self._stored.read_json("alphabet")
        self.lengths: list[int] = self._stored.read_json("lengths")

    def find_base_forms(self, context: GuessContext) -> None:
        key = CacheKey(f"{self._name}, base forms", "base forms", parents=[self._stored])
        self._records = context.load_cached(key, lambda: self._with_base_forms(key.name, context))

    def records(self, length: int) -> Array:
        return array(self._records, f"{length}.records", RECORD)

    def cells(self, length: int) -> Array:
        """A row for each word, with places in `alphabet`."""
        return array(self._stored, f"{length}.cells", cell_type(len(self.alphabet))).reshape(-1, length)

    def keys(self) -> list[WordKey]:
        return [key for length in self.lengths for key in self.records(length)["key"].tolist()]

    def text(self, length: int, word: int) -> str:
        return StoredTexts(self._stored, f"{length}.texts")[word]

    def _with_base_forms(self, name: str, context: GuessContext) -> Sections:
        sections = {}
        for length in context.with_progress(name, self.lengths, every=1):
            records = array(self._stored, f"{length}.records", RECORD)
            texts = list(StoredTexts(self._stored, f"{length}.texts"))
            forms = enumerate(zip(texts, context.base_forms(texts), strict=True))
            inflected = {word: base for word, (text, base) in forms if base != text and " " not in text}
            bases = records["key"].copy()
            bases[list(inflected)] = build_arrays.keys_of_words(list(inflected.values()), context)
            endings = np.array([ord(letter[-1]) for letter in self.alphabet])[self.cells(length)[:, -1]]
            records["base"], records["ending"] = bases, np.where(bases == records["key"], 0, endings)
            records["in_dictionary"] = base_forms.in_dictionary(texts, context.speller.lang)
            sections[f"{length}.records"] = section(records, RECORD)
        return sections


def of_index(index: MergedIndex, context: GuessContext) -> WordArrays:
    key = index.cache_key("words")
    return WordArrays(key, lambda: build_arrays.of_index(key.name, index, context), context)


def of_thesaurus(thesaurus: Thesaurus, context: GuessContext) -> WordArrays:
    key = CacheKey(f"{thesaurus.name}: words", "words of a thesaurus", parents=[thesaurus.stored])
    return WordArrays(
        key, lambda: build_arrays.of_texts(key.name, sorted(thesaurus.words()), context), context
    )
