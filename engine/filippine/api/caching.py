"""Look at the cache of indexes, and empty it."""

from filippine.lexicon import cache
from filippine_models.list_tools import CachedIndex


def cached_indexes() -> tuple[CachedIndex, ...]:
    """The indexes in the cache, last used first."""
    return tuple(cache.listing())


def clear_cache() -> None:
    """Remove every index. Other files in the cache's folder stay."""
    cache.clear()
