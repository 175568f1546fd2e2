"""Lists that a program hands over as values: words, pairs, dictionaries and entries."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from math import isnan
from numbers import Real
from typing import Any, NamedTuple

from filippine.decoding import files
from filippine.messages import message
from filippine.reading.columns import RowDoubt
from filippine.reading.content import Content, from_columns
from filippine.reading.sources import UNNAMED
from filippine.reading.text import headings
from filippine_models.entry import Entry
from filippine_models.errors import InputError

_PATHS_LOOKED_FOR = 20
_ROLES = ("word", "clue", "score")


class _ValueEntry(NamedTuple):
    line: int
    word: str
    clue: str
    score: str


def content_of(values: Iterable[Any]) -> Content:
    items: list[Any] = list(values.items() if isinstance(values, Mapping) else values)
    if all(isinstance(item, str) for item in items):
        return _words(items)
    records = [record for line, item in enumerate(items, 1) for record in _records(item, line)]
    lines, words, clues, scores = zip(*records, strict=True)
    columns = {"word": words, "clue": clues, "score": scores}
    columns = {role: cells for role, cells in columns.items() if role == "word" or any(cells)}
    raw = from_columns(list(columns.values()), UNNAMED)
    cause = "reading.clue_may_be_a_word"
    doubted = _under_headings(records) if isinstance(values, Mapping) else _in_inner_lists(records)
    asides = tuple(RowDoubt(n - 1, clue, message(cause, word=word), (clue,)) for n, word, clue, _ in doubted)
    return Content(raw, "records", "table", columns=tuple(columns), lines_of=lambda _: lines, asides=asides)


def warnings_about(content: Content) -> tuple[str, ...]:
    """Strings that name files were probably meant as lists. `cat` may be a file by chance, unless all are."""
    first = content.raw.data[: 1 << 14].decode(errors="replace").split("\n")[:-1][:_PATHS_LOOKED_FOR]
    paths = [word for word in first if content.shape == "words" and os.path.isfile(word)]  # noqa: PTH113
    if len(paths) < len(first):
        paths = [path for path in paths if {".", "/", os.sep} & set(path)]
    return tuple(message("reading.names_a_file", path=path) for path in paths)


def _words(words: list[str]) -> Content:
    stripped = [word.rstrip("\r\n") for word in words]
    text = "\n".join([*stripped, ""])
    if text.count("\n") != len(words) or "\r" in text:
        line, word = next((n, word) for n, word in enumerate(stripped, 1) if "\n" in word or "\r" in word)
        raise InputError(message("reading.word_of_several_lines", item=repr(word)), UNNAMED, line)
    return Content(files.from_text(text, UNNAMED), "words")


def _under_headings(records: list[_ValueEntry]) -> list[_ValueEntry]:
    """`{"words": ["cat", "dog"]}` has the shape of one word with two clues."""
    are_headings = all(headings.role_of(one.word) or headings.is_remark(one.word) for one in records)
    return [one for one in records if are_headings and one.clue and headings.role_of(one.word) == "word"]


def _in_inner_lists(records: list[_ValueEntry]) -> list[_ValueEntry]:
    """`[["cat", "dog", "owl"]]` has that shape too, but clues are seldom all single words."""
    are_single_words = all(one.word.isalpha() and one.clue.isalpha() for one in records)
    return records if are_single_words and len(records) >= 2 * records[-1].line else []


def _records(item: object, line: int) -> Iterator[_ValueEntry]:
    """One for each clue of an item. They follow its word, in any order with its score."""
    word, *details = _parts(item, needs_a_word=True) or [None]
    if not isinstance(word, str) or not all(isinstance(one, str | Real | None) for one in details):
        raise InputError(message("reading.no_entry", item=repr(item)), UNNAMED, line)
    numbers = [float(one) for one in details if isinstance(one, Real) and not isinstance(one, bool)]
    # NaN is what pandas has for none.
    score = f"{numbers[-1]:.17g}" if numbers and not isnan(numbers[-1]) else ""
    for clue in [one for one in details if isinstance(one, str)] or [""]:
        yield _ValueEntry(line, word, clue, score)


def _parts(item: object, *, needs_a_word: bool = False) -> list[Any]:
    """The values within it. Named fields go by their roles."""
    if isinstance(item, Entry):
        return [item.word, item.clue, item.score]
    fields = item._asdict() if hasattr(item, "_asdict") else item
    if isinstance(fields, Mapping):
        named = [(headings.role_of(str(key)), value) for key, value in fields.items()]
        words, clues, scores = ([one for role, one in named if role == kind] for kind in _ROLES)
        if words or (fields is item and not needs_a_word):
            return [*words[:1], *_parts(clues), *map(_as_number, scores)]
    return [part for inner in item for part in _parts(inner)] if isinstance(item, list | tuple) else [item]


def _as_number(score: object) -> object:
    """`csv.DictReader` gives numbers as text."""
    if isinstance(score, str):
        with suppress(ValueError):
            return float(score) if score.strip() else None
    return score
