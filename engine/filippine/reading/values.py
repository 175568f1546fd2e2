"""Lists that a program hands over as values: words, pairs, dictionaries and entries."""

import os
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from filippine.decoding import files
from filippine.reading.content import Content, from_columns
from filippine.reading.sources import UNNAMED
from filippine_models.entry import Entry
from filippine_models.errors import InputError

_PATHS_LOOKED_FOR = 20
_NO_ENTRY = "is neither a word of one line, nor a word with a clue or a score"


def content_of(values: Iterable[Any]) -> Content:
    items: list[Any] = list(values.items() if isinstance(values, Mapping) else values)
    if all(isinstance(item, str) for item in items):
        return _words(items)
    records = [record for line, item in enumerate(items, 1) for record in _records(item, line)]
    lines, words, clues, scores = zip(*records, strict=True)
    columns = {"word": words, "clue": clues, "score": scores}
    columns = {role: cells for role, cells in columns.items() if role == "word" or any(cells)}
    raw = from_columns(list(columns.values()), UNNAMED)
    return Content(raw, "records", "table", columns=tuple(columns), lines_of=lambda column: lines)


def warnings_about(content: Content) -> tuple[str, ...]:
    """Strings that name files were probably meant as lists. `cat` may be a file by chance, unless all are."""
    first = content.raw.data[: 1 << 14].decode(errors="replace").split("\n")[:-1][:_PATHS_LOOKED_FOR]
    paths = [word for word in first if content.shape == "words" and os.path.isfile(word)]  # noqa: PTH113
    if len(paths) < len(first):
        paths = [path for path in paths if {".", "/", os.sep} & set(path)]
    advice = "give each file to Lexicon by itself, or as a Path"
    return tuple(f'"{path}" was taken for a word, but it names a file; {advice}' for path in paths)


def _words(words: list[str]) -> Content:
    stripped = [word.rstrip("\r\n") for word in words]
    text = "\n".join([*stripped, ""])
    if text.count("\n") != len(words) or "\r" in text:
        line, word = next((n, word) for n, word in enumerate(stripped, 1) if "\n" in word or "\r" in word)
        raise InputError(f"{word!r} is not a word of one line", UNNAMED, line)
    return Content(files.from_text(text, UNNAMED), "words")


def _records(item: object, line: int) -> Iterator[tuple[int, str, str, str]]:
    """A line, a word, a clue and a score for each clue of an item."""
    parts = _parts(item)
    if not parts or not isinstance(parts[0], str):
        raise InputError(f"{item!r} {_NO_ENTRY}", UNNAMED, line)
    word, *details = parts
    clues, score = [], ""
    for detail in details:
        several = list(detail) if isinstance(detail, list | tuple) else [detail]
        if all(isinstance(clue, str) for clue in several):
            clues += several
        elif isinstance(detail, Real) and not isinstance(detail, bool):
            score = "" if detail != detail else f"{float(detail):.17g}"  # NaN is what pandas has for none
        elif detail is not None and not isinstance(detail, bool):
            raise InputError(f"{item!r} {_NO_ENTRY}", UNNAMED, line)
    for clue in clues or [""]:
        yield line, word, clue, score


def _parts(item: object) -> list[Any]:
    """The word, and then its clues and score in any order."""
    if isinstance(item, Entry):
        return [item.word, item.clue, item.score]
    if isinstance(item, Mapping):
        from filippine.reading.headings import role_of

        named = [(role_of(str(key)), value) for key, value in item.items()]
        words = [value for role, value in named if role == "word"]
        return [*words[:1], *(value for role, value in named if role in ("clue", "score"))] if words else []
    if isinstance(item, list | tuple):
        word, *details = item or [None]
        if len(details) == 1 and isinstance(details[0], Mapping):
            return _parts({"word": word, **details[0]})
        if len(details) == 1 and isinstance(details[0], tuple):
            return [word, *details[0]]
        return list(item)
    return [item]
