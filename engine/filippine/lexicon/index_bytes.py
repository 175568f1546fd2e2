"""The bytes of an index: named sections, in memory or in a mapped file.

A file is a header followed by the sections. Every block of it has a checksum that is verified when the block
is first read, so a warm start pays only for what it uses and still trusts nothing.
"""

import json
import mmap
import struct
import threading
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Sections = dict[str, memoryview]

_MAGIC = b"filippine index\n"
_PREAMBLE = struct.Struct(f"<{len(_MAGIC)}sII")
_BLOCK_BITS = 15
_BLOCK_BYTES = 1 << _BLOCK_BITS


class DamagedIndexError(Exception):
    """Never leaves the lexicon: it means that the index is to be built again."""


class IndexBytes:
    def __init__(self, sections: Sections) -> None:
        self.sections = sections

    def read(self, name: str, start: int = 0, stop: int | None = None) -> memoryview:
        return self.sections[name][start:stop]


class IndexFile(IndexBytes):
    def __init__(self, path: Path, rebuild: Callable[[], Sections]) -> None:
        """`rebuild` gives the same sections afresh, should damage come to light halfway through a search."""
        self._rebuild = rebuild
        with path.open("rb") as file:
            try:
                data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
                magic, size, checksum = _PREAMBLE.unpack_from(data)
            except (ValueError, struct.error):
                raise DamagedIndexError from None
        header = data[_PREAMBLE.size :][:size]
        if magic != _MAGIC or zlib.crc32(header) != checksum:
            raise DamagedIndexError
        self.header: dict[str, Any] = json.loads(bytes(header))
        sections, self._checksums = {}, {}
        at = _PREAMBLE.size + size
        for name, length in self.header["sections"].items():
            table = _block_count(length) * 4
            self._checksums[name], sections[name] = (
                data[at : at + table],
                data[at + table : at + table + length],
            )
            at += table + length
        if at != len(data):
            raise DamagedIndexError
        super().__init__(sections)
        self._verified: dict[str, set[int]] = {name: set() for name in sections}
        self._is_rebuilt = False
        self._lock = threading.Lock()

    def read(self, name: str, start: int = 0, stop: int | None = None) -> memoryview:
        with self._lock:
            if not self._is_rebuilt and not self._is_sound(name, start, stop):
                # Windows does not let a file be replaced while it is mapped.
                self.sections, self._checksums = dict.fromkeys(self.sections, memoryview(b"")), {}
                self.sections, self._is_rebuilt = self._rebuild(), True
            return self.sections[name][start:stop]

    def _is_sound(self, name: str, start: int, stop: int | None) -> bool:
        if name not in self._checksums:
            return False  # an earlier attempt to rebuild has failed
        section, verified = self.sections[name], self._verified[name]
        for block in range(start >> _BLOCK_BITS, _block_count(len(section) if stop is None else stop)):
            if block not in verified:
                if _checksum(section, block) != self._checksums[name][block * 4 : block * 4 + 4]:
                    return False
                verified.add(block)
        return True


def serialised(header: dict[str, Any], sections: Sections) -> Iterator[bytes | memoryview]:
    sizes = {name: len(section) for name, section in sections.items()}
    text = json.dumps({**header, "sections": sizes}).encode()
    yield _PREAMBLE.pack(_MAGIC, len(text), zlib.crc32(text)) + text
    for section in sections.values():
        yield b"".join(_checksum(section, block) for block in range(_block_count(len(section))))
        yield section


def _block_count(size: int) -> int:
    return (size + _BLOCK_BYTES - 1) >> _BLOCK_BITS


def _checksum(section: memoryview, block: int) -> bytes:
    return zlib.crc32(section[block << _BLOCK_BITS : (block + 1) << _BLOCK_BITS]).to_bytes(4)
