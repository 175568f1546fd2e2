"""A result as named sections of bytes, in memory or in a mapped file.

A file is a header followed by the sections. Every block of it has a checksum that is verified when the block
is first read, so a warm start pays only for what it uses and still trusts nothing.
"""

import json
import mmap
import struct
import threading
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

Sections = dict[str, memoryview]

WORD_COUNT = "word count"
"""A section that `filippine cache` shows, if a result has it."""

_MAGIC = b"filippine index\n"
_PREAMBLE = struct.Struct(f"<{len(_MAGIC)}sII")
_BLOCK_BYTES = 1 << 15
_CHECKSUM_BYTES = 4


class DamagedFileError(Exception):
    """Never leaves the cache: it means that the result is to be built again."""


def json_section(value: object) -> memoryview:
    return memoryview(json.dumps(value).encode())


class SectionStore:
    def __init__(self, sections: Sections, identity: str = "") -> None:
        self.sections = sections
        self.identity = identity
        """What it is a result of, whatever its content."""

    def read(self, name: str, start: int = 0, stop: int | None = None) -> memoryview:
        return self.sections[name][start:stop]

    def read_json(self, name: str) -> Any:
        return json.loads(bytes(self.read(name)))

    @cached_property
    def digest(self) -> str:
        """Changes with any byte of any section."""
        from hashlib import blake2b  # a warm run finds the digest in its file

        return blake2b(repr(sorted(self._checksums.items())).encode(), digest_size=16).hexdigest()

    def serialised(self, header: dict[str, Any]) -> Iterator[bytes | memoryview]:
        sizes = {name: len(section) for name, section in self.sections.items()}
        text = json.dumps({**header, "identity": self.identity, "digest": self.digest, "sections": sizes})
        yield _PREAMBLE.pack(_MAGIC, len(text), zlib.crc32(text.encode())) + text.encode()
        for name, section in self.sections.items():
            yield from (self._checksums[name], section)

    @cached_property
    def _checksums(self) -> dict[str, bytes | memoryview]:
        return {
            name: b"".join(_checksum(section, block) for block in range(_block_count(len(section))))
            for name, section in self.sections.items()
        }


class MappedStore(SectionStore):
    def __init__(self, path: Path, rebuild: Callable[[], Sections]) -> None:
        """`rebuild` gives the same sections afresh, should damage come to light halfway through a search."""
        with path.open("rb") as file:
            try:
                data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
                magic, size, checksum = _PREAMBLE.unpack_from(data)
            except (ValueError, struct.error):
                raise DamagedFileError from None
        header = data[_PREAMBLE.size :][:size]
        if magic != _MAGIC or zlib.crc32(header) != checksum:
            raise DamagedFileError
        self.header: dict[str, Any] = json.loads(bytes(header))
        super().__init__({}, self.header.get("identity", ""))
        self.digest, self._checksums = self.header.get("digest", ""), {}
        at = _PREAMBLE.size + size
        for name, length in self.header["sections"].items():
            start = at + _block_count(length) * _CHECKSUM_BYTES
            self._checksums[name], self.sections[name] = data[at:start], data[start : start + length]
            at = start + length
        if at != len(data):
            raise DamagedFileError
        self._verified: dict[str, set[int]] = {name: set() for name in self.sections}
        self._rebuild = rebuild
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
        for block in range(start // _BLOCK_BYTES, _block_count(len(section) if stop is None else stop)):
            if block not in verified:
                if _checksum(section, block) != _piece(self._checksums[name], block, _CHECKSUM_BYTES):
                    return False
                verified.add(block)
        return True


def _block_count(size: int) -> int:
    return (size + _BLOCK_BYTES - 1) // _BLOCK_BYTES


def _checksum(section: memoryview, block: int) -> bytes:
    return zlib.crc32(_piece(section, block, _BLOCK_BYTES)).to_bytes(_CHECKSUM_BYTES)


def _piece(data: bytes | memoryview, number: int, size: int) -> bytes | memoryview:
    return data[number * size : (number + 1) * size]
