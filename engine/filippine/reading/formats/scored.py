"""Cut frequency lists, whose lines have spaces between a word and its numbers."""

import re
from collections.abc import Iterator

from filippine.decoding.lines import Lines
from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.records import Cutter, Record, Records
from filippine.reading.text import features
from filippine.reading.text.comments import comment_rows, without_comments
from filippine.reading.text.sample import Sample

_LAST = rf" (?={features.NUMBER} *$)"
_ALL_AFTER = rf"(?<=\S) +(?=(?:{features.NUMBER} +){{1,20}}{features.NUMBER} *$)|(?<=\d){_LAST}"
_FIRST = rf"^ *({features.NUMBER}) +(?=\S)"
_FEW_DIGITS = re.compile(r"\d{1,4}")

_LACKS_A_NUMBER = 0.3
"""A line's score if it has too few numbers. It is low, since a frequency list counts every word."""
_MAY_BE_A_NAME = 0.5
"""And for `Apollo 11`: a close call with the plain reading."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    """The best of `cat 50`, `cat 50 0.25` and `50 cat`."""
    if proposer.chosen or any(map(str.isdecimal, proposer.sample.lines.text)):
        forms = [(_LAST, "\t", 1), (_ALL_AFTER, "\t", 2), (_FIRST, r"\1\t", 1)]
        cutters = (SpacedScores(*form, proposer.sample) for form in forms)
        yield max(map(proposer.table_of_distinct_words, cutters), key=lambda proposal: proposal.evidence)


class SpacedScores(Cutter):
    name = "scored"

    def __init__(self, pattern: str, replacement: str, numbers: int, sample: Sample) -> None:
        """`numbers` is how many of them a line must have at least."""
        self._pattern = re.compile(pattern, re.MULTILINE)
        self._replacement = replacement
        self._numbers = numbers
        self._markers = sample.markers
        records = self.cut(sample.head).filled()
        counts = [int(cell) for record in records for cell in record.cells if _FEW_DIGITS.fullmatch(cell)]
        self._is_ranked = len(counts) > 3 and features.is_falling(counts)

    def cut(self, lines: Lines) -> Records:
        unmarked = self._markers.strip_all(lines) if self._markers.are_usual else lines
        text = without_comments(unmarked.text).replace("\t", " ")
        return Records(self._pattern.sub(self._replacement, text).encode(), passed=comment_rows(lines))

    def line_score(self, line: str, record: Record) -> float:
        if len(record.filled) <= self._numbers:
            return _LACKS_A_NUMBER
        # `3 x 4 = twelve` and `ten - 10` are pairs.
        if any(features.SEPARATOR.search(f"{cell} ") for cell in record.cells):
            return weights.WRONG_CUT
        # `Apollo 11` and `12 Angry Men` are names, unless the numbers fall as those of a frequency list do.
        is_name = any(cell[:1].isupper() and not cell.isupper() for cell in record.cells)
        has_few_digits = any(map(_FEW_DIGITS.fullmatch, record.cells))
        return _MAY_BE_A_NAME if is_name and has_few_digits and not self._is_ranked else 1.0
