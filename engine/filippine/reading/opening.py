"""From what a caller names as a word list to its `Source`, and the options for reading it."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import isfinite
from typing import IO, TYPE_CHECKING, Any, cast

from filippine.decoding import files, steps
from filippine.messages import message
from filippine.reading import sources
from filippine.reading.sources import MemorySource, Source, UnpackedSource
from filippine_models.entry import Entry
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.puzzle import Puzzle
from filippine_models.reading import FORMAT_NAMES, Reading
from filippine_models.text import Text

if TYPE_CHECKING:
    from filippine.reading.content import PuzzleReader

Values = Iterable[str | Entry | Sequence[Any] | Mapping[str, Any]] | Mapping[str, Any]
"""Words; or pairs, records or a dictionary that give each word its clues or its score."""
WordSource = str | Text | os.PathLike[str] | IO[str] | IO[bytes] | Puzzle | MadePuzzle | Values
"""A path, `wordfreq:CODE`, `-` for standard input, the text of a list (with a line end in it), an open file,
a puzzle, or values."""
Lists = WordSource | Iterable[os.PathLike[str] | Text | Puzzle | MadePuzzle]
"""One list, or several that cannot be taken for words."""

_WHOLE_LISTS = (os.PathLike, Text, Puzzle, MadePuzzle, io.IOBase)
_ROLES = ("word", "clue", "score", "-")


def as_lists(lists: Lists) -> list[WordSource]:
    if isinstance(lists, Mapping):
        return [lists] if lists else []
    if isinstance(lists, (str, *_WHOLE_LISTS)) or hasattr(lists, "read"):
        return [cast("WordSource", lists)]
    items: list[Any] = list(lists)
    return items if all(isinstance(item, _WHOLE_LISTS) for item in items) else [items]


def open_source(item: WordSource, read_puzzle: PuzzleReader | None = None) -> Source:
    """Without `read_puzzle`, text is never taken for a puzzle."""
    if isinstance(item, Text):
        return MemorySource(item.content, item.name or sources.UNNAMED, read_puzzle)
    if isinstance(item, MadePuzzle):
        return MemorySource(item.text, "<puzzle>", read_puzzle)
    if isinstance(item, Puzzle):
        return sources.PuzzleSource(item)
    if isinstance(item, str) and ("\n" in item or "\r" in item):
        return MemorySource(item, sources.UNNAMED, read_puzzle)
    if isinstance(item, str | os.PathLike):
        return _named(os.fspath(item), read_puzzle)
    if hasattr(item, "read"):
        return _from_file(cast("IO[Any]", item), read_puzzle)
    from filippine.reading.sources import values

    content = values.content_of(item)
    return UnpackedSource(content, values.warnings_about(content))


def checked(reading: Reading) -> Reading:
    periods = reading.damaged_every
    if len(periods) > steps.MAX_LAYERS or not all(0 < period < 2**31 for period in periods):
        raise InputError(message("reading.bad_schedule", most=steps.MAX_LAYERS))
    if periods and not reading.repair:
        raise InputError(message("reading.schedule_without_repair"))
    if reading.format not in (None, *FORMAT_NAMES):
        choices = ", ".join(FORMAT_NAMES)
        raise InputError(message("reading.unknown_format", format=reading.format, choices=choices))
    if reading.min_score is not None and not isfinite(reading.min_score):
        raise InputError(message("reading.bad_min_score"))
    return replace(reading, encoding=reading.encoding and files.codec_name(reading.encoding))


def column_names(columns: str | Sequence[str] | None) -> tuple[str, ...]:
    """From `"clue,word"` or `["clue", "word"]`."""
    if not columns:
        return ()
    names = tuple(
        name.strip().lower() for name in (columns.split(",") if isinstance(columns, str) else columns)
    )
    for name in names:
        if name not in _ROLES:
            raise InputError(message("reading.unknown_role", name=name))
    words = names.count("word")
    if not 1 <= words <= max(names.count("clue"), 1) or names.count("score") > words:
        raise InputError(message("reading.bad_columns"))
    return names


def _named(name: str, read_puzzle: PuzzleReader | None) -> Source:
    if name.startswith(sources.BUILT_IN_PREFIX):
        from filippine.reading.sources.builtin import BuiltInSource

        return BuiltInSource(name.removeprefix(sources.BUILT_IN_PREFIX))
    if sources.is_regular_file(name):
        return sources.FileSource(name, read_puzzle)
    return MemorySource(files.read_bytes(name), files.display_name(name), read_puzzle)


def _from_file(file: IO[Any], read_puzzle: PuzzleReader | None) -> Source:
    name = name if isinstance(name := getattr(file, "name", None), str) and name else sources.UNNAMED
    try:
        return MemorySource(file.read(), name, read_puzzle)
    except UnicodeError as error:
        raise InputError(message("reading.opened_as_text", reason=str(error)), name) from None
    except (OSError, ValueError) as error:
        raise InputError(message("common.cannot_read", reason=str(error)), name) from None
