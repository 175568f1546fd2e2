"""Where the word, the score and the clue stand on the lines of a list."""

import re
from dataclasses import dataclass, field
from math import nan
from typing import ClassVar

import numpy as np

from filippine.decoding.lines import Array, Lines

NUMBER = r"[-+]?\d{1,30}(?:[.,]\d+)?(?:[eE][-+]?\d{1,2})?"
_COMMENT = re.compile(r"(?m)(?:^|[ \t])#.*")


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
    """`word;50` or `word 1234`. Anything after the score is passed over."""

    name = "scored"
    _DELIMITED = rf"([^;,\t\n]*+)[;,\t][^\S\n]*+({NUMBER})[^\S\n]*+(?:[;,\t].*)?"
    _SPACED = rf"(.*\S) +({NUMBER})[^\S\n]*+"

    def __init__(self, *, spaced: bool) -> None:
        self._scored = re.compile(self._SPACED if spaced else self._DELIMITED)
        self._lines = re.compile(rf"(?m)^[^\S\n]*+(?:{self._scored.pattern}|([^;\t\n]*).*)\n")

    def share_of(self, sample: list[str]) -> float:
        """How many of some lines have a score."""
        return sum(bool(self._scored.fullmatch(line.strip())) for line in sample) / max(len(sample), 1)

    def split(self, lines: Lines) -> Columns:
        parts = self._lines.findall(super().split(lines).words.text)
        words = Lines.from_list([scored or unscored for scored, _, unscored in parts])
        return Columns(
            words, np.array([float(score.replace(",", ".")) if score else nan for _, score, _ in parts])
        )
