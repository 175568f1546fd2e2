"""Many lines as one array, so that work on a list costs no Python object for each word."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
NEWLINE = 10
_FIRST_COMBINING_MARK = 0x300
_CODES_WORTH_A_SLICE = 500
"""Copying a slice costs about as much as gathering so many characters one by one."""


class Lines:
    """Lines that each end in LF, as text, as UTF-8 or as code points, whichever is asked for."""

    @classmethod
    def from_text(cls, text: str, utf8: bytes | None = None) -> Self:
        lines = cls()
        lines.text = text
        if utf8 is not None:
            lines.utf8 = utf8
        return lines

    @classmethod
    def from_list(cls, texts: Iterable[str]) -> Self:
        return cls.from_text("\n".join([*texts, ""]))

    @classmethod
    def from_codes(cls, codes: Array) -> Self:
        lines = cls()
        lines.codes = codes
        return lines

    @classmethod
    def from_utf8(cls, utf8: bytes) -> Self:
        """The bytes must be sound, as they are not decoded before their text is asked for."""
        lines = cls()
        lines.utf8 = utf8
        return lines

    @cached_property
    def text(self) -> str:
        if "codes" not in vars(self):
            return self.utf8.decode()
        return self.codes.astype("<u4", copy=False).tobytes().decode("utf-32-le", "surrogatepass")

    @cached_property
    def codes(self) -> Array:
        return np.array([self.text]).view(np.uint32)[: len(self.text)]

    @cached_property
    def utf8(self) -> bytes:
        return self.text.encode()

    @cached_property
    def ends(self) -> Array:
        """Where each line's LF stands."""
        return np.flatnonzero(self.codes == NEWLINE)

    @cached_property
    def starts(self) -> Array:
        starts = np.zeros_like(self.ends)
        np.add(self.ends[:-1], 1, out=starts[1:])
        return starts

    @cached_property
    def highest(self) -> int:
        return int(self.codes.max(initial=0))

    def __len__(self) -> int:
        return len(self.ends)

    def __getitem__(self, row: int) -> str:
        return self.text[self.starts[row] : self.ends[row]]

    def to_list(self) -> list[str]:
        return self.text.split("\n")[:-1]

    def reduce(self, operation: np.ufunc, values: Array) -> Array:
        """One value for each line, from one for each character."""
        reduced: Array = operation.reduceat(values, self.starts) if len(values) else values
        return reduced

    def rows_with(self, flags: Array) -> Array:
        """The lines in which any character is flagged."""
        return np.flatnonzero(self.reduce(np.logical_or, flags))

    def rows_at(self, places: Array) -> Array:
        """The lines in which these characters stand. For a few, this is quicker than `rows_with`."""
        flagged = np.zeros(len(self), bool)
        flagged[np.searchsorted(self.ends, places)] = True
        return np.flatnonzero(flagged)

    @cached_property
    def with_spaces(self) -> Array:
        return self.rows_at(np.flatnonzero(self.codes == ord(" ")))

    def places_of(self, pair: str) -> Array:
        """Where two characters stand side by side. For a common first one, this is quicker than `in`."""
        return np.flatnonzero((self.codes[:-1] == ord(pair[0])) & (self.codes[1:] == ord(pair[1])))

    def beyond_ascii(self) -> Array:
        """The lines that have any other character."""
        return self.rows_with(self.codes > 0x7F)

    def pick(self, rows: Array) -> "Lines":
        return _gather(self.codes, self.starts[rows], self.ends[rows])

    def replace(self, rows: Array, other: "Lines") -> "Lines":
        """These lines, with those of `other` in the places that `rows` names."""
        if not len(rows):
            return self
        if len(rows) * _CODES_WORTH_A_SLICE < len(self.codes) and (rows[1:] > rows[:-1]).all():
            return self._spliced(rows, other)
        starts, ends = self.starts.copy(), self.ends.copy()
        starts[rows], ends[rows] = other.starts + len(self.codes), other.ends + len(self.codes)
        return _gather(np.concatenate((self.codes, other.codes)), starts, ends)

    def composed(self) -> "Lines":
        """In NFC, without byte order marks."""
        if self.highest < _FIRST_COMBINING_MARK:
            return self
        text = unicodedata.normalize("NFC", self.text.replace("\ufeff", ""))
        return self if text == self.text else Lines.from_text(text)

    def _spliced(self, rows: Array, other: "Lines") -> "Lines":
        pieces, done = [], 0
        for at, row in enumerate(rows.tolist()):
            pieces += [self.codes[done : self.starts[row]], other.codes[other.starts[at] : other.ends[at]]]
            done = self.ends[row]
        return Lines.from_codes(np.concatenate([*pieces, self.codes[done:]]))


def _gather(codes: Array, starts: Array, ends: Array) -> Lines:
    sizes = ends - starts + 1
    stops = np.cumsum(sizes)
    sources = np.repeat(ends + 1 - stops, sizes)
    sources += np.arange(len(sources))
    lines = Lines.from_codes(codes.take(sources))
    lines.ends = stops - 1
    return lines


class CharacterTable:
    """A function of one character, applied to whole arrays. It runs once a character and never returns 0."""

    def __init__(self, describe: Callable[[str], float], dtype: DTypeLike) -> None:
        self._describe = describe
        # It grows to the highest character seen. Its last value stays 0, and stands for all beyond it.
        self._values: Array = np.zeros(1, dtype)

    def __call__(self, codes: Array) -> Array:
        table = self._values
        values: Array = table.take(codes, mode="clip")
        if values.all():
            return values
        unseen = np.flatnonzero(np.bincount(codes[values == 0])).tolist()
        # A copy, since other threads may be reading the table.
        table = np.pad(table, (0, max(0, unseen[-1] + 2 - len(table))))
        for code in unseen:
            value = self._describe(chr(code))
            if isinstance(value, int) and value > np.iinfo(table.dtype).max:
                table = table.astype(np.min_scalar_type(value))
            table[code] = value
        self._values = table
        return table.take(codes, mode="clip")
