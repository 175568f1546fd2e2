"""`combine`."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

from filippine.decoding.files import RawText
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.words_of_length import WordsOfLength
from filippine.messages import message
from filippine.spelling.speller import Speller
from filippine_models.entry import WordList
from filippine_models.errors import InputError

_MERGES_KEPT = 4


def combine(first: Lexicon, *others: Lexicon) -> Lexicon:
    """The lists of several lexicons as one. Each keeps its own way of reading, and what it has indexed.

    What one of them excludes is left out of all.
    """
    return combined([first, *others], excluding=True) if others else first


def combined(lexicons: Sequence[Lexicon], *, excluding: bool) -> Lexicon:
    """Without `excluding`, the words that they exclude are allowed again."""
    return with_loader(lexicons[0], CombinedLoader(list(map(loader_of, lexicons)), excluding))


def with_loader(lexicon: Lexicon, loader: IndexLoader) -> Lexicon:
    result = copy(lexicon)
    result._loader = loader
    return result


def with_words(index: MergedIndex, words: Sequence[str]) -> MergedIndex:
    """What it excludes stays excluded."""
    added = loader_of(Lexicon(list(words))).index(index.speller)
    assert added is not None
    return _JoinedIndex((index, added), excluding=True)


def excludes(index: MergedIndex, cells: Sequence[str]) -> bool:
    return any(listed.entries_with(cells) for listed in index.excluded)


class CombinedLoader(IndexLoader):
    def __init__(self, loaders: Sequence[IndexLoader], excluding: bool) -> None:
        lists = [source for loader in loaders for source in loader.lists]
        excluded = [source for loader in loaders for source in loader.excluded if excluding]
        super().__init__(lists, excluded, LoadOptions(loaders[0].reading, cached=True, progress=None))
        self.loaders = loaders
        self._joined = lru_cache(_MERGES_KEPT)(_JoinedIndex)

    def index(self, speller: Speller, own_list: RawText | None = None) -> MergedIndex | None:
        first, *others = self.loaders
        parts = [first.index(speller, own_list), *(loader.index(speller) for loader in others)]
        if not any(part and part.lists for part in parts):
            return None
        if any(loader.excluded and not part for loader, part in zip(self.loaders, parts, strict=True)):
            raise InputError(message("inputs.only_excludes"))
        return self._joined(tuple(filter(None, parts)), bool(self.excluded))


class _JoinedIndex(MergedIndex):
    def __init__(self, parts: tuple[MergedIndex, ...], excluding: bool) -> None:
        lists = [listed for part in parts for listed in part.lists]
        excluded = [listed for part in parts for listed in part.excluded if excluding]
        warnings = [warning for part in parts for warning in part.warnings]
        super().__init__(lists, excluded, parts[0].speller, None, warnings)
        self._parts = parts
        self._is_excluding = excluding

    def of_length(self, length: int) -> WordsOfLength:
        """The first part numbers its entries as we do, so what it has merged is not merged again."""
        first = self._parts[0]
        added = self.lists[len(first.lists) :]
        if list(first.excluded) == self.excluded and not any(length in each.sizes for each in added):
            return first.of_length(length)
        return super().of_length(length)

    def describe(self, role: str = "words") -> tuple[WordList, ...]:
        """Each part knows its own minimum score."""
        described = [listed for part in self._parts for listed in part.describe(role)]
        offered = [listed for listed in described if listed.role != "exclude"]
        return (
            *offered,
            *(listed for listed in described if listed.role == "exclude" and self._is_excluding),
        )
