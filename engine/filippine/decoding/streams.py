"""Read the bytes of a file, a pipe or a gzip stream, and refuse what is past the limits before it is held.

The format is not known yet, so the guards here are coarse. `files` holds each line to the exact limit.
"""

import io
import re
import sys
import zlib
from pathlib import Path
from typing import BinaryIO

from filippine.limits import MAX_FILE_BYTES, MAX_LINE_BYTES
from filippine.messages import Remedy, message
from filippine_models.errors import InputError

STANDARD_INPUT = "-"

_CHUNK_BYTES = 1 << 20
_WORDLESS_BYTES = 32 << 20
"""So long a stretch without a word in it, or without a line end outside JSON, is no list and no puzzle."""
_IN_MEMORY_BYTES = 64 << 20
"""Past this, a stream waits in a temporary file until it has proved to be within the limit."""
_MOST_EXPANSION = 100
"""Real lists unzip to between 3 and 10 times their size."""
_DEFLATE_EXPANSION = 1032
"""The most that the format allows."""
_GZIP_MAGIC = b"\x1f\x8b"
# Before the bracket may stand a byte order mark, white space, and the zero bytes of UTF-16.
_JSON_START = re.compile(rb"[^!-~]{0,256}(?:ipuz\(|[\[{])")


def display_name(name: str) -> str:
    return "<stdin>" if name == STANDARD_INPUT else name


def read_bytes(name: str) -> bytes:
    """The content of a file, or of standard input for `-`, unzipped if need be."""
    try:
        if name != STANDARD_INPUT:
            return _read_path(name)
        if sys.stdin is None:
            raise InputError(message("decoding.input_closed"))
        return _read_stream(sys.stdin.buffer, display_name(name))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise InputError(message("common.cannot_read", reason=reason), name) from None


def line_too_long(name: str, line: int) -> InputError:
    return InputError(message("decoding.line_too_long", limit=MAX_LINE_BYTES), name, line)


def binary_file(name: str, line: int, byte: int) -> InputError:
    return InputError(message("decoding.binary_file", Remedy("encoding"), byte=byte), name, line)


def _read_path(name: str) -> bytes:
    path = Path(name)
    size = path.stat().st_size
    if size > MAX_FILE_BYTES:
        raise _too_large(name)
    with path.open("rb") as file:
        if not size or not file.seekable():
            return _read_stream(file, name)
        if file.peek().startswith(_GZIP_MAGIC):
            return _unzipped(file, size, name)
        if size > _WORDLESS_BYTES and _may_be_wordless(file, size):
            return _read_within_limits(file, name)
        return file.read()


def _read_stream(stream: BinaryIO, name: str) -> bytes:
    data = _read_within_limits(stream, name)
    return _unzipped(io.BytesIO(data), len(data), name) if data.startswith(_GZIP_MAGIC) else data


def _unzipped(packed: BinaryIO, size: int, name: str) -> bytes:
    import gzip

    packed.seek(max(size - 4, 0))
    stated_size = int.from_bytes(packed.read(), "little")
    packed.seek(0)
    # In a file that is cut off, these four bytes are any number.
    if MAX_FILE_BYTES < stated_size <= size * _DEFLATE_EXPANSION:
        raise InputError(message("decoding.too_large_unzipped", limit=MAX_FILE_BYTES >> 30), name)
    try:
        return _read_within_limits(gzip.GzipFile(fileobj=packed), name, packed)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(message("decoding.damaged_gzip", reason=str(error)), name) from None


def _read_within_limits(
    stream: BinaryIO | io.BufferedIOBase, name: str, packed: BinaryIO | None = None
) -> bytes:
    """`packed` is the gzip file that the stream comes from, if any."""
    import tempfile

    wordless, is_json = 0, False
    line = wordless_from = 1
    with tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES) as held:
        while chunk := stream.read(_CHUNK_BYTES):
            if not held.tell():
                is_json = bool(_JSON_START.match(chunk))
            size = held.tell() + len(chunk)
            line += chunk.count(b"\n")
            if _is_wordless(chunk, is_json):
                wordless += len(chunk)
            else:
                wordless, wordless_from = 0, line
            if wordless >= _WORDLESS_BYTES:
                raise _wordless_error(chunk, name, wordless_from)
            if size > MAX_FILE_BYTES:
                raise _too_large(name)
            if packed and size > max(_IN_MEMORY_BYTES, packed.tell() * _MOST_EXPANSION):
                raise InputError(message("decoding.unzips_too_far", limit=_MOST_EXPANSION), name)
            held.write(chunk)
        held.seek(0)
        return held.read()


def _may_be_wordless(file: BinaryIO, size: int) -> bool:
    """Looks at chunks so close together that no wordless stretch fits between two."""
    is_json = bool(_JSON_START.match(file.read(_CHUNK_BYTES)))
    try:
        for start in range(0, size, _WORDLESS_BYTES):
            file.seek(start)
            if _is_wordless(file.read(_CHUNK_BYTES), is_json):
                return True
        return False
    finally:
        file.seek(0)


def _is_wordless(chunk: bytes, is_json: bool) -> bool:
    if chunk.isspace() or _is_zeros(chunk):
        return True
    return not is_json and b"\n" not in chunk and b"\r" not in chunk


def _is_zeros(chunk: bytes) -> bool:
    return chunk[0] == 0 and chunk.count(0) == len(chunk)


def _wordless_error(chunk: bytes, name: str, line: int) -> InputError:
    if _is_zeros(chunk):
        return binary_file(name, line, 0)
    if chunk.isspace():
        return InputError(message("decoding.empty_stretch", size=_WORDLESS_BYTES >> 20), name, line)
    return line_too_long(name, line)


def _too_large(name: str) -> InputError:
    return InputError(message("decoding.too_large", limit=MAX_FILE_BYTES >> 30), name)
