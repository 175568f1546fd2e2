"""Which words the thesauri tie together: a graph whose nodes are words and phrases."""

from collections.abc import Sequence

import numpy as np

from filippine.cache import CacheKey
from filippine.guessing.arrays import Array, array, places, ranges
from filippine.guessing.context import GuessContext, WordKey
from filippine.guessing.words import build_links
from filippine.guessing.words.build_links import FULL_STRENGTH
from filippine.meaning.thesaurus import Thesaurus


class LinkGraph:
    """A node is a place in `keys`. The links of node n are those from `starts[n]` up to `starts[n + 1]`."""

    def __init__(self, thesauri: Sequence[Thesaurus], context: GuessContext) -> None:
        name = f"the links of {', '.join(thesaurus.name for thesaurus in thesauri)}"
        key = CacheKey(name, "links", parents=[thesaurus.stored for thesaurus in thesauri])
        stored = context.load_cached(key, lambda: build_links.of_thesauri(name, thesauri, context))
        self.keys = array(stored, "keys", np.uint64)
        self.starts = array(stored, "starts", np.int64)
        self.ends = array(stored, "ends", np.uint32)
        self.kinds = array(stored, "kinds", np.uint8)
        self._strengths = array(stored, "strengths", np.uint8)
        self.degrees = np.diff(self.starts)

    def nodes(self, keys: Array | Sequence[WordKey]) -> Array:
        return places(np.asarray(keys, np.uint64), self.keys)

    def leaving(self, nodes: Array) -> Array:
        return ranges(self.starts[nodes], self.starts[nodes + 1])

    def strengths(self, links: Array) -> Array:
        """From 0 to 1. A link that comes from a word's later senses is weaker."""
        return self._strengths[links] / FULL_STRENGTH
