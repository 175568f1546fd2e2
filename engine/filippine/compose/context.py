"""What the steps of one call share: its words, limits, random numbers, clock and notes."""

import os
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, TypeVar, cast

from filippine.compose.clues.chooser import ClueChooser
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.languages import has_frequencies
from filippine.compose.requirements import Cells, Need, Requirements
from filippine.compose.rng import StableRandom
from filippine.compose.words.built_in import BuiltInWords, checked_topic, shared_topic, with_our_clues
from filippine.compose.words.chooser import WordChooser
from filippine.compose.words.coverage import described
from filippine.compose.words.familiar import FamiliarWords, familiar_words
from filippine.compose.words.sampler import SPARE_WORDS, SampleSpec, is_picked_by_hand
from filippine.compose.words.supply import Preferences, WordSupply, has_clues
from filippine.compose.words.theme import closeness_to
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.limits import MAX_CELLS
from filippine.meaning.built_in import clued_words, topic_named
from filippine.meaning.built_in.source import CluedWordsSource
from filippine.meaning.thesaurus import Thesaurus
from filippine.meaning.thesaurus_files import installed, open_thesaurus
from filippine.messages import Message, Remedy, message
from filippine.reading.sources import BUILT_IN_PREFIX, CLUES_PREFIX, is_built_in, language_of_built_in
from filippine.solver.clock import Clock
from filippine_models.entry import Entry
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.making import PuzzleOptions, WordOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import RuleOptions

_SEEDS = 1_000_000
_Options = TypeVar("_Options", bound=PuzzleOptions)


def rule_options(options: WordOptions) -> RuleOptions:
    rules = RuleOptions.__annotations__
    return cast("RuleOptions", {name: value for name, value in options.items() if name in rules})


def clock_for(options: WordOptions) -> Clock:
    return Clock(options.get("timeout", DEFAULT_TIMEOUT), options.get("cancel"))


def with_seed(options: _Options) -> _Options:
    """The options, with a random seed if they have none, so that the result can name it."""
    if options.get("seed") is not None:
        return options
    return cast("_Options", {**options, "seed": random.randrange(_SEEDS)})


def for_word_bank(options: _Options, *, has_bank: bool) -> _Options:
    """A word bank needs no clues, so an installed thesaurus is opened only for a theme."""
    if options.get("decoys") and not has_bank:
        raise InputError(message("compose.decoys_without_bank", Remedy("word_bank")))
    if has_bank and not options.get("theme") and not options.get("thesaurus"):
        return cast("_Options", {**options, "thesaurus": False})
    return options


def topic_of(puzzle: Puzzle) -> str | None:
    """The one that most of its built-in words have. Its file does not say."""
    rows = zip(puzzle.answers or (), (row.clue for row in puzzle.rows), strict=False)
    return shared_topic(with_our_clues(rows, puzzle.rules.lang))


def _what_a_pin_lacks(need: Need, cells: Cells) -> Message:
    for letter, times in Counter(need.loose).items():
        if cells.count(letter) < times:
            code = "compose.pin_lacks_copies" if letter in cells else "compose.pin_lacks_letter"
            return message(code, letter=letter, times=times)
    if need.slides:
        return message("compose.pin_lacks_letter", letter=need.marked[0])
    return message("compose.pin_misplaces_letter", need=described(need))


class MakingContext:
    """Thesauri and word frequencies are slow to load, so each is fetched when first needed."""

    def __init__(
        self,
        lexicon: Lexicon,
        index: MergedIndex,
        options: WordOptions,
        *,
        version: int = 0,
        edited: Puzzle | None = None,
    ) -> None:
        """`index` is the lexicon's. Each `version` of one seed gets other random numbers.

        An `edited` puzzle keeps its difficulty and topic, unless the options name others.
        """
        self.index = index
        self.lengths = range(options.get("min_length", 1), (options.get("max_length") or MAX_CELLS) + 1)
        self.width = options.get("width")
        self.seed = options.get("seed") or 0
        self.rng = StableRandom(self.seed + version * _SEEDS)
        self.clock = clock_for(options)
        self.notes: list[Message] = []
        self.letters_left: Cells = ()
        self._is_cached = loader_of(lexicon).is_cached
        self.built_in = BuiltInWords(index, self.lang)
        self._has_clued_list = any(listed.name == self.built_in.source for listed in index.lists)
        why_no_difficulty = None if self._has_clued_list else self._why_words_cannot_be_ranked()
        self.difficulty = options.get("difficulty") or (
            edited.difficulty if edited and not why_no_difficulty else None
        )
        if self.difficulty and why_no_difficulty:
            raise MissingExtraError(why_no_difficulty) if self.lang else InputError(why_no_difficulty)
        self.topic, self._theme = self._topic_and_theme(options, edited)
        self._avoided = set(map(index.speller.cells, options.get("avoid", ())))
        self._thesaurus = options.get("thesaurus")
        self._thesauri: list[Thesaurus] | None = None
        self._thesaurus_clues = ThesaurusClues(self.thesauri, lambda: self.familiar, index.speller, self.lang)
        self._asked = self._what_is_asked()
        familiar = (lambda: self.familiar) if self._thesaurus_paths else None
        self.clue_chooser = ClueChooser(index, self.built_in, self._thesaurus_clues, familiar, self._asked)

    @cached_property
    def lang(self) -> str | None:
        """The language of the words. A built-in list tells it even where the rules name none."""
        names = (listed.name for listed in self.index.lists if is_built_in(listed.name))
        return next(map(language_of_built_in, names), self.index.speller.lang)

    @property
    def thesauri_consulted(self) -> tuple[str, ...]:
        return tuple(thesaurus.name for thesaurus in self._thesauri or ())

    @cached_property
    def familiar(self) -> FamiliarWords | None:
        return self.familiar_in(self.lang)

    def familiar_in(self, lang: str | None) -> FamiliarWords | None:
        if lang is None or not has_frequencies():
            return None
        with self.clock.paused():
            return familiar_words(lang, self.index.speller, cached=self._is_cached)

    def thesauri(self) -> list[Thesaurus]:
        if self._thesauri is None:
            with self.clock.paused():
                self._thesauri = [
                    open_thesaurus(path, self.lang, cached=self._is_cached) for path in self._thesaurus_paths
                ]
        return self._thesauri

    def requirements(self, needs: Sequence[Need], secrets: Sequence[Sequence[Cells]] = ()) -> Requirements:
        return Requirements(needs, self.lengths, self.width, secrets=secrets)

    def with_pins(self, requirements: Requirements, pins: Mapping[int, str]) -> Requirements:
        """`pins` counts rows from 1, as users do."""
        entries: dict[int, Entry] = {}
        needs = requirements.needs
        row_of = {word.entry.cells: row + 1 for row, word in requirements.kept.items()}
        for row, typed in sorted(pins.items()):
            word = " ".join(typed.split())
            cells = self.index.speller.cells(word)
            if not 1 <= row <= len(needs):
                cause = message("compose.pin_outside_grid", rows=len(needs))
            elif len(cells) > MAX_CELLS:
                cause = message("compose.pin_too_long", most=MAX_CELLS)
            elif not needs[row - 1].admits(cells):
                cause = _what_a_pin_lacks(needs[row - 1], cells)
            elif row_of.setdefault(cells, row) != row:
                cause = message("compose.pin_in_use", row=row_of[cells])
            else:
                entries[row - 1] = self.clue_chooser.pinned(word)
                continue
            raise InputError(message("compose.cannot_pin", word=word, row=row, cause=cause))
        return replace(requirements, pins=entries)

    def word_chooser(
        self,
        requirements: Requirements,
        *,
        use_counts: Mapping[Cells, int] | None = None,
        sample: SampleSpec | None = None,
    ) -> WordChooser:
        sample = sample or SampleSpec(requirements.lengths, len(requirements.needs) + SPARE_WORDS)
        supply = self.word_supply(requirements, sample, use_counts or {})
        return WordChooser(requirements, supply, max(self.index.lengths, default=0), self.clock)

    def word_supply(
        self, requirements: Requirements, sample: SampleSpec, use_counts: Mapping[Cells, int]
    ) -> WordSupply:
        self.index.require_understood()
        preferences = self.preferences(use_counts, needs_words=bool(requirements.open_rows))
        return WordSupply(self.index, preferences, sample, self.rng, self.clock, requirements.secrets)

    def preferences(self, use_counts: Mapping[Cells, int], *, needs_words: bool) -> Preferences:
        others = [listed.name for listed in self.index.lists if listed.name != self.built_in.source]
        has_wordfreq = any(name.startswith(BUILT_IN_PREFIX) for name in others)
        goes_by_frequency = (self.difficulty and others) or has_wordfreq or self._has_unranked_dictionary()
        can_rank = needs_words and goes_by_frequency and not self._why_words_cannot_be_ranked()
        return Preferences(
            lang=self.lang,
            built_in=self.built_in,
            load_familiar=(lambda: self.familiar) if can_rank else None,
            difficulty=self.difficulty,
            related=self._closeness,
            has_theme=bool(self._theme),
            use_counts=use_counts,
            avoided=self._avoided,
            thesaurus_clues=self._thesaurus_clues if self._thesaurus_paths else None,
            wants_clues_for_own_words=self._asked == "thesaurus",
        )

    def notes_on_own_words(self, puzzle: Puzzle) -> Iterator[Message]:
        """What became of their clues, and how to ask for those that are missing."""
        rows = list(enumerate(zip(puzzle.rows, puzzle.answers or (), strict=True), 1))
        if blanked := [number for number, (row, _) in rows if row.clue in self.clue_chooser.blanked]:
            yield message("compose.secret_blanked", rows=blanked)
        if self._asked or puzzle.word_bank:
            return
        bare = [word for _, (row, word) in rows if not row.clue and len(row.cells) > 1]
        own = [word for word in bare if self.clue_chooser.is_own(word)]
        offers = [self.built_in.source] if any(map(self.built_in.find, own)) else self._thesaurus_paths
        if own and offers:
            yield message("compose.own_words_unclued", Remedy("thesaurus", offers[0]))

    def note_if_words_are_unranked(self) -> None:
        """Without frequencies, a dictionary's rarest word is as likely to be chosen as its commonest."""
        is_unranked = self._has_unranked_dictionary() and not any(map(has_clues, self.index.lists))
        if is_unranked and (cause := self._why_words_cannot_be_ranked()):
            self.notes.append(message("compose.unranked_list", cause=cause))

    def _has_unranked_dictionary(self) -> bool:
        unscored = (listed for listed in self.index.lists if not listed.scored)
        return any(not is_picked_by_hand(listed) and not is_built_in(listed.name) for listed in unscored)

    def _topic_and_theme(self, options: WordOptions, edited: Puzzle | None) -> tuple[str | None, str | None]:
        """A theme that is the name of a topic is that topic."""
        topic, theme = options.get("topic"), options.get("theme")
        if topic:
            return checked_topic(topic, self.lang), None
        if not theme:
            return topic_of(edited) if edited else None, None
        named = topic_named(theme, self.lang) if self.lang and self.built_in.are_on_offer else None
        return (named, None) if named else (None, theme)

    def _what_is_asked(self) -> Literal["built-in", "thesaurus"] | None:
        """For the user's own words. A wrong name is an error even if no word needs a clue."""
        if not self._thesaurus:
            return None
        if not (name := os.fspath(self._thesaurus)).startswith(CLUES_PREFIX):
            self.thesauri()
            return "thesaurus"
        if (lang := CluedWordsSource(name).lang) != self.lang:
            raise InputError(message("compose.clues_need_language", Remedy("lang", lang), name=name))
        self._thesaurus = False
        return "built-in"

    def _why_words_cannot_be_ranked(self) -> Message | None:
        if self.lang is None:
            return message("compose.ranking_needs_language", Remedy("lang"))
        if not has_frequencies():
            return message("common.needs_extra", feature=message("compose.ranking"), extra="words")
        return None

    @cached_property
    def _thesaurus_paths(self) -> list[str]:
        if self._thesaurus is None:
            return list(map(str, installed(self.lang)))
        return [] if self._thesaurus is False else [os.fspath(self._thesaurus)]

    @cached_property
    def _closeness(self) -> Mapping[str, float]:
        """To the topic or the theme, of words in lower case."""
        if self.topic:
            return {each.word.lower(): 1.0 for each in clued_words(self.lang) if self.topic in each.topics}
        if not self._theme:
            return {}
        thesauri = self.thesauri()
        with self.clock.paused():
            closeness = closeness_to(self._theme, thesauri, self.index, self.lang)
        if not thesauri:
            self.notes.append(message("compose.theme_without_thesaurus"))
        if not closeness:
            self.notes.append(message("compose.unknown_theme", theme=self._theme))
        return closeness
