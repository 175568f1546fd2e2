"""All the words that could be answers: the user's lists, the language's built-in one, and a thesaurus's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array, places, take_or
from filippine.guessing.context import WordKey
from filippine.guessing.words.build_arrays import RECORD, break_bits
from filippine.guessing.words.word_arrays import WordArrays

UNSCORED_ZIPF = 2.0
"""For a listed word of which nothing says how common it is: once in ten million words."""
# Zipf's law, as a line through wordfreq's English list.
_ZIPF_OF_FIRST_RANK, _ZIPF_PER_DECADE = 9.4, 1.45
_HIGHEST_ZIPF_BY_RANK = 7.0
_WORDS_OF_A_LANGUAGE = 50_000
"""A shorter list is taken for a sample of so many words."""


class WordRole(IntEnum):
    OWN = 0
    BUILT_IN = 1
    THESAURUS = 2


class WordSource(NamedTuple):
    arrays: WordArrays
    role: WordRole


@dataclass(frozen=True, eq=False)
class LengthGroup:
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
    in_dictionary: Array
    """True for the user's own words too."""
    zipf: Array
    """The logarithm of its uses in a billion words, or 0 for a word that only a thesaurus has."""
    roles: Array
    """That of the first source that has it."""
    sources: Array
    places: Array
    """Where it stands in that source."""

    def __len__(self) -> int:
        return len(self.keys)

    def has_breaks(self, breaks: Sequence[int]) -> Array:
        wanted = np.uint64(break_bits(breaks))
        flags: Array = self.breaks & wanted == wanted
        return flags

    def find(self, key: WordKey) -> int | None:
        (place,) = places(np.array([key], np.uint64), self.keys)
        return None if place == NOWHERE else int(place)


class Vocabulary:
    def __init__(
        self, sources: Sequence[WordSource], letters: Iterable[str], barred: Sequence[WordKey] = ()
    ) -> None:
        """`sources` are in the order of their roles. `letters` are the puzzle's own."""
        self._sources = sources
        self._has_built_in = any(role == WordRole.BUILT_IN for _, role in sources)
        self._barred = np.array(barred, np.uint64)
        listed = [arrays for arrays, role in sources if role != WordRole.THESAURUS]
        self.alphabet = sorted({*letters, *(letter for arrays in listed for letter in arrays.alphabet)})
        self.letter_ids = {letter: at for at, letter in enumerate(self.alphabet)}
        self.lengths = sorted({length for arrays in listed for length in arrays.lengths})
        self._groups: dict[int, LengthGroup] = {}

    @property
    def is_scored(self) -> bool:
        return self._has_built_in or len(self._own_scores) > 0

    def of_length(self, length: int) -> LengthGroup:
        if length not in self._groups:
            self._groups[length] = self._merged(length)
        return self._groups[length]

    def text(self, group: LengthGroup, word: int) -> str:
        return self._sources[int(group.sources[word])].arrays.text(group.length, int(group.places[word]))

    def _merged(self, length: int) -> LengthGroup:
        records, cells = [np.zeros(0, RECORD)], [np.zeros((0, length), np.int32)]
        origins = [np.zeros((3, 0), np.int32)]
        for at, (arrays, role) in enumerate(self._sources):
            if length in arrays.lengths:
                records.append(arrays.records(length))
                letters = np.array(
                    [self.letter_ids.get(letter, NOWHERE) for letter in arrays.alphabet], np.int32
                )
                cells.append(letters.take(arrays.cells(length)))
                origins.append(np.stack(np.broadcast_arrays(role, at, np.arange(len(records[-1])))))
        column = {name: np.concatenate([part[name] for part in records]) for name in RECORD.names or ()}
        all_cells, (roles, sources, own_places) = np.concatenate(cells), np.concatenate(origins, axis=1)

        order = np.argsort(column["key"], kind="stable")
        starts = np.flatnonzero(np.diff(column["key"][order], prepend=np.uint64(0)))
        firsts = order[starts]
        breaks = np.bitwise_or.reduceat(column["breaks"][order], starts)
        usable = ~np.isin(column["key"][firsts], self._barred)
        usable[np.isin(firsts, np.flatnonzero(all_cells.ravel() == NOWHERE) // length)] = False
        kept = firsts[usable]

        keys, is_built_in = column["key"][kept], roles == WordRole.BUILT_IN
        counted = take_or(column["score"][is_built_in], places(keys, column["key"][is_built_in]), np.nan)
        estimated = np.where(roles[kept] == WordRole.OWN, self._zipf_by_rank(column["score"][kept]), 0)
        return LengthGroup(
            length,
            all_cells.take(kept, axis=0).astype(np.min_scalar_type(len(self.alphabet))),
            keys,
            column["base"][kept],
            column["text"][kept],
            breaks[usable],
            column["ending"][kept],
            column["in_dictionary"][kept] | (roles[kept] == WordRole.OWN),
            np.where(np.isnan(counted), estimated, counted).astype(np.float32),
            roles[kept].astype(np.uint8),
            sources[kept].astype(np.uint8),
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
        own = [arrays for arrays, role in self._sources if role == WordRole.OWN]
        scores = np.concatenate(
            [[], *(arrays.records(length)["score"] for arrays in own for length in arrays.lengths)]
        )
        return np.sort(scores[~np.isnan(scores)])
