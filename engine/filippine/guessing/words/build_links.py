"""Turn thesauri into the sections that a `LinkGraph` reads.

A word is linked to the terms of each of its senses, and to the base forms of the words that define it.
That makes millions of links, so each text gets a number once, and numpy does the pairing.
"""

from array import array as PackedArray
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple, Self

import numpy as np

from filippine.cache import Sections
from filippine.guessing.arrays import Array, ranges, section
from filippine.guessing.context import GuessContext
from filippine.guessing.words.build_arrays import keys_of_words
from filippine.meaning.thesaurus import SenseTable, Thesaurus, words_in

FULL_STRENGTH = 255
_LOSS_PER_SENSE = 0.2
_STRENGTH_OF_AN_ASIDE = 0.5
"""Of the link to a word that stands in an example, or in a term of several words."""
# A link is packed into one number, so that one sort groups the links and ranks their strengths.
_NEAR_SHIFT, _FAR_SHIFT, _KIND_SHIFT = 37, 11, 8
_NODE_MASK, _KIND_MASK = (1 << 26) - 1, 7
_SENSES_AT_ONCE = 2000


class LinkKind(IntEnum):
    """What the far end of a link is to the near end."""

    SYNONYM = 0
    RELATED = 1
    BROADER = 2
    NARROWER = 3
    IN_ITS_DEFINITION = 4
    DEFINED_BY_IT = 5


_KINDS = {
    "synonym": LinkKind.SYNONYM,
    "broader": LinkKind.BROADER,
    "related": LinkKind.RELATED,
    "opposite": LinkKind.RELATED,
}
_REVERSED = {LinkKind.BROADER: LinkKind.NARROWER, LinkKind.IN_ITS_DEFINITION: LinkKind.DEFINED_BY_IT}


def of_thesauri(name: str, thesauri: Sequence[Thesaurus], context: GuessContext) -> Sections:
    watch = partial(context.with_progress, name)
    tables = [_NumberedTable(thesaurus.sense_table(watch), context) for thesaurus in thesauri]
    keys, nodes = np.unique(np.concatenate([table.keys for table in tables]), return_inverse=True)
    packed = PackedArray("q")
    for table in tables:
        own_nodes, nodes = np.split(nodes.astype(np.int64), [len(table.keys)])
        for batch in table.batches_of_links():
            context.clock.check()
            links = _strongest(np.concatenate([links.packed(own_nodes) for links in batch]))
            packed.frombytes(links.tobytes() + _reversed(links).tobytes())
    return _sections(_strongest(np.asarray(packed)), keys)


class _Links(NamedTuple):
    near: Array
    far: Array
    kinds: Array
    strengths: Array

    def packed(self, nodes: Array) -> Array:
        """`nodes` has the node of each text. None is linked to itself."""
        near, far = nodes[self.near], nodes[self.far]
        links: Array = _pack(near, far, self.kinds, self.strengths.astype(np.int64))[near != far]
        return links


class _Lists:
    """Many lists of numbers, end to end."""

    def __init__(self, sizes: Array, items: Array) -> None:
        self._starts = np.concatenate([[0], np.cumsum(sizes)])
        self._items = items

    @classmethod
    def numbering(cls, lists: Iterable[Sequence[str]], numbers: Mapping[str, int]) -> Self:
        sizes, items = [], PackedArray("i")
        for texts in lists:
            sizes.append(len(texts))
            items.extend(map(numbers.__getitem__, texts))
        return cls(np.array(sizes, np.intp), np.asarray(items))

    def of(self, lists: Array) -> tuple[Array, Array]:
        """Side by side: a place in `lists`, and an item of that list. Those beyond the last are empty."""
        starts, stops = self._starts.take([lists, lists + 1], mode="clip")
        return np.repeat(np.arange(len(lists)), stops - starts), self._items[ranges(starts, stops)]


class _NumberedTable:
    """A table's texts as places in `keys`: first its terms, then the base forms of the words in its prose."""

    def __init__(self, table: SenseTable, context: GuessContext) -> None:
        terms: dict[str, int] = defaultdict(count().__next__)
        self._term_lists = _Lists.numbering(table.term_lists, terms)
        self._words = _column(table.senses, 0, terms.__getitem__)
        self._ranks, self._synsets = _column(table.senses, 1), _column(table.senses, 2)
        synsets, self._targets = _column(table.pointers, 0), _column(table.pointers, 2)
        self._kinds = _column(table.pointers, 1, _KINDS.__getitem__)
        self._pointers = _Lists(np.bincount(synsets), np.argsort(synsets, kind="stable"))

        words: dict[str, int] = defaultdict(count(len(terms)).__next__)

        def numbered_words(texts: Iterable[str | None]) -> _Lists:
            context.clock.check()
            return _Lists.numbering((words_in(text) if text else () for text in texts), words)

        self._definitions = numbered_words(definition for definition, _ in table.glosses)
        self._examples = numbered_words(
            " ".join(filter(_is_phrase, examples)) for _, examples in table.glosses
        )
        self._phrases = numbered_words(term if _is_phrase(term) else None for term in terms)
        self.keys = keys_of_words([*terms, *context.base_forms(list(words))], context)

    def batches_of_links(self) -> Iterator[Iterator[_Links]]:
        for start in range(0, len(self._words), _SENSES_AT_ONCE):
            senses = slice(start, start + _SENSES_AT_ONCE)
            yield self._links_from(self._words[senses], self._ranks[senses], self._synsets[senses])

    def _links_from(self, words: Array, ranks: Array, synsets: Array) -> Iterator[_Links]:
        strengths = FULL_STRENGTH / (1 + ranks * _LOSS_PER_SENSE)

        def described_by(senses: Array, far: Array, share: float = _STRENGTH_OF_AN_ASIDE) -> _Links:
            return _Links(words[senses], far, np.array(LinkKind.IN_ITS_DEFINITION), strengths[senses] * share)

        yield described_by(*self._definitions.of(synsets), share=1)
        yield described_by(*self._examples.of(synsets))
        yield described_by(*self._phrases.of(words))
        sense_of_pointer, pointers = self._pointers.of(synsets)
        pointer_of_term, terms = self._term_lists.of(self._targets[pointers])
        senses = sense_of_pointer[pointer_of_term]
        yield _Links(words[senses], terms, self._kinds[pointers[pointer_of_term]], strengths[senses])
        phrases, parts = self._phrases.of(terms)
        yield described_by(senses[phrases], parts)


def _is_phrase(text: str) -> bool:
    return " " in text


def _column(rows: Sequence[tuple[Any, ...]], at: int, number_of: Callable[[Any], int] = int) -> Array:
    return np.fromiter(map(number_of, map(itemgetter(at), rows)), np.intp, len(rows))


def _pack(near: Array, far: Array, kinds: Array, strengths: Array) -> Array:
    links: Array = near << _NEAR_SHIFT | far << _FAR_SHIFT | kinds << _KIND_SHIFT | strengths
    return links


def _reversed(links: Array) -> Array:
    kinds = np.array([_REVERSED.get(kind, kind) for kind in LinkKind])[links >> _KIND_SHIFT & _KIND_MASK]
    return _pack(links >> _FAR_SHIFT & _NODE_MASK, links >> _NEAR_SHIFT, kinds, links & FULL_STRENGTH)


def _strongest(links: Array) -> Array:
    """In order, and with only the strongest of those that differ in nothing else."""
    links.sort()
    is_last = np.append((links[:-1] ^ links[1:]) > FULL_STRENGTH, True)
    strongest: Array = links[is_last[: len(links)]]
    return strongest


def _sections(links: Array, keys: Array) -> Sections:
    return {
        "keys": section(keys, np.uint64),
        "starts": section(np.searchsorted(links, np.arange(len(keys) + 1) << _NEAR_SHIFT), np.int64),
        "ends": section((links >> _FAR_SHIFT).astype(np.uint32) & _NODE_MASK, np.uint32),
        "kinds": section((links.astype(np.uint16) >> _KIND_SHIFT) & _KIND_MASK, np.uint8),
        "strengths": section(links.astype(np.uint8), np.uint8),
    }
