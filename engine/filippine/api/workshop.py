"""From the options of a call to the tools that choosing words takes. Each is fetched when first needed."""

import os
import random
import re
from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property
from typing import cast, get_args

from filippine.compose.brief import Cells, Requirements
from filippine.compose.clues.chooser import ClueChooser
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.familiar import FamiliarWords, familiar_words
from filippine.compose.languages import has_frequencies
from filippine.compose.rng import StableRandom
from filippine.compose.words.chooser import WordChooser
from filippine.compose.words.sampler import SPARE_WORDS, SampleSpec, is_built_in
from filippine.compose.words.supply import Preferences, WordSupply, is_picked_by_hand
from filippine.compose.words.theme import closeness_to
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.limits import MAX_CELLS
from filippine.meaning.thesaurus import Thesaurus
from filippine.meaning.thesaurus_files import installed, open_thesaurus
from filippine.prose import counted, install_advice, series
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.solver.clock import Clock
from filippine_models.entry import Entry
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.making import Difficulty, WordOptions
from filippine_models.rules import RuleOptions, Rules

_SEEDS = 1_000_000
_LOST_LETTER = re.compile("[\ud800-\udfff\ufffd]")


def rules_in(options: WordOptions, kind: type) -> RuleOptions:
    """The rules among the keyword arguments of a call. `kind` is the TypedDict that names them all."""
    if unknown := options.keys() - kind.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    names = {field.name for field in fields(Rules)}
    return cast("RuleOptions", {name: value for name, value in options.items() if name in names})


def lengths_in(options: WordOptions) -> range:
    shortest, longest, width = options.get("min_length", 1), options.get("max_length"), options.get("width")
    lengths = range(shortest, (MAX_CELLS if longest is None else longest) + 1)
    if shortest < 1 or not lengths or (width is not None and width < 1):
        raise InputError("lengths and width must be 1 or more, and the minimum not above the maximum")
    return lengths


def seed_in(options: WordOptions) -> int:
    seed = options.get("seed")
    return random.randrange(_SEEDS) if seed is None else seed


def check_typed(text: str | None, what: str) -> None:
    if _LOST_LETTER.search(text or ""):
        raise InputError(f"{what} has lost a letter; check that the terminal uses UTF-8")


class MakingContext:
    def __init__(
        self,
        lexicon: Lexicon,
        index: MergedIndex,
        options: WordOptions,
        version: int = 0,
        usual: Difficulty | None = None,
    ) -> None:
        """`index` is the lexicon's. Each `version` of one seed has rng of its own.

        `usual` is the difficulty that a puzzle has saved, which holds where these words can be ranked.
        """
        self.index = index
        self.lengths = lengths_in(options)
        self.width = options.get("width")
        self.seed = seed_in(options)
        self.rng = StableRandom(self.seed + version * _SEEDS)
        self.clock = Clock(options.get("timeout", DEFAULT_TIMEOUT), options.get("cancel"))
        self.notes: list[str] = []
        self._is_cached = loader_of(lexicon).is_cached
        self._difficulty = options.get("difficulty") or (
            usual if usual and self.lang and has_frequencies() else None
        )
        self._theme = options.get("theme")
        self._thesaurus = options.get("thesaurus")
        self._thesauri: list[Thesaurus] | None = None
        self._thesaurus_clues = ThesaurusClues(self.thesauri, lambda: self.familiar, index.speller, self.lang)
        self.clue_chooser = ClueChooser(index, self._thesaurus_clues)
        self._check_difficulty()
        if self._thesaurus:
            self.thesauri()

    @cached_property
    def lang(self) -> str | None:
        """That of the words, which a built-in list tells even where the rules name none."""
        names = (listed.name for listed in self.index.lists if is_built_in(listed.name))
        return next((name.removeprefix(BUILT_IN_PREFIX) for name in names), self.index.speller.lang)

    @property
    def takes_the_list_as_it_is(self) -> bool:
        """Whether there is one list of the user's own, and no wish that calls for judging its words."""
        lists = self.index.lists
        is_judged = self._difficulty or self._theme or self._thesaurus
        return len(lists) == 1 and not is_built_in(lists[0].name) and not is_judged

    @property
    def has_unranked_dictionary(self) -> bool:
        return any(not listed.scored and not is_picked_by_hand(listed) for listed in self.index.lists)

    @property
    def consulted(self) -> tuple[str, ...]:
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
                    open_thesaurus(place, self.lang, cached=self._is_cached)
                    for place in self._thesaurus_places
                ]
        return self._thesauri

    def word_chooser(
        self,
        requirements: Requirements,
        *,
        use_counts: Mapping[Cells, int] | None = None,
        sample: SampleSpec | None = None,
    ) -> WordChooser:
        sample = sample or SampleSpec(requirements.lengths, len(requirements.secret) + SPARE_WORDS)
        is_unranked = self.has_unranked_dictionary or any(is_built_in(each.name) for each in self.index.lists)
        preferences = Preferences(
            self.lang,
            self.familiar if requirements.open_rows and (self._difficulty or is_unranked) else None,
            self._difficulty,
            self._related,
            use_counts or {},
            self._thesaurus_clues if self._thesaurus_places else None,
        )
        supply = WordSupply(self.index, preferences, sample, self.rng, self.clock)
        return WordChooser(requirements, supply, max(self.index.lengths, default=0), self.clock)

    def pinned(self, pins: Mapping[int, str], secret: Cells, kept: Mapping[int, Cells]) -> dict[int, Entry]:
        """`pins` counts rows from 1, as users do. The others count from 0."""
        entries: dict[int, Entry] = {}
        row_of = {cells: row + 1 for row, cells in kept.items()}
        for row, typed in sorted(pins.items()):
            check_typed(typed, f"the word for row {row}")
            word = " ".join(typed.split())
            cells = self.index.speller.cells(word)
            if not 1 <= row <= len(secret):
                cause = f"the puzzle has {counted(len(secret), 'row')}"
            elif secret[row - 1] not in cells:
                cause = f'it has no "{secret[row - 1]}"'
            elif len(cells) > MAX_CELLS:
                cause = f"a row has {MAX_CELLS} cells at most"
            elif row_of.setdefault(cells, row) != row:
                cause = f"another row has it too, which is row {row_of[cells]}"
            else:
                entries[row - 1] = self.clue_chooser.pinned(word)
                continue
            raise InputError(f'cannot pin "{word}" to row {row}: {cause}')
        return entries

    @cached_property
    def _thesaurus_places(self) -> list[str]:
        if self._thesaurus is None:
            return list(map(str, installed(self.lang)))
        return [] if self._thesaurus is False else [os.fspath(self._thesaurus)]

    @cached_property
    def _related(self) -> Mapping[str, float]:
        if not self._theme:
            return {}
        thesauri = self.thesauri()
        with self.clock.paused():
            related = closeness_to(self._theme, thesauri, self.index, self.lang)
        if not thesauri:
            self.notes.append("there is no thesaurus, so only the lists' own clues tell what suits the theme")
        if not related:
            self.notes.append(f'no word is known to be related to "{self._theme}"')
        return related

    def _check_difficulty(self) -> None:
        if self._difficulty is None:
            return
        if self._difficulty not in get_args(Difficulty):
            raise InputError(f'the difficulties are {series(get_args(Difficulty))}, not "{self._difficulty}"')
        if self.lang is None:
            raise InputError("the difficulty goes by how common words are in their language, so give --lang")
        if not has_frequencies():
            raise MissingExtraError(install_advice("choosing a difficulty", "words"))
