"""`walk` for `walked`. Without simplemma, or in a language that it lacks, each word is its own base form."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.util import find_spec

from filippine.meaning.thesaurus import key_of

SIMPLEMMA_CODES = {"no": "nb", "sh": "hbs", "fil": "tl"}


@lru_cache(1 << 16)
def base_form(word: str, lang: str | None) -> str:
    """In lower case. The first call for a language loads its dictionary, which can take a second."""
    return base_forms([word], lang)[0]


def base_forms(words: Iterable[str], lang: str | None) -> list[str]:
    """For many words that each come up once, so that remembering them would only cost time."""
    keys = map(key_of, words)
    if (lemma_of := _lemmatizer(lang)) is None:
        return list(keys)
    return [key_of(lemma) if key and (lemma := lemma_of(key)) and lemma != key else key for key in keys]


def in_dictionary(words: Iterable[str], lang: str | None) -> list[bool]:
    """Whether the dictionary of base forms has each word. It has few names, slips or foreign words."""
    if lang is None or _lemmatizer(lang) is None:
        return [False for _ in words]
    from simplemma.strategies import DictionaryLookupStrategy

    look_up, code = DictionaryLookupStrategy().get_lemma, SIMPLEMMA_CODES.get(lang, lang)
    return [bool(word and look_up(word, code)) for word in words]


def is_installed() -> bool:
    return find_spec("simplemma") is not None


@cache
def _lemmatizer(lang: str | None) -> Callable[[str], str | None] | None:
    if lang is None or not is_installed():
        return None
    # `simplemma.lemmatize` takes twice as long, for checks and a cache of its own around this.
    from simplemma.strategies import DefaultStrategy

    get_lemma, code = DefaultStrategy().get_lemma, SIMPLEMMA_CODES.get(lang, lang)
    try:
        get_lemma("a", code)
    except ValueError:
        return None
    return lambda word: get_lemma(word, code)
