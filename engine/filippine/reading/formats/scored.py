"""Cut frequency lists, whose lines have spaces between a word and its numbers."""

import re
from itertools import pairwise

from filippine.decoding.lines import Lines
from filippine.reading.formats.pairs import Markers
from filippine.reading.formats.plain import comment_rows, without_comments
from filippine.reading.table.records import Cutter, Record, Records
from filippine.reading.text import features
from filippine.reading.text.sample import Sample

_LAST = rf" (?={features.NUMBER} *$)"
_ALL_AFTER = rf"(?<=\S) +(?=(?:{features.NUMBER} +){{1,20}}{features.NUMBER} *$)|(?<=\d){_LAST}"
_FIRST = rf"^ *({features.NUMBER}) +(?=\S)"
_FEW_DIGITS = re.compile(r"\d{1,4}")


class SpacedScores(Cutter):
    name = format = "scored"
    description = "words with scores"

    def __init__(
        self, pattern: str, replacement: str, numbers: int, markers: Markers, sample: Sample
    ) -> None:
        """`numbers` is how many of them a line must have at least."""
        self._pattern = re.compile(pattern, re.MULTILINE)
        self._replacement = replacement
        self._numbers = numbers
        self._markers = markers
        records = self.cut(sample.head).filled()
        counts = [int(cell) for record in records for cell in record.cells if _FEW_DIGITS.fullmatch(cell)]
        self._is_ranked = len(counts) > 3 and all(before >= after for before, after in pairwise(counts))

    def cut(self, lines: Lines) -> Records:
        unmarked = self._markers.strip_all(lines) if self._markers.share > 0.5 else lines
        text = without_comments(unmarked.text).replace("\t", " ")
        return Records(self._pattern.sub(self._replacement, text).encode(), passed=comment_rows(lines))

    def line_score(self, line: str, record: Record) -> float:
        if len(record.filled) <= self._numbers:
            return 0.3
        # `3 x 4 = twelve` and `ten - 10` are pairs.
        if any(features.SEPARATOR.search(f"{cell} ") for cell in record.cells):
            return 0.1
        # `Apollo 11` and `12 Angry Men` are names, unless the numbers fall as those of a frequency list do.
        is_name = any(cell[:1].isupper() and not cell.isupper() for cell in record.cells)
        return (
            0.5 if is_name and not self._is_ranked and any(map(_FEW_DIGITS.fullmatch, record.cells)) else 1.0
        )


def cutters(markers: Markers, sample: Sample) -> list[SpacedScores]:
    """For `cat 50`, for `cat 50 0.25`, and for `50 cat`."""
    return [
        SpacedScores(_LAST, "\t", 1, markers, sample),
        SpacedScores(_ALL_AFTER, "\t", 2, markers, sample),
        SpacedScores(_FIRST, r"\1\t", 1, markers, sample),
    ]
