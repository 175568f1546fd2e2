"""What the reader asks about a list, as the page puts it above the table."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from filippine.list_tools.list_text import ListLine
from filippine.messages import Message, Remedy, message
from filippine.reading.reader import ListReader
from filippine.reading.sources import Source
from filippine.studio.list_entries import entries_of
from filippine_models.errors import InputError
from filippine_models.reading import FORMAT_NAMES, Reading

_ENTRIES_COMPARED = 2_000


class Question(NamedTuple):
    in_full: Message
    in_short: Message
    """Without the first rows, which the table shows, and with only the remedies that change them."""
    confirmation: Reading | None
    """It gives the same entries and leaves nothing to ask. None if no options do that."""


def question_about(reader: ListReader, source: Source, reading: Reading, lang: str | None) -> Question | None:
    if not (question := reader.question):
        return None
    layout = reader.layout
    names = (layout.format, layout.name, reader.format)
    formats: list[Any] = [name for name in dict.fromkeys(names) if name in FORMAT_NAMES]
    columns = tuple(layout.columns.split(","))
    tries = [
        replace(reading, columns=columns),
        *(replace(reading, format=name) for name in formats),
        *(replace(reading, format=name, columns=columns) for name in formats),
    ]
    shown = _first_entries(ListReader(source, reading, lang))
    confirmation = next((tried for tried in tries if _settled_entries(source, tried, lang) == shown), None)
    as_shown = [Remedy("columns", layout.columns), *(Remedy("format", name) for name in formats)]
    others = [remedy for remedy in question.remedies if not (confirmation and remedy in as_shown)]
    in_short = message("studio.question", *others, cause=question.values["cause"])
    return Question(question, in_short, confirmation)


def _settled_entries(source: Source, reading: Reading, lang: str | None) -> list[ListLine] | None:
    with suppress(InputError):
        if not (reader := ListReader(source, reading, lang)).question:
            return _first_entries(reader)
    return None


def _first_entries(reader: ListReader) -> list[ListLine]:
    return list(islice(entries_of(reader), _ENTRIES_COMPARED))
