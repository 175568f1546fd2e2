"""What an index holds for a maker, and what it shares with another."""

import string
from collections.abc import Iterable, Mapping
from typing import TypeVar

import numpy as np

from filippine.benchmarking.indexes import entry_numbers
from filippine.lexicon import bit_planes
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.merged_index import MergedIndex
from filippine.spelling.speller import Speller

Key = TypeVar("Key")

SCARCE_BELOW = 25
"""With fewer words than this for a length or a letter, a series of puzzles soon repeats itself."""
MAKING_LENGTHS = range(3, 13)

_LEAST_SHARE_OF_WORDS = 0.0005
"""A rarer letter is a guest from another language, as å is in Dutch, and no secret will need it."""


def count_clued(listed: ListIndex) -> int:
    """A word has a clue if any of its entries has."""
    if not (clues := listed.texts("clues")):
        return 0
    has_clue = np.array([False, *(bool(clue.strip()) for clue in clues)])
    firsts, repeats = entry_numbers(listed)
    has_clue[repeats[has_clue[repeats[:, 1]], 0]] = True
    return int(has_clue[firsts].sum())


def count_holders(listed: ListIndex) -> dict[str, int]:
    """How many words hold each letter."""
    alphabet = listed.summary["alphabet"]
    counts = np.zeros(len(alphabet), int)
    for length, size in listed.sizes.items():
        cells = bit_planes.unpack(listed.of_length(length), list(range(len(alphabet))), 0).cells[:size]
        columns = np.ascontiguousarray(cells.T)
        for at, column in enumerate(columns):
            is_first_in_its_word = (columns[:at] != column).all(axis=0)
            counts += np.bincount(column[is_first_in_its_word], minlength=len(alphabet))
    return dict(zip(alphabet, counts.tolist(), strict=True))


def alphabet_of(holders: Mapping[str, int], words: int) -> set[str]:
    """The letters that a secret may need. In the Latin script those include any that the list lacks."""
    letters = {
        letter
        for letter, count in holders.items()
        if letter[:1].isalpha() and count >= _LEAST_SHARE_OF_WORDS * words
    }
    is_latin = letters and max(sorted(letters), key=holders.__getitem__).isascii()
    return letters.union(string.ascii_lowercase) if is_latin else letters


def rarest_first(holders: Mapping[str, int], alphabet: Iterable[str]) -> dict[str, int]:
    return {letter: count for count, letter in sorted((holders.get(each, 0), each) for each in alphabet)}


def scarce(counts: Mapping[Key, int], among: Iterable[Key]) -> tuple[Key, ...]:
    return tuple(key for key in among if counts.get(key, 0) < SCARCE_BELOW)


def count_shared(one: ListIndex, other: ListIndex, speller: Speller) -> int:
    lengths = one.sizes.keys() & other.sizes.keys()
    only_in_one = MergedIndex([one], [other], speller, None)
    return sum(one.sizes[length] - only_in_one.of_length(length).size for length in lengths)
