"""Where the word, the score and the clue stand on the lines of a list."""

import re
from dataclasses import dataclass, field
from math import nan
from typing import ClassVar

import numpy as np

from filippine.decoding.lines import Array, Lines

NUMBER = r"[-+]?[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]{1,2})?"
_COMMENT = re.compile(r"(?m)(?:^|[ \t])#.*")
_SCORED_LINE = rf"(.*?[^\s;,])(?=[;,\t ])[^\S\n]*+[;,]?+[^\S\n]*+({NUMBER})[;,\t ]*+"


@dataclass
class Columns:
    """The parts of some lines, line for line. A line that holds no entry has an empty word."""

    words: Lines
    scores: Array | None = None
    clues: Lines | None = None
    notes: list[str] = field(default_factory=list)
    unsure: dict[int, tuple[str, str]] = field(default_factory=dict)
    """For each row that may or may not be an entry: its word, and why."""


class Layout:
    """One word a line. The other layouts build on this."""

    name: ClassVar[str] = "plain"
    by_block: ClassVar[bool] = True
    """Whether any run of lines can be split without the rest of the file."""

    def split(self, lines: Lines) -> Columns:
        return Columns(Lines.from_text(_COMMENT.sub("", lines.text)) if "#" in lines.text else lines)

    def word_in(self, line: str) -> str:
        return self.split(Lines.from_list([line])).words[0].strip()


class Verbatim(Layout):
    """Words that a program handed over, or that were written in hex: `#` starts no comment."""

    def split(self, lines: Lines) -> Columns:
        return Columns(lines)


class Scored(Layout):
    """`word;50` or `word 1234`."""

    name = "scored"
    _LINES = re.compile(rf"(?m)^(?:{_SCORED_LINE}|(.*))\n")

    @staticmethod
    def describes(sample: list[str]) -> bool:
        # A clue can end in a number too, but then a delimiter stands before it.
        words = [found[1] for line in sample if (found := re.fullmatch(_SCORED_LINE, line))]
        return sum(not re.search("[;,\t]", word) for word in words) * 2 > len(sample)

    def split(self, lines: Lines) -> Columns:
        parts = self._LINES.findall(super().split(lines).words.text)
        words = Lines.from_list([scored or unscored for scored, _, unscored in parts])
        return Columns(words, np.array([to_score(score) for _, score, _ in parts], float))


def to_score(text: str) -> float:
    try:
        return float(text.replace(",", ".")) if text else nan
    except ValueError:
        return nan
