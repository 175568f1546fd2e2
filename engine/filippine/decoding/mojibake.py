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
    # Only lines with a first byte next to a continuation byte need the full test, and sound text has few.
    beyond_ascii = lines.codes > 0x7F
    pairs = np.flatnonzero(beyond_ascii[:-1] & beyond_ascii[1:])
    pairs = pairs[(_role(_NEEDS_ONE, lines.codes[pairs]) & _role(_CONTINUES, lines.codes[pairs + 1])) > 0]
    if len(pairs) * 4 > len(lines):
        return _well_formed(lines)
    fitting = np.zeros(len(lines), np.uint8)
    if len(pairs):
        rows = np.searchsorted(lines.ends, pairs)
        fitting[rows] = _well_formed(lines.pick(rows))
    return fitting


def _role(role: int, codes: Array) -> Array:
    return _roles()[role, :].take(codes, mode="clip")


def _well_formed(lines: Lines) -> Array:
    """Whether a byte continues a character exactly where one is awaited, in all the encodings at once."""
    places = np.flatnonzero(lines.codes > 0x7F)
    codes = lines.codes[places]
    adjacent = np.zeros(len(places) + 1, np.uint8)
    adjacent[1:-1] = np.diff(places) == 1
    adjacent *= _ALL_ENCODINGS

    def carried(bits: Array) -> Array:
        """Move bits on to the next character, if it touches this one."""
        moved: Array = np.concatenate((bits[-1:], bits[:-1])) & adjacent[:-1]
        return moved

    awaits_next = _role(_NEEDS_ONE, codes) | carried(
        _role(_NEEDS_TWO, codes) | carried(_role(_NEEDS_THREE, codes))
    )
    faults = (
        _role(_FOREIGN, codes)
        | (carried(awaits_next) ^ _role(_CONTINUES, codes))
        | (awaits_next & ~adjacent[1:])
    )
    bounds = np.searchsorted(places, lines.ends)
    counts = np.diff(bounds, prepend=0)
    rows = np.flatnonzero(counts)
    fitting = np.zeros(len(lines), np.uint8)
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
