"""Open the lists and the thesauri that a guess draws on."""

import os
from collections.abc import Iterable, Sequence
from threading import Event
from typing import Literal, NamedTuple

from filippine.formats import puzzle_file
from filippine.guessing.neural.loading import default_model
from filippine.inputs.named_lists import loader_for
from filippine.inputs.prepared_puzzle import doubt_warnings, find_index, prepare
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning import thesaurus_files
from filippine.meaning.thesaurus import Thesaurus
from filippine.messages import about_doubt, about_error, message
from filippine.reading.sources import BUILT_IN_PREFIX, Source
from filippine.spelling.speller import speller_for
from filippine_models.entry import WordList
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.puzzle import Puzzle
from filippine_models.reading import Reading

Place = str | os.PathLike[str]
Thesauri = Place | Iterable[Place] | Literal[False] | None
Model = bool | Place


class GuessOptions(NamedTuple):
    loader: IndexLoader
    thesaurus: Thesauri = None
    model: Model = False
    timeout: float | None = None
    cancel: Event | None = None


class GuessInputs:
    def __init__(self, puzzle: Puzzle, options: GuessOptions) -> None:
        is_word_bank = puzzle.shows_a_bank
        self._loader = loader = options.loader if is_word_bank else loader_for(puzzle, options.loader)
        self._speller = speller_for(puzzle.rules)
        self.warnings: list[str] = list(map(about_doubt, puzzle.origin.doubts))
        self.has_clues = any(row.clue and not row.known for row in puzzle.rows)
        self.own, self.built_in = self._open_lists(puzzle)
        self.thesauri = self._open_thesauri(options.thesaurus)
        self.model = _name_of(options.model, puzzle.rules.lang)
        self.excluded = self._index(loader.excluded, loader.reading_of_excluded) if loader.excluded else None
        """The loader has taken these out of its own lists, but not out of the other sources of words."""

    def describe_lists(self) -> tuple[WordList, ...]:
        indexes = filter(None, (self.own, self.built_in))
        return tuple(dict.fromkeys(item for index in indexes for item in index.describe()))

    def _open_lists(self, puzzle: Puzzle) -> tuple[MergedIndex | None, MergedIndex | None]:
        """The user's own lists, and the language's built-in one. A word bank has all the answers."""
        index, lang = prepare(puzzle, find_index(puzzle, self._loader), None).index, self._speller.lang
        if not (self._loader.lists or puzzle_file.own_list(puzzle)):
            return None, index
        self.warnings += doubt_warnings(index, puzzle.rows)
        if lang is None or puzzle.word_bank:
            return index, None
        if [word_list.name for word_list in index.lists] == [f"{BUILT_IN_PREFIX}{lang}"]:
            return None, index
        try:
            return index, self._index([], Reading())
        except MissingExtraError:
            cause: str = message(
                "common.needs_extra", feature=message("guessing.word_frequency"), extra="words"
            )
        except InputError as error:
            cause = about_error(error)
        self.warnings.append(message("guessing.own_lists_only", cause=cause))
        return index, None

    def _index(self, lists: Sequence[Source], reading: Reading) -> MergedIndex | None:
        """With no list, it is that of the built-in one."""
        options = LoadOptions(reading, self._loader.is_cached, self._loader.report)
        return IndexLoader(lists, [], options).index(self._speller)

    def _open_thesauri(self, named: Thesauri) -> list[Thesaurus]:
        lang, cached = self._speller.lang, self._loader.is_cached
        if named is not None:
            places = [named] if isinstance(named, str | os.PathLike) else list(named or ())
            return [thesaurus_files.open_thesaurus(place, lang, cached=cached) for place in places]
        if not self.has_clues:
            return []
        # LibreOffice's English thesaurus is an extract of WordNet, so one of them is enough.
        for place in thesaurus_files.installed(lang):
            try:
                return [thesaurus_files.open_thesaurus(place, lang, cached=cached)]
            except InputError as error:
                self.warnings.append(message("guessing.without_thesaurus", cause=about_error(error)))
        return []


def _name_of(model: Model, lang: str | None) -> str | None:
    if model is True:
        return default_model(lang)
    return os.fspath(model) if model else None
