"""The words with clues, and the sayings, that come with Filippine. All are model-written.

`XX.tsv` and `XX-sayings.tsv` are the data of a language. `tests/meaning/test_built_in.py` has their rules.
`topics.tsv` has the names of each topic, the usual one first. `source` makes a word list of the words.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from filippine_models.rules import Difficulty

LANGUAGES = ("de", "en", "nl")
FOLDER = Path(__file__).parent


class CluedWord(NamedTuple):
    word: str
    clue: str
    level: Difficulty
    topics: tuple[str, ...]


class Saying(NamedTuple):
    text: str
    level: Difficulty
    topics: tuple[str, ...]


@cache
def clued_words(lang: str | None) -> tuple[CluedWord, ...]:
    """In the order of their file. Empty for a language that has none."""
    rows = _rows(f"{lang}.tsv") if lang in LANGUAGES else []
    return tuple(
        CluedWord(word, clue, cast("Difficulty", level), tuple(topics.split()))
        for word, clue, level, topics in rows
    )


@cache
def sayings(lang: str | None) -> tuple[Saying, ...]:
    rows = _rows(f"{lang}-sayings.tsv") if lang in LANGUAGES else []
    return tuple(
        Saying(text, cast("Difficulty", level), tuple(topics.split())) for text, level, topics in rows
    )


def topic_names(lang: str) -> dict[str, str]:
    """What each topic is called in one of the `LANGUAGES`."""
    return {topic: names[0] for topic, names in _topics(lang).items()}


def topic_named(name: str, lang: str) -> str | None:
    """By any of its names in English or in one of the `LANGUAGES`."""
    topics = (*_topics(lang).items(), *_topics("en").items())
    return next((topic for topic, names in topics if name.strip().lower() in map(str.lower, names)), None)


def _topics(lang: str) -> dict[str, list[str]]:
    return {topic: names[LANGUAGES.index(lang)].split() for topic, *names in _rows("topics.tsv")}


def _rows(name: str) -> list[list[str]]:
    _header, *lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines]
