"""What `words.toml` says of each language, and which language some words are in."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Any

from filippine.meaning.thesaurus import words_in
from filippine.spelling.profiles import profile_of

DATA = Path(__file__).with_name("words.toml")

# Of two that know as many words, the earlier is taken.
_RECOGNISED = ("en", "nl", "de", "fr", "es", "it", "pt", "pl", "sv", "da", "no", "fi", "cs", "tr", "ru", "el")
_FEWEST_KNOWN_WORDS = 5
_LEAST_KNOWN_SHARE = 0.25
_ROOT = re.compile(r"[aeiouy].|.[aeiouy]")
"""Two letters or more, with a vowel."""


@dataclass(frozen=True)
class Language:
    pleasant: range
    capitals: bool
    noun_endings: Sequence[str]
    function_words: frozenset[str]
    unsuitable: Sequence[str]
    """Patterns. Those of the coarse words are among them."""
    rarest_easy_word: float | None
    suffixes: Sequence[str]

    def is_unsuitable(self, word: str) -> bool:
        return bool(self.unsuitable) and self._unsuitable.search(word.lower()) is not None

    def has_unsuitable_word(self, text: str) -> bool:
        return any(map(self.is_unsuitable, words_in(text)))

    def share_a_root(self, first: str, second: str) -> bool:
        """As "usage" and "using" do. Both are in lower case."""
        return first[:2] == second[:2] and not self._roots(first).isdisjoint(self._roots(second))

    def _roots(self, word: str) -> set[str]:
        return {word, *filter(_ROOT.search, map(word.removesuffix, self.suffixes))}

    @cached_property
    def _unsuitable(self) -> re.Pattern[str]:
        return re.compile("|".join(self.unsuitable))


@cache
def language(lang: str | None) -> Language:
    own = _data().get(lang or "", {})
    shortest, longest = own.get("pleasant", (5, 11))
    return Language(
        range(shortest, longest + 1),
        own.get("capitals", False),
        own.get("endings", ()),
        frozenset(own.get("function", "").split()),
        [*profile_of(lang).avoid, *own.get("unsuitable", ())],
        own.get("easy"),
        own.get("suffixes", "").split(),
    )


def has_frequencies() -> bool:
    return find_spec("wordfreq") is not None


def frequencies(lang: str, wordlist: str = "best") -> dict[str, float]:
    """The Zipf value of each word in lower case, commonest first. A word of 3 occurs once in a million."""
    from wordfreq import cB_to_zipf

    return {word: cB_to_zipf(-rank) for rank, words in enumerate(_bins(lang, wordlist)) for word in words}


def language_of(words: Collection[str]) -> str | None:
    """The language that has most of these words among its common ones, if any has enough of them."""
    keys = {word.casefold() for word in words}
    if len(keys) < _FEWEST_KNOWN_WORDS or not has_frequencies():
        return None
    known = {lang: len(keys.intersection(chain(*_bins(lang, "small")))) for lang in _RECOGNISED}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= max(_FEWEST_KNOWN_WORDS, _LEAST_KNOWN_SHARE * len(keys)) else None


def _bins(lang: str, wordlist: str) -> list[list[str]]:
    import wordfreq

    return wordfreq.get_frequency_list(profile_of(lang).wordfreq or lang, wordlist)


@cache
def _data() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(DATA.read_text(encoding="utf-8"))
