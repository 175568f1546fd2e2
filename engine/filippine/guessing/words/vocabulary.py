"""All the words that could be answers: the user's lists, the language's built-in one, and a thesaurus's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array, picked, places
from filippine.guessing.words.piles import RECORD
from filippine.guessing.words.stock import Stock
from filippine.guessing.workshop import Key

UNSCORED_ZIPF = 2.0
"""For a listed word of which nothing says how common it is: once in ten million words."""
# Zipf's law, as a line through wordfreq's English list.
_ZIPF_OF_FIRST_RANK, _ZIPF_PER_DECADE = 9.4, 1.45
_HIGHEST_ZIPF_BY_RANK = 7.0
_WORDS_OF_A_LANGUAGE = 50_000
"""A shorter list is taken for a sample of so many words."""


class Role(IntEnum):
    OWN = 0
    BUILT_IN = 1
    THESAURUS = 2


class Supply(NamedTuple):
    stock: Stock
    role: Role


@dataclass(frozen=True, eq=False)
class Shelf:
    """The words of one length, in the order of their keys. Each array has an item for each word."""

    length: int
    cells: Array
    """A row of places in the vocabulary's alphabet."""
    keys: Array
    bases: Array
    text_keys: Array
    """Unlike `keys`, these tell `Polish` from `polish`."""
    breaks: Array
    endings: Array
    zipf: Array
    """The logarithm of its uses in a billion words, or 0 for a word that only a thesaurus has."""
    roles: Array
    """That of the first supply that has it."""
    supplies: Array
    places: Array
    """Where it stands in that supply."""

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, key: Key) -> int | None:
        (place,) = places(np.array([key], np.uint64), self.keys)
        return None if place == NOWHERE else int(place)


class Vocabulary:
    def __init__(
        self, supplies: Sequence[Supply], letters: Iterable[str], barred: Sequence[Key] = ()
    ) -> None:
        """`supplies` are in the order of their roles. `letters` are the puzzle's own."""
        self._supplies = supplies
        self._has_built_in = any(role == Role.BUILT_IN for _, role in supplies)
        self._barred = np.array(barred, np.uint64)
        listed = [stock for stock, role in supplies if role != Role.THESAURUS]
        self.alphabet = sorted({*letters, *(letter for stock in listed for letter in stock.alphabet)})
        self.letter_ids = {letter: at for at, letter in enumerate(self.alphabet)}
        self.lengths = sorted({length for stock in listed for length in stock.lengths})
        self._shelves: dict[int, Shelf] = {}

    @property
    def is_scored(self) -> bool:
        return self._has_built_in or len(self._own_scores) > 0

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = self._merged(length)
        return self._shelves[length]

    def text(self, shelf: Shelf, word: int) -> str:
        return self._supplies[int(shelf.supplies[word])].stock.text(shelf.length, int(shelf.places[word]))

    def _merged(self, length: int) -> Shelf:
        records, cells = [np.zeros(0, RECORD)], [np.zeros((0, length), np.int32)]
        origins = [np.zeros((3, 0), np.int32)]
        for at, (stock, role) in enumerate(self._supplies):
            if length in stock.lengths:
                records.append(stock.records(length))
                letters = np.array(
                    [self.letter_ids.get(letter, NOWHERE) for letter in stock.alphabet], np.int32
                )
                cells.append(letters.take(stock.cells(length)))
                origins.append(np.stack(np.broadcast_arrays(role, at, np.arange(len(records[-1])))))
        column = {name: np.concatenate([part[name] for part in records]) for name in RECORD.names or ()}
        all_cells, (roles, supplies, own_places) = np.concatenate(cells), np.concatenate(origins, axis=1)

        order = np.argsort(column["key"], kind="stable")
        starts = np.flatnonzero(np.diff(column["key"][order], prepend=np.uint64(0)))
        firsts = order[starts]
        breaks = np.bitwise_or.reduceat(column["breaks"][order], starts)
        usable = ~np.isin(column["key"][firsts], self._barred)
        usable[np.isin(firsts, np.flatnonzero(all_cells.ravel() == NOWHERE) // length)] = False
        kept = firsts[usable]

        keys, is_built_in = column["key"][kept], roles == Role.BUILT_IN
        counted = picked(column["score"][is_built_in], places(keys, column["key"][is_built_in]), np.nan)
        estimated = np.where(roles[kept] == Role.OWN, self._zipf_by_rank(column["score"][kept]), 0)
        return Shelf(
            length,
            all_cells.take(kept, axis=0).astype(np.min_scalar_type(len(self.alphabet))),
            keys,
            column["base"][kept],
            column["text"][kept],
            breaks[usable],
            column["ending"][kept],
            np.where(np.isnan(counted), estimated, counted).astype(np.float32),
            roles[kept].astype(np.uint8),
            supplies[kept].astype(np.uint8),
            own_places[kept].astype(np.uint32),
        )

    def _zipf_by_rank(self, scores: Array) -> Array:
        """A list's scores may be on any scale, so only their order counts. Equal scores share a rank."""
        ranked = self._own_scores
        if not len(ranked):
            return np.full(len(scores), UNSCORED_ZIPF)
        middle = (np.searchsorted(ranked, scores, "left") + np.searchsorted(ranked, scores, "right")) / 2
        ranks = (len(ranked) - middle + 0.5) * max(_WORDS_OF_A_LANGUAGE / len(ranked), 1)
        zipf = _ZIPF_OF_FIRST_RANK - _ZIPF_PER_DECADE * np.log10(ranks)
        # A word that the built-in list lacks is rare, however well it scores.
        highest = UNSCORED_ZIPF if self._has_built_in else _HIGHEST_ZIPF_BY_RANK
        return np.where(np.isnan(scores), UNSCORED_ZIPF, np.clip(zipf, 1, highest))

    @cached_property
    def _own_scores(self) -> Array:
        own = [stock for stock, role in self._supplies if role == Role.OWN]
        scores = np.concatenate(
            [[], *(stock.records(length)["score"] for stock in own for length in stock.lengths)]
        )
        return np.sort(scores[~np.isnan(scores)])
