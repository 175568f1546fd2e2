"""Word lists, loaded once and then shared by any number of puzzles and threads."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import isfinite
from typing import cast, get_args

from filippine.decoding import files, steps
from filippine.lexicon import cache as index_cache
from filippine.lexicon.index import Index, Summary
from filippine.lexicon.index_bytes import Sections, Store
from filippine.lexicon.vocabulary import Vocabulary
from filippine.reading import sources
from filippine.reading.sources import Source
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.rules import ListFormat, Reading

WordSource = str | os.PathLike[str] | Iterable[str]
"""A path, `wordfreq:CODE`, `-` for standard input, the text of a list (with a line end in it), or words."""
Lists = WordSource | Iterable[os.PathLike[str]]
"""One list, or the paths of several."""


class Lexicon:
    """Word lists, and how to read them.

    Each list is read when a puzzle first needs it, once for each way of spelling. A lexicon without lists
    only carries the options, for the list inside a puzzle file or a language's built-in one.

    `progress` is called with a list's name and the share of it that has been indexed.
    """

    def __init__(
        self,
        *lists: WordSource,
        exclude: Lists = (),
        encoding: str | None = None,
        repair: bool = True,
        damaged_every: Sequence[int] = (),
        format: ListFormat | None = None,
        min_score: float | None = None,
        cache: bool = True,
        progress: Callable[[str, float], None] | None = None,
    ) -> None:
        self._reading = checked(Reading(encoding, repair, tuple(damaged_every), format, min_score))
        self._lists = [open_source(item) for item in lists]
        self._excluded = [open_source(item) for item in as_lists(exclude)]
        self._cache = cache
        self._progress = progress
        self._lock = threading.Lock()
        self._indexes: dict[tuple[Source, Speller], Index] = {}
        self._vocabularies: dict[Speller, Vocabulary] = {}

    def __repr__(self) -> str:
        return f"Lexicon({', '.join(repr(source.name) for source in self._lists)})"

    def _vocabulary(self, speller: Speller, own_list: Source | None) -> Vocabulary | None:
        with self._lock:
            if own_list:
                return self._combine([self._load(own_list, speller, self._reading)], self._lists, speller)
            if speller not in self._vocabularies:
                if not self._lists and not speller.lang:
                    return None
                lists = self._lists or [open_source(f"{sources.BUILT_IN_PREFIX}{speller.lang}")]
                self._vocabularies[speller] = self._combine([], lists, speller)
            return self._vocabularies[speller]

    def _combine(self, loaded: list[Index], lists: list[Source], speller: Speller) -> Vocabulary:
        # A schedule, a format and a minimum score describe the word lists, not the list of exceptions.
        plainly = Reading(repair=self._reading.repair)
        return Vocabulary(
            [*loaded, *(self._index(source, speller, self._reading) for source in lists)],
            [self._index(source, speller, plainly) for source in self._excluded],
            speller,
            self._reading.min_score,
        )

    def _index(self, source: Source, speller: Speller, reading: Reading) -> Index:
        if (source, speller) not in self._indexes:
            self._indexes[source, speller] = self._load(source, speller, reading)
        return self._indexes[source, speller]

    def _load(self, source: Source, speller: Speller, reading: Reading) -> Index:
        if source.is_clean:
            reading = Reading(repair=False, min_score=reading.min_score)

        def build() -> tuple[Summary, Sections]:
            from filippine.lexicon.build import build
            from filippine.reading.reader import ListReader

            report = self._progress or (lambda name, done: None)
            reader = ListReader(source, reading, speller.lang)
            built = build(reader, reading, speller, lambda _, done: report(source.name, done))
            return built.summary, built.sections

        if self._cache and source.size() >= index_cache.SMALLEST_CACHED_BYTES:
            return index_cache.load(source, reading, speller, build)
        summary, sections = build()
        return Index(source.name, summary, Store(sections), speller)


def vocabulary_of(lexicon: Lexicon, speller: Speller, own_list: Source | None = None) -> Vocabulary | None:
    """A puzzle's own list and the lexicon's; failing both, the language's built-in list, if any."""
    return lexicon._vocabulary(speller, own_list)


def reading_of(lexicon: Lexicon) -> Reading:
    return lexicon._reading


def names_in(lexicon: Lexicon) -> list[str]:
    return [source.name for source in (*lexicon._lists, *lexicon._excluded)]


def as_lists(lists: Lists) -> list[WordSource]:
    if isinstance(lists, str | os.PathLike):
        return [lists]
    items = list(lists)
    paths: list[WordSource] = [item for item in items if isinstance(item, os.PathLike)]
    return paths if len(paths) == len(items) else [cast("list[str]", items)]


def open_source(item: WordSource) -> Source:
    if isinstance(item, str) and ("\n" in item or "\r" in item):
        return sources.MemorySource(files.from_text(item, "<words>"), "<words>")
    if not isinstance(item, str | os.PathLike):
        return sources.from_words(item)
    name = os.fspath(item)
    if name.startswith(sources.BUILT_IN_PREFIX):
        from filippine.reading.builtin import BuiltInSource

        return BuiltInSource(name.removeprefix(sources.BUILT_IN_PREFIX))
    if sources.is_regular_file(name):
        return sources.FileSource(name)
    return sources.MemorySource(files.read_bytes(name), files.display_name(name))


def checked(reading: Reading) -> Reading:
    periods = reading.damaged_every
    if len(periods) > steps.MAX_LAYERS or not all(0 < period < 2**31 for period in periods):
        raise InputError(f"a damage schedule is up to {steps.MAX_LAYERS} whole numbers above 0, such as 3,5")
    if periods and not reading.repair:
        raise InputError("a damage schedule cannot be applied with repair turned off")
    if reading.format not in (None, *get_args(ListFormat)):
        raise InputError(f'unknown format "{reading.format}"; choose from {", ".join(get_args(ListFormat))}')
    if reading.min_score is not None and not isfinite(reading.min_score):
        raise InputError("the minimum score must be a number")
    return replace(reading, encoding=reading.encoding and files.codec_name(reading.encoding))
