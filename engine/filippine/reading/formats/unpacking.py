"""From a file's bytes to its lines: as they stand, or out of a workbook, a document, JSON or a puzzle."""

import re
from dataclasses import replace
from pathlib import PurePath

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.reading.content import Content
from filippine.reading.formats import puzzles
from filippine.reading.sources import PuzzleReader
from filippine_models.reading import Reading

_OFFICE_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1")
_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
# `[noun] cat` and `{x}` start no JSON, but a broken list must not be read as plain words.
_JSON_START = re.compile(rb'\s*+(?:\[\s*+(?:["{\[]|-?\d[\d.]*\s*,)|\{\s*+")')
_PREAMBLE = re.compile(rb"(?:\s*+(?:#|//).*\n)++")
_HEAD_BYTES = 1 << 16


def suffixes_of(name: str) -> frozenset[str]:
    return frozenset(suffix.lower() for suffix in PurePath(name).suffixes)


def from_bytes(data: bytes, name: str, reading: Reading, read_puzzle: PuzzleReader | None) -> Content:
    if data.startswith(_OFFICE_MAGIC):
        from filippine.reading.formats.office import archives

        if content := archives.unpack(data, name, reading.sheet):
            return content
    return from_text(files.from_bytes(data, name, reading.encoding, long_lines=True), reading, read_puzzle)


def from_text(raw: RawText, reading: Reading, read_puzzle: PuzzleReader | None) -> Content:
    if read_puzzle and (content := puzzles.unpack(raw, reading, read_puzzle)):
        return content
    return from_list(raw, reading, suffixes_of(raw.name))


def from_list(raw: RawText, reading: Reading, suffixes: frozenset[str] = frozenset()) -> Content:
    if reading.format == "json" or (reading.format is None and _is_json(raw.data, suffixes)):
        from filippine.reading.formats.json import entries

        return entries.unpack(replace(raw, data=_without_preamble(raw.data)), reading)
    return Content(raw, suffixes=suffixes)


def _is_json(data: bytes, suffixes: frozenset[str]) -> bool:
    data = _without_preamble(data[:_HEAD_BYTES])
    if suffixes & _JSON_SUFFIXES:
        return bool(re.match(rb'\s*+[\[{"]', data))
    return bool(_JSON_START.match(data))


def _without_preamble(data: bytes) -> bytes:
    """With empty lines for the comments that some tools put above JSON."""
    found = _PREAMBLE.match(data)
    return b"\n" * found[0].count(b"\n") + data[found.end() :] if found else data
