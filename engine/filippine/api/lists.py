"""Tools for word lists."""

from filippine.lexicon import cache
from filippine.list_tools.inspect import inspect as inspect
from filippine.list_tools.match import match as match
from filippine.list_tools.merge import diff as diff
from filippine.list_tools.merge import merge as merge
from filippine.list_tools.repair import repair as repair
from filippine.spelling.profiles import language_codes
from filippine_models.list_tools import CachedIndex


def languages() -> tuple[str, ...]:
    """The codes that `lang` takes."""
    return tuple(language_codes())


def cached_indexes() -> tuple[CachedIndex, ...]:
    """The indexes in the cache, last used first."""
    return tuple(cache.listing())


def clear_cache() -> None:
    """Remove every index. Other files in the cache's folder stay."""
    cache.clear()
