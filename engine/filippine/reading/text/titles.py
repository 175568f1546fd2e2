"""The titles in a list of one word a line."""

import re

from filippine.reading.text import features

_PARAGRAPH = re.compile(r".+(?:\n.+)*")
_is_rule = re.compile(r"\s*(?:={3,}|-{3,})\s*").fullmatch

_SINGLE_WORDS = 0.9
"""A longer first line stands out only if this share of the others are single words."""


def starts_with_one(texts: list[str]) -> bool:
    """`texts` are the first lines of the list, without comments."""
    words = [line.strip() for line in texts[1:] if line.strip()]
    return len(words) > 1 and (_is_set_apart(texts, words) or _is_a_heading(texts[0].strip(), words))


def case_of_sections(texts: list[str]) -> str | None:
    """That of `ANIMALS` and `FOOD`, if each paragraph begins with such a line and has no other."""
    paragraphs = [found.split("\n") for found in _PARAGRAPH.findall("\n".join(map(str.strip, texts)))]
    cases = {features.case_of(lines[0]) for lines in paragraphs}
    others = [features.case_of(line) for lines in paragraphs for line in lines[1:]]
    are_unlike = len(cases) == 1 and cases.isdisjoint(others) and "lower" not in cases
    return cases.pop() if are_unlike and 1 < len(paragraphs) <= len(others) / 2 else None


def _is_set_apart(texts: list[str], words: list[str]) -> bool:
    """A first line that is underlined, or that has several words where the others have one."""
    if _is_rule(texts[1]) and sum(map(bool, map(_is_rule, words))) * 3 <= len(words):
        return True
    if features.mean(len(word.split()) == 1 for word in words) < _SINGLE_WORDS:
        return False
    # In a double-spaced list every line has a gap below it.
    has_gap = not texts[1].strip() and len(texts) < 2 * len(words) + 2
    return len(texts[0].split()) >= (2 if has_gap else 4)


def _is_a_heading(first: str, words: list[str]) -> bool:
    """`Word` above `cat` and `owl`."""
    if first.islower() or features.case_of(first) in map(features.case_of, words):
        return False
    # Reading the headings takes longer than reading a short list.
    from filippine.reading.text import headings

    return headings.role_of(first) == "word"
