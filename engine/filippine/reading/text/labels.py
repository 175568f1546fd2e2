"""What a glossary writes after a word and is no part of it: `(adj.)`, `(f)`, `[ˈæpl]`, `(3,4)`.

These are passed over, as the columns that hold them are. `bank (river)` has no label.
"""

import re

import numpy as np

from filippine.decoding.lines import Lines
from filippine.reading.text import headings

_CLASS = "|".join(sorted(headings.values("word_classes", "short_word_classes", "grammar")))
_CLASSES = rf"(?i:{_CLASS})\.?(?:[ ,/&]{{1,3}}(?i:{_CLASS})\.?){{0,2}}"
_SHORT = "|".join(sorted(headings.values("short_word_classes")))
# `Size (M)` and `O(n)` are names.
_GRAMMAR = rf"(?<= )(?:[(\[{{](?![A-Z]\W){_CLASSES}[)\]}}]|(?:{_SHORT})\.(?! [A-Z]))"
_SOUND = r"[\u0250-\u02ff\u3040-\u30ffæðθŋ]"
_PRONUNCIATION = (
    rf"\[(?=[^\]\n]{{0,60}}{_SOUND})[^\[\]\n]++\]|（[\u3040-\u30ff]++）"
    r"|(?<= )/[^/\s][^/\n]*+(?<! )/|\[sound:[^\]\n]*+\]"
)
_LABEL = rf"(?:{_GRAMMAR}|{_PRONUNCIATION})"
_AT_THE_END = rf"(?<=\S)(?:(?:,? )?{_LABEL}){{1,3}} *$"
_LENGTHS = re.compile(r"^(.+) \((\d{1,2}(?:[,-] ?\d{1,2}){0,5})\) *$")
_LAST_SIGNS = tuple(")]}/.）")

BEFORE_A_CLUE = re.compile(rf"(?<=\w)(?: {_LABEL}){{1,3}} +(?=\w)|(?<=[A-Z]) \(\d[\d,-]{{0,9}}\) +(?=\w)")


def without_labels(text: str) -> str:
    if not text.rstrip().endswith(_LAST_SIGNS):
        return text
    return _LENGTHS.sub(_without_lengths, re.sub(_AT_THE_END, "", text))


def all_without_labels(words: Lines) -> Lines:
    signs = [ord(sign) for sign in _LAST_SIGNS if sign.encode()[0] in words.utf8]
    if not signs:
        return words
    rows = words.rows_at(np.flatnonzero(np.isin(words.codes, signs)))
    texts = words.pick(rows).to_list() if len(rows) else []
    bare = list(map(without_labels, texts))
    return words if bare == texts else words.replace(rows, Lines.from_list(bare))


def _without_lengths(found: re.Match[str]) -> str:
    """Only if they are the word's own."""
    cells = sum(map(int, re.findall(r"\d+", found[2])))
    return found[1] if cells == sum(map(str.isalnum, found[1])) else found[0]
