"""Words under bullets or numbers: `1. cat`, `• owl`. On a worksheet several may share a line."""

import re
from collections.abc import Iterator

from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.formats.pairs import Pairs
from filippine.reading.table.cutters import UNMARKED, LineCutter, unwrapped
from filippine.reading.table.records import Record, Records
from filippine.reading.text import features, malformed
from filippine.reading.text.comments import without_comments
from filippine.reading.text.sample import Sample

_ENDS_AN_ITEM = re.compile(r"(?<=[^\W\d_]{3})[.,;]$")
_PUNCTUATED = r"(?<![^\s,;])(?:\d{1,3}[.)](?![\d.])|[a-z]\))"
_AFTER_A_GAP = rf"(?:^|(?<=\t)|(?<=  ))(?:\d{{1,3}}(?= [^\W\d])|[{features.BULLETS}])"
_MARK = re.compile(rf"({_PUNCTUATED}|{_AFTER_A_GAP})(?=\s*\S)")

_COUNTING_ITEMS = 1.5
"""Evidence is multiplied by this, since numbers that count across the lines are no accident."""
_DISTINCT_NUMBERS = 0.9
"""The share of the numbers that must differ. A worksheet may have one twice by a slip."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    sample = proposer.sample
    if _are_side_by_side(sample):
        proposal = proposer.declared(SideBySide(sample))
        words = [word for line in proposal.layout.words_in(sample.lines).values() for word in line]
        evidence = features.mean(map(features.single_entry_score, words)) * _COUNTING_ITEMS
        yield proposal._replace(evidence=evidence)
    if proposer.chosen or sample.markers.share:
        yield proposer.table(Numbered(sample))


def _are_side_by_side(sample: Sample) -> bool:
    """The numbers must count the items, unlike those of a clue's senses or of a date."""
    lines = [_MARK.findall(line) for line in sample.filled if _MARK.match(line)]
    shared = sum(len(line) > 1 for line in lines)
    marks = [mark.rstrip(".)") for line in lines for mark in line]
    numbers = sorted(int(mark) if mark.isdecimal() else ord(mark) for mark in marks)
    are_marked_alike = shared > 1 and all(len(set(line)) == 1 for line in lines)
    count_up = features.variety(numbers) > _DISTINCT_NUMBERS and features.is_counting(numbers)
    return shared * 2 >= len(lines) and (are_marked_alike or count_up)


class Numbered(LineCutter):
    name = "numbered"

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        # One full stop may be that of `etc.`, but not one on every line.
        self._is_punctuated = features.share(map(_ENDS_AN_ITEM.search, sample.filled)) > weights.MOST

    def cells(self, text: str) -> list[str]:
        word = without_comments(text)
        return [_ENDS_AN_ITEM.sub("", word) if self._is_punctuated and word.count(" ") < 2 else word]

    def stands_alone(self, line: str, record: Record) -> bool:
        return not self.markers.is_marked(line)


class SideBySide(Pairs):
    """`1. cat    6. bread`, with or without clues."""

    name = "numbered"
    shares_lines = True

    def records_in(self, line: str, row: int, records: Records) -> list[str]:
        before, *items = (text.strip(" \t,;").replace("\t", "  ") for text in _MARK.split(line)[::2])
        if before:
            records.unsure.append(malformed.doubt(row, before, UNMARKED))
        cards = map(self.cells, filter(None, [before, *items]))
        return ["\t".join([unwrapped(word), *others]) for word, *others in cards]
