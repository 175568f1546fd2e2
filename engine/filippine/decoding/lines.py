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


class Lines:
    """Lines that each end in LF, as text or as code points, whichever is asked for."""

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

    @cached_property
    def text(self) -> str:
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
        return np.concatenate(([0], self.ends + 1))[:-1]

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

    def pick(self, rows: Array) -> "Lines":
        return _gather(self.codes, self.starts[rows], self.ends[rows])

    def replace(self, rows: Array, other: "Lines") -> "Lines":
        """These lines, with those of `other` in the places that `rows` names."""
        if not len(rows):
            return self
        starts, ends = self.starts.copy(), self.ends.copy()
        starts[rows], ends[rows] = other.starts + len(self.codes), other.ends + len(self.codes)
        return _gather(np.concatenate((self.codes, other.codes)), starts, ends)

    def composed(self) -> "Lines":
        """In NFC, without byte order marks."""
        if self.highest < _FIRST_COMBINING_MARK:
            return self
        text = unicodedata.normalize("NFC", self.text.replace("\ufeff", ""))
        return self if text == self.text else Lines.from_text(text)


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
        self._values: Array = np.zeros(0x110000, dtype)

    def __call__(self, codes: Array) -> Array:
        values: Array = self._values.take(codes, mode="wrap")
        if values.all():
            return values
        for code in np.flatnonzero(np.bincount(codes[values == 0])).tolist():
            value = self._describe(chr(code))
            if isinstance(value, int) and value > np.iinfo(self._values.dtype).max:
                self._values = self._values.astype(np.min_scalar_type(value))
            self._values[code] = value
        return self._values.take(codes, mode="wrap")
