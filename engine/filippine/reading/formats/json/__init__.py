"""JSON and JSON Lines. `parser` gives the values, `search` finds the lists in them, and `entries` chooses."""

import re
from dataclasses import replace

from filippine.reading.content import Content, PuzzleReader
from filippine_models.reading import Reading

_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
_ANY_START = re.compile(rb'\s*+[\[{"]')
# `[noun] cat` and `{x}` start no JSON, but a broken list must not be read as plain words.
_JSON_START = re.compile(rb'\s*+(?:\[\s*+(?:["{]|\[(?![A-Za-z])|-?\d[\d.]*\s*,)|\{\s*+")')
_PREAMBLE = re.compile(rb"(?:\s*+(?:#|//).*\n)++")
_HEAD_BYTES = 1 << 16


def unpack(text: Content, reading: Reading, read_puzzle: PuzzleReader | None) -> Content | None:
    data, start = text.raw.data, _ANY_START if text.suffixes & _JSON_SUFFIXES else _JSON_START
    # Some tools put comments above JSON.
    skipped = found.end() if (found := _PREAMBLE.match(data, 0, _HEAD_BYTES)) else 0
    if not (reading.format or start.match(data, skipped, _HEAD_BYTES)):
        return None
    from filippine.reading.formats.json import entries

    bare = b"\n" * data.count(b"\n", 0, skipped) + data[skipped:]
    return entries.unpack(replace(text.raw, data=bare), reading)
