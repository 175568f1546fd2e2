"""`Lexicon`, and the other ways in which a caller can name the words."""

import os
from collections.abc import Sequence

from filippine.decoding.files import RawText
from filippine.lexicon.loader import IndexLoader, LoadOptions, Progress
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import Remedy, message
from filippine.reading.opening import Lists, WordSource, as_lists, checked, column_names, open_source
from filippine.reading.sources import CLUES_PREFIX, Source
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle
from filippine_models.reading import ListFormat, Reading
from filippine_models.rules import Rules


class Lexicon:
    """Word lists, and how to read them.

    Each list is read when a puzzle first needs it, once for each way of spelling. A lexicon without lists
    only carries the options, for the list inside a puzzle file or a language's built-in one.

    `columns` names the columns of a table, as in `"clue,word"`. `sheet` is the name or number of a workbook's
    sheet, or the key of a list in JSON. `stems` leaves out the inflections of a Hunspell dictionary.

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
        columns: str | Sequence[str] | None = None,
        sheet: str | int | None = None,
        min_score: float | None = None,
        stems: bool = False,
        cache: bool = True,
        progress: Progress | None = None,
    ) -> None:
        reading = Reading(
            encoding=encoding,
            repair=repair,
            damaged_every=tuple(damaged_every),
            format=format,
            min_score=min_score,
            columns=column_names(columns),
            sheet=None if sheet is None else str(sheet),
            stems=stems,
        )
        self._loader = IndexLoader(
            list(map(_open, lists)),
            list(map(_open, as_lists(exclude))),
            LoadOptions(checked(reading), cache, progress),
        )

    def __len__(self) -> int:
        """How many different words the lists offer, under the default rules."""
        index = self._loader.index(speller_for(Rules()))
        return sum(index.of_length(length).size for length in index.lengths) if index else 0

    def __contains__(self, word: object) -> bool:
        """Under the default rules: case, spaces and hyphens do not count, and accents do."""
        index = self._loader.index(speller_for(Rules()))
        if index is None or not isinstance(word, str):
            return False
        cells = index.speller.cells(word)
        return bool(cells) and index.find(cells) is not None

    def __bool__(self) -> bool:
        """Always true, so that `words or default` neither reads the lists nor drops a lexicon's options."""
        return True

    def __repr__(self) -> str:
        return f"Lexicon({', '.join(repr(source.name) for source in self._loader.lists)})"


Words = Lexicon | Lists | None
"""A lexicon, anything that a lexicon takes as one list, or the paths of several."""


def as_lexicon(words: Words) -> Lexicon:
    if isinstance(words, Lexicon):
        return words
    if words is None:
        return Lexicon()
    if not (lists := as_lists(words)):
        raise InputError(message("inputs.empty_list"), "<words>")
    return Lexicon(*lists)


def loader_of(words: Words) -> IndexLoader:
    return as_lexicon(words)._loader


def no_list_error() -> InputError:
    return InputError(message("inputs.no_list", Remedy("words"), Remedy("lang")))


def required_index(loader: IndexLoader, rules: Rules) -> MergedIndex:
    index = loader.index(speller_for(rules))
    if index is None:
        raise no_list_error()
    return index


def only_list(loader: IndexLoader) -> Source:
    if len(loader.lists) != 1 or loader.excluded:
        raise InputError(message("inputs.one_list_only"))
    return loader.lists[0]


def list_names(loader: IndexLoader) -> list[str]:
    return [source.name for source in (*loader.lists, *loader.excluded)]


def _open(item: WordSource) -> Source:
    name = os.fspath(item) if isinstance(item, str | os.PathLike) else ""
    if name.startswith(CLUES_PREFIX) and name.isprintable():
        from filippine.meaning.built_in.source import CluedWordsSource

        return CluedWordsSource(name)
    return open_source(item, _as_puzzle)


def _as_puzzle(raw: RawText, *, is_certain: bool) -> Puzzle | None:
    """Imported here, since a list whose index is cached is never looked at."""
    from filippine.formats.detect import as_puzzle

    return as_puzzle(raw, is_certain=is_certain)
