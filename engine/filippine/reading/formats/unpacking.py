"""From a file's bytes to its lines: as they stand, or out of a workbook, a document, JSON or a puzzle."""

from importlib import import_module
from pathlib import PurePath

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.reading import formats
from filippine.reading.content import Content, PackedText, PuzzleReader
from filippine_models.reading import Reading

_OFFICE_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1")


def suffixes_of(name: str) -> frozenset[str]:
    return frozenset(suffix.lower() for suffix in PurePath(name).suffixes)


def from_bytes(data: bytes, name: str, reading: Reading, read_puzzle: PuzzleReader | None) -> Content:
    if data.startswith(_OFFICE_MAGIC):
        from filippine.reading.formats.office import archives

        if content := archives.unpack(data, name, reading.sheet):
            return content
    return from_text(files.from_bytes(data, name, reading.encoding, long_lines=True), reading, read_puzzle)


def from_text(raw: RawText, reading: Reading, read_puzzle: PuzzleReader | None) -> Content:
    return unpack(PackedText(raw, reading, suffixes_of(raw.name), read_puzzle))


def unpack(text: PackedText) -> Content:
    """The lines that the first format to know this text finds in it, or else its own."""
    for format in formats.to_try(text.reading.format, "unpack"):
        content: Content | None = import_module(format.module, formats.__name__).unpack(text)
        if content:
            return content
    return Content(text.raw, suffixes=text.suffixes)
