"""`combine`."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

from filippine.api.lexicon import Lexicon, loader_of
from filippine.decoding.files import RawText
from filippine.lexicon.loader import IndexLoader, Loading
from filippine.lexicon.merged_index import MergedIndex
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError

_MERGES_KEPT = 4


def combine(first: Lexicon, *others: Lexicon) -> Lexicon:
    """The lists of several lexicons as one. Each keeps its own way of reading, and what it has indexed."""
    if not others:
        return first
    loaders = [loader_of(lexicon) for lexicon in (first, *others)]
    if any(loader.excluded for loader in loaders):
        raise InputError("a lexicon that excludes words cannot be combined with another")
    combined = copy(first)
    combined._loader = _CombinedLoader(loaders)
    return combined


class _CombinedLoader(IndexLoader):
    def __init__(self, loaders: Sequence[IndexLoader]) -> None:
        lists = [source for loader in loaders for source in loader.lists]
        super().__init__(lists, [], Loading(loaders[0].reading, cached=True, progress=None))
        self._first, *self._others = loaders
        self._joined = lru_cache(_MERGES_KEPT)(_joined)

    def index(self, speller: Speller, own_list: RawText | None = None) -> MergedIndex | None:
        parts = [self._first.index(speller, own_list), *(loader.index(speller) for loader in self._others)]
        return self._joined(*filter(None, parts)) if any(parts) else None


def _joined(*parts: MergedIndex) -> MergedIndex:
    lists = [listed for part in parts for listed in part.lists]
    warnings = [warning for part in parts for warning in part.warnings]
    return MergedIndex(lists, [], parts[0].speller, None, warnings)
