"""Find the lines that could be UTF-8 misread in an 8-bit encoding, and what they said before.

This module only proposes. Whether a line really is damaged is for the judge to say.
"""

from functools import cache

import numpy as np

from filippine.decoding import steps
from filippine.decoding.judge import Candidate
from filippine.decoding.lines import Array, Lines

_TABLE_SIZE = 0x10000
_NEVER_IN_UTF8 = 0xFF
_CONTINUES, _NEEDS_ONE, _NEEDS_TWO, _NEEDS_THREE, _FOREIGN = range(5)
_ALL_ENCODINGS = (1 << len(steps.MISREADINGS)) - 1


@cache
def _bytes_table(encoding: str) -> Array:
    table = np.full(_TABLE_SIZE, _NEVER_IN_UTF8, np.uint8)
    values = steps.byte_values(encoding)
    table[[ord(character) for character in values]] = list(values.values())
    return table


@cache
def _roles() -> Array:
    """For each role in UTF-8 and each character, a bit for every encoding in which its byte has that role."""
    roles = np.zeros((5, _TABLE_SIZE), np.uint8)
    for bit, encoding in enumerate(steps.MISREADINGS):
        byte = _bytes_table(encoding)
        flags = [byte >> 6 == 0b10, byte >= 0xC0, byte >= 0xE0, byte >= 0xF0, byte > 0xF4]
        roles |= np.array(flags, np.uint8) << bit
    return roles


def possible_misreadings(lines: Lines) -> Array:
    """For each line, a bit for every encoding in which it has the shape of misread UTF-8."""
    fitting = np.zeros(len(lines), np.uint8)
    places = np.flatnonzero(lines.codes > 0x7F)
    codes = lines.codes[places]
    adjacent = np.zeros(len(places) + 1, np.uint8)
    adjacent[1:-1] = np.diff(places) == 1
    adjacent *= _ALL_ENCODINGS

    def role(which: int) -> Array:
        return _roles()[which, :].take(codes, mode="clip")

    def carried(bits: Array) -> Array:
        """Move bits on to the next character, if it touches this one."""
        moved: Array = np.roll(bits, 1) & adjacent[:-1]
        return moved

    continues, needs_one = role(_CONTINUES), role(_NEEDS_ONE)
    if not (carried(needs_one) & continues).any():
        return fitting
    awaits_next = needs_one | carried(role(_NEEDS_TWO) | carried(role(_NEEDS_THREE)))
    faults = role(_FOREIGN) | (carried(awaits_next) ^ continues) | (awaits_next & ~adjacent[1:])

    bounds = np.searchsorted(places, lines.ends)
    counts = np.diff(bounds, prepend=0)
    rows = np.flatnonzero(counts)
    fitting[rows] = ~np.bitwise_or.reduceat(faults, (bounds - counts)[rows]) & _ALL_ENCODINGS
    return fitting


def undo(lines: Lines, encoding: str) -> tuple[Lines, Array]:
    """Take one layer of damage off every line. Also gives the lines for which that made no UTF-8."""
    data = _bytes_table(encoding).take(lines.codes, mode="clip").tobytes()
    return decode_utf8(data)


def decode_utf8(data: bytes) -> tuple[Lines, Array]:
    """The lines of `data`, and which of them are not UTF-8 and hold U+FFFD instead."""
    try:
        return Lines.from_text(data.decode(), data), np.zeros(0, np.intp)
    except UnicodeDecodeError:
        escaped = Lines.from_text(data.decode("utf-8", "surrogateescape"))
    invalid = escaped.codes >> 8 == 0xDC
    return Lines.from_codes(np.where(invalid, np.uint32(0xFFFD), escaped.codes)), escaped.rows_with(invalid)


def candidates(suspects: Lines, fitting: Array) -> list[Candidate]:
    """The suspects as they are, and as they would be without one layer of each kind of damage."""
    undone = (_undone(suspects, fitting, encoding) for encoding in steps.MISREADINGS)
    return [Candidate(steps.AS_IS, np.arange(len(suspects)), suspects), *filter(None, undone)]


def _undone(lines: Lines, fitting: Array, encoding: str) -> Candidate | None:
    rows = np.flatnonzero(fitting >> steps.MISREADINGS.index(encoding) & 1)
    if not len(rows):
        return None
    undone, invalid = undo(lines if len(rows) == len(lines) else lines.pick(rows), encoding)
    if len(invalid):
        valid = np.delete(np.arange(len(rows)), invalid)
        rows, undone = rows[valid], undone.pick(valid)
    undone = undone.composed()
    return Candidate(
        steps.UNDO[encoding], rows, undone, _undone(undone, possible_misreadings(undone), encoding)
    )
