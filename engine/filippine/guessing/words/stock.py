"""The words of one source as arrays, by length and in the order of their keys."""

import json
import struct
import zlib
from array import array as PackedArray
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import nan
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import Array, Texts, array, section
from filippine.guessing.workshop import Key, Workshop, key_of_text
from filippine.lexicon.index_bytes import Sections
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.stored import Label
from filippine.meaning.thesaurus import Thesaurus

RECORD = np.dtype([("key", "u8"), ("base", "u8"), ("breaks", "u8"), ("ending", "u4"), ("score", "f4")])
"""`base` is the key of the base form. `ending` is the last character of a word that is not its own base form,
and otherwise 0. `breaks` has a bit for each cell that a word break may come before."""
_PACK = struct.Struct("=QQQIf").pack
_BREAK_BITS = 64


class _Word(NamedTuple):
    text: str
    score: float = nan
    other_breaks: tuple[int, ...] = ()


class Stock:
    """Each word is its own base form until `find_base_forms`, which takes far longer than all the rest."""

    def __init__(self, label: Label, words: Callable[[], Sequence[_Word]], workshop: Workshop) -> None:
        self._label = label
        self._stored = workshop.prepared(
            label, lambda: _sections(workshop.watched(label.name, words()), workshop)
        )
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
        return array(self._stored, f"{length}.cells", _cell_type(len(self.alphabet))).reshape(-1, length)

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
    return Stock(label_of(index).part("words"), lambda: list(_words_of(index)), workshop)


def of_thesaurus(thesaurus: Thesaurus, workshop: Workshop) -> Stock:
    return Stock(thesaurus.label.part("words"), lambda: list(map(_Word, sorted(thesaurus.words()))), workshop)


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


def break_bits(breaks: Iterable[int]) -> int:
    return sum({1 << at for at in breaks if at < _BREAK_BITS})


def _words_of(index: MergedIndex) -> Iterator[_Word]:
    texts = {first + at: text for first, run in index.texts() for at, text in enumerate(run)}
    for length in index.lengths:
        same_length = index.of_length(length)
        table = same_length.breaks()
        breaks: defaultdict[int, tuple[int, ...]] = defaultdict(tuple)
        for position, word in zip(table[0::3], table[1::3], strict=True):
            breaks[word] += (position,)
        for word, (number, score) in enumerate(zip(same_length.lines(), index.scores(length), strict=True)):
            yield _Word(texts[number].strip(), score, breaks.get(word, ()))


def _sections(words: Iterable[_Word], workshop: Workshop) -> Sections:
    alphabet: dict[str, int] = {}
    by_length: defaultdict[int, _Pile] = defaultdict(_Pile)
    for word in words:
        cells, breaks = workshop.speller.spell(word.text)
        if not cells:
            continue
        key = key_of_text("".join(cells))
        pile = by_length[len(cells)]
        pile.records += _PACK(key, key, break_bits((*breaks, *word.other_breaks)), 0, word.score)
        pile.cells.extend([alphabet.setdefault(letter, len(alphabet)) for letter in cells])
        pile.texts.append(word.text)

    sections = {
        "alphabet": memoryview(json.dumps(list(alphabet)).encode()),
        "lengths": memoryview(json.dumps(sorted(by_length)).encode()),
    }
    for length, pile in by_length.items():
        records = np.frombuffer(pile.records, RECORD)
        _, kept = np.unique(records["key"], return_index=True)
        letters = np.asarray(pile.cells).reshape(-1, length)[kept]
        sections[f"{length}.records"] = section(records[kept], RECORD)
        sections[f"{length}.cells"] = section(letters, _cell_type(len(alphabet)))
        sections |= Texts.sections(f"{length}.texts", map(pile.texts.__getitem__, kept.tolist()))
    return sections


class _Pile:
    """The words of one length, packed as they come."""

    def __init__(self) -> None:
        self.records = bytearray()
        self.cells = PackedArray("I")
        self.texts: list[str] = []


def _cell_type(alphabet_size: int) -> np.dtype[np.generic]:
    return np.min_scalar_type(alphabet_size)
