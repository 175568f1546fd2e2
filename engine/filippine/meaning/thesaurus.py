"""What every thesaurus offers, whatever its files look like."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, cast

import regex

from filippine import cache
from filippine.cache import CacheKey, Sections
from filippine.meaning.text_table import TextTable

Relation = Literal["synonym", "broader", "narrower", "related", "opposite"]
Subject = Literal["food", "person", "plant"]
Mention = Literal["broader", "definition"]

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:'[\p{L}\p{M}]+)*")
_ASCII_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)*")


class Term(NamedTuple):
    text: str
    relation: Relation = "synonym"
    """What it is to the word that was looked up: `animal` is broader than `dog`."""
    note: str = ""
    """What else the thesaurus says of it, such as that it is dated or coarse."""


class Sense(NamedTuple):
    """One meaning of a word."""

    terms: tuple[Term, ...]
    """The word itself is not among them."""
    definition: str | None = None
    examples: tuple[str, ...] = ()
    is_name: bool = False
    """Whether the thesaurus writes the word with a capital in this sense, as German does every noun."""
    subject: Subject | None = None
    """Only WordNet tells, and only these few matter to a clue."""

    def having(self, relation: Relation) -> list[str]:
        return [term.text for term in self.terms if term.relation == relation]


class SenseTable(NamedTuple):
    """All the senses of all words, with what they share told only once.

    A synset is what some senses have in common. It is known by a number, and a list of terms by its place.
    """

    senses: list[tuple[str, int, int]]
    """A word, the place of this sense among its own, and a synset. A sense may be spread over several."""
    pointers: list[tuple[int, Relation, int]]
    """A synset, and a list of its terms. Narrower ones are left out, since they mirror the broader ones."""
    term_lists: list[Sequence[str]]
    """A synset's own words may be among its terms."""
    glosses: Sequence[tuple[str | None, Sequence[str]]] = ()
    """The definition and the examples of each synset from the first on, as far as they have any."""


class Thesaurus(ABC):
    def __init__(self, key: CacheKey, parse: Callable[[], Sections]) -> None:
        self.name = key.name
        self.stored = cache.load(key, parse)
        self._is_cached = key.enabled

    @abstractmethod
    def senses(self, word: str) -> list[Sense]:
        """The senses of a word in either case, in the thesaurus's order. It knows base forms only."""

    def commonest_senses(self, word: str) -> list[Sense]:
        """The same senses, commonest first whatever their part of speech, as far as the thesaurus knows."""
        return self.senses(word)

    @abstractmethod
    def words(self) -> Iterator[str]:
        """Every word and phrase that has a sense, as `key_of` writes it."""

    @abstractmethod
    def sense_table(self, watch: Callable[[Sequence[str]], Iterable[str]] = iter) -> SenseTable:
        """Far quicker than `senses` for each word. `watch` is handed the work's items, and may stop it."""

    @abstractmethod
    def one_way_links(self) -> Iterator[tuple[str, Mention, str]]:
        """A word, how its senses mention another, and that other, whose own senses may not lead back."""

    def mentions(self, word: str) -> list[tuple[str, Mention]]:
        """The words that link one way to this one, and how: `animal` is broader in the senses of `dog`."""
        lines = (self._mentions.get(key_of(word)) or "").split("\n")
        fields = (line.partition(" ") for line in lines if line)
        return [(other, cast("Mention", mention)) for mention, _, other in fields]

    @cached_property
    def _mentions(self) -> TextTable:
        key = CacheKey(f"{self.name}: mentions", "mentions", parents=[self.stored], enabled=self._is_cached)
        return TextTable(cache.load(key, self._index_mentions))

    def _index_mentions(self) -> Sections:
        found: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for word, mention, other in self.one_way_links():
            found[other][f"{mention} {word}"] = None
        return TextTable.sections({key: "\n".join(lines) for key, lines in found.items()})


def key_of(text: str) -> str:
    """The form in which words are looked up."""
    return " ".join(unicodedata.normalize("NFC", text).lower().replace("’", "'").replace("ĳ", "ij").split())


def words_in(text: str) -> list[str]:
    """The words of running text, as keys."""
    return _ASCII_WORD.findall(text.lower()) if text.isascii() else _WORD.findall(key_of(text))
