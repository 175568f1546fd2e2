"""What a few everyday words tell about a text, where its shape tells nothing."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from filippine.reading.text import features

_LANGUAGES = ("en", "nl", "de", "fr", "es", "it")
_ACCENTED = "any language but English"
_LEAST_SHARE = 0.3
"""Of the words on one side, so many must be everyday words of one language."""


def opens_a_clue(text: str) -> bool:
    """`it purrs` and `a night bird`, or `pet that purrs`."""
    first, *rest = text.lower().split() or [""]
    return bool(rest) and (first in _words()["openers"] or not {"that", "which", "who"}.isdisjoint(rest))


def is_small(word: str) -> bool:
    return word.lower() in _words()["openers"] or word.lower() in _words()["links"]


def is_article(word: str) -> bool:
    return word.lower() in _words()["articles"]


def are_two_languages(lefts: Sequence[str], rights: Sequence[str]) -> bool:
    """Each side must show its own. That `tennis` is not known beside `ball` proves nothing."""
    left, right = _shares(lefts), _shares(rights)
    return len(lefts) > 2 and _has_its_own(left, right) and _has_its_own(right, left)


def _has_its_own(shares: dict[str, float], others: dict[str, float]) -> bool:
    language = max(shares, key=shares.__getitem__)
    is_against_english = language != _ACCENTED or others["en"] >= _LEAST_SHARE
    return is_against_english and shares[language] >= max(_LEAST_SHARE, 3 * others[language])


def _shares(texts: Sequence[str]) -> dict[str, float]:
    """For each language, how many of the texts end in one of its words."""
    words = [text.split()[-1].lower() for text in texts]
    shares = {code: features.mean(word in _words()[code] for word in words) for code in _LANGUAGES}
    return shares | {_ACCENTED: features.mean(not word.isascii() for word in words)}


@cache
def _words() -> dict[str, frozenset[str]]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {kind: frozenset(words.split()) for kind, words in tables.items()}
