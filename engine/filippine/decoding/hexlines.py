"""Lists in which each line is a word's bytes, written in hexadecimal."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from filippine.decoding import steps
from filippine.decoding.cost_model import BYTES_LAYER, CandidateText, CostModel
from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.decoding.mojibake import decode_utf8
from filippine.decoding.plausible import is_plausible
from filippine.messages import Remedy, message
from filippine_models.errors import InputError

# Spaced digits must come in even groups, which keeps the scored line `face 50` from passing for hex.
_HEX_LINE = re.compile(
    r"(?i)(?:0x)?[0-9a-f]{4,}|(?:0x|\\x)?[0-9a-f]{2}(?:(?:[\s:]+(?:0x)?|\\x)[0-9a-f]{2})+"
    r"|(?=[a-f]*\d)[0-9a-f]{4}(?:\s+[0-9a-f]{4})*(?:\s+[0-9a-f]{2})?"
)
_DECORATION = re.compile(r"#.*|0[xX]|\\x|:|[^\S\n]|[\ufeff\u200b]")
_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_MARKS_IN_HEX = tuple(mark.hex() for mark in _MARKS)
_LINES_THAT_DECIDE = 1000
_LINES_THAT_CONVINCE = 20
_DIGITS_OF_A_NAME = 4
_DIGITS_OF_NO_NAME = 10
_RETURN = 0x0D
_SPACE = 0x20
_LONE_SURROGATE_BYTE = 0xDC


class HexDetection(NamedTuple):
    is_hex: bool
    is_uncertain: bool


def detect(sample: list[str]) -> HexDetection:
    """Whether these are hex lines. `A320` is made of hex digits, but does not spell a word in them."""
    sample = sample[:: len(sample) // _LINES_THAT_DECIDE + 1]
    lines = [text for line in sample if (text := line.partition("#")[0].strip())]
    shaped = list(filter(_could_be_hex, lines))
    if not lines or len(shaped) * 2 < len(lines):
        return HexDetection(is_hex=False, is_uncertain=False)
    evident = list(filter(_is_evidently_hex, shaped))
    if len(evident) * 3 < len(shaped):
        return HexDetection(is_hex=False, is_uncertain=True)
    is_clear = len(evident) >= _LINES_THAT_CONVINCE or len(evident) * 2 > len(shaped)
    return HexDetection(is_hex=True, is_uncertain=not is_clear or max(map(len, evident)) <= _DIGITS_OF_A_NAME)


def _could_be_hex(line: str) -> bool:
    """`face`, `AC DC` and `1984` are made of hex digits too, but leave no doubt about what they are."""
    if not _HEX_LINE.fullmatch(line) or not re.search("[0-9x]", line):
        return False
    return not line.isdecimal() or any(len(text) > 1 for text in _words_in(line))


def _is_evidently_hex(line: str) -> bool:
    digits = _DECORATION.sub("", line).lower()
    if "x" in line.lower() or len(digits) >= _DIGITS_OF_NO_NAME or digits.startswith(_MARKS_IN_HEX):
        return True
    # Any two bytes are likely to be a Chinese character, and any three some accented letters.
    words = (text for text in _words_in(digits) if len(text) > 1 and not re.fullmatch("[\x80-\xff]+", text))
    return any(map(is_plausible, words)) or _is_utf8_letters(digits)


def _words_in(digits: str) -> list[str]:
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    readings = (re.sub(r"[-'\s]", "", data.decode(encoding, "replace")) for encoding in steps.HEX_ENCODINGS)
    return [text for text in readings if text.isalpha()]


def _is_utf8_letters(digits: str) -> bool:
    text = bytes.fromhex(digits[: len(digits) // 2 * 2]).decode("utf-8", "replace")
    return text.isalpha() and not text.isascii()


def readings(lines: list[str]) -> dict[int, str]:
    """What each line that could be hex would say as that."""
    words = {}
    for row, line in enumerate(lines):
        if _could_be_hex(line.partition("#")[0].strip()):
            with suppress(ValueError):
                words[row] = bytes.fromhex(_DECORATION.sub("", line))
    if not words:
        return {}
    chosen = CostModel().choose(BYTES_LAYER, len(words), candidates(list(words.values())))
    return dict(zip(words, chosen.lines.to_list(), strict=True))


def parse(text: str, source: str, first_line: int | None) -> list[bytes]:
    """Each line's bytes. Without `first_line` the text is only a sample, and faulty lines are passed over."""
    with suppress(ValueError):
        return list(map(bytes.fromhex, text.split("\n")[:-1]))
    words = []
    for row, line in enumerate(_DECORATION.sub("", text).split("\n")[:-1]):
        try:
            words.append(bytes.fromhex(line))
        except ValueError:
            if first_line is not None:
                raise InputError(_fault(line), source, first_line + row) from None
    return words


def _fault(line: str) -> str:
    if stray := re.search("[^0-9a-fA-F]", line):
        return message("decoding.not_a_hex_digit", Remedy("format", "plain"), character=stray[0])
    return message("decoding.odd_hex_digits", count=len(line))


def candidates(words: list[bytes]) -> list[CandidateText]:
    """The words in each encoding that they are valid in. A byte order mark leaves only its own."""
    data = np.frombuffer(b"".join(words), np.uint8)
    sizes = np.fromiter(map(len, words), np.intp, len(words))
    marked = {encoding: _starts_with(data, sizes, mark) for mark, encoding in _MARKS.items()}
    unmarked = ~np.logical_or.reduce(list(marked.values()))

    narrow = _separated(data, sizes).tobytes()
    utf8, invalid = decode_utf8(narrow)
    readable = unmarked.copy()
    readable[invalid] = False
    rows, plain_rows = np.flatnonzero(readable | marked["utf-8"]), np.flatnonzero(unmarked)
    latin_1 = Lines.from_text(narrow.decode("latin-1"))
    found = [
        CandidateText(steps.HEX["utf-8"], rows, utf8.pick(rows).composed()),
        CandidateText(steps.HEX["latin-1"], plain_rows, latin_1.pick(plain_rows)),
    ]
    for encoding, unit in (("utf-16-le", "<u2"), ("utf-16-be", ">u2")):
        fits = marked[encoding] | (unmarked & (sizes % 2 == 0))
        rows = np.flatnonzero(fits)
        units = _whole_units(data[np.repeat(fits, sizes)], sizes[rows]).view(unit)
        text = _separated(units, (sizes[rows] + 1) // 2).astype(unit).tobytes().decode(encoding, "replace")
        found.append(CandidateText(steps.HEX[encoding], rows, Lines.from_text(text).composed()))
    return found


def _starts_with(data: Array, sizes: Array, mark: bytes) -> Array:
    found: Array = sizes >= len(mark)
    starts = np.cumsum(sizes) - sizes
    for offset, byte in enumerate(mark):
        found[found] = data[starts[found] + offset] == byte
    return found


def _whole_units(data: Array, sizes: Array) -> Array:
    """End each cut-off UTF-16 word in a lone surrogate, which reads as a lost letter."""
    stops = np.cumsum(sizes)[sizes % 2 == 1]
    data[stops - 1] = _LONE_SURROGATE_BYTE
    return np.insert(data, stops, _LONE_SURROGATE_BYTE)


def _separated(units: Array, sizes: Array) -> Array:
    """The words with LF after each. A line end within one, as `echo word | xxd -p` leaves, is padding."""
    padded = np.where((units == NEWLINE) | (units == _RETURN), _SPACE, units)
    return np.insert(padded, np.cumsum(sizes), NEWLINE)
