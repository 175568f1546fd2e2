"""Tools for word lists."""

from filippine.api.caching import cached_indexes as cached_indexes
from filippine.api.caching import clear_cache as clear_cache
from filippine.api.inspecting import inspect as inspect
from filippine.api.matching import match as match
from filippine.api.merging import diff as diff
from filippine.api.merging import merge as merge
from filippine.api.repairing import repair as repair
from filippine.spelling.profiles import language_codes


def languages() -> tuple[str, ...]:
    """The codes that `lang` takes."""
    return tuple(language_codes())
