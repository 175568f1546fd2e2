"""JSON and JSON Lines. `parser` gives the values, `search` finds the lists in them, and `entries` chooses."""

import re
from dataclasses import replace

from filippine.reading.content import Content, PackedText

_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
# `[noun] cat` and `{x}` start no JSON, but a broken list must not be read as plain words.
_JSON_START = re.compile(rb'\s*+(?:\[\s*+(?:["{\[]|-?\d[\d.]*\s*,)|\{\s*+")')
_PREAMBLE = re.compile(rb"(?:\s*+(?:#|//).*\n)++")
_HEAD_BYTES = 1 << 16


def unpack(text: PackedText) -> Content | None:
    raw = text.raw
    if not (text.reading.format or _is_json(raw.data, text.suffixes)):
        return None
    from filippine.reading.formats.json import entries

    return entries.unpack(replace(raw, data=_without_preamble(raw.data)), text.reading)


def _is_json(data: bytes, suffixes: frozenset[str]) -> bool:
    data = _without_preamble(data[:_HEAD_BYTES])
    if suffixes & _JSON_SUFFIXES:
        return bool(re.match(rb'\s*+[\[{"]', data))
    return bool(_JSON_START.match(data))


def _without_preamble(data: bytes) -> bytes:
    """With empty lines for the comments that some tools put above JSON."""
    found = _PREAMBLE.match(data)
    return b"\n" * found[0].count(b"\n") + data[found.end() :] if found else data
