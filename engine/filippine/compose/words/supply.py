"""The words that a row is offered, best first: the user's own, and then filler.

A word is the user's own if it has a clue, or stands in a list that is short enough to have been picked by
hand. All other words are filler, and of those the familiar ones go first. The inflections of a Hunspell
dictionary come after all of these.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from filippine.compose.clues.spoilers import mentions
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.languages import language
from filippine.compose.requirements import Cells, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words import ranking
from filippine.compose.words.familiar import BANDS, FamiliarWord, FamiliarWords, band_of, parse_line
from filippine.compose.words.matching import WordFinder
from filippine.compose.words.sampler import Sampler, SampleSpec, is_built_in, is_coarse
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.merged_index import MergedIndex
from filippine.solver.clock import Clock
from filippine_models.entry import Entry
from filippine_models.rules import Difficulty

_MOST_PICKED_BY_HAND = 5000
_LONGEST_EASY_WORD = 8
_UNFAMILIAR = 1.0
"""How far a word that is not worth printing counts as lying outside any band."""
_RANDOM_NOISE_IN_A_THEME = 0.25


@dataclass(frozen=True)
class Preferences:
    """What makes one word better than another."""

    lang: str | None
    familiar: FamiliarWords | None
    difficulty: Difficulty | None
    related: Mapping[str, float]
    """How close each word is to the theme."""
    use_counts: Mapping[Cells, int]
    """How often each word stands in the other versions."""
    thesaurus_clues: ThesaurusClues | None
    """Set if there is a thesaurus."""


def is_picked_by_hand(listed: ListIndex) -> bool:
    size = min(sum(listed.sizes.values()), listed.summary["numbers"] - listed.summary["inflections"])
    return not is_built_in(listed.name) and size <= _MOST_PICKED_BY_HAND


def has_clues(listed: ListIndex) -> bool:
    return "clues" in listed.stored.sections


def _filtered(source: WordFinder, quality: Callable[[str], object]) -> WordFinder:
    return lambda letter, window: (entry for entry in source(letter, window) if quality(entry.word))


class WordSupply:
    def __init__(
        self,
        index: MergedIndex,
        preferences: Preferences,
        sample: SampleSpec,
        rng: StableRandom,
        clock: Clock,
    ) -> None:
        self._index = index
        self._preferences = preferences
        self._sample = sample
        self._rng = rng
        self._clock = clock
        self._sampler = Sampler(index, sample, rng, clock)
        self._own_lists = [listed for listed in index.lists if has_clues(listed) or is_picked_by_hand(listed)]
        self._own_names = {listed.name for listed in self._own_lists}
        self._own_samplers = [
            Sampler(MergedIndex([listed], [], index.speller, None), sample, rng, clock)
            for listed in self._own_lists
        ]
        self._picked_by_hand = {listed.name for listed in index.lists if is_picked_by_hand(listed)}
        self._own_sample = cache(self._draw_own)
        self._first_clue = cache(self._look_up_clue)
        self._find = cache(index.find)

    @property
    def stages(self) -> list[list[WordFinder]]:
        """The clued words, the user's other words, filler, and any inflections."""
        familiar: list[WordFinder] = (
            [self._words_in_band, self._words_near_band] if self._preferences.familiar else []
        )
        filler = [self._theme_words, *self._with_thesaurus_clues_first([*familiar, self._any_stems])]
        if thesaurus_clues := self._preferences.thesaurus_clues:
            # A thesaurus can misjudge a word, so those that it finds coarse remain as a last resort.
            filler = [*(_filtered(source, thesaurus_clues.is_decent) for source in filler), self._any_stems]
        stages: list[list[WordFinder]] = [
            [self._clued_words] if any(map(has_clues, self._own_lists)) else [],
            self._with_thesaurus_clues_first([self._hand_picked_words]) if self._picked_by_hand else [],
            filler,
            [self._inflected] if self._index.has_inflections else [],
        ]
        return list(filter(None, stages))

    def only(self, words: Sequence[Cells]) -> WordFinder:
        """Offers these words, as far as they are listed."""

        def listed() -> Iterator[Entry]:
            for cells in words:
                word = self._find(cells) if len(cells) in self._index.lengths else None
                if word is not None and not is_coarse(entry := self._index.entry(len(cells), word)):
                    yield entry

        return lambda letter, window: self._fitting(listed(), letter, window)

    def clues_clash(self, entry: Entry, others: Sequence[Entry], secret: Sequence[Cells]) -> bool:
        """Whether a clue would mention the secret or a word of another row, or be used twice."""
        speller, clue = self._index.speller, self._clue_that_may_clash(entry)
        if clue and mentions(clue, [*secret, *(other.cells for other in others)], speller):
            return True
        their_clues = filter(None, map(self._clue_that_may_clash, others))
        return any(theirs == clue or mentions(theirs, [entry.cells], speller) for theirs in their_clues)

    def _clue_that_may_clash(self, entry: Entry) -> str:
        """Empty for a clue from the user's own list, which never counts against another word."""
        if entry.clue:
            return "" if entry.source in self._own_names else entry.clue
        return self._first_clue(entry.word)

    def _look_up_clue(self, word: str) -> str:
        thesaurus_clues = self._preferences.thesaurus_clues
        return next(iter(thesaurus_clues.clues(word)), "") if thesaurus_clues else ""

    def _with_thesaurus_clues_first(self, sources: list[WordFinder]) -> list[WordFinder]:
        if (thesaurus_clues := self._preferences.thesaurus_clues) is None:
            return sources
        best = _filtered(sources[0], thesaurus_clues.has_a_good_clue)
        return [best, *(_filtered(source, thesaurus_clues.clues) for source in sources), *sources]

    def _clued_words(self, letter: str, window: Window) -> Iterator[Entry]:
        sample = self._own_sample(letter, window)
        yield from self._not_excluded(entry for entry in sample if entry.clue)
        if not all(entry.clue for entry in sample):
            # Where few words have a clue, a sample misses them.
            yield from self._not_excluded(self._fitting(self._all_clued, letter, window))

    def _hand_picked_words(self, letter: str, window: Window) -> Iterator[Entry]:
        sample = self._own_sample(letter, window)
        return self._not_excluded(entry for entry in sample if entry.source in self._picked_by_hand)

    def _theme_words(self, letter: str, window: Window) -> Iterator[Entry]:
        familiar, thesaurus_clues = self._preferences.familiar, self._preferences.thesaurus_clues
        for entry in self._fitting(self._related, letter, window):
            known = familiar.find(entry.cells) if familiar else None
            # Many a word of a theme is international, as "piano" is, and was sifted out with the names.
            is_common = is_built_in(entry.source) and (entry.score or 0) >= BANDS["medium"].rarest
            if (known or is_common or not familiar) and (
                thesaurus_clues is None or thesaurus_clues.clues(entry.word)
            ):
                yield replace(entry, word=thesaurus_clues.spelling(entry.word)) if thesaurus_clues else entry

    def _words_in_band(self, letter: str, window: Window) -> Iterator[Entry]:
        pleasant = language(self._preferences.lang).pleasant
        if self._preferences.difficulty == "easy":
            pleasant = range(pleasant.start - 1, min(pleasant.stop, _LONGEST_EASY_WORD + 1))
        words = self._familiar(letter, window)
        return self._listed(
            word for word in words if len(word.cells) in pleasant and not self._distance_from_band(word)
        )

    def _words_near_band(self, letter: str, window: Window) -> Iterator[Entry]:
        return self._listed(sorted(self._familiar(letter, window), key=self._distance_from_band))

    def _any_stems(self, letter: str, window: Window) -> Iterator[Entry]:
        if self._sample.few_first:
            yield from self._ranked(self._sampler.draw_few(letter, window))
        yield from self._ranked(self._sampler.draw_stems(letter, window))

    def _inflected(self, letter: str, window: Window) -> list[Entry]:
        return self._ranked(self._sampler.draw_inflections(letter, window))

    def _draw_own(self, letter: str, window: Window) -> list[Entry]:
        drawn = [entry for sampler in self._own_samplers for entry in sampler.draw_stems(letter, window)]
        related = self._fitting(self._related, letter, window) if self._own_samplers else ()
        return self._ranked([*drawn, *related])

    def _familiar(self, letter: str, window: Window) -> Iterator[FamiliarWord]:
        familiar = self._preferences.familiar
        lines = familiar.lines_with((letter,), self._sample.containing) if familiar else ()
        for word in map(parse_line, self._rng.lazily_shuffled(lines)):
            if len(word.cells) in self._sample.lengths and window.admits(word.cells, letter):
                yield word

    def _listed(self, words: Iterable[FamiliarWord]) -> Iterator[Entry]:
        for word in words:
            if entry := self._stem_with(word.cells):
                yield replace(entry, word=word.word)

    def _not_excluded(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        return (entry for entry in entries if self._find(entry.cells) is not None)

    def _fitting(self, entries: Iterable[Entry], letter: str, window: Window) -> Iterator[Entry]:
        return (e for e in entries if window.admits(e.cells, letter) and self._sample.admits(e.cells))

    def _ranked(self, entries: Iterable[Entry]) -> list[Entry]:
        preferences = self._preferences

        def rank(entry: Entry) -> tuple[float, float, int]:
            closeness = preferences.related.get(entry.word.lower(), 0)
            return -closeness, misfit(entry), preferences.use_counts.get(entry.cells, 0)

        def misfit(entry: Entry) -> float:
            if preferences.difficulty is None or preferences.familiar is None:
                return 0
            known = preferences.familiar.find(entry.cells)
            return self._distance_from_band(known) if known else _UNFAMILIAR

        return sorted(ranking.best_first(list(entries), self._rng), key=rank)

    def _distance_from_band(self, word: FamiliarWord) -> float:
        return band_of(self._preferences.difficulty or "medium", self._preferences.lang).distance(word.zipf)

    def _stem_with(self, cells: Cells) -> Entry | None:
        self._clock.check()
        word = self._find(cells) if len(cells) in self._index.lengths else None
        if word is None or not self._index.stems(len(cells)) >> word & 1:
            return None
        return self._index.entry(len(cells), word)

    @cached_property
    def _all_clued(self) -> list[Entry]:
        return self._ranked(entry for listed in self._own_lists for entry in listed.clued_entries())

    @cached_property
    def _related(self) -> list[Entry]:
        """The listed words of the theme, the closer ones mostly first."""
        related, own = self._preferences.related, language(self._preferences.lang)
        words = sorted(
            related, key=lambda word: _RANDOM_NOISE_IN_A_THEME * self._rng.random() - related[word]
        )
        entries = (self._stem_with(self._index.speller.cells(word)) for word in words)
        suitable = (entry for entry in entries if entry and not own.is_unsuitable(entry.word))
        return [entry for entry in suitable if len(entry.cells) >= own.pleasant.start - 1]
