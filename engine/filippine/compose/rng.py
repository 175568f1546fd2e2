"""Random numbers that are the same for a seed on every machine and in every Python."""

import random
from collections.abc import Iterable, Iterator
from typing import TypeVar

from filippine.bitsets import members

T = TypeVar("T")
_FEW_ENOUGH_TO_LIST = 2000


class StableRandom:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed).random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def lazily_shuffled(self, items: Iterable[T]) -> Iterator[T]:
        """Shuffled one at a time, for a caller that needs only the first few."""
        left = list(items)
        while left:
            at = self.below(len(left))
            left[at], left[-1] = left[-1], left[at]
            yield left.pop()

    def draw(self, bits: int, count: int) -> list[int]:
        """Up to `count` different members of a bitset."""
        if bits.bit_count() <= max(_FEW_ENOUGH_TO_LIST, 2 * count):
            return self.shuffled(members(bits))[:count]
        size = bits.bit_length()
        data = bits.to_bytes(size // 8 + 1, "little")
        drawn: dict[int, None] = {}
        while len(drawn) < count:
            member = self.below(size)
            if data[member >> 3] >> (member & 7) & 1:
                drawn[member] = None
        return list(drawn)
