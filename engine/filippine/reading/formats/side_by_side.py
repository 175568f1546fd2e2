"""Cut numbered items that share a line, as on a worksheet in two columns: `1. cat    6. bread`."""

import re

from filippine.reading.columns import RowDoubt
from filippine.reading.formats.pairs import UNMARKED, Markers, Pairs, unwrapped
from filippine.reading.formats.words import MultiEntryCutter
from filippine.reading.text import features, malformed
from filippine.reading.text.sample import Sample

_PUNCTUATED = r"(?<![^\s,;])(?:\d{1,3}[.)](?![\d.])|[a-z]\))"
_BARE = r"(?:^|(?<=\t)|(?<=  ))\d{1,3}(?= [^\W\d])"
_BULLET = rf"(?:^|(?<=\t)|(?<=  ))[{features.BULLETS}]"
_MARK = re.compile(rf"({_PUNCTUATED}|{_BARE}|{_BULLET})(?=\s*\S)")


def is_found_in(sample: Sample) -> bool:
    """The numbers must count the items, unlike those of a clue's senses or of a date."""
    lines = [list(map(_number, _MARK.findall(line))) for line in sample.filled if _MARK.match(line)]
    shared = [line for line in lines if len(line) > 1]
    if not shared or len(shared) * 2 < len(lines):
        return False
    numbers = sorted(number for line in lines for number in line)
    are_marked_alike = len(shared) > 1 and all(len(set(line)) == 1 for line in lines)
    return are_marked_alike or (features.variety(numbers) > 0.9 and features.is_counting(numbers))


def _number(mark: str) -> int:
    digits = mark.rstrip(".)")
    return int(digits) if digits.isdecimal() else ord(mark[0])


class NumberedItems(MultiEntryCutter):
    name = format = "numbered"
    description = "numbered words side by side"

    def __init__(self, markers: Markers, sample: Sample) -> None:
        self._pairs = Pairs(markers, sample)

    def records_in(self, line: str, row: int, unsure: list[RowDoubt]) -> list[str]:
        before, *items = (text.strip(" \t,;").replace("\t", "  ") for text in _MARK.split(line)[::2])
        if before:
            unsure.append(RowDoubt(row, before, UNMARKED, malformed.possible_words(before)))
        cards = map(self._pairs.cells, filter(None, [before, *items]))
        return ["\t".join([unwrapped(word), *others]) for word, *others in cards]
