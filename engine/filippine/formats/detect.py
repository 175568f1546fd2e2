"""Tell a puzzle's format, and tell a puzzle that is given as a word list from a word list.

A list that is taken for a puzzle is refused, so the signs must be clearer than those by which a puzzle file's
grid is found. Only the end of puzzle text is looked at, and a long list costs nothing.
"""

import re

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.formats import puzzle_file
from filippine.formats.text import keys
from filippine.formats.text import rows as row_text
from filippine.messages import Remedy, message
from filippine_models.errors import InputError
from filippine_models.puzzle import Origin, Puzzle
from filippine_models.rules import RuleOptions

_TAIL_BYTES = 1 << 14
_LAST_LINES = 40
_LONGEST_ROW = 500
_JSON_OBJECT = re.compile(rb'\s*+(?:ipuz\(\s*+)?\{\s*+"')
# Most runs need none of these, so they are compiled on first use.
_IPUZ_FIELD = rb'"(?:(?:version|kind)"\s*:[\s\[]*"https?:\\?/\\?/(?:www\.)?ipuz\.org|puzzle"\s*:\s*\[\s*\[)'
_PUZZLE_JSON_FIELD = rb'"cells"\s*:\s*\[\s*\{\s*"(?:given|marked|number)"'
_TELLING_KEY = (
    r"(?i)\s*(?:answers\s*:|cells\s*:\s*spaced|grid\s*:\s*$"
    r"|list\s*:.*(?:\.\w{2,5}|(?:wordfreq|clues):\w+)(?: --.*)?$)"
)
_BRACKETS = r"\[[^\]]{1,8}\]"
_BLANK = r"[.*○〇◯…]|[-_?](?=[-_?])|(?<=[-_?])[-_?]|^[_?]|_$"
_SIGNS_OF_A_LIST = (
    r"^(?:[^\W\d_]+\. ?)+$",  # e.g.
    r"^[-*]+$",  # a rule
    r"^(?:\d+\.-?|\*+) *[^\W\d]{2}",  # 1. cat
    r"^(?:\d+ ?\.[-\d]*|\.) [^\W\d]{2}",  # 1.1 cat, 1.- cat, [1] cat
    r"[^\W\d]{2} [\d. ]*\d\.\d",  # cat 0.25
    r"[^\W\d]{3}.*[ .][^\W\d]{3}",  # cat ... purrs
    r"[;:,=|\t]| [-–—] ",
)
_SIGN_OF_A_LIST = "|".join(_SIGNS_OF_A_LIST)
_LETTERS_TO_A_BLANK = 3


def is_ipuz(data: bytes) -> bool:
    return _JSON_OBJECT.match(data) is not None and re.search(_IPUZ_FIELD, data) is not None


def is_puzzle_json(data: bytes) -> bool:
    """Whether it is what `to_json` makes of a Puzzle."""
    return _JSON_OBJECT.match(data) is not None and re.search(_PUZZLE_JSON_FIELD, data) is not None


def read(
    raw: RawText, options: RuleOptions, *, repair: bool = True, has_other_words: bool | None = None
) -> Puzzle:
    """A puzzle in any format. `has_other_words` says if it can do without a list of its own, where known."""
    if is_ipuz(raw.data):
        from filippine.formats.ipuz import ipuz_reader

        return ipuz_reader.read(_json_text(raw), Origin(raw.name), options)
    if is_puzzle_json(raw.data):
        from filippine.formats import json_form

        return json_form.read_puzzle(_json_text(raw), Origin(raw.name), options)
    files.refuse_long_lines(raw.data, raw.name)
    return puzzle_file.read(raw, options, repair=repair, has_other_words=has_other_words)


def as_puzzle(raw: RawText, *, is_certain: bool) -> Puzzle | None:
    """None if the text is no puzzle."""
    if is_certain or is_ipuz(raw.data) or is_puzzle_json(raw.data):
        return read(raw, {})
    if _JSON_OBJECT.match(raw.data):
        return None
    lines = _last_lines(raw.data)
    rows = [row_text.split(line[:_LONGEST_ROW]).cells.strip() for line in lines if not keys.is_key(line)]
    # `answers: replies` may be a word and its clue, but then the other lines have a colon too.
    has_telling_key = any(re.match(_TELLING_KEY, line) for line in lines)
    if has_telling_key and sum(map(_could_be_a_row, rows)) * 2 > len(rows):
        return puzzle_file.read(raw, {})
    if sum(map(_is_evidently_a_row, rows)) * 2 <= len(rows):
        return None
    try:
        return puzzle_file.read(raw, {})
    except InputError:
        return None


def _json_text(raw: RawText) -> str:
    try:
        return raw.data.decode()
    except UnicodeDecodeError as error:
        line = raw.data.count(b"\n", 0, error.start) + 1
        raise InputError(message("formats.not_utf8", Remedy("encoding")), raw.name, line) from None


def _last_lines(data: bytes) -> list[str]:
    """Those of the last paragraph that holds more than keys and comments, and those below it."""
    paragraphs = re.split(r"\n[^\S\n]*+\n", data[-_TAIL_BYTES:].decode(errors="replace").strip())
    lines: list[str] = []
    while paragraphs and all(map(keys.is_key, lines)):
        lines[:0] = [line for line in paragraphs.pop().split("\n") if line.strip()[:1] not in ("", "#")]
    return [
        line
        for at, line in enumerate(lines, -len(lines))
        if at >= -_LAST_LINES or re.match(_TELLING_KEY, line)
    ]


def _could_be_a_row(row: str) -> bool:
    return ":" not in row and bool(re.search(r"[.*○〇◯…_?\[\d-]", row))


def _is_evidently_a_row(row: str) -> bool:
    """`c.t` and `[1]*..` are, but not `node.js` or `A320`."""
    row = re.sub(_BRACKETS, ".", row)
    rest, blanks = re.subn(_BLANK, "", row)
    letters = sum(map(str.isalpha, rest))
    return blanks > 0 and letters <= blanks * _LETTERS_TO_A_BLANK and not re.search(_SIGN_OF_A_LIST, row)
