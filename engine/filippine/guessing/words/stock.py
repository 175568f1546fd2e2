"""The words of one source as arrays, by length and in the order of their keys."""

import json
import zlib
from collections.abc import Callable

import numpy as np

from filippine.guessing.arrays import Array, Texts, array, section
from filippine.guessing.words import piles
from filippine.guessing.words.piles import RECORD, cell_type
from filippine.guessing.workshop import Key, Workshop
from filippine.lexicon.index_bytes import Sections
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.stored import Label
from filippine.meaning.thesaurus import Thesaurus


class Stock:
    """Each word is its own base form until `find_base_forms`, which takes far longer than all the rest."""

    def __init__(self, label: Label, build: Callable[[], Sections], workshop: Workshop) -> None:
        self._label = label
        self._stored = workshop.prepared(label, build)
        self._records = self._stored
        self.alphabet: list[str] = json.loads(bytes(self._stored.read("alphabet")))
        self.lengths: list[int] = json.loads(bytes(self._stored.read("lengths")))

    def find_base_forms(self, workshop: Workshop) -> None:
        label = self._label.part("base forms")
        self._records = workshop.prepared(label, lambda: self._with_base_forms(label.name, workshop))

    def records(self, length: int) -> Array:
        return array(self._records, f"{length}.records", RECORD)

    def cells(self, length: int) -> Array:
        """A row for each word, with places in `alphabet`."""
        return array(self._stored, f"{length}.cells", cell_type(len(self.alphabet))).reshape(-1, length)

    def keys(self) -> list[Key]:
        return [key for length in self.lengths for key in self.records(length)["key"].tolist()]

    def text(self, length: int, word: int) -> str:
        return Texts(self._stored, f"{length}.texts")[word]

    def _with_base_forms(self, name: str, workshop: Workshop) -> Sections:
        sections = {}
        for length in workshop.watched(name, self.lengths, every=1):
            records = array(self._stored, f"{length}.records", RECORD)
            bases = records["key"].copy()
            for word, text in enumerate(Texts(self._stored, f"{length}.texts")):
                workshop.clock.check()
                if " " not in text and (base := workshop.base_form(text)) != text:
                    bases[word] = workshop.key(base)
            endings = np.array([ord(letter[-1]) for letter in self.alphabet])[self.cells(length)[:, -1]]
            records["base"], records["ending"] = bases, np.where(bases == records["key"], 0, endings)
            sections[f"{length}.records"] = section(records, RECORD)
        return sections


def of_index(index: MergedIndex, workshop: Workshop) -> Stock:
    label = label_of(index).part("words")
    return Stock(label, lambda: piles.of_index(label.name, index, workshop), workshop)


def of_thesaurus(thesaurus: Thesaurus, workshop: Workshop) -> Stock:
    label = thesaurus.label.part("words")
    return Stock(label, lambda: piles.of_texts(label.name, sorted(thesaurus.words()), workshop), workshop)


def label_of(index: MergedIndex) -> Label:
    """Its version changes with the lists' words, scores and clues, and with what is excluded."""
    checksum = 0
    for word_list in index.lists:
        for name in ("words", "scores", "clues"):
            if name in word_list.stored.sections:
                checksum = zlib.crc32(word_list.stored.read(name), checksum)
    for length in index.lengths:
        checksum = zlib.crc32(np.asarray(index.of_length(length).lines(), np.uint32).data, checksum)
    name = ", ".join(word_list.name for word_list in index.lists)
    return Label(
        name, str([(item.name, item.role, item.min_score) for item in index.describe()]), str(checksum)
    )
