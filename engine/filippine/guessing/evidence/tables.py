"""A word is likelier if the user's own tables give it this clue, or one like it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from filippine.cache import CacheKey, Sections
from filippine.guessing.arrays import NOWHERE, Array, array, places, section, take_or
from filippine.guessing.context import GuessContext, WordKey
from filippine.guessing.evidence.source import EvidenceSource, Signals
from filippine.guessing.words.clue import ParsedClue
from filippine.guessing.words.descriptions import Descriptions
from filippine.guessing.words.vocabulary import LengthGroup
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.thesaurus import words_in
from filippine.messages import message
from filippine.prose import shortened

_CLUES_KEPT = 64

WordsAndClues = Iterable[tuple[str, str]]


class ClueTables(EvidenceSource):
    """Two clues are alike by the cosine of their base forms, of which the rarer count for more."""

    name = "tables"

    def __init__(self, key: CacheKey, clued: Callable[[], WordsAndClues], context: GuessContext) -> None:
        stored = context.load_cached(key, lambda: _sections(key.name, clued(), context))
        self._context = context
        self.clues = Descriptions(stored)
        self._wordings = array(stored, "wordings", np.uint64)
        self._terms = array(stored, "terms", np.uint64)
        self._users = array(stored, "users", np.uint32)
        self._norms = array(stored, "norms", np.float32)
        self._alike = lru_cache(_CLUES_KEPT)(self._clues_like)

    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        signals = {"clued": places(group.keys, self.clues.words) != NOWHERE}
        if not clue.words:
            return signals
        own = self.likeness(clue, group.keys)
        same = self.clues.words[self._wordings == np.uint64(_wording(clue.text, self._context))]
        return signals | {
            "same_clue": np.isin(group.keys, same),
            "shares_a_word": own > 0,
            "likeness": own,
            "likeness_of_base_form": np.where(own > 0, 0, self.likeness(clue, group.bases)),
        }

    def likeness(self, clue: ParsedClue, keys: Array) -> Array:
        """For each of some words, how like this clue the likest of its own is."""
        alike, likeness = self._alike(clue)
        words, word_of_clue = np.unique(self.clues.words[alike], return_inverse=True)
        best = np.zeros(len(words))
        np.maximum.at(best, word_of_clue, likeness)
        return take_or(best, places(keys, words))

    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        alike, likeness = self._alike(clue)
        own = np.isin(self.clues.words[alike], [group.keys[word], group.bases[word]])
        if not own.any():
            return None
        likest = self.clues.texts[int(alike[own][likeness[own].argmax()])]
        return message("guessing.clued_before", clue=shortened(likest))

    def _clues_like(self, clue: ParsedClue) -> tuple[Array, Array]:
        """The clues that share a word with this one, and how alike each is, from 0 to 1."""
        products, norm = np.zeros(len(self._norms)), 0.0
        for base, key in {word.base: word.key for word in clue.words}.items():
            users = max(self._users_of(base), self._users_of(key), key=len)
            weight = float(_weight(np.array(len(users)), len(self._norms)))
            products[users] += weight
            norm += weight
        alike = np.flatnonzero(products)
        return alike, products[alike] / np.sqrt(norm * self._norms[alike])

    def _users_of(self, term: WordKey) -> Array:
        key = np.uint64(term)
        return self._users[np.searchsorted(self._terms, key) : np.searchsorted(self._terms, key, "right")]


def of_index(index: MergedIndex, context: GuessContext) -> ClueTables:
    def clued() -> WordsAndClues:
        return ((entry.word, entry.clue or "") for entry in index.clued_entries())

    return ClueTables(index.cache_key("clues"), clued, context)


def has_clues(index: MergedIndex) -> bool:
    return next(index.clued_entries(), None) is not None


def _weight(uses: Array, clues: int) -> Array:
    weights: Array = np.log(1 + clues / np.maximum(uses, 1)) ** 2
    return weights


def _wording(clue: str, context: GuessContext) -> WordKey:
    """The same for clues that differ only in capitals and punctuation."""
    return context.key(" ".join(words_in(clue)))


def _sections(name: str, entries: WordsAndClues, context: GuessContext) -> Sections:
    clued = set()
    for word, clue in entries:
        context.clock.check()
        clued.add((context.key(word), clue))
    clues = sorted(clued)
    term_of = lru_cache(None)(lambda word: context.key(context.base_form(word.removesuffix("'s"))))
    wordings: list[WordKey] = []
    all_terms: list[WordKey] = []
    all_users: list[int] = []
    for at, (_, clue) in enumerate(context.with_progress(name, clues)):
        wordings.append(_wording(clue, context))
        own_terms = set(map(term_of, words_in(clue)))
        all_terms += own_terms
        all_users += [at] * len(own_terms)
    terms, users = np.array(all_terms, np.uint64), np.array(all_users, np.intp)
    _, term_ids, uses = np.unique(terms, return_inverse=True, return_counts=True)
    order = np.argsort(terms, kind="stable")
    return Descriptions.sections(clues) | {
        "wordings": section(wordings, np.uint64),
        "terms": section(terms[order], np.uint64),
        "users": section(users[order], np.uint32),
        "norms": section(np.bincount(users, _weight(uses, len(clues))[term_ids], len(clues)), np.float32),
    }
