"""One cell of some words, arranged by letter number. The columns of the lists are kept for later puzzles."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias
from weakref import WeakKeyDictionary

from filippine.lexicon.candidates import Candidates, WordSet

if TYPE_CHECKING:
    from numpy.typing import NDArray

LetterId: TypeAlias = int
LetterSet: TypeAlias = int
"""A bitset of LetterIds."""


Alphabet: TypeAlias = Mapping[str, LetterId]


@lru_cache(16)
def alphabet_of(letters: tuple[str, ...]) -> Alphabet:
    """The same object for the same letters, so that alphabets are quick to tell apart."""
    return {letter: at for at, letter in enumerate(letters)}


class LetterColumn(list[WordSet]):
    """For each letter, the words that have it in this cell."""

    def __init__(self, words_with: Mapping[str, WordSet], alphabet: Alphabet) -> None:
        super().__init__([0] * len(alphabet))
        self.letters: LetterSet = 0
        for letter, words in words_with.items():
            self[alphabet[letter]] = words
            self.letters |= 1 << alphabet[letter]

    @cached_property
    def letter_of_word(self) -> "NDArray[Any]":
        """The other way round, for work in bulk. It is put together one bit of the letters at a time."""
        import numpy as np

        size = max(map(int.bit_length, self))
        letters = np.zeros(size, np.min_scalar_type(len(self)))
        for bit in range((len(self) - 1).bit_length()):
            plane = 0
            for letter, words in enumerate(self):
                if letter >> bit & 1:
                    plane |= words
            letters += flags_of(plane, size) * letters.dtype.type(1 << bit)
        return letters


_cache: WeakKeyDictionary[object, dict[int, tuple[Alphabet, LetterColumn]]] = WeakKeyDictionary()


def column_of(candidates: Candidates, cell: int, alphabet: Alphabet) -> LetterColumn:
    columns = _cache.setdefault(candidates.table, {})
    cached_for, column = columns.get(cell, (None, None))
    if column is None or cached_for is not alphabet:
        column = LetterColumn(candidates.letters(cell), alphabet)
        columns[cell] = alphabet, column
    return column


def flags_of(bits: int, size: int) -> "NDArray[Any]":
    """A bitset as an array of booleans."""
    import numpy as np

    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(bool)
