"""Lists of one word a line."""

import re

import numpy as np

from filippine.decoding.lines import Lines
from filippine.reading.columns import Columns, Layout, RowDoubt, filled
from filippine.reading.text import features, malformed, titles
from filippine.reading.text.sample import Sample
from filippine_models.reading import Fate

_COMMENT = re.compile(r"(?m)(?:^|[ \t])#.*")
_COMMENT_LINE = re.compile(r"\n[^\S\n]*#")


def comment_rows(lines: Lines) -> dict[int, Fate]:
    if "#" not in lines.text:
        return {}
    starts = [found.start() for found in _COMMENT_LINE.finditer("\n" + lines.text)]
    return dict.fromkeys(np.searchsorted(lines.ends, starts).tolist(), "comment")


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text else text


class Verbatim(Layout):
    """Words that a program handed over, or that were written in hex: `#` starts no comment."""

    name = "plain"

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        return Columns(lines)


class Plain(Layout):
    """Every line is an entry or a comment."""

    name = "plain"

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        if b"#" not in lines.utf8:
            return Columns(lines)
        return Columns(Lines.from_text(without_comments(lines.text)), passed=comment_rows(lines))


class LikelyPlain(Plain):
    """Plain by the evidence, not by the user's word, so that titles and stray lines are pointed out."""

    def __init__(self, sample: Sample) -> None:
        texts = without_comments(sample.head.text).split("\n")
        self._title_row = sample.first_row if titles.starts_with_one(texts) else None
        self._case_of_titles = titles.case_of_sections(texts)

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        columns = super().split(lines, first_row)
        if self._title_row is not None and first_row is not None:
            row = self._title_row - first_row
            if 0 <= row < len(lines):
                title, columns.passed[row] = columns.words[row].strip(), "title"
                columns.unsure.append(
                    RowDoubt(row, title, malformed.TAKEN_FOR_A_TITLE, malformed.possible_words(title))
                )
                columns.drop([row])
        if self._case_of_titles:
            columns.unsure += (
                RowDoubt(row, text.strip(), "was taken for a word, but may be a title", (text.strip(),))
                for row, text in filled(columns.words)
                if text.strip() and features.case_of(text.strip()) == self._case_of_titles
            )
        malformed.flag_malformed_lines(columns, "--format plain")
        return columns
