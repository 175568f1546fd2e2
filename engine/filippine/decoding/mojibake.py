"""Find the lines that could be UTF-8 misread in an 8-bit encoding, and what they said before.

This module only proposes. Whether a line really is damaged is for `cost_model` to say.
"""

from enum import IntEnum
from functools import cache

import numpy as np

from filippine.decoding import steps
from filippine.decoding.cost_model import CandidateText
from filippine.decoding.lines import Array, CharacterTable, Lines

_TABLE_SIZE = 0x10000
_NEVER_IN_UTF8 = 0xFF
_CONTINUES, _NEEDS_ONE, _NEEDS_TWO, _NEEDS_THREE, _FOREIGN = range(5)
_Bits = np.uint16
"""A bit for each of `steps.MISREADINGS`."""
_ALL_ENCODINGS = (1 << len(steps.MISREADINGS)) - 1
_USUAL_PUNCTUATION = "‘’“”„«»–—…\xa0"


class _DamageSign(IntEnum):
    USUAL = 1
    UNUSUAL = 2
    LOST_BYTE = 3
    """What is left where a byte was lost."""


def _kind_of(character: str) -> int:
    if "\x80" <= character <= "\x9f" or character in "Ã\ufffd":
        return _DamageSign.LOST_BYTE
    is_usual = character.isascii() or character.isalpha() or character in _USUAL_PUNCTUATION
    return _DamageSign.USUAL if is_usual and character not in "Ââƒªº" else _DamageSign.UNUSUAL


_KINDS = CharacterTable(_kind_of, np.uint8)


@cache
def _bytes_table(encoding: str) -> Array:
    table = np.full(_TABLE_SIZE, _NEVER_IN_UTF8, np.uint8)
    values = steps.byte_values(encoding)
    table[[ord(character) for character in values]] = list(values.values())
    return table


@cache
def _roles() -> Array:
    """For each role in UTF-8 and each character, a bit for every encoding in which its byte has that role."""
    roles = np.zeros((5, _TABLE_SIZE), _Bits)
    for bit, encoding in enumerate(steps.MISREADINGS):
        byte = _bytes_table(encoding)
        flags = [byte >> 6 == 0b10, byte >= 0xC0, byte >= 0xE0, byte >= 0xF0, byte > 0xF4]
        roles |= np.array(flags, _Bits) << bit
    return roles


def possible_misreadings(lines: Lines) -> Array:
    """For each line, a bit for every encoding in which it has the shape of misread UTF-8."""
    # Only lines with the start of such a character need the full test, and sound text has few.
    starts = _sequence_starts(lines)
    if len(starts) * 4 > len(lines):
        return _well_formed(lines)
    fitting = np.zeros(len(lines), _Bits)
    if len(starts):
        rows = np.searchsorted(lines.ends, starts)
        fitting[rows] = _well_formed(lines.pick(rows))
    return fitting


def with_possible_damage(lines: Lines) -> Array:
    """The lines of which any part could be damaged."""
    return lines.rows_at(np.concatenate((_sequence_starts(lines), _lost_byte_marks(lines))))


def with_sequence_starts(lines: Lines) -> Array:
    """The lines of which some word could have the shape of misread UTF-8."""
    return lines.rows_at(_sequence_starts(lines))


def with_lost_bytes(lines: Lines) -> Array:
    """The lines that show damage even if they do not have the shape of misread UTF-8."""
    return lines.rows_at(_lost_byte_marks(lines))


def _sequence_starts(lines: Lines) -> Array:
    """Where ASCII gives way to what, in some encoding, are the first bytes of one character."""
    codes = lines.codes
    beyond_ascii = codes > 0x7F
    in_pairs = beyond_ascii[:-1] & beyond_ascii[1:]
    in_pairs[1:] &= ~beyond_ascii[:-2]
    places = np.flatnonzero(in_pairs)
    first, second, third = codes[places], codes[places + 1], codes[places + 2]
    fitting = _role(_NEEDS_ONE, first) & _role(_CONTINUES, second)
    fitting &= ~_role(_NEEDS_TWO, first) | _role(_CONTINUES, third)
    return places.compress(fitting > 0)


def _lost_byte_marks(lines: Lines) -> Array:
    """Where a byte was lost, or an unusual sign that could be half of a character with its neighbour."""
    kinds = _KINDS(lines.codes)
    places = np.flatnonzero(kinds != _DamageSign.USUAL)
    before, here, after = (lines.codes[places + offset] for offset in (-1, 0, 1))
    ends_a_pair = _role(_NEEDS_ONE, before) & _role(_CONTINUES, here)
    starts_a_pair = _role(_NEEDS_ONE, here) & _role(_CONTINUES, after)
    return places.compress((kinds[places] == _DamageSign.LOST_BYTE) | ((ends_a_pair | starts_a_pair) > 0))


def _role(role: int, codes: Array) -> Array:
    return _roles()[role, :].take(codes, mode="clip")


def _well_formed(lines: Lines) -> Array:
    """Whether a byte continues a character exactly where one is awaited, in all the encodings at once."""
    places = np.flatnonzero(lines.codes > 0x7F)
    codes = lines.codes[places]
    adjacent = np.zeros(len(places) + 1, _Bits)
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
    fitting = np.zeros(len(lines), _Bits)
    fitting[rows] = ~np.bitwise_or.reduceat(faults, (bounds - counts)[rows]) & _ALL_ENCODINGS
    return fitting


def undo(lines: Lines, encoding: str) -> tuple[Lines, Array]:
    """Take one layer of damage off every line. Also gives the lines for which that made no UTF-8."""
    return decode_utf8(as_bytes(lines, encoding))


def as_bytes(lines: Lines, encoding: str) -> bytes:
    return _bytes_table(encoding).take(lines.codes, mode="clip").tobytes()


def has_bytes(lines: Lines, encoding: str) -> Array:
    """Whether the encoding has every character of each line."""
    is_missing = _bytes_table(encoding).take(lines.codes, mode="clip") == _NEVER_IN_UTF8
    is_missing &= lines.codes != ord(steps.code_page(encoding)[_NEVER_IN_UTF8])
    return ~lines.reduce(np.logical_or, is_missing)


def decode_utf8(data: bytes) -> tuple[Lines, Array]:
    """The lines of `data`, and which of them are not UTF-8 and hold U+FFFD instead."""
    try:
        return Lines.from_text(data.decode(), data), np.zeros(0, np.intp)
    except UnicodeDecodeError:
        escaped = Lines.from_text(data.decode("utf-8", "surrogateescape"))
    invalid = escaped.codes >> 8 == 0xDC
    return Lines.from_codes(np.where(invalid, np.uint32(0xFFFD), escaped.codes)), escaped.rows_with(invalid)


def candidates(suspects: Lines, fitting: Array) -> list[CandidateText]:
    """The suspects as they are, and as they would be without one layer of each kind of damage."""
    undone = (_undone(suspects, fitting, encoding) for encoding in steps.MISREADINGS)
    return [CandidateText(steps.AS_IS, np.arange(len(suspects)), suspects), *filter(None, undone)]


def _undone(lines: Lines, fitting: Array, encoding: str) -> CandidateText | None:
    rows = np.flatnonzero(fitting >> steps.MISREADINGS.index(encoding) & 1)
    if not len(rows):
        return None
    undone, invalid = undo(lines if len(rows) == len(lines) else lines.pick(rows), encoding)
    if len(invalid):
        valid = np.delete(np.arange(len(rows)), invalid)
        rows, undone = rows[valid], undone.pick(valid)
    undone = undone.composed()
    next_layer = _undone(undone, possible_misreadings(undone), encoding)
    return CandidateText(steps.UNDO[encoding], rows, undone, next_layer)
