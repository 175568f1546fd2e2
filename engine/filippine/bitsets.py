"""Sets of small numbers, held as the bits of one Python integer."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

_OCCUPIED = bytes([0, *[1] * 255])
_OCCUPIED_BYTE = re.compile(b"\1")
_BITS_OF_BYTE = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
_START = (1 << 2048) - 1


def members(bits: int) -> Iterator[int]:
    """The members from low to high, lazily and in linear time."""
    data = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    # Not a generator: a search drops these half used by the million, and Python swallows a Ctrl-C that
    # arrives while it closes a generator.
    places = _OCCUPIED_BYTE.finditer(data.translate(_OCCUPIED))
    return chain.from_iterable(map(partial(_members_in_byte, data), places))


def _members_in_byte(data: bytes, place: re.Match[bytes]) -> list[int]:
    at = place.start()
    return [at * 8 + bit for bit in _BITS_OF_BYTE[data[at]]]


def first_members(bits: int, count: int) -> list[int]:
    """As `islice(members(bits), count)`, but a dense set is not looked at beyond its start."""
    start = bits & _START
    return list(islice(members(start if start.bit_count() >= count else bits), count))


def lowest(bits: int) -> int:
    return (bits ^ (bits - 1)).bit_length() - 1


def without(bits: int, unwanted: int) -> int:
    # `bits & ~unwanted` goes through a negative number, which CPython copies twice more.
    return bits ^ (bits & unwanted)


def bitset(numbers: Iterable[int]) -> int:
    chosen = list(numbers)
    data = bytearray(max(chosen, default=0) // 8 + 1)
    for number in chosen:
        data[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(data, "little")
