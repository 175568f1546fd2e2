"""`walk` for `walked`. Without simplemma, or in a language that it lacks, each word is its own base form."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec

from filippine.meaning.thesaurus import key_of

SIMPLEMMA_CODES = {"no": "nb", "sh": "hbs", "fil": "tl"}


@lru_cache(1 << 16)
def base_form(word: str, lang: str | None) -> str:
    """In lower case. The first call for a language loads its dictionary, which can take a second."""
    key = key_of(word)
    lemmatize = _lemmatizer(lang)
    return key_of(lemmatize(key)) if lemmatize and key else key


def is_installed() -> bool:
    return find_spec("simplemma") is not None


@cache
def _lemmatizer(lang: str | None) -> Callable[[str], str] | None:
    if lang is None or not is_installed():
        return None
    import simplemma

    code = SIMPLEMMA_CODES.get(lang, lang)
    try:
        simplemma.lemmatize("a", code)
    except ValueError:
        return None
    return lambda word: simplemma.lemmatize(word, code)
