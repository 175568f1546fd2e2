"""Cut at what may as well stand within an entry, if every line has it: `cat-it purrs`, `Hund dog`.

No one line shows such a separator. The evidence is what stands on either side of it throughout the list,
and it makes a close call with the plain reading, never more.
"""

import re
from typing import NamedTuple

from filippine.reading import weights
from filippine.reading.text import common_words, features

_ARTICLE = rf"(?:to |{features.ARTICLE} )?+"
SPACE = re.compile(rf"({_ARTICLE}[^\W\d]\S*) +([^\W\d].*)")
_IN_FEW_ENTRIES = [
    re.compile(r"([^#]*\w)#+(\w.*)"),
    re.compile(rf"(.*?[a-z]){features.BEFORE_ANOTHER_SCRIPT}(.+)"),
]
SIGNS = [
    *(re.compile(rf"({_ARTICLE}[^\W\d_]{{2,}}(?: [^\W\d_]+)?) ?{sign} ?([^\W\d_].*)") for sign in "-/_"),
    *_IN_FEW_ENTRIES,
]

_LEAD = 0.05
"""Tips the balance with the plain reading, and leaves a close call either way."""


class WeakSeparator(NamedTuple):
    pattern: re.Pattern[str]
    """Matches a whole line, with a group for either side."""
    lead: float
    """Over the plain reading."""

    def sides(self, text: str) -> list[str] | None:
        found = self.pattern.fullmatch(text)
        return list(found.groups()) if found else None

    def line_score(self, text: str) -> float:
        return features.single_entry_score(text) + self.lead


def find_separator(patterns: list[re.Pattern[str]], texts: list[str]) -> WeakSeparator | None:
    for pattern in patterns:
        sides = [found.groups() for found in map(pattern.fullmatch, texts) if found]
        if len(sides) > 1 and len(sides) >= weights.NEARLY_ALL * len(texts):
            lefts, rights = zip(*sides, strict=True)
            if features.variety(lefts) >= weights.NEARLY_ALL and (lead := _lead(pattern, lefts, rights)):
                return WeakSeparator(pattern, lead)
    return None


def _lead(pattern: re.Pattern[str], lefts: tuple[str, ...], rights: tuple[str, ...]) -> float | None:
    if pattern in _IN_FEW_ENTRIES or common_words.are_two_languages(lefts, rights):
        return _LEAD
    # After a space, what opens a clue says nothing, as `kick the bucket` shows.
    if pattern is SPACE:
        return None
    if features.mean(map(common_words.opens_a_clue, rights)) >= weights.HALF:
        return _LEAD
    return -_LEAD if features.mean(" " in right for right in rights) >= weights.NEARLY_ALL else None
