"""From a file's bytes to its lines: as they stand, or out of a workbook, a document, JSON or a puzzle."""

from importlib import import_module
from typing import cast

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.reading import formats
from filippine.reading.content import Content, PackedText, PuzzleReader
from filippine_models.reading import Reading

_OFFICE_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1")


def unpack(
    text: bytes | RawText,
    name: str,
    reading: Reading,
    suffixes: frozenset[str],
    read_puzzle: PuzzleReader | None,
) -> Content:
    """The lines that the first format to know this text finds in it, or else its own."""
    if isinstance(text, bytes):
        if text.startswith(_OFFICE_MAGIC):
            from filippine.reading.formats.office import archives

            if content := archives.unpack(text, name, reading.sheet):
                return content
        text = files.from_bytes(text, name, reading.encoding, long_lines=True)
    packed = PackedText(text, reading, suffixes, read_puzzle)
    for format in formats.to_try(reading.format, "unpack"):
        if content := import_module(format.module, formats.__name__).unpack(packed):
            return cast("Content", content)
    return Content(text, suffixes=suffixes)
