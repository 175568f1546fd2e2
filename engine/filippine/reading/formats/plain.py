"""Lists of one word a line, and the titles in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from filippine.decoding.lines import Lines
from filippine.messages import Remedy, message
from filippine.reading.columns import Columns, Layout, Proposal, filled
from filippine.reading.text import features, headings, malformed
from filippine.reading.text.comments import comment_rows, without_comments
from filippine.reading.text.sample import Sample
from filippine_models.reading import Fate

if TYPE_CHECKING:
    from filippine.reading.detect.proposer import Proposer

_PARAGRAPH = re.compile(r".+(?:\n.+)*")
_is_rule = re.compile(r"\s*(?:={3,}|-{3,})\s*").fullmatch

_SINGLE_WORDS = 0.9
"""A longer first line stands out only if this share of the others are single words."""


def propose(proposer: "Proposer") -> Iterator[Proposal]:
    if proposer.chosen or not proposer.is_spreadsheet:
        layout = Plain() if proposer.chosen else LikelyPlain(proposer.sample)
        words = (without_comments(line).strip() for line in proposer.sample.filled)
        yield Proposal(layout, features.mean(map(features.single_entry_score, words)))


@dataclass
class Plain(Layout):
    name = "plain"

    has_comments: bool = True
    """Words that a program handed over, or that were written in hex, have none."""
    format: str = "plain"

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        if not self.has_comments or (b"#" not in lines.utf8 and b"<" not in lines.utf8):
            return Columns(lines)
        return Columns(Lines.from_text(without_comments(lines.text)), passed=comment_rows(lines))


class LikelyPlain(Plain):
    """Plain by the evidence, not by the user's word, so that titles and stray lines are pointed out."""

    def __init__(self, sample: Sample) -> None:
        texts = without_comments(sample.head.text).split("\n")
        words = [line.strip() for line in texts[1:] if line.strip()]
        is_a_header = _is_a_header(texts[0].strip(), words, sample.is_a_column)
        self._has_a_top = len(words) > 1 and (is_a_header or _is_set_apart(texts, words))
        self._top: Fate = "header" if is_a_header else "title"
        self._top_row = sample.first_row
        self._case_of_titles = _case_of_sections(texts)

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        columns = super().split(lines, first_row)
        if self._has_a_top and first_row is not None and (row := self._top_row - first_row) >= 0:
            title, columns.passed[row] = columns.words[row].strip(), self._top
            columns.unsure.append(malformed.doubt(row, title, message(f"reading.taken_for_a_{self._top}")))
            columns.drop([row])
        for row, text in filled(columns.words) if self._case_of_titles else ():
            if text.strip() and features.case_of(text.strip()) == self._case_of_titles:
                columns.unsure.append(malformed.doubt(row, text.strip(), message("reading.may_be_a_title")))
        malformed.flag_malformed_lines(columns, Remedy("format", "plain"))
        return columns


def _case_of_sections(texts: list[str]) -> str | None:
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


def _is_a_header(first: str, words: list[str], is_a_column: bool) -> bool:
    """`Word` above `cat` and `owl`. At the top of a workbook's column, `word` is one too."""
    stands_out = not first.islower() and features.case_of(first) not in map(features.case_of, words)
    return (stands_out or is_a_column) and headings.role_of(first) == "word"
