"""Build or fetch the index of each list once, and share it between puzzles and threads."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from filippine import cache
from filippine.cache import CacheKey, Sections
from filippine.decoding.files import RawText
from filippine.lexicon.list_index import ListIndex, read_summary, summary_sections
from filippine.lexicon.merged_index import MergedIndex
from filippine.reading.opening import open_source
from filippine.reading.sources import BUILT_IN_PREFIX, FileSource, MemorySource, Source
from filippine.spelling.speller import Speller
from filippine_models.reading import Reading

Progress = Callable[[str, float], None]
"""Takes a list's name and the share of it that has been indexed."""

SMALLEST_CACHED_BYTES = 1 << 17
# Enough for a puzzle that is being edited, without holding on to the lists of a whole batch.
_OWN_LISTS_KEPT = 4


class LoadOptions(NamedTuple):
    reading: Reading
    cached: bool
    progress: Progress | None


class IndexLoader:
    def __init__(self, lists: Sequence[Source], excluded: Sequence[Source], loading: LoadOptions) -> None:
        self.lists = lists
        self.excluded = excluded
        self.reading = loading.reading
        self.report: Progress = loading.progress or (lambda name, done: None)
        self.is_cached = loading.cached
        self._lock = threading.Lock()
        self._of_list: dict[tuple[Source, Speller], ListIndex] = {}
        self._merged: dict[Speller, MergedIndex] = {}
        self._with_own_list = lru_cache(_OWN_LISTS_KEPT)(self._merge_own_list)

    @property
    def reading_of_excluded(self) -> Reading:
        """A schedule, a format and a minimum score describe the word lists, not the list of exceptions."""
        own = self.reading
        return Reading(
            repair=own.repair, columns=own.columns, sheet=own.sheet, excluding=True, stems=own.stems
        )

    def index(self, speller: Speller, own_list: RawText | None = None) -> MergedIndex | None:
        """A puzzle's own list and the loader's; failing both, the language's built-in list, if any."""
        with self._lock:
            if own_list:
                return self._with_own_list(own_list, speller)
            if not self.lists and not speller.lang:
                return None
            if speller not in self._merged:
                lists = self.lists or [open_source(f"{BUILT_IN_PREFIX}{speller.lang}")]
                self._merged[speller] = self._merge([], lists, speller)
            return self._merged[speller]

    def _merge_own_list(self, own_list: RawText, speller: Speller) -> MergedIndex:
        own = self._load(MemorySource(own_list, own_list.name), speller, self.reading)
        return self._merge([own], self.lists, speller)

    def _merge(self, loaded: list[ListIndex], lists: Sequence[Source], speller: Speller) -> MergedIndex:
        reading = self.reading
        return MergedIndex(
            [*loaded, *(self._load_once(source, speller, reading) for source in lists)],
            [self._load_once(source, speller, self.reading_of_excluded) for source in self.excluded],
            speller,
            reading.min_score,
            [warning for source in (*lists, *self.excluded) for warning in source.warnings],
        )

    def _load_once(self, source: Source, speller: Speller, reading: Reading) -> ListIndex:
        if (source, speller) not in self._of_list:
            self._of_list[source, speller] = self._load(source, speller, reading)
        return self._of_list[source, speller]

    def _load(self, source: Source, speller: Speller, reading: Reading) -> ListIndex:
        reading = source.reading_for(reading)

        def build() -> Sections:
            from filippine.lexicon.build import build
            from filippine.reading.reader import ListReader

            reader = ListReader(source, reading, speller.lang, inflect=not reading.stems)
            built = build(reader, reading, speller, lambda block, _, done: self.report(source.name, done))
            return built.sections | summary_sections(built.summary)

        is_cached = self.is_cached and self._is_worth_caching(source)
        key = CacheKey(source.name, (reading, speller.identity, speller.lang), source, enabled=is_cached)
        stored = cache.load(key, build)
        return ListIndex(source.name, read_summary(stored), stored, speller, is_cached=is_cached)

    def _is_worth_caching(self, source: Source) -> bool:
        """A small file is too if it goes with a large list, since their merged words can then be cached."""
        # With no list given, a language's large built-in one is used.
        if isinstance(source, FileSource) and not self.lists:
            return True
        company = (*self.lists, *self.excluded) if isinstance(source, FileSource) else ()
        return any(other.size() >= SMALLEST_CACHED_BYTES for other in (source, *company))
