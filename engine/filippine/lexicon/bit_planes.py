"""Turn words of one length into the sections that a `WordsOfLength` reads, and back."""

from typing import NamedTuple

import numpy as np

from filippine.cache import Sections
from filippine.decoding.lines import Array
from filippine.lexicon.bulk_speller import SpelledWords
from filippine.lexicon.words_of_length import WordsOfLength, plane_count

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_WORDS_AT_ONCE = 1 << 13
"""Transposing is several times faster in runs that fit the processor's cache. A multiple of 8."""


class PackedWords(NamedTuple):
    size: int
    sections: Sections


def pack(
    groups: list[SpelledWords], alphabet_size: int, scores: Array | None, barred: int = 0
) -> PackedWords:
    """Keep the first of equal words, best score first. The first `barred` words, and their equals, go.

    `scores` is indexed by line.
    """
    length = groups[0].cells.shape[1]
    lines = np.concatenate([group.lines for group in groups])
    cells = _padded([group.cells for group in groups], len(lines), np.min_scalar_type(alphabet_size))
    firsts = _first_equals(cells.view(np.uint64))
    is_first = firsts == np.arange(len(lines), dtype=np.uint32)
    is_first[:barred] = False
    kept = np.flatnonzero(is_first)
    if scores is not None:
        kept = kept[np.argsort(-scores[lines[kept]], kind="stable")]

    sections = {
        f"{length}.planes": _planes(cells, kept, length, plane_count(alphabet_size)).ravel().data,
        f"{length}.lines": lines[kept].view(np.uint8).data,
        f"{length}.breaks": _breaks(groups, lines, firsts, kept).ravel().view(np.uint8).data,
        f"{length}.repeats": _repeats(lines, firsts, is_first).ravel().view(np.uint8).data,
    }
    return PackedWords(len(kept), sections)


def pack_with_repeats(groups: list[SpelledWords], alphabet_size: int) -> Sections:
    """Every word in the order given, without its breaks."""
    length = groups[0].cells.shape[1]
    lines = np.concatenate([group.lines for group in groups])
    cells = _padded([group.cells for group in groups], len(lines), np.min_scalar_type(alphabet_size))
    planes = _planes(cells, np.arange(len(lines)), length, plane_count(alphabet_size))
    return {f"{length}.planes": planes.ravel().data, f"{length}.lines": lines.view(np.uint8).data}


def unpack(same_length: WordsOfLength, letter_numbers: list[int], first_line: int) -> SpelledWords:
    """The words in another alphabet, with their lines moved on by `first_line`.

    An entry that repeats a word with other word breaks comes back as a word again.
    """
    cells = np.zeros((same_length.length, same_length.size), np.min_scalar_type(len(same_length.alphabet)))
    for position, column in enumerate(cells):
        for bit, plane in enumerate(same_length.plane_bytes(position)):
            bits = np.unpackbits(np.frombuffer(plane, np.uint8), count=same_length.size, bitorder="little")
            column |= bits.astype(cells.dtype, copy=False) << bit
    lines = np.array(same_length.lines(), np.uint32)
    positions, words, phrase_lines = np.array(same_length.breaks(), np.uint32).reshape(-1, 3).T
    repeats = np.flatnonzero(lines[words] != phrase_lines)
    renumbered = np.array(letter_numbers, np.min_scalar_type(max(letter_numbers)))[cells].T
    return SpelledWords(
        np.concatenate([renumbered, renumbered[words[repeats]]]),
        np.concatenate([lines, phrase_lines[repeats]]) + np.uint32(first_line),
        np.stack([phrase_lines + first_line, positions], axis=1),
    )


def _padded(pieces: list[Array], count: int, dtype: np.dtype[np.generic]) -> Array:
    """The words in one array, each padded with zeros to a whole number of 64-bit units."""
    length = pieces[0].shape[1]
    per_unit = 8 // dtype.itemsize
    cells = np.zeros((count, -(-length // per_unit) * per_unit), dtype)
    np.concatenate(pieces, out=cells[:, :length], casting="unsafe")
    return cells


def _first_equals(words: Array) -> Array:
    """For each word, the index of the first word equal to it.

    Sorting hashes, with the index in their low bits, brings equal words together. Each is then compared with
    the first of its run, so a clash of hashes costs another round and never a wrong answer.
    """
    index_mask = np.uint64((1 << len(words).bit_length()) - 1)
    keys = words[:, 0] * _MIXER
    for unit in words.T[1:]:
        keys ^= keys >> np.uint64(29)
        keys ^= unit
        keys *= _MIXER
    firsts = np.arange(len(words), dtype=np.uint32)
    keys &= ~index_mask
    keys |= firsts
    keys.sort()
    while len(followers := np.flatnonzero((keys[1:] ^ keys[:-1]) <= index_mask) + 1):
        heads = np.maximum.accumulate(np.where(np.diff(followers, prepend=-1) > 1, followers - 1, 0))
        later, earlier = ((keys[run] & index_mask).astype(np.intp) for run in (followers, heads))
        same = (words[later] == words[earlier]).all(axis=1)
        firsts[later[same]] = earlier[same]
        keys = keys[followers[~same]]
    return firsts


def _planes(cells: Array, kept: Array, length: int, count: int) -> Array:
    planes = np.empty((length, count, (len(kept) + 7) // 8), np.uint8)
    for start in range(0, len(kept), _WORDS_AT_ONCE):
        columns = np.ascontiguousarray(cells.take(kept[start : start + _WORDS_AT_ONCE], axis=0)[:, :length].T)
        for bit in range(count):
            run = np.packbits(columns & (1 << bit), axis=1, bitorder="little")
            planes[:, bit, start // 8 : start // 8 + run.shape[1]] = run
    return planes


def _repeats(lines: Array, firsts: Array, is_first: Array) -> Array:
    """The first entry of a word and a later one, for each later one, in order of the first."""
    later = np.flatnonzero(~is_first)
    pairs = np.stack([lines[firsts[later]], lines[later]], axis=1)
    return pairs[np.argsort(pairs[:, 0], kind="stable")]


def _breaks(groups: list[SpelledWords], lines: Array, firsts: Array, kept: Array) -> Array:
    """A position, a word and a line for each word break, in order of line."""
    phrase_lines, positions = np.concatenate([group.breaks for group in groups]).T
    if not len(positions):
        return np.zeros(0, np.uint32)
    word_of_entry = np.full(len(lines), -1)
    word_of_entry[kept] = np.arange(len(kept))
    by_line = np.argsort(lines, kind="stable")
    words = word_of_entry[firsts[by_line[np.searchsorted(lines, phrase_lines, sorter=by_line)]]]
    return np.asarray(np.stack([positions, words, phrase_lines], axis=1)[words >= 0], np.uint32)
