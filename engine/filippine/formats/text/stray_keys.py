"""Keys that stand above the grid, among the words of a puzzle's own list."""

import re
from typing import NamedTuple

from filippine.formats.text import keys
from filippine.messages import message
from filippine.prose import shortened
from filippine_models.entry import Doubt

_PAIR = rb"(?m)^[^\S\n]*+[^#\s\d:=][^:=\n]*+[:=].*\n"
_KEY = rb"(?im)^[^\S\n]*+(?:%s|language)[^\S\n]*+:.*\n" % "|".join(keys.KEYS).encode()
_EMPTY_LINE = rb"\n[^\S\n]*+\n"
_NEARBY_BYTES = 2000


class StrayKeys(NamedTuple):
    lines: list[re.Match[bytes]]
    """Those that are keys beyond doubt."""
    doubts: tuple[Doubt, ...] = ()
    """About those that stay words, but could be keys."""


def find(words: bytes, source: str) -> StrayKeys:
    """A rule such as `reuse: allowed` is a key anywhere, but `note: a letter` may be a word and its clue."""
    if b":" not in words and b"=" not in words:
        return StrayKeys([])
    lines, doubts = [], []
    for line in re.finditer(_PAIR, words):
        text = _text(line[0])
        if not keys.resembles_a_key(text):
            # It is a list of words and clues.
            return StrayKeys([key for key in re.finditer(_KEY, words) if keys.is_rule(_text(key[0]))])
        if keys.is_rule(text) or _stands_among_keys(line):
            lines.append(line)
        else:
            number = words.count(b"\n", 0, line.start()) + 1
            doubts.append(Doubt(source, number, shortened(text), message("formats.word_could_be_a_key"), ()))
    return StrayKeys(lines, tuple(doubts))


def _stands_among_keys(line: re.Match[bytes]) -> bool:
    """Whether its paragraph has nothing but keys and comments."""
    above = re.split(_EMPTY_LINE, line.string[max(0, line.start() - _NEARBY_BYTES) : line.start()])[-1]
    below = re.split(_EMPTY_LINE, line.string[line.start() : line.end() + _NEARBY_BYTES])[0]
    texts = [text for text in map(_text, (above + below).split(b"\n")) if text[:1] not in ("", "#")]
    return all(keys.is_key(text) and not text.lower().startswith("grid") for text in texts)


def _text(line: bytes) -> str:
    return line.decode(errors="replace").strip()
