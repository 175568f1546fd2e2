"""Cut numbered items that share a line, as on a worksheet in two columns: `1. cat    6. bread`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from filippine.messages import message
from filippine.reading.columns import RowDoubt
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.formats.pairs import Pairs
from filippine.reading.table.cutters import UNMARKED, MultiEntryCutter, unwrapped
from filippine.reading.text import features, malformed
from filippine.reading.text.sample import Sample

_PUNCTUATED = r"(?<![^\s,;])(?:\d{1,3}[.)](?![\d.])|[a-z]\))"
_BARE = r"(?:^|(?<=\t)|(?<=  ))\d{1,3}(?= [^\W\d])"
_BULLET = rf"(?:^|(?<=\t)|(?<=  ))[{features.BULLETS}]"
_MARK = re.compile(rf"({_PUNCTUATED}|{_BARE}|{_BULLET})(?=\s*\S)")

_COUNTING_ITEMS = 1.5
"""Evidence is multiplied by this, since numbers that count across the lines are no accident."""
_DISTINCT_NUMBERS = 0.9
"""The share of the numbers that must differ. A worksheet may have one twice by a slip."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    if is_found_in(proposer.sample):
        cutter = NumberedItems(proposer.sample)
        body = cutter.cut(proposer.sample.lines).filled()
        column = proposer.roles(body)[0].word
        evidence = features.mean(features.single_entry_score(record.cell(column)) for record in body)
        proposal = proposer.declared(cutter, is_guessed=not proposer.chosen)
        yield replace(proposal, evidence=evidence * _COUNTING_ITEMS)


def is_found_in(sample: Sample) -> bool:
    """The numbers must count the items, unlike those of a clue's senses or of a date."""
    lines = [list(map(_number, _MARK.findall(line))) for line in sample.filled if _MARK.match(line)]
    shared = [line for line in lines if len(line) > 1]
    if not shared or len(shared) * 2 < len(lines):
        return False
    numbers = sorted(number for line in lines for number in line)
    are_marked_alike = len(shared) > 1 and all(len(set(line)) == 1 for line in lines)
    return are_marked_alike or (
        features.variety(numbers) > _DISTINCT_NUMBERS and features.is_counting(numbers)
    )


def _number(mark: str) -> int:
    digits = mark.rstrip(".)")
    return int(digits) if digits.isdecimal() else ord(mark[0])


class NumberedItems(MultiEntryCutter):
    name = "numbered"
    description = message("reading.as_side_by_side")

    def __init__(self, sample: Sample) -> None:
        self._pairs = Pairs(sample)

    def records_in(self, line: str, row: int, unsure: list[RowDoubt]) -> list[str]:
        before, *items = (text.strip(" \t,;").replace("\t", "  ") for text in _MARK.split(line)[::2])
        if before:
            unsure.append(malformed.doubt(row, before, UNMARKED))
        cards = map(self._pairs.cells, filter(None, [before, *items]))
        return ["\t".join([unwrapped(word), *others]) for word, *others in cards]
