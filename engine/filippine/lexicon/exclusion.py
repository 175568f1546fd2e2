"""Take a few words out of very many, without unpacking the others as a full merge does."""

from itertools import pairwise

import numpy as np

from filippine.decoding.lines import Array
from filippine.lexicon.bit_planes import PackedWords
from filippine.lexicon.words_of_length import WordsOfLength, plane_count

_PLANES_THAT_NARROW = 24
"""So many leave few words to compare in full."""


def without(words: WordsOfLength, barred: Array) -> PackedWords:
    """`barred` has a row of letter numbers for each word. The result says nothing of repeats."""
    length, count = words.length, plane_count(len(words.alphabet))
    rows = [plane for position in range(length) for plane in words.plane_bytes(position)]
    planes = np.stack([np.frombuffer(plane, np.uint8) for plane in rows])
    spellable = barred[(barred < len(words.alphabet)).all(axis=1)]
    bits = (spellable[:, :, None] >> np.arange(count) & 1).reshape(len(spellable), len(planes))
    dropped = sorted({word for own in bits for word in _words_with(planes, own) if word < words.size})

    breaks = np.array(words.breaks(), np.uint32).reshape(-1, 3)
    breaks = breaks[~np.isin(breaks[:, 1], dropped)]
    breaks[:, 1] -= np.searchsorted(dropped, breaks[:, 1]).astype(np.uint32)
    sections = {
        f"{length}.planes": _closed_up(planes, dropped, words.size).ravel().data,
        f"{length}.lines": np.delete(np.asarray(words.lines(), np.uint32), dropped).view(np.uint8).data,
        f"{length}.breaks": breaks.ravel().view(np.uint8).data,
        f"{length}.repeats": memoryview(b""),
    }
    return PackedWords(words.size - len(dropped), sections)


def _words_with(planes: Array, bits: Array) -> list[int]:
    """Those that have these bits, one in each plane. The padding after the last word may be among them."""
    wanted = (bits * 0xFF).astype(np.uint8)[:, None]
    first = slice(_PLANES_THAT_NARROW)
    places = np.flatnonzero(np.bitwise_or.reduce(planes[first] ^ wanted[first]) != 0xFF)
    differing = np.bitwise_or.reduce(planes[:, places] ^ wanted)
    found = np.flatnonzero(np.unpackbits(~differing, bitorder="little"))
    words: list[int] = (places[found // 8] * 8 + found % 8).tolist()
    return words


def _closed_up(planes: Array, dropped: list[int], size: int) -> Array:
    """Each run of bits between two dropped words moves down by the number of those before it."""
    closed = np.zeros((len(planes), (size - len(dropped) + 7) // 8), np.uint8)
    for shift, (before, after) in enumerate(pairwise([-1, *dropped, size])):
        start, stop = before + 1 - shift, after - shift
        if start == stop:
            continue
        first, last = start // 8, (stop + 7) // 8
        whole_bytes, bits = divmod(shift, 8)
        run = planes[:, first + whole_bytes : last + whole_bytes] >> bits
        if bits:
            carried = planes[:, first + whole_bytes + 1 : last + whole_bytes + 1]
            run[:, : carried.shape[1]] |= carried * np.uint8(1 << 8 - bits)
        run[:, 0] &= 0xFF << start % 8 & 0xFF
        run[:, -1] &= 0xFF >> -stop % 8
        closed[:, first:last] |= run
    return closed
