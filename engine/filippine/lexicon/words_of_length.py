"""The distinct words of one length, stored so that a set of them is one integer.

Words are numbered from 0, best score first and otherwise in list order. Letters are numbered too, and each
column is stored as bit planes: plane b has a bit for every word whose letter number has bit b set. The words
with a given letter are then a handful of ANDs away, however large the alphabet.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations

from filippine.bitsets import bitset, without
from filippine.cache import SectionStore
from filippine_models.puzzle import Cell, Row


def plane_count(alphabet_size: int) -> int:
    return max(1, (alphabet_size - 1).bit_length())


class WordsOfLength:
    def __init__(
        self, stored: SectionStore, length: int, size: int, alphabet: Mapping[str, int], prefix: str = ""
    ) -> None:
        """`prefix` comes before the names of its sections."""
        self.length = length
        self.size = size
        self.alphabet = alphabet
        self._stored = stored
        self._name = f"{prefix}{length}"
        self._having: dict[tuple[int, str], int] = {}
        self._letters: dict[int, dict[str, int]] = {}
        self._planes: dict[int, list[int]] = {}
        self._phrases: dict[tuple[int, ...], dict[int, int]] = {}

    @cached_property
    def everything(self) -> int:
        return (1 << self.size) - 1

    def fitting(self, row: Row, *, distinct_numbers: bool = False) -> int:
        """The words that fit a row by itself."""
        words = bitset(self._phrases_with(row.breaks)) if row.breaks else self.everything
        numbered: dict[int, int] = {}
        for position, cell in enumerate(row.cells):
            if cell.given is not None and words:
                words &= self.having(position, cell.given)
            if cell.number is not None and numbered.setdefault(cell.number, position) != position:
                words = self._agreeing(words, position, numbered[cell.number])
        for first, second in combinations(numbered.values() if distinct_numbers else (), 2):
            words ^= self._agreeing(words, first, second)
        return words

    def find(self, cells: Sequence[str]) -> int | None:
        words = self.fitting(Row(tuple(map(Cell, cells))))
        return words.bit_length() - 1 if words else None

    def having(self, position: int, letter: str) -> int:
        words = self._having.get((position, letter))
        if words is None:
            number = self.alphabet.get(letter)
            words = 0 if number is None else self._with_number(position, number)
            self._having[position, letter] = words
        return words

    def letters(self, position: int) -> dict[str, int]:
        """The words with each letter that occurs in a column."""
        if position not in self._letters:
            parts = {0: self.everything} if self.size else {}
            for bit, plane in enumerate(self._planes_of(position)):
                ones = {number | 1 << bit: words & plane for number, words in parts.items()}
                zeros = {number: words ^ ones[number | 1 << bit] for number, words in parts.items()}
                parts = {number: words for number, words in (zeros | ones).items() if words}
            names = list(self.alphabet)
            self._letters[position] = dict(sorted((names[number], words) for number, words in parts.items()))
        return self._letters[position]

    def line_of(self, word: int, breaks: tuple[int, ...] = ()) -> int:
        """The first entry that spells a word, or the first that has these word breaks."""
        if breaks:
            return self._phrases_with(breaks)[word]
        return self._stored.read(f"{self._name}.lines", word * 4, word * 4 + 4).cast("I")[0]

    def lines_of(self, word: int) -> list[int]:
        """Every entry that spells a word."""
        first, (firsts, later) = self.line_of(word), self.repeats()
        return [first, *later[bisect_left(firsts, first) : bisect_right(firsts, first)]]

    def lines(self) -> Sequence[int]:
        return self._numbers("lines")

    def repeats(self) -> tuple[Sequence[int], Sequence[int]]:
        """Side by side: the first entry of a word, and an entry that repeats it."""
        pairs = self._numbers("repeats")
        return pairs[0::2], pairs[1::2]

    def breaks(self) -> Sequence[int]:
        """A position, a word and a line for each word break of each entry."""
        return self._numbers("breaks")

    def plane_bytes(self, position: int) -> list[memoryview]:
        width, count = (self.size + 7) // 8, plane_count(len(self.alphabet))
        starts = range(position * count * width, (position + 1) * count * width, width or 1)
        return [self._stored.read(f"{self._name}.planes", start, start + width) for start in starts]

    def _numbers(self, section: str) -> Sequence[int]:
        data = self._stored.read(f"{self._name}.{section}") if self.size else b""
        return memoryview(data).cast("I") if data else ()

    def _planes_of(self, position: int) -> list[int]:
        if position not in self._planes:
            self._planes[position] = [int.from_bytes(plane, "little") for plane in self.plane_bytes(position)]
        return self._planes[position]

    def _with_number(self, position: int, number: int) -> int:
        wanted, unwanted = self.everything, 0
        for bit, plane in enumerate(self._planes_of(position)):
            if number >> bit & 1:
                wanted &= plane
            else:
                unwanted |= plane
        return without(wanted, unwanted)

    def _agreeing(self, words: int, first: int, second: int) -> int:
        for one, other in zip(self._planes_of(first), self._planes_of(second), strict=True):
            words = without(words, one ^ other)
        return words

    def _phrases_with(self, breaks: tuple[int, ...]) -> dict[int, int]:
        """For each word that has an entry with all these breaks, the first such line."""
        if breaks not in self._phrases:
            table = self.breaks()
            found: dict[tuple[int, int], set[int]] = {}
            for position, word, line in zip(table[0::3], table[1::3], table[2::3], strict=True):
                if position in breaks:
                    found.setdefault((line, word), set()).add(position)
            complete = sorted(entry for entry, positions in found.items() if len(positions) == len(breaks))
            self._phrases[breaks] = {word: line for line, word in reversed(complete)}
        return self._phrases[breaks]
