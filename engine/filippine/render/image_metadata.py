"""What typst leaves out of a picture."""

import struct
import zlib
from html import escape

from filippine.render.sheet import SheetData

_INCHES_PER_METRE = 1000 / 25.4
_END_OF_PNG_HEADER = 33
_UNIT_IS_THE_METRE = 1


def with_description(svg: bytes, sheet: SheetData) -> bytes:
    """typst draws letters as shapes, so the words are added for screen readers and for search."""
    clues = [f"{row.label}. {row.clue}" for row in sheet.rows if row.clue]
    notes = [note.text for note in sheet.notes]
    description = "\n".join(filter(None, [*notes, *clues, ", ".join(sheet.word_bank)]))
    words = f"<title>{escape(sheet.heading.title)}</title><desc>{escape(description)}</desc>".encode()
    opened = svg.index(b">", svg.index(b"<svg")) + 1
    return svg[:opened] + words + svg[opened:]


def with_resolution(png: bytes, pixels_per_inch: int) -> bytes:
    """So that a word processor or a page layout places the picture at its true size."""
    per_metre = round(pixels_per_inch * _INCHES_PER_METRE)
    data = struct.pack(">IIB", per_metre, per_metre, _UNIT_IS_THE_METRE)
    chunk = struct.pack(">I", len(data)) + b"pHYs" + data + struct.pack(">I", zlib.crc32(b"pHYs" + data))
    return png[:_END_OF_PNG_HEADER] + chunk + png[_END_OF_PNG_HEADER:]
