"""Lists of one word a line."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from filippine.decoding.lines import Lines
from filippine.messages import Remedy, message
from filippine.reading.columns import Columns, Layout, RowDoubt, filled
from filippine.reading.detect.decision import Proposal
from filippine.reading.text import features, malformed, titles
from filippine.reading.text.comments import comment_rows, without_comments
from filippine.reading.text.sample import Sample

if TYPE_CHECKING:
    from filippine.reading.detect.proposer import Proposer


def propose(proposer: "Proposer") -> Iterator[Proposal]:
    if proposer.chosen or not proposer.is_spreadsheet:
        layout = Plain() if proposer.chosen else LikelyPlain(proposer.sample)
        words = (without_comments(line).strip() for line in proposer.sample.filled)
        evidence = features.mean(map(features.single_entry_score, words))
        yield Proposal(layout, evidence, message("reading.as_plain"), Remedy("format", "plain"))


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
                    RowDoubt(
                        row, title, message("reading.taken_for_a_title"), malformed.possible_words(title)
                    )
                )
                columns.drop([row])
        if self._case_of_titles:
            columns.unsure += (
                RowDoubt(row, text.strip(), message("reading.may_be_a_title"), (text.strip(),))
                for row, text in filled(columns.words)
                if text.strip() and features.case_of(text.strip()) == self._case_of_titles
            )
        malformed.flag_malformed_lines(columns, Remedy("format", "plain"))
        return columns
