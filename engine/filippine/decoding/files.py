"""From a file to bytes whose lines all end in LF: gzip, UTF-16 and UTF-32, binary files and size limits."""

import codecs
import io
import re
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from filippine.limits import MAX_FILE_BYTES, MAX_LINE_BYTES
from filippine_models.errors import InputError

STANDARD_INPUT = "-"

_PIECE_BYTES = 1 << 22
_SNIFF_BYTES = 1 << 14
_GZIP_MAGIC = b"\x1f\x8b"
# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DOCUMENTS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0\xa1\xb1": "an office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\xfd7zXZ": "an xz archive",
    b"BZh91AY": "a bzip2 archive",
}
_CONTROLS = "[\x00-\x08\x0e-\x19\x1c-\x1f]"
_DOS_END_OF_FILE = b"\x1a"
_CODE_FENCE = re.compile(rb"(?m)^```\w* *$")


@dataclass(frozen=True)
class RawText:
    """Lines that each end in LF. Some may be in an encoding from before Unicode."""

    name: str
    data: bytes
    encoding: str = "utf-8"
    """The file's own encoding, where that is known. `data` has then been turned into UTF-8."""
    first_line: int = 1


def read_file(name: str, encoding: str | None = None) -> RawText:
    return from_bytes(read_bytes(name), display_name(name), encoding)


def display_name(name: str) -> str:
    return "<stdin>" if name == STANDARD_INPUT else name


def read_bytes(name: str) -> bytes:
    """The content of a file, or of standard input for `-`, unzipped if need be."""
    try:
        if name == STANDARD_INPUT:
            if sys.stdin is None:
                raise InputError("standard input is closed")
            data = _read_limited(sys.stdin.buffer, display_name(name))
        else:
            path = Path(name)
            size = path.stat().st_size
            if size > MAX_FILE_BYTES:
                raise _too_large(name)
            with path.open("rb") as file:
                data = file.read() if size else _read_limited(file, name)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read: {getattr(error, 'strerror', None) or error}", name) from None
    return _unzip(data, display_name(name)) if data.startswith(_GZIP_MAGIC) else data


def from_text(text: str, name: str) -> RawText:
    whole = re.sub("[\ud800-\udfff]", "\ufffd", text)
    return RawText(name, _as_lines(whole.encode(), name))


def from_bytes(data: bytes, name: str, encoding: str | None = None) -> RawText:
    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise InputError(f"this is {kind}, not text; save it as plain text or CSV", name, 1)
    encoding = codec_name(encoding) if encoding else _wide_encoding(data)
    if encoding is None:
        return RawText(name, _as_lines(data, name))
    try:
        text = data.decode(encoding).encode()
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding, "replace")
        line = len(re.findall("\r\n|\r|\n", before)) + 1
        raise InputError(f"not valid {encoding}: {getattr(error, 'reason', error)}", name, line) from None
    return RawText(name, _as_lines(text, name), encoding)


def codec_name(encoding: str) -> str:
    try:
        b"\n".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise InputError(f'unknown encoding "{encoding}"; try utf-8, latin-1 or cp1252') from None
    return codecs.lookup(encoding).name


def is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def is_unicode(data: bytes) -> bool:
    return data.startswith(tuple(_MARKS)) or (is_utf8(data) and b"\0" not in data)


def _read_limited(stream: BinaryIO | io.BufferedIOBase, name: str) -> bytes:
    data = bytearray()
    while piece := stream.read(_PIECE_BYTES):
        data += piece
        if len(data) > MAX_FILE_BYTES:
            raise _too_large(name)
        if len(piece) == _PIECE_BYTES and b"\n" not in piece and b"\r" not in piece:
            raise _too_long(name, data.count(b"\n") + 1)
    return bytes(data)


def _unzip(data: bytes, name: str) -> bytes:
    import gzip

    try:
        return _read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)), name)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"damaged gzip file: {error}", name) from None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or else by the order of bytes that yields lines of text."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:_SNIFF_BYTES]
    if b"\0" not in head:
        return None
    # In 8-bit text, a stray NUL beside a line end looks like one line end of UTF-16.
    narrow_lines = (
        0 if re.search(_CONTROLS, head.replace(b"\0", b"").decode("latin-1")) else head.count(b"\n")
    )
    credible = []
    for encoding in _MARKS.values():
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(head)
        except UnicodeDecodeError:
            continue
        line_ends, ascii_count = len(re.findall("[\r\n]", text)), len(text.encode("ascii", "ignore"))
        if (line_ends * 2 > narrow_lines or ascii_count * 2 > len(text)) and not re.search(_CONTROLS, text):
            credible.append((line_ends, ascii_count, encoding))
    return max(credible)[2] if credible else None


def _as_lines(data: bytes, name: str) -> bytes:
    data = data.removeprefix(codecs.BOM_UTF8).removesuffix(_DOS_END_OF_FILE)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data and not data.endswith(b"\n"):
        data += b"\n"
    if data.startswith(b"```"):
        data = _CODE_FENCE.sub(b"", data)
    _refuse_binary(data, name)
    start = 0
    while start < len(data):
        end = data.rfind(b"\n", start, start + MAX_LINE_BYTES + 1)
        if end < 0:
            raise _too_long(name, data.count(b"\n", 0, start) + 1)
        start = end + 1
    return data


def _refuse_binary(data: bytes, name: str) -> None:
    head = data[:_SNIFF_BYTES].decode("latin-1")
    controls = [found.start() for found in re.finditer(_CONTROLS, head)]
    # A stray control character is damage to one line; one in twenty is no text at all.
    at = controls[0] if len(controls) > max(2, len(head) // 20) else data.find(b"\0")
    if at >= 0:
        cause = f"this is a binary file, not text (byte 0x{data[at]:02x}); if it is text, name its --encoding"
        raise InputError(cause, name, data.count(b"\n", 0, at) + 1)


def _too_large(name: str) -> InputError:
    return InputError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 30} GiB", name)


def _too_long(name: str, line: int) -> InputError:
    return InputError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes", name, line)
