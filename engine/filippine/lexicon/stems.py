"""Tell the words that a list spells out from those that are only inflections of a Hunspell stem."""

from collections.abc import Sequence

import numpy as np

from filippine.lexicon.words_of_length import WordsOfLength


def stems_among(words: WordsOfLength, inflections: Sequence[range]) -> int:
    """The words with an entry whose number is in none of these ranges."""
    lines, firsts, later = (np.asarray(numbers, np.uint32) for numbers in (words.lines(), *words.repeats()))
    edges = [edge for numbers in inflections for edge in (numbers.start, numbers.stop)]
    is_stem, is_stem_later = (np.searchsorted(edges, each, "right") % 2 == 0 for each in (lines, later))
    is_stem |= np.isin(lines, firsts[is_stem_later])
    return int.from_bytes(np.packbits(is_stem, bitorder="little").tobytes(), "little")
