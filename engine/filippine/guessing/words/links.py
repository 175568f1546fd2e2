"""Which words the thesauri tie together: a graph whose nodes are words and phrases."""

from array import array as PackedArray
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property, lru_cache

import numpy as np

from filippine.cache import CacheKey, Sections, SectionStore
from filippine.guessing.arrays import Array, StoredTexts, array, places, ranges, section
from filippine.guessing.context import GuessContext, WordKey, key_of_text
from filippine.meaning.thesaurus import Sense, Thesaurus, words_in

_SENSES_DEFINED = 3
"""How many of a word's definitions are kept for a sentence model to read."""
_FULL_STRENGTH = 255
_LOSS_PER_SENSE = 0.2
_STRENGTH_OF_AN_ASIDE = 0.5
"""Of the link to a word that stands in an example, or in a term of several words."""
_NEAR_SHIFT, _FAR_SHIFT, _KIND_SHIFT = 37, 11, 8
_NODE_MASK, _KIND_MASK = (1 << 26) - 1, 7
_LINKS_AT_ONCE = 1 << 18


class LinkKind(IntEnum):
    """What the far end of a link is to the near end."""

    SYNONYM = 0
    RELATED = 1
    BROADER = 2
    NARROWER = 3
    IN_ITS_DEFINITION = 4
    DEFINED_BY_IT = 5


_REVERSED = {LinkKind.BROADER: LinkKind.NARROWER, LinkKind.IN_ITS_DEFINITION: LinkKind.DEFINED_BY_IT}
_KIND_BITS = {
    "synonym": LinkKind.SYNONYM << _KIND_SHIFT,
    "broader": LinkKind.BROADER << _KIND_SHIFT,
    "related": LinkKind.RELATED << _KIND_SHIFT,
    "opposite": LinkKind.RELATED << _KIND_SHIFT,
}


class LinkGraph:
    """A node is a place in `keys`. The links of node n are those from `starts[n]` up to `starts[n + 1]`."""

    def __init__(self, thesauri: Sequence[Thesaurus], context: GuessContext) -> None:
        name = f"the links of {', '.join(thesaurus.name for thesaurus in thesauri)}"
        key = CacheKey(name, "links", parents=[thesaurus.stored for thesaurus in thesauri])
        self._stored = context.load_cached(key, lambda: _sections(name, thesauri, context))
        self.keys = array(self._stored, "keys", np.uint64)
        self.starts = array(self._stored, "starts", np.int64)
        self.ends = array(self._stored, "ends", np.uint32)
        self.kinds = array(self._stored, "kinds", np.uint8)
        self._strengths = array(self._stored, "strengths", np.uint8)
        self.degrees = np.diff(self.starts)

    def nodes(self, keys: Array | Sequence[WordKey]) -> Array:
        return places(np.asarray(keys, np.uint64), self.keys)

    def leaving(self, nodes: Array) -> Array:
        return ranges(self.starts[nodes], self.starts[nodes + 1])

    def strengths(self, links: Array) -> Array:
        """From 0 to 1. A link that comes from a word's later senses is weaker."""
        return self._strengths[links] / _FULL_STRENGTH

    @cached_property
    def definitions(self) -> "Descriptions":
        return Descriptions(self._stored)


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
            "description keys": section([key_of_text(text) for _, text in described], np.uint64),
            **StoredTexts.sections("descriptions", (text for _, text in described)),
        }

    def of(self, words: Array) -> tuple[Array, Array]:
        """Side by side: a place in `words`, and that of a description of it."""
        starts, stops = np.searchsorted(self.words, words), np.searchsorted(self.words, words, "right")
        return np.repeat(np.arange(len(words)), stops - starts), ranges(starts, stops)


def _sections(name: str, thesauri: Sequence[Thesaurus], context: GuessContext) -> Sections:
    builder = _GraphBuilder(context)
    for thesaurus in thesauri:
        # In alphabetical order, neighbours share many of their terms.
        for word in context.with_progress(name, sorted(thesaurus.words())):
            for rank, sense in enumerate(thesaurus.senses(word)):
                builder.add(word, rank, sense)
    return builder.sections()


class _GraphBuilder:
    """Each link is packed into one number, so that one sort groups the links and ranks their strengths."""

    def __init__(self, context: GuessContext) -> None:
        self._context = context
        self._nodes: dict[WordKey, int] = {}
        self._node = lru_cache(1 << 18)(self._node_of)
        self._base_node = lru_cache(1 << 17)(lambda word: self._node(context.base_form(word)))
        self._nodes_in = lru_cache(1 << 12)(lambda text: tuple({*map(self._base_node, words_in(text))}))
        self._links = PackedArray("q")
        self._definitions: list[tuple[WordKey, str]] = []

    def add(self, word: str, rank: int, sense: Sense) -> None:
        strength = _FULL_STRENGTH / (1 + rank * _LOSS_PER_SENSE)
        near = self._node(word) << _NEAR_SHIFT
        asides = [*sense.examples, word]
        for text, relation, _ in sense.terms:
            # A narrower term has this word as a broader one, and every link is followed both ways.
            if relation != "narrower":
                self._links.append(
                    near | self._node(text) << _FAR_SHIFT | _KIND_BITS[relation] | int(strength)
                )
                asides.append(text)
        self._add_words(near, [sense.definition or ""], strength)
        self._add_words(near, [text for text in asides if " " in text], strength * _STRENGTH_OF_AN_ASIDE)
        if sense.definition and rank < _SENSES_DEFINED:
            self._definitions.append((self._context.key(word), sense.definition))

    def sections(self) -> Sections:
        for remembering in (self._node, self._base_node, self._nodes_in):
            remembering.cache_clear()
        keys = np.array(list(self._nodes), np.uint64)
        links = self._both_ways(np.argsort(np.argsort(keys)))
        links.sort()
        links = links[np.append((links[:-1] ^ links[1:]) >= 1 << _KIND_SHIFT, True)[: len(links)]]
        return Descriptions.sections(sorted(self._definitions)) | {
            "keys": section(np.sort(keys), np.uint64),
            "starts": section(np.searchsorted(links, np.arange(len(keys) + 1) << _NEAR_SHIFT), np.int64),
            "ends": section((links >> _FAR_SHIFT).astype(np.uint32) & _NODE_MASK, np.uint32),
            "kinds": section((links >> _KIND_SHIFT).astype(np.uint8) & _KIND_MASK, np.uint8),
            "strengths": section(links.astype(np.uint8), np.uint8),
        }

    def _node_of(self, text: str) -> int:
        return self._nodes.setdefault(self._context.key(text), len(self._nodes))

    def _add_words(self, near: int, texts: list[str], strength: float) -> None:
        link = near | LinkKind.IN_ITS_DEFINITION << _KIND_SHIFT | int(strength)
        self._links.extend({link | far << _FAR_SHIFT for text in texts for far in self._nodes_in(text)})

    def _both_ways(self, renumbered: Array) -> Array:
        reversed_kinds = np.array([_REVERSED.get(kind, kind) for kind in LinkKind])
        both, count = np.empty(2 * len(self._links), np.int64), 0
        while self._links:
            links = np.array(self._links[-_LINKS_AT_ONCE:])
            del self._links[-_LINKS_AT_ONCE:]
            near, far = renumbered[links >> _NEAR_SHIFT], renumbered[links >> _FAR_SHIFT & _NODE_MASK]
            kinds, strengths = links >> _KIND_SHIFT & _KIND_MASK, links & _FULL_STRENGTH
            for one, other, kind in ((near, far, kinds), (far, near, reversed_kinds[kinds])):
                packed = one << _NEAR_SHIFT | other << _FAR_SHIFT | kind << _KIND_SHIFT | strengths
                packed = packed[one != other]
                both[count : count + len(packed)] = packed
                count += len(packed)
        return both[:count]
