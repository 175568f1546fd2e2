"""Renumber the words of a group without gaps, so that its bitsets shrink to a fraction of a whole shelf.

This pays only in a long search, and needs numpy. The order of the words is kept, so the search runs the same.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from filippine.solver.clock import Clock
from filippine.solver.model import Fill, Model, Slot


class _Renumbering:
    def __init__(self, words: int) -> None:
        self._words = words
        self._bytes = words.bit_length() // 8 + 1
        self.originals = np.flatnonzero(self._flags(words))

    def packed(self, words: int) -> int:
        if not (kept := words & self._words):
            return 0
        return int.from_bytes(
            np.packbits(self._flags(kept).take(self.originals), bitorder="little").data, "little"
        )

    def _flags(self, words: int) -> NDArray[np.uint8]:
        return np.unpackbits(
            np.frombuffer(words.to_bytes(self._bytes, "little"), np.uint8), bitorder="little"
        )


class Compaction:
    def __init__(self, model: Model, clock: Clock) -> None:
        # The slots of a pool must go on sharing their word numbers.
        owners = {key: (slot.pool, None if slot.pool else key) for key, slot in model.slots.items()}
        unions = dict.fromkeys(owners.values(), 0)
        for key, slot in model.slots.items():
            unions[owners[key]] |= slot.words
        renumberings = {owner: _Renumbering(words) for owner, words in unions.items()}
        self._of = {key: renumberings[owner] for key, owner in owners.items()}
        slots = {}
        for key, slot in model.slots.items():
            clock.check()
            packed = self._of[key].packed
            links = tuple(
                link._replace(words_with=[packed(words & slot.words) for words in link.words_with])
                for link in slot.links
            )
            slots[key] = Slot(packed(slot.words), slot.pool, links)
        self.model = replace(model, slots=slots)

    def packed(self, limits: Mapping[int, int]) -> dict[int, int]:
        return {slot: self._of[slot].packed(words) for slot, words in limits.items()}

    def restored(self, fill: Fill) -> Fill:
        return {slot: int(self._of[slot].originals[word]) for slot, word in fill.items()}
