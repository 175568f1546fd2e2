"""What the steps of one call share: its words, limits, random numbers, clock and notes."""

import os
import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar, cast

from filippine.compose.clues.chooser import ClueChooser
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.languages import has_frequencies
from filippine.compose.requirements import Cells, Requirements
from filippine.compose.rng import StableRandom
from filippine.compose.words.chooser import WordChooser
from filippine.compose.words.familiar import FamiliarWords, familiar_words
from filippine.compose.words.sampler import SPARE_WORDS, SampleSpec, is_built_in
from filippine.compose.words.supply import Preferences, WordSupply, has_clues, is_picked_by_hand
from filippine.compose.words.theme import closeness_to
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.limits import MAX_CELLS
from filippine.meaning.thesaurus import Thesaurus
from filippine.meaning.thesaurus_files import installed, open_thesaurus
from filippine.messages import Message, Remedy, message
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.solver.clock import Clock
from filippine_models.entry import Entry
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.making import PuzzleOptions, WordOptions
from filippine_models.rules import Difficulty, RuleOptions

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


class MakingContext:
    """Thesauri and word frequencies are slow to load, so each is fetched when first needed."""

    def __init__(
        self,
        lexicon: Lexicon,
        index: MergedIndex,
        options: WordOptions,
        *,
        version: int = 0,
        saved_difficulty: Difficulty | None = None,
    ) -> None:
        """`index` is the lexicon's. Each `version` of one seed gets other random numbers."""
        self.index = index
        self.lengths = range(options.get("min_length", 1), (options.get("max_length") or MAX_CELLS) + 1)
        self.width = options.get("width")
        self.seed = options.get("seed") or 0
        self.rng = StableRandom(self.seed + version * _SEEDS)
        self.clock = clock_for(options)
        self.notes: list[Message] = []
        self._is_cached = loader_of(lexicon).is_cached
        self._difficulty = options.get("difficulty") or (
            saved_difficulty if saved_difficulty and not self._why_words_cannot_be_ranked() else None
        )
        self._theme = options.get("theme")
        self._thesaurus = options.get("thesaurus")
        self._thesauri: list[Thesaurus] | None = None
        self._thesaurus_clues = ThesaurusClues(self.thesauri, lambda: self.familiar, index.speller, self.lang)
        self.clue_chooser = ClueChooser(index, self._thesaurus_clues)
        if self._difficulty and (cause := self._why_words_cannot_be_ranked()):
            raise MissingExtraError(cause) if self.lang else InputError(cause)
        if self._thesaurus:
            self.thesauri()  # a wrong path is an error even if no word needs a clue

    @cached_property
    def lang(self) -> str | None:
        """The language of the words. A built-in list tells it even where the rules name none."""
        names = (listed.name for listed in self.index.lists if is_built_in(listed.name))
        return next((name.removeprefix(BUILT_IN_PREFIX) for name in names), self.index.speller.lang)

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

    def requirements(self, letters: Cells, secrets: Sequence[Sequence[Cells]] = ()) -> Requirements:
        return Requirements(letters, self.lengths, self.width, secrets=secrets)

    def with_pins(self, requirements: Requirements, pins: Mapping[int, str]) -> Requirements:
        """`pins` counts rows from 1, as users do."""
        entries: dict[int, Entry] = {}
        letters = requirements.letters
        row_of = {word.entry.cells: row + 1 for row, word in requirements.kept.items()}
        for row, typed in sorted(pins.items()):
            word = " ".join(typed.split())
            cells = self.index.speller.cells(word)
            if not 1 <= row <= len(letters):
                cause = message("compose.pin_outside_grid", rows=len(letters))
            elif letters[row - 1] not in cells:
                cause = message("compose.pin_lacks_letter", letter=letters[row - 1])
            elif len(cells) > MAX_CELLS:
                cause = message("compose.pin_too_long", most=MAX_CELLS)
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
        sample = sample or SampleSpec(requirements.lengths, len(requirements.letters) + SPARE_WORDS)
        has_built_in = any(is_built_in(listed.name) for listed in self.index.lists)
        goes_by_frequency = self._difficulty or has_built_in or self._has_unranked_dictionary()
        preferences = Preferences(
            self.lang,
            self.familiar if requirements.open_rows and goes_by_frequency else None,
            self._difficulty,
            self._closeness_to_theme,
            use_counts or {},
            self._thesaurus_clues if self._thesaurus_paths else None,
        )
        supply = WordSupply(self.index, preferences, sample, self.rng, self.clock)
        return WordChooser(requirements, supply, max(self.index.lengths, default=0), self.clock)

    def note_if_words_are_unranked(self) -> None:
        """Without frequencies, a dictionary's rarest word is as likely to be chosen as its commonest."""
        is_unranked = self._has_unranked_dictionary() and not any(map(has_clues, self.index.lists))
        if is_unranked and (cause := self._why_words_cannot_be_ranked()):
            self.notes.append(message("compose.unranked_list", cause=cause))

    def _has_unranked_dictionary(self) -> bool:
        return any(not listed.scored and not is_picked_by_hand(listed) for listed in self.index.lists)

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
    def _closeness_to_theme(self) -> Mapping[str, float]:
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
