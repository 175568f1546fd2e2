"""Which built-in lists a new puzzle is made from, beside those that the caller gives."""

from weakref import WeakKeyDictionary

from filippine.compose.languages import has_frequencies
from filippine.inputs.combined_lists import combine, with_loader
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.meaning.built_in import LANGUAGES
from filippine.reading.sources import BUILT_IN_PREFIX, CLUES_PREFIX
from filippine.spelling.profiles import language_code
from filippine_models.making import WordOptions

_OPENED: WeakKeyDictionary[IndexLoader, dict[tuple[str, ...], IndexLoader]] = WeakKeyDictionary()
"""A lexicon keeps what it has indexed, and so it does with the lists that stand in for it."""


def with_built_in_lists(given: Lexicon, options: WordOptions, *, wordfreq: bool = True) -> Lexicon:
    """Without lists, the language's clued words and wordfreq's. A topic adds the clued words to any lists.

    The clued words alone are too few for a proof to mean much, and cannot spell every secret.
    """
    lang, loader = options.get("lang"), loader_of(given)
    if not lang or (lang := language_code(lang)) not in LANGUAGES:
        return given
    clued = CLUES_PREFIX + lang
    if not loader.lists:
        return _opened(given, (clued, BUILT_IN_PREFIX + lang) if wordfreq and has_frequencies() else (clued,))
    if options.get("topic") and all(source.name != clued for source in loader.lists):
        return combine(given, Lexicon(clued, cache=loader.is_cached))
    return given


def _opened(given: Lexicon, names: tuple[str, ...]) -> Lexicon:
    """These lists, with the options and exclusions of the given lexicon."""
    loader = loader_of(given)
    opened = _OPENED.setdefault(loader, {})
    if names not in opened:
        options = LoadOptions(loader.reading, loader.is_cached, loader.report)
        opened[names] = IndexLoader(loader_of(Lexicon(*names)).lists, loader.excluded, options)
    return with_loader(given, opened[names])
