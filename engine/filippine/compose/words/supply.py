"""The words that a row is offered, best first: the user's own, the built-in ones, and then filler.

A word is the user's own if it has a clue, or stands in a list that is short enough to have been picked by
hand. All other words are filler, unless we have a clue for them. Of the filler, the familiar words go first.
The inflections of a Hunspell dictionary come after all of these.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from filippine.compose.clues.spoilers import mentions, names_a_secret, telling_parts
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.languages import language
from filippine.compose.requirements import Cells, Need, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words import ranking
from filippine.compose.words.built_in import SUITABLE_LEVELS, BuiltInWords
from filippine.compose.words.familiar import BANDS, FamiliarWord, FamiliarWords, band_of, parse_line
from filippine.compose.words.matching import WordFinder
from filippine.compose.words.sampler import Sampler, SampleSpec, is_coarse, is_picked_by_hand
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.merged_index import MergedIndex
from filippine.reading.sources import is_built_in
from filippine.solver.clock import Clock
from filippine_models.entry import Entry
from filippine_models.rules import Difficulty

_LONGEST_EASY_WORD = 8
_UNFAMILIAR = 1.0
"""How far a word that is not worth printing counts as lying outside any band."""
_RANDOM_NOISE_IN_A_THEME = 0.25


@dataclass(frozen=True)
class Preferences:
    """What makes one word better than another."""

    lang: str | None
    built_in: BuiltInWords
    load_familiar: Callable[[], FamiliarWords | None] | None
    """Set if words go by how common they are. It is slow, and most puzzles never come to need it."""
    difficulty: Difficulty | None
    related: Mapping[str, float]
    """How close each word is to the topic or theme."""
    has_theme: bool
    use_counts: Mapping[Cells, int]
    """How often each word stands in the other versions."""
    avoided: Collection[Cells]
    thesaurus_clues: ThesaurusClues | None
    """Set if there is a thesaurus."""
    wants_clues_for_own_words: bool

    @property
    def familiar(self) -> FamiliarWords | None:
        return self.load_familiar() if self.load_familiar else None


def has_clues(listed: ListIndex) -> bool:
    """Whether it has some of the user's."""
    return "clues" in listed.stored.sections and not is_built_in(listed.name)


def _filtered(source: WordFinder, quality: Callable[[str], object]) -> WordFinder:
    return lambda need, window: (entry for entry in source(need, window) if quality(entry.word))


def _only(sources: list[WordFinder], is_wanted: Callable[[Entry], bool]) -> list[WordFinder]:
    def narrowed(source: WordFinder) -> WordFinder:
        return lambda need, window: filter(is_wanted, source(need, window))

    return list(map(narrowed, sources))


class WordSupply:
    def __init__(
        self,
        index: MergedIndex,
        preferences: Preferences,
        sample: SampleSpec,
        rng: StableRandom,
        clock: Clock,
        secrets: Sequence[Sequence[Cells]],
    ) -> None:
        self._secrets = [sum(words, ()) for words in secrets]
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
        self._own_clues = cache(self._look_up_own_clues)

    @property
    def stages(self) -> list[list[WordFinder]]:
        """The clued words, the user's other words, the built-in ones, filler, and any inflections."""
        familiar: list[WordFinder] = (
            [self._words_in_band, self._words_near_band] if self._preferences.load_familiar else []
        )
        filler = [self._theme_words, *self._with_thesaurus_clues_first([*familiar, self._any_stems])]
        if thesaurus_clues := self._preferences.thesaurus_clues:
            # A thesaurus can misjudge a word, so those that it finds coarse remain as a last resort.
            filler = [*(_filtered(source, thesaurus_clues.is_decent) for source in filler), self._any_stems]
        picked: list[WordFinder] = [self._hand_picked_words] if self._picked_by_hand else []
        if picked and self._preferences.wants_clues_for_own_words:
            picked = self._with_thesaurus_clues_first(picked)
        clued: list[WordFinder] = [self._clued_words] if any(map(has_clues, self._own_lists)) else []
        inflected: list[WordFinder] = [self._inflected] if self._index.has_inflections else []
        stages = list(filter(None, [clued, picked, *self._built_in_stages(), filler, inflected]))
        if avoided := self._preferences.avoided:
            fresh = (_only(stage, lambda entry: entry.cells not in avoided) for stage in stages)
            stages = [stage for pair in zip(fresh, stages, strict=True) for stage in pair]
        if self._secrets and (clued or self._preferences.built_in.are_on_offer):
            # Any other word is better than one whose clue names the secret.
            discreet = [_only(stage, lambda entry: not self._names_a_secret(entry)) for stage in stages]
            stages = [*discreet, [*clued, self._any_stems, *inflected]]
        return stages

    def only(self, words: Sequence[Cells]) -> WordFinder:
        """Offers these words, as far as they are listed."""

        def listed() -> Iterator[Entry]:
            for cells in words:
                word = self._find(cells) if len(cells) in self._index.lengths else None
                if word is not None and not is_coarse(entry := self._index.entry(len(cells), word)):
                    yield entry

        return lambda need, window: self._fitting(listed(), need, window)

    def rank(self, entry: Entry) -> tuple[float, float, int]:
        """Lowest for the words that suit the topic, then the difficulty, and then were used least."""
        closeness = self._preferences.related.get(entry.word.lower(), 0)
        return -closeness, self._misfit(entry), self._preferences.use_counts.get(entry.cells, 0)

    def clashes(self, entry: Entry, others: Sequence[Entry], secret: Sequence[Cells]) -> bool:
        """Whether a clue would mention the secret or a word of another row, or be used twice.

        Built-in words are plentiful, so one of those may not even share a part with another word.
        """
        speller, built_in = self._index.speller, self._preferences.built_in
        if (own := self._own_clues(entry.cells)) and all(mentions(each, secret, speller) for each in own):
            return True
        hidden = [*secret, *(part for other in others for part in self._parts_to_hide(other))]
        if entry.source == built_in.source and any(built_in.share_a_part(entry.cells, c) for c in hidden):
            return True
        if (clue := self._clue_that_may_clash(entry)) and mentions(clue, hidden, speller):
            return True
        their_clues, parts = filter(None, map(self._clue_that_may_clash, others)), self._parts_to_hide(entry)
        return any(theirs == clue or mentions(theirs, parts, speller) for theirs in their_clues)

    def _parts_to_hide(self, entry: Entry) -> list[Cells]:
        """A clue with "beach" gives away half of "beach ball"."""
        if " " not in entry.word:
            return [entry.cells]
        return telling_parts([list(map(self._index.speller.cells, entry.word.split()))])

    def _clue_that_may_clash(self, entry: Entry) -> str:
        """Empty for a clue from the user's own list, which never counts against another word."""
        if entry.clue:
            return "" if entry.source in self._own_names else entry.clue
        if entry.source in self._picked_by_hand and not self._preferences.wants_clues_for_own_words:
            return ""
        return self._first_clue(entry.word)

    def _names_a_secret(self, entry: Entry) -> bool:
        """Whether every clue that it could be printed with does."""
        ours = self._preferences.built_in.entry(entry.cells)
        clues = [ours.clue or ""] if ours else self._own_clues(entry.cells)
        return bool(clues) and all(names_a_secret(clue, self._secrets, self._index.speller) for clue in clues)

    def _look_up_own_clues(self, cells: Cells) -> list[str]:
        entries = (entry for own in filter(has_clues, self._own_lists) for entry in own.entries_with(cells))
        return [entry.clue for entry in entries if entry.clue]

    def _look_up_clue(self, word: str) -> str:
        thesaurus_clues = self._preferences.thesaurus_clues
        return next(iter(thesaurus_clues.clues(word)), "") if thesaurus_clues else ""

    def _with_thesaurus_clues_first(self, sources: list[WordFinder]) -> list[WordFinder]:
        if (thesaurus_clues := self._preferences.thesaurus_clues) is None:
            return sources
        best = _filtered(sources[0], thesaurus_clues.has_a_good_clue)
        return [best, *(_filtered(source, thesaurus_clues.clues) for source in sources), *sources]

    def _built_in_stages(self) -> list[list[WordFinder]]:
        """The words that suit the difficulty, those on the topic first; and then the other levels."""
        preferences = self._preferences
        if not preferences.built_in.are_on_offer:
            return []

        def sources(levels: Sequence[Difficulty], *, related: bool) -> list[WordFinder]:
            if related and not preferences.related:
                return []
            return [partial(self._built_in_words, level, related) for level in levels]

        suitable = SUITABLE_LEVELS[preferences.difficulty or "medium"]
        # A thesaurus knows more themes than we have words for, but writes no easy clues.
        takes_filler = preferences.has_theme and preferences.thesaurus_clues and "medium" in suitable
        on_theme = _only([self._theme_words], self._is_decent_filler) if takes_filler else []
        others = [level for level in SUITABLE_LEVELS if level not in suitable]
        return [
            [*sources(suitable, related=True), *on_theme, *sources(suitable, related=False)],
            *([*sources([level], related=True), *sources([level], related=False)] for level in others),
        ]

    def _built_in_words(
        self, level: Difficulty, related: bool, need: Need, window: Window
    ) -> Iterator[Entry]:
        self._clock.check()
        for cells in self._built_in_groups[level, related]:
            fits = need.admits(cells, window) and self._sample.admits(cells)
            if fits and (entry := self._preferences.built_in.entry(cells)):
                yield entry

    def _is_decent_filler(self, entry: Entry) -> bool:
        clues, built_in = self._preferences.thesaurus_clues, self._preferences.built_in
        return not built_in.entry(entry.cells) and (clues is None or clues.is_decent(entry.word))

    def _clued_words(self, need: Need, window: Window) -> Iterator[Entry]:
        sample = self._own_sample(need, window)
        yield from self._not_excluded(
            entry for entry in sample if entry.clue and entry.source in self._own_names
        )
        if not all(entry.clue for entry in sample):
            # Where few words have a clue, a sample misses them.
            yield from self._not_excluded(self._fitting(self._all_clued, need, window))

    def _hand_picked_words(self, need: Need, window: Window) -> Iterator[Entry]:
        sample = self._own_sample(need, window)
        return self._not_excluded(entry for entry in sample if entry.source in self._picked_by_hand)

    def _theme_words(self, need: Need, window: Window) -> Iterator[Entry]:
        familiar, thesaurus_clues = self._preferences.familiar, self._preferences.thesaurus_clues
        for entry in self._fitting(self._related, need, window):
            known = familiar.find(entry.cells) if familiar else None
            # Many a word of a theme is international, as "piano" is, and was sifted out with the names.
            is_common = is_built_in(entry.source) and (entry.score or 0) >= BANDS["medium"].rarest
            if (known or is_common or not familiar) and (
                thesaurus_clues is None or thesaurus_clues.clues(entry.word)
            ):
                yield replace(entry, word=thesaurus_clues.spelling(entry.word)) if thesaurus_clues else entry

    def _words_in_band(self, need: Need, window: Window) -> Iterator[Entry]:
        pleasant = language(self._preferences.lang).pleasant
        if self._preferences.difficulty == "easy":
            pleasant = range(pleasant.start - 1, min(pleasant.stop, _LONGEST_EASY_WORD + 1))
        words = self._familiar(need, window)
        return self._listed(
            word for word in words if len(word.cells) in pleasant and not self._distance_from_band(word)
        )

    def _words_near_band(self, need: Need, window: Window) -> Iterator[Entry]:
        return self._listed(sorted(self._familiar(need, window), key=self._distance_from_band))

    def _any_stems(self, need: Need, window: Window) -> Iterator[Entry]:
        if self._sample.few_first:
            yield from self._ranked(self._sampler.draw_few(need, window))
        yield from self._ranked(self._sampler.draw_stems(need, window))

    def _inflected(self, need: Need, window: Window) -> list[Entry]:
        return self._ranked(self._sampler.draw_inflections(need, window))

    def _draw_own(self, need: Need, window: Window) -> list[Entry]:
        drawn = [entry for sampler in self._own_samplers for entry in sampler.draw_stems(need, window)]
        related = self._fitting(self._related, need, window) if self._own_samplers else ()
        return self._ranked([*drawn, *related])

    def _familiar(self, need: Need, window: Window) -> Iterator[FamiliarWord]:
        familiar = self._preferences.familiar
        letters = ((letter,) for letter in (*need.marked, *need.loose))
        lines = familiar.lines_with(*letters, self._sample.containing) if familiar else ()
        for word in map(parse_line, self._rng.lazily_shuffled(lines)):
            if len(word.cells) in self._sample.lengths and need.admits(word.cells, window):
                yield word

    def _listed(self, words: Iterable[FamiliarWord]) -> Iterator[Entry]:
        for word in words:
            if entry := self._stem_with(word.cells):
                yield replace(entry, word=word.word)

    def _not_excluded(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        return (entry for entry in entries if self._find(entry.cells) is not None)

    def _fitting(self, entries: Iterable[Entry], need: Need, window: Window) -> Iterator[Entry]:
        return (e for e in entries if need.admits(e.cells, window) and self._sample.admits(e.cells))

    def _ranked(self, entries: Iterable[Entry]) -> list[Entry]:
        return sorted(ranking.best_first(list(entries), self._rng), key=self.rank)

    def _misfit(self, entry: Entry) -> float:
        is_ours = entry.source == self._preferences.built_in.source
        if is_ours or self._preferences.difficulty is None or self._preferences.familiar is None:
            return 0
        known = self._preferences.familiar.find(entry.cells)
        return self._distance_from_band(known) if known else _UNFAMILIAR

    def _distance_from_band(self, word: FamiliarWord) -> float:
        return band_of(self._preferences.difficulty or "medium", self._preferences.lang).distance(word.zipf)

    def _stem_with(self, cells: Cells) -> Entry | None:
        self._clock.check()
        word = self._find(cells) if len(cells) in self._index.lengths else None
        if word is None or not self._index.stems(len(cells)) >> word & 1:
            return None
        return self._index.entry(len(cells), word)

    @cached_property
    def _built_in_groups(self) -> Mapping[tuple[Difficulty, bool], list[Cells]]:
        """By level, and by whether they are related to the topic. Those that were used least come first."""
        preferences, words = self._preferences, self._preferences.built_in.by_cells

        def badness(cells: Cells) -> tuple[int, bool]:
            return preferences.use_counts.get(cells, 0), len(cells) not in ranking.PLEASANT_LENGTHS

        groups = defaultdict(list)
        for cells in sorted(self._rng.shuffled(list(words)), key=badness):
            groups[words[cells].level, words[cells].word.lower() in preferences.related].append(cells)
        return groups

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
