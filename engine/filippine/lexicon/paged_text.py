"""Lines of text, stored so that any one of them is quick to find."""

import numpy as np

from filippine.cache import Sections
from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.lexicon.list_index import LINES_PER_PAGE


class PagedText:
    def __init__(self, likely: bytes = b"") -> None:
        """For as long as the text equals `likely`, as it does in a clean list, nothing is copied."""
        self._data: bytes | bytearray = likely
        self._size = 0
        self._offsets: list[Array] = []
        self.lines = 0

    def add(self, lines: Lines) -> None:
        ends = np.flatnonzero(np.frombuffer(lines.utf8, np.uint8) == NEWLINE)
        rows = np.arange(-self.lines % LINES_PER_PAGE, len(ends), LINES_PER_PAGE)
        starts = np.where(rows > 0, ends[rows - 1] + 1, 0)
        self._offsets.append(starts + self._size)
        if isinstance(self._data, bytes) and not self._data.startswith(lines.utf8, self._size):
            self._data = bytearray(memoryview(self._data)[: self._size])
        if isinstance(self._data, bytearray):
            self._data += lines.utf8
        self._size += len(lines.utf8)
        self.lines += len(ends)

    def sections(self, name: str) -> Sections:
        offsets = np.concatenate([*self._offsets, [self._size]]).astype(np.uint64)
        return {name: memoryview(self._data)[: self._size], f"{name}.pages": offsets.view(np.uint8).data}
