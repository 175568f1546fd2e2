"""From a file to bytes whose lines all end in LF: UTF-16 and UTF-32, binary files and long lines."""

import codecs
import re

from filippine.decoding.streams import STANDARD_INPUT as STANDARD_INPUT
from filippine.decoding.streams import binary_file, line_too_long
from filippine.decoding.streams import display_name as display_name
from filippine.decoding.streams import read_bytes as read_bytes
from filippine.limits import MAX_LINE_BYTES
from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.frozen import frozen

_SNIFF_BYTES = 1 << 14
# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DOCUMENTS = {
    b"PK\x03\x04": "decoding.zip_file",
    b"\xd0\xcf\x11\xe0\xa1\xb1": "decoding.office_file",
    b"%PDF-": "decoding.pdf_file",
    b"{\\rtf": "decoding.rich_text_file",
    b"\xfd7zXZ": "decoding.xz_file",
    b"BZh91AY": "decoding.bzip2_file",
}
_CONTROLS = "[\x00-\x08\x0e-\x19\x1c-\x1f]"
_DOS_END_OF_FILE = b"\x1a"
_CODE_FENCE = re.compile(rb"(?m)^```\w* *$")


@frozen
class RawText:
    """Lines that each end in LF. Some may be in an encoding from before Unicode."""

    name: str
    data: bytes
    encoding: str = "utf-8"
    """The file's own encoding, where that is known. `data` has then been turned into UTF-8."""
    first_line: int = 1
    ends_abruptly: bool = False
    """Whether the file's last line had no line end, so that it may be cut off."""


def read_file(name: str, encoding: str | None = None, *, long_lines: bool = False) -> RawText:
    return from_bytes(read_bytes(name), display_name(name), encoding, long_lines=long_lines)


def from_text(text: str, name: str, *, long_lines: bool = False) -> RawText:
    data = re.sub("[\ud800-\udfff]", "\ufffd", text).encode()
    _refuse_documents(data, name)
    return RawText(name, _as_lines(data, name, long_lines))


def from_bytes(data: bytes, name: str, encoding: str | None = None, *, long_lines: bool = False) -> RawText:
    """`long_lines` lifts the limit on a line's length, for JSON, in which lines mean nothing."""
    _refuse_documents(data, name)
    encoding = codec_name(encoding) if encoding else _wide_encoding(data)
    if encoding is None:
        ends_abruptly = not data.endswith((b"\n", b"\r", _DOS_END_OF_FILE))
        return RawText(name, _as_lines(data, name, long_lines), ends_abruptly=ends_abruptly)
    try:
        text = data.decode(encoding).encode()
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding, "replace")
        line = len(re.findall("\r\n|\r|\n", before)) + 1
        is_cut_off = decode_start(data, encoding) is not None
        reason = message("decoding.cut_off") if is_cut_off else getattr(error, "reason", str(error))
        raise InputError(message("decoding.invalid", encoding=encoding, reason=reason), name, line) from None
    return RawText(name, _as_lines(text, name, long_lines), encoding)


def codec_name(encoding: str) -> str:
    try:
        b"\n".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise InputError(message("decoding.unknown_encoding", encoding=encoding)) from None
    return codecs.lookup(encoding).name


def is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def is_unicode(data: bytes) -> bool:
    return data.startswith(tuple(_MARKS)) or (is_utf8(data) and b"\0" not in data)


def decode_start(data: bytes, encoding: str) -> str | None:
    """The text of bytes that may stop within a letter, less that letter. None if they have another fault."""
    try:
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeError:
        return None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or else by the order of bytes that yields lines of text."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:_SNIFF_BYTES]
    if b"\0" not in head:
        return None
    # In 8-bit text, a stray NUL beside a line end looks like one line end of UTF-16.
    has_controls = re.search(_CONTROLS, head.replace(b"\0", b"").decode("latin-1"))
    narrow_lines = 0 if has_controls else head.count(b"\n")
    credible = []
    for encoding in _MARKS.values():
        if (text := decode_start(head, encoding)) is None:
            continue
        line_ends, ascii_count = len(re.findall("[\r\n]", text)), len(text.encode("ascii", "ignore"))
        if (line_ends * 2 > narrow_lines or ascii_count * 2 > len(text)) and not re.search(_CONTROLS, text):
            credible.append((line_ends, ascii_count, encoding))
    return max(credible)[2] if credible else None


def _as_lines(data: bytes, name: str, long_lines: bool) -> bytes:
    data = data.removeprefix(codecs.BOM_UTF8).removesuffix(_DOS_END_OF_FILE)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data and not data.endswith(b"\n"):
        data += b"\n"
    if data.startswith(b"```"):
        data = _CODE_FENCE.sub(b"", data)
    _refuse_binary(data, name)
    if not long_lines:
        refuse_long_lines(data, name)
    return data


def refuse_long_lines(data: bytes, name: str) -> None:
    start = 0
    while start < len(data):
        end = data.rfind(b"\n", start, start + MAX_LINE_BYTES + 1)
        if end < 0:
            raise line_too_long(name, data.count(b"\n", 0, start) + 1)
        start = end + 1


def _refuse_documents(data: bytes, name: str) -> None:
    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise InputError(message("decoding.not_text", kind=message(kind)), name, 1)


def _refuse_binary(data: bytes, name: str) -> None:
    head = data[:_SNIFF_BYTES].decode("latin-1")
    controls = [found.start() for found in re.finditer(_CONTROLS, head)]
    # A stray control character is damage to one line; one in twenty is no text at all.
    at = controls[0] if len(controls) > max(2, len(head) // 20) else data.find(b"\0")
    if at >= 0:
        raise binary_file(name, data.count(b"\n", 0, at) + 1, data[at])
