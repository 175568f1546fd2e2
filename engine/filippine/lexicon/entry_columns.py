"""All the entries of some lists at once, for the tools that write a list out."""

from typing import NamedTuple

import numpy as np

from filippine.decoding.lines import Array
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.words_of_length import WordsOfLength


class EntryColumns(NamedTuple):
    """Entries in order, side by side. Those of excluded words are left out."""

    words: list[str]
    clues: list[str]
    scores: Array
    firsts: Array
    """For each entry, the place of the first that has its cells."""


def all_entries(index: MergedIndex) -> EntryColumns:
    words, clues, scores = [""], [""], [np.full(1, np.nan)]
    # For each number the first with its cells, and 0 for no entry: first within each list, then across them.
    within = [np.zeros(1, int)]
    for listed in index.lists:
        size, offset = listed.summary["numbers"], len(words) - 1
        own = _firsts([listed.of_length(length) for length in listed.sizes], size)[1:]
        within.append(np.where(own > 0, own + offset, 0))
        words += listed.texts("words")
        clues += listed.texts("clues") or [""] * size
        scores.append(np.asarray(listed.scores())[1:] if listed.scored else np.full(size, np.nan))
    across = _firsts(list(map(index.of_length, index.lengths)), len(words) - 1)
    firsts = across[np.concatenate(within)]
    kept = np.flatnonzero(firsts)
    numbers = kept.tolist()
    return EntryColumns(
        [words[number].strip() for number in numbers],
        [clues[number].strip() for number in numbers],
        np.concatenate(scores)[kept],
        np.searchsorted(kept, firsts[kept]),
    )


def _firsts(by_length: list[WordsOfLength], size: int) -> Array:
    firsts = np.zeros(size + 1, int)
    for words in by_length:
        lines = np.asarray(words.lines(), int)
        earlier, later = (np.asarray(numbers, int) for numbers in words.repeats())
        firsts[lines] = lines
        # The excluded lists are numbered after the others.
        is_listed = (earlier <= size) & (later <= size)
        firsts[later[is_listed]] = earlier[is_listed]
    return firsts
