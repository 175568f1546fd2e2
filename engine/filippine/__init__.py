"""Solve, check and make filippine puzzles. The names below are the whole public API; see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filippine.api.caching import cached_indexes, clear_cache
    from filippine.api.exporting import export
    from filippine.api.extracting import letters_at, numbers_as_letters, shared_letters
    from filippine.api.hinting import hint
    from filippine.api.making import make
    from filippine.api.matching import match
    from filippine.api.repairing import repair
    from filippine.api.solving import fills, solve
    from filippine.lexicon.lexicon import Lexicon
    from filippine_models.entry import Entry, Matches, Repaired
    from filippine_models.errors import (
        FilippineError,
        ImpossibleError,
        InputError,
        MissingExtraError,
        OutOfTimeError,
    )
    from filippine_models.result import Fill, Hint, MadePuzzle, Result

__all__ = [
    "Entry",
    "FilippineError",
    "Fill",
    "Hint",
    "ImpossibleError",
    "InputError",
    "Lexicon",
    "MadePuzzle",
    "Matches",
    "MissingExtraError",
    "OutOfTimeError",
    "Repaired",
    "Result",
    "cached_indexes",
    "clear_cache",
    "export",
    "fills",
    "hint",
    "letters_at",
    "make",
    "match",
    "numbers_as_letters",
    "repair",
    "shared_letters",
    "solve",
]

# Start-up is most of a warm run, so each name is imported when it is first used.
_HOMES = {
    "filippine.api.caching": ("cached_indexes", "clear_cache"),
    "filippine.api.exporting": ("export",),
    "filippine.api.extracting": ("letters_at", "numbers_as_letters", "shared_letters"),
    "filippine.api.hinting": ("hint",),
    "filippine.api.making": ("make",),
    "filippine.api.matching": ("match",),
    "filippine.api.repairing": ("repair",),
    "filippine.api.solving": ("fills", "solve"),
    "filippine.lexicon.lexicon": ("Lexicon",),
    "filippine_models.entry": ("Entry", "Matches", "Repaired"),
    "filippine_models.errors": (
        "FilippineError",
        "ImpossibleError",
        "InputError",
        "MissingExtraError",
        "OutOfTimeError",
    ),
    "filippine_models.result": ("Fill", "Hint", "MadePuzzle", "Result"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(home), name)
        raise AttributeError(f"module 'filippine' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
