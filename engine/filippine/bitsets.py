"""Sets of small numbers, held as the bits of one Python integer."""

from collections.abc import Iterable, Iterator

_OCCUPIED = bytes([0, *[1] * 255])
_BITS_OF_BYTE = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]


def members(bits: int) -> Iterator[int]:
    """The members from low to high, lazily and in linear time."""
    data = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    occupied = data.translate(_OCCUPIED)
    at = occupied.find(1)
    while at >= 0:
        for bit in _BITS_OF_BYTE[data[at]]:
            yield at * 8 + bit
        at = occupied.find(1, at + 1)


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
