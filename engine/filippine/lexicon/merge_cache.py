"""Keep the merged words of cached lists on disk: a file for each length that a puzzle has needed."""

from collections.abc import Callable, Sequence

from filippine import cache
from filippine.cache import WORD_COUNT, CacheKey, Sections, SectionStore, json_section
from filippine.lexicon.list_index import ListIndex


def load(
    lists: Sequence[ListIndex],
    excluded: Sequence[ListIndex],
    length: int,
    merge: Callable[[], tuple[int, Sections]],
) -> tuple[int, SectionStore]:
    """The number of words and their sections, which are kept only if every list is cached."""

    def build() -> Sections:
        size, sections = merge()
        return sections | {WORD_COUNT: json_section(size)}

    key = key_of(lists, excluded, f"length {length}")
    stored = cache.load(key._replace(enabled=all(index.is_cached for index in (*lists, *excluded))), build)
    return stored.read_json(WORD_COUNT), stored


def key_of(lists: Sequence[ListIndex], excluded: Sequence[ListIndex], kind: str) -> CacheKey:
    """For anything that is worked out from some lists together."""
    names = [" and ".join(index.name for index in lists), *(index.name for index in excluded)]
    parents = [index.stored for index in (*lists, *excluded)]
    return CacheKey(f"{' without '.join(names)}: {kind}", (kind, len(lists)), parents=parents)
