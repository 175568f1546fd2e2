"""The bullets and numbers before the items of a list."""

import re
from string import ascii_uppercase

from filippine.decoding.lines import Lines
from filippine.reading import weights
from filippine.reading.text import features

_BARE_NUMBER = r"(\d{1,9})(?: *[-–—:=/°º] +| +|-(?=[^\W\d]))"
_ROMAN = r"(?i:[ivxl]{1,7})"
_LETTERED = re.compile(r"(\w+)[.)]\s")


class Markers:
    """The bullets or numbers before a list's items. A bare number is one only where the numbers count up."""

    def __init__(self, lines: list[str]) -> None:
        numbers = [int(found[1]) for line in lines if (found := re.match(_BARE_NUMBER, line))]
        self._counts_up = len(numbers) * 2 > len(lines) and features.is_counting(numbers)
        marker = rf"{features.MARKER}|{_BARE_NUMBER}|\d{{1,9}}\t" if self._counts_up else features.MARKER
        firsts = [found[1].upper() for line in lines if (found := _LETTERED.match(line))]
        # Only their order tells these from the initials in `I. Newton` and `A. Jones`.
        if firsts[:2] == ["I", "II"]:
            marker += rf"|{_ROMAN}[.)]\s"
        elif len(firsts) > 2 and ascii_uppercase.startswith("".join(firsts[:5])):
            marker += r"|[A-Z]\.\s"
        self._pattern = re.compile(rf"\s*(?:_{{2,}}+\s*)?(?:{marker})(?:\[[ xX]?\] )?\s*(?=\S)")
        self.share = features.mean(map(self.is_marked, lines))
        self.are_usual = self.share > weights.HALF

    def is_marked(self, line: str) -> bool:
        return bool(self._pattern.match(line.removeprefix("**")))

    def strip(self, line: str) -> str:
        # In `**1. cat**` the stars belong to the word.
        stars = "**" if line.startswith("**") else ""
        found = self._pattern.match(line, len(stars))
        return stars + line[found.end() :] if found else line

    def strip_all(self, lines: Lines) -> Lines:
        return Lines.from_list([line and self.strip(line) for line in lines.to_list()])
