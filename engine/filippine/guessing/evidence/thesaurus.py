"""A word is likelier if a thesaurus links it to the clue's words, directly or through one other word."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array
from filippine.guessing.evidence.source import EvidenceSource, Signals
from filippine.guessing.words.build_links import LinkKind
from filippine.guessing.words.clue import ParsedClue
from filippine.guessing.words.links import LinkGraph
from filippine.guessing.words.vocabulary import LengthGroup
from filippine.messages import message

_HUB_DEGREE = 1500
"""A word with more links, such as `person`, leads everywhere, so no path goes through it."""
# The closeness at which a link, or a path of two, starts to count.
_FAINT_LINK, _FAINT_PATH = 3e-3, 1e-4
_MOST_PATHS = 25_000
_LEAST_IMPORTANCE = 0.1
_CLUES_KEPT = 64
_REASONS: dict[LinkKind, Callable[[str], str]] = {
    LinkKind.SYNONYM: lambda word: message("guessing.synonym", word=word),
    LinkKind.RELATED: lambda word: message("guessing.related", word=word),
    LinkKind.BROADER: lambda word: message("guessing.broader", word=word),
    LinkKind.NARROWER: lambda word: message("guessing.narrower", word=word),
    LinkKind.IN_ITS_DEFINITION: lambda word: message("guessing.describes", word=word),
    LinkKind.DEFINED_BY_IT: lambda word: message("guessing.described_with", word=word),
}


class _ClueTerm(NamedTuple):
    """A word or phrase of the clue that the thesaurus knows."""

    text: str
    links: Array
    share: float
    """How much of the clue's meaning it carries."""
    is_whole_clue: bool
    closeness: Array
    """To the far end of each link. It is less between words that have many."""


class ThesaurusLinks(EvidenceSource):
    name = "thesaurus"

    def __init__(self, links: LinkGraph) -> None:
        self._links = links
        self._spread = 1 / np.sqrt(links.degrees + 1)
        self._nodes = lru_cache(None)(self._nodes_of)
        self._terms = lru_cache(_CLUES_KEPT)(lambda clue: list(self._terms_of(clue)))

    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        own, base = self._nodes(group)
        signals = {"known": (own != NOWHERE) | (base != NOWHERE), "known_as_it_stands": own != NOWHERE}
        # One more node than there are, which stays 0, stands for NOWHERE.
        size = len(self._links.keys) + 1
        by_node: defaultdict[str, Array] = defaultdict(lambda: np.zeros(size, np.float32))
        reached = []
        for term in self._terms(clue):
            for name, nodes, values in self._signals_of(term):
                by_node[name][nodes] += values
            paths = (self._paths(term, size) / _FAINT_PATH).astype(np.float32)
            reached.append(term.share * np.log1p(np.maximum(paths.take(own), paths.take(base))))
        signals |= {name: np.maximum(values.take(own), values.take(base)) for name, values in by_node.items()}
        if reached:
            best = np.max(reached, axis=0)
            signals |= {"path": best, "further_paths": np.sum(reached, axis=0) - best}
        return signals

    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        nodes = np.array([nodes[word] for nodes in self._nodes(group) if nodes[word] != NOWHERE], np.intp)
        terms = sorted(self._terms(clue), key=lambda term: -term.share)
        ends = self._links.ends
        for term in terms:
            if len(direct := term.links[np.isin(ends[term.links], nodes)]):
                return _REASONS[LinkKind(self._links.kinds[direct].min())](term.text)
        neighbours = ends[self._links.leaving(nodes)]
        neighbours = neighbours[self._links.degrees[neighbours] <= _HUB_DEGREE]
        near = (term for term in terms if np.isin(ends[term.links], neighbours).any())
        return next((message("guessing.two_steps", word=term.text) for term in near), None)

    def _nodes_of(self, group: LengthGroup) -> tuple[Array, Array]:
        return self._links.nodes(group.keys), self._links.nodes(group.bases)

    def _terms_of(self, clue: ParsedClue) -> Iterator[_ClueTerm]:
        total = sum(word.importance for word in clue.words)
        whole = " ".join(word.text for word in clue.words)
        seen = {NOWHERE}
        for word in (*clue.phrases, *clue.words):
            if word.importance < _LEAST_IMPORTANCE and word.text != whole:
                continue
            nodes = np.array(sorted(set(self._links.nodes([word.key, word.base]).tolist()) - seen), np.intp)
            seen.update(nodes.tolist())
            if len(links := self._links.leaving(nodes)):
                spread = self._spread[self._links.ends[links]] / np.sqrt(len(links))
                share = word.importance / max(total, word.importance) ** 0.5
                yield _ClueTerm(
                    word.text, links, share, word.text == whole, self._links.strengths(links) * spread
                )

    def _signals_of(self, term: _ClueTerm) -> Iterator[tuple[str, Array, Array]]:
        ends, kinds = self._links.ends[term.links], self._links.kinds[term.links]
        strengths = self._links.strengths(term.links)
        for kind in LinkKind:
            if (chosen := kinds == kind).any():
                yield kind.name.lower(), ends[chosen], term.share * strengths[chosen]
        nodes, node_of_link = np.unique(ends, return_inverse=True)
        yield "link", nodes, term.share * np.log1p(np.bincount(node_of_link, term.closeness) / _FAINT_LINK)
        if term.is_whole_clue:
            synonyms = np.unique(ends[kinds == LinkKind.SYNONYM])
            yield "synonym_of_whole_clue", synonyms, np.ones(len(synonyms))

    def _paths(self, term: _ClueTerm, size: int) -> Array:
        """How close each node is to a term by the strongest paths of two links."""
        middles = self._links.ends[term.links].astype(np.intp)
        degrees, so_far = self._links.degrees[middles], term.closeness * self._spread[middles]
        passable = np.flatnonzero(degrees <= _HUB_DEGREE)
        passable = passable[np.argsort(-so_far[passable], kind="stable")]
        followed = passable[np.cumsum(degrees[passable]) <= _MOST_PATHS]
        onward = self._links.leaving(middles[followed])
        so_far = np.repeat(so_far[followed], degrees[followed])
        ends = self._links.ends[onward]
        return np.bincount(ends, so_far * self._links.strengths(onward) * self._spread[ends], size)
