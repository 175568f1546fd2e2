"""The word lists that a puzzle's file names: find them for a puzzle, and name them in one."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from pathlib import Path
from weakref import WeakKeyDictionary

from filippine.decoding.files import RawText
from filippine.formats.text import list_lines
from filippine.inputs.combined_lists import CombinedLoader, with_loader
from filippine.inputs.puzzles import in_folder
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import Remedy, message
from filippine.reading.sources import FileSource, Source, is_built_in, is_regular_file
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.puzzle import NamedList, Puzzle
from filippine_models.reading import Reading

_LAST_FOUND: WeakKeyDictionary[IndexLoader, tuple[object, IndexLoader]] = WeakKeyDictionary()
"""A batch of puzzles, or a series of edits, mostly names the same lists."""


class MissingListError(InputError):
    """A list that a puzzle names is not beside its file."""


def loader_for(puzzle: Puzzle, given: IndexLoader) -> IndexLoader:
    """The lists that were given, or else those that the puzzle names; less the words that it excludes."""
    if not (puzzle.excluded or (puzzle.lists and not given.lists)):
        return given
    has_own_list = puzzle.word_list is not None and not puzzle.word_bank
    key = (puzzle.lists, puzzle.excluded, puzzle.origin.folder, has_own_list)
    last = _LAST_FOUND.get(given)
    if last is None or last[0] != key:
        last = _LAST_FOUND[given] = key, _opened(puzzle, given, has_own_list)
    return last[1]


def lexicon_for(puzzle: Puzzle, given: Lexicon) -> Lexicon:
    loader = loader_for(puzzle, loader_of(given))
    return given if loader is loader_of(given) else with_loader(given, loader)


def with_lists_named(puzzle: Puzzle, loader: IndexLoader, *, alone: bool = False) -> Puzzle:
    """The puzzle with these lists among its own, or `alone` in their place.

    None is added unless each has a name of its own, since a part of them would mislead.
    """
    try:
        lists = {source.identity(): _named(source, reading) for source, reading in _readings(loader)}
        excluded = [_named(source, Reading()).name for source in loader.excluded]
    except InputError:
        return puzzle
    if len({named.name for named in lists.values()}) < len(lists):
        return puzzle
    by_name = {named.name: named for named in (*(() if alone and lists else puzzle.lists), *lists.values())}
    folders = {str(Path(each.name).parent) for each in (*loader.lists, *loader.excluded) if _is_file(each)}
    if puzzle.origin.folder is None and len(folders) == 1:
        puzzle = in_folder(puzzle, *folders)
    return replace(
        puzzle, lists=tuple(by_name.values()), excluded=tuple(dict.fromkeys([*puzzle.excluded, *excluded]))
    )


class _Exclusions(IndexLoader):
    """Words to leave out of the lists that it is combined with, read in their own way."""

    def index(self, speller: Speller, own_list: RawText | None = None) -> MergedIndex:
        if speller not in self._merged:
            self._merged[speller] = self._merge([], [], speller)
        return self._merged[speller]


def _opened(puzzle: Puzzle, given: IndexLoader, has_own_list: bool) -> IndexLoader:
    def sources(names: Iterable[str]) -> Sequence[Source]:
        return loader_of(Lexicon(*(_required_place(name, puzzle) for name in names))).lists

    options = LoadOptions(given.reading, given.is_cached, given.report)
    already = {Path(source.name).name for source in given.excluded}
    # Whoever gives the lists does not depend on the files beside the puzzle.
    excluded = [
        name for name in puzzle.excluded if name not in already and (_place(name, puzzle) or not given.lists)
    ]
    exclusions = list(sources(excluded))
    if given.lists:
        loaders = [given]
    else:
        # The first loader reads the puzzle's own list, or without any list that of its language.
        loaders = [IndexLoader([], [], options)] if has_own_list or not puzzle.lists else []
        for named in puzzle.lists:
            reading = _overridden(named.reading, given.reading)
            loaders.append(IndexLoader(sources([named.name]), [], options._replace(reading=reading)))
        exclusions += given.excluded
    if exclusions:
        loaders.append(_Exclusions([], exclusions, options))
    return CombinedLoader(loaders, excluding=True) if len(loaders) > 1 else loaders[0]


def _place(name: str, puzzle: Puzzle) -> str | Path | None:
    if is_built_in(name):
        return name
    if puzzle.origin.folder is None:
        return None
    # A puzzle's text is in NFC, and the name of a file from macOS may not be.
    paths = (Path(puzzle.origin.folder, each) for each in (name, unicodedata.normalize("NFD", name)))
    return next((path for path in paths if is_regular_file(str(path))), None)


def _required_place(name: str, puzzle: Puzzle) -> str | Path:
    if place := _place(name, puzzle):
        return place
    raise MissingListError(message("inputs.list_missing", Remedy("words"), name=name), puzzle.origin.source)


def _overridden(saved: Reading, given: Reading) -> Reading:
    options = {field.name: getattr(given, field.name) for field in fields(Reading)}
    return replace(
        saved, **{name: value for name, value in options.items() if value != getattr(Reading(), name)}
    )


def _readings(loader: IndexLoader) -> Iterator[tuple[Source, Reading]]:
    if isinstance(loader, CombinedLoader):
        yield from (pair for part in loader.loaders for pair in _readings(part))
    else:
        yield from ((source, source.reading_for(loader.reading)) for source in loader.lists)


def _named(source: Source, reading: Reading) -> NamedList:
    if is_built_in(source.name):
        return NamedList(source.name, Reading(min_score=reading.min_score))
    if not _is_file(source):
        raise InputError(message("inputs.list_is_no_file"))
    return list_lines.normalised(NamedList(unicodedata.normalize("NFC", Path(source.name).name), reading))


def _is_file(source: Source) -> bool:
    return isinstance(source, FileSource)
