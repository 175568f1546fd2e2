"""From the arguments of a guess to its conclusion, and an account of what it drew on."""

import os
from collections.abc import Iterable, Iterator
from threading import Event
from typing import Literal

from filippine.formats import puzzle_file
from filippine.guessing.context import GuessContext
from filippine.guessing.evidence.vectors import default_model
from filippine.guessing.evidence_loader import EvidenceLoader, Materials
from filippine.guessing.guesser import Guesser
from filippine.guessing.ties import CellTies
from filippine.inputs.named_lists import loader_for
from filippine.inputs.prepared_puzzle import doubt_warnings, find_index, prepare
from filippine.inputs.puzzles import PuzzleSource, open_puzzle
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning import base_forms, thesaurus_files
from filippine.meaning.thesaurus import Thesaurus
from filippine.prose import install_advice
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.solver.clock import Clock
from filippine.spelling.profiles import language_code
from filippine.spelling.rules import effective_rules
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.puzzle import Puzzle
from filippine_models.reading import Reading
from filippine_models.rules import RuleOptions

Place = str | os.PathLike[str]
Thesauri = Place | Iterable[Place] | Literal[False] | None
Model = bool | Place

MOST_ROWS = 200
"""Each takes a megabyte or two."""
_SHARE_OF_TIME_FOR_EXTRAS = 0.7
"""Past this share of the time limit, evidence that is not ready is left out."""


def open_leniently(puzzle: PuzzleSource, loader: IndexLoader, rules: RuleOptions) -> tuple[Puzzle, list[str]]:
    """With lists of the user's own, a language that is not known costs a warning, and not the guess."""
    if loader.lists and (lang := rules.get("lang")):
        try:
            language_code(lang)
        except InputError:
            warning = f'unknown language "{lang}"; the guess goes by your lists alone'
            return open_puzzle(puzzle, loader, {**rules, "lang": None}), [warning]
    return open_puzzle(puzzle, loader, rules), []


def _name_of(model: Model, lang: str | None) -> str | None:
    if model is True:
        return default_model(lang)
    return os.fspath(model) if model else None


class GuessJob:
    def __init__(
        self,
        puzzle: Puzzle,
        loader: IndexLoader,
        thesaurus: Thesauri,
        model: Model,
        timeout: float | None,
        cancel: Event | None,
        other_letters: Iterable[str] = (),
    ) -> None:
        if len(puzzle.rows) > MOST_ROWS:
            raise InputError(
                f"a guess takes {MOST_ROWS} rows at most, not {len(puzzle.rows):,}", puzzle.origin.source
            )
        self.puzzle = puzzle = puzzle.with_letters_given()
        if not (puzzle.word_bank and puzzle.word_list):
            loader = loader_for(puzzle, loader)
        self.rules = effective_rules(puzzle.rules)
        self._loader = loader
        self._speller = speller_for(puzzle.rules)
        self._remarks = list(map(str, puzzle.origin.doubts))
        self._loading = loading = LoadOptions(loader.reading, loader.is_cached, loader.report)

        ties = CellTies(puzzle, self._speller)
        own, built_in = self._indexes()
        self.lists = tuple(
            dict.fromkeys(item for index in (own, built_in) if index for item in index.describe())
        )
        self._thesauri = self._open_thesauri(thesaurus)
        self._model = _name_of(model, puzzle.rules.lang)
        letters = [*filter(None, ties.certain), *other_letters]
        materials = Materials(own, built_in, self._excluded(), self._thesauri, self._model, letters)

        context = GuessContext(self._speller, Clock(timeout, cancel), loading.cached, loading.progress)
        extras_clock = Clock(timeout and timeout * _SHARE_OF_TIME_FOR_EXTRAS, cancel)
        self.guesser = Guesser(puzzle, ties, EvidenceLoader(materials, context, extras_clock))
        self.conclusion = self.guesser.conclude()

    @property
    def evidence(self) -> tuple[str, ...]:
        names = {
            "frequency": ["word frequency"] if self.guesser.vocabulary.is_scored else [],
            "tables": ["your clue tables"],
            "thesaurus": [f"the thesaurus {thesaurus.name}" for thesaurus in self._thesauri],
            "model": [f"the model {self._model}"],
        }
        return tuple(name for source in self.guesser.sources for name in names.get(source, ()))

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*self._remarks, *self.guesser.evidence_loader.warnings, *self._shortcomings())

    def _indexes(self) -> tuple[MergedIndex | None, MergedIndex | None]:
        """The user's own lists, and the language's built-in one. A word bank has all the answers."""
        puzzle, loader, lang = self.puzzle, self._loader, self._speller.lang
        if not (loader.lists or puzzle_file.own_list(puzzle)):
            return None, prepare(puzzle, find_index(puzzle, loader), None).index
        own = prepare(puzzle, find_index(puzzle, loader), None).index
        self._remarks += doubt_warnings(own, puzzle.rows)
        if lang is None or puzzle.word_bank:
            return own, None
        try:
            built_in = IndexLoader([], [], self._loading._replace(reading=Reading())).index(self._speller)
        except (MissingExtraError, InputError) as error:
            cause = (
                install_advice("word frequency", "words") if isinstance(error, MissingExtraError) else error
            )
            self._remarks.append(f"{cause}; the guess goes by your lists alone")
            return own, None
        is_just_that = [word_list.name for word_list in own.lists] == [f"{BUILT_IN_PREFIX}{lang}"]
        return (None, own) if is_just_that else (own, built_in)

    def _excluded(self) -> MergedIndex | None:
        """The loader has taken these out of its own lists, but not out of the other sources of words."""
        if not self._loader.excluded:
            return None
        loading = self._loading._replace(reading=self._loader.reading_of_excluded)
        return IndexLoader(self._loader.excluded, [], loading).index(self._speller)

    def _open_thesauri(self, named: Thesauri) -> list[Thesaurus]:
        lang, cached = self._speller.lang, self._loading.cached
        if named is not None:
            places = [named] if isinstance(named, str | os.PathLike) else list(named or ())
            return [thesaurus_files.open_thesaurus(place, lang, cached=cached) for place in places]
        if not self._has_clues:
            return []
        # LibreOffice's English thesaurus is an extract of WordNet, so one of them is enough.
        for place in thesaurus_files.installed(lang):
            try:
                return [thesaurus_files.open_thesaurus(place, lang, cached=cached)]
            except InputError as error:
                self._remarks.append(f"{error}; the guess does without this thesaurus")
        return []

    @property
    def _has_clues(self) -> bool:
        return any(row.clue and not row.known for row in self.puzzle.rows)

    def _shortcomings(self) -> Iterator[str]:
        if not self.guesser.open_rows:
            return
        reads_clues = {"tables", "thesaurus", "model"} & set(self.guesser.sources)
        if not self._has_clues:
            yield "the rows have no clues, so the guess goes by the words and the numbers alone"
        elif not (reads_clues or self._thesauri or self._model):
            yield "nothing can read the clues; give --thesaurus, --model or a clue table with -d"
        if self._speller.lang is None:
            yield "without a language, word frequency and base forms are unknown; give one with --lang"
        elif reads_clues and not base_forms.is_installed():
            yield install_advice("matching clues on base forms", "words")
        if self.conclusion.is_cut_short:
            yield "time ran out before the beliefs had settled"
