"""What every step that prepares evidence needs: the spelling, the cache, the clock and the progress bar."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeAlias, TypeVar

import numpy as np

from filippine import cache
from filippine.cache import CacheKey, Sections, SectionStore
from filippine.guessing.arrays import Array
from filippine.lexicon.loader import Progress
from filippine.meaning import base_forms
from filippine.solver.clock import Clock
from filippine.spelling.speller import Speller

WordKey: TypeAlias = int
"""A 64-bit hash of a word's cells, by which every source knows the word."""
Item = TypeVar("Item")

_ITEMS_BETWEEN_CHECKS = 500


def key_of_text(text: str) -> WordKey:
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest())


def keys_of_texts(texts: Iterable[str]) -> Array:
    digests = [blake2b(text.encode("utf-8", "replace"), digest_size=8).digest() for text in texts]
    return np.frombuffer(b"".join(digests), ">u8").astype(np.uint64)


@dataclass(frozen=True)
class GuessContext:
    speller: Speller
    clock: Clock
    cached: bool = True
    progress: Progress | None = None

    def key(self, word: str) -> WordKey:
        return key_of_text("".join(self.speller.cells(word)))

    def base_form(self, word: str) -> str:
        return base_forms.base_form(word, self.speller.lang)

    def base_forms(self, words: Sequence[str]) -> list[str]:
        found: list[str] = []
        for start in range(0, len(words), _ITEMS_BETWEEN_CHECKS):
            self.clock.check()
            found += base_forms.base_forms(words[start : start + _ITEMS_BETWEEN_CHECKS], self.speller.lang)
        return found

    def load_cached(self, key: CacheKey, build: Callable[[], Sections]) -> SectionStore:
        """From the cache, if it is there for this way of spelling."""
        options = (key.options, self.speller.identity, self.speller.lang)
        return cache.load(key._replace(options=options, enabled=self.cached), build)

    def with_progress(
        self, name: str, items: Sequence[Item], every: int = _ITEMS_BETWEEN_CHECKS
    ) -> Iterator[Item]:
        """The items, with an eye on the clock and a report of the progress."""
        report = self.progress or (lambda name, done: None)
        try:
            for at, item in enumerate(items):
                if at % every == 0:
                    self.clock.check()
                    report(name, at / len(items))
                yield item
        finally:
            report(name, 1.0)
