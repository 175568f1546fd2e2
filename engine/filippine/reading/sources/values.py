"""Lists that a program hands over as values: words, pairs, dictionaries and entries."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any, NamedTuple

from filippine.decoding import files
from filippine.messages import message
from filippine.reading.content import Content, LineDoubt, from_columns
from filippine.reading.formats.json.shapes import is_remark
from filippine.reading.sources import UNNAMED
from filippine.reading.text import headings
from filippine_models.entry import Entry
from filippine_models.errors import InputError

_PATHS_LOOKED_FOR = 20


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
    asides = tuple(_under_headings(records) if isinstance(values, Mapping) else _in_inner_lists(items))
    return Content(
        raw, "records", "table", columns=tuple(columns), lines_of=lambda column: lines, asides=asides
    )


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


def _under_headings(records: list[_ValueEntry]) -> Iterator[LineDoubt]:
    """`{"words": ["cat", "dog"]}` has the shape of one word with two clues."""
    if all(headings.role_of(record.word) or is_remark(record.word) for record in records):
        for line, key, text, _ in records:
            if text and headings.role_of(key) == "word":
                yield _maybe_a_word(line, text, key)


def _in_inner_lists(items: list[Any]) -> Iterator[LineDoubt]:
    """`[["cat", "dog", "owl"]]` has that shape too, but clues are seldom all single words."""
    if all(
        isinstance(item, list | tuple) and len(item) > 2 and all(map(_is_one_word, item)) for item in items
    ):
        for line, (first, *others) in enumerate(items, 1):
            yield from (_maybe_a_word(line, text, first) for text in others)


def _is_one_word(value: object) -> bool:
    return isinstance(value, str) and value.isalpha()


def _maybe_a_word(line: int, clue: str, word: str) -> LineDoubt:
    return LineDoubt(line, clue, message("reading.clue_may_be_a_word", word=word), (clue,))


def _records(item: object, line: int) -> Iterator[_ValueEntry]:
    """One for each clue of an item."""
    parts = _parts(item)
    if not parts or not isinstance(parts[0], str):
        raise InputError(message("reading.no_entry", item=repr(item)), UNNAMED, line)
    word, *details = parts
    clues, score = [], ""
    for detail in details:
        several = list(detail) if isinstance(detail, list | tuple) else [detail]
        if all(isinstance(clue, str) for clue in several):
            clues += several
        elif isinstance(detail, Real) and not isinstance(detail, bool):
            score = "" if detail != detail else f"{float(detail):.17g}"  # NaN is what pandas has for none
        elif detail is not None and not isinstance(detail, bool):
            raise InputError(message("reading.no_entry", item=repr(item)), UNNAMED, line)
    for clue in clues or [""]:
        yield _ValueEntry(line, word, clue, score)


def _parts(item: object) -> list[Any]:
    """The word, and then its clues and score in any order."""
    if isinstance(item, Entry):
        return [item.word, item.clue, item.score]
    if isinstance(item, Mapping):
        return _named_parts(item)
    if hasattr(item, "_asdict") and (parts := _named_parts(item._asdict())):
        return parts
    if isinstance(item, list | tuple):
        word, *details = item or [None]
        if len(details) == 1 and isinstance(details[0], Mapping):
            return _parts({"word": word, **details[0]})
        if len(details) == 1 and isinstance(details[0], tuple):
            return [word, *details[0]]
        return list(item)
    return [item]


def _named_parts(fields: Mapping[Any, Any]) -> list[Any]:
    """Empty unless one of the fields is named for the word."""
    named = [(headings.role_of(str(key)), value) for key, value in fields.items()]
    words = [value for role, value in named if role == "word"]
    clues = [value for role, value in named if role == "clue"]
    scores = [_as_number(value) for role, value in named if role == "score"]
    return [words[0], *clues, *scores] if words else []


def _as_number(score: object) -> object:
    """`csv.DictReader` gives numbers as text."""
    if isinstance(score, str):
        with suppress(ValueError):
            return float(score) if score.strip() else None
    return score
