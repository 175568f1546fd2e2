"""What every step that prepares evidence needs: the spelling, the cache, the clock and the progress bar."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeAlias, TypeVar

from filippine import cache
from filippine.cache import CacheKey, Sections, SectionStore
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
