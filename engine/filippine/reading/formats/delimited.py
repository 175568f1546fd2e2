"""Cut lines at a delimiter, with quotes as in CSV, but as leniently as people type it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import Proposal, RowDoubt
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.records import TAB, Cutter, Record, Records
from filippine.reading.text import features
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.markers import Markers

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

_IN_A_QUOTED_CELL = message("reading.in_a_quoted_cell")
_QUOTE = ord('"')
_LINES_IN_A_CELL = 100
_QUOTED = re.compile(r'^\s*"([^"]*)"\s*$')
_OUTER_BARS = re.compile(r"(?m)^ *\||\| *$")
_PADDING = re.compile(r"(?<=[^\t\n])\t[\t ]*\t")
_HEADING_OF_NUMBERS = re.compile(r" *# *\t")

_PUNCTUATION = 0.8
"""A line's score if a space follows its first comma, which may then be mere punctuation."""
_PUNCTUATION_BEFORE_A_SEPARATOR = 0.5
"""The same if a surer separator follows, as in `rojo, roja;red`."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    """A table for each delimiter that the list has, unless the user or the list names one."""
    sample, markers = proposer.sample, proposer.sample.markers
    named = [mark for mark, name in DELIMITERS.items() if name == proposer.chosen]
    if not named and sample.filled and (declared := features.SEPARATOR_LINE.match(sample.filled[0])):
        yield proposer.table(Delimited(declared[1]))._replace(evidence=weights.DECLARED)
        return
    text = "\n".join(sample.filled)
    present = [mark for mark in DELIMITERS if mark in text]
    if "," not in present and (proposer.chosen == "table" or proposer.is_spreadsheet or '"' in text):
        present.append(",")
    for mark in named or present:
        # Bullets before a tab are a column, which --columns may have counted.
        is_marked = markers.are_usual and not (mark == "\t" and proposer.named_columns)
        is_lined_up = mark == "\t" and _is_lined_up(sample.filled)
        proposal = proposer.table(Delimited(mark, markers if is_marked else None, is_lined_up))
        fits_suffix = ".csv" in sample.suffixes or mark == "\t" or "\t" not in text
        yield proposal._replace(
            evidence=proposal.evidence + weights.SUFFIX_BONUS * (proposer.is_spreadsheet and fits_suffix),
            is_conclusive=proposal.evidence >= weights.CONCLUSIVE,
        )


def _is_lined_up(lines: list[str]) -> bool:
    """Whether short words have more tabs after them than long ones, so that their clues start in line."""
    rows = [line.split("\t") for line in lines if "\t" in line]
    sizes = {len(list(filter(str.strip, row))) for row in rows}
    return len(sizes) == 1 < len(set(map(len, rows)))


@dataclass
class Delimited(Cutter):
    delimiter: str = ","
    markers: Markers | None = None
    """The bullets or numbers to take off first, as in `1. cat; It purrs`."""
    is_lined_up: bool = False
    """Whether several tabs in a row are one delimiter."""

    def __post_init__(self) -> None:
        self.may_wrap = self.delimiter == "\t"
        self.format = DELIMITERS.get(self.delimiter, "table")

    def cut(self, lines: Lines) -> Records:
        """Lines with sound quotes or none are cut in bulk, and the others one by one."""
        if self.markers:
            lines = self.markers.strip_all(lines)
        if self.delimiter == "|":
            lines = Lines.from_text(_OUTER_BARS.sub("", lines.text))
        if self.is_lined_up:
            lines = Lines.from_text(_PADDING.sub("\t", lines.text))
        data, irregular = _cut_in_bulk(lines.utf8, self.delimiter.encode())
        comments = comment_rows(lines)
        unusual = sorted({*irregular, *comments})
        if not unusual:
            return Records(data)
        records, texts, cut = Records(), lines.to_list(), data.decode().split("\n")
        for row in unusual:
            heads_numbers = _HEADING_OF_NUMBERS.match(texts[row].replace(self.delimiter, "\t"))
            if row in comments and not heads_numbers and row not in records.passed:
                cut[row], records.passed[row] = "", "comment"
            elif row not in records.passed:
                cells, span = self._cut_from(row, texts, records)
                record = "\t".join(cell.replace("\t", "  ") for cell in cells)
                cut[row : row + span] = [record] + [""] * (span - 1)
        return records.with_texts(cut[:-1])

    def line_score(self, line: str, record: Record) -> float:
        line = self.markers.strip(line) if self.markers else line
        if self.delimiter != "\t" and "\t" in line.strip() and '"' not in line:
            return weights.WRONG_CUT
        first, found, rest = line.partition(self.delimiter)
        if not found:
            return 1.0 if _QUOTED.match(line) else weights.UNCUT
        if re.match(r"\s*[:=–-] ", rest):
            return _PUNCTUATION_BEFORE_A_SEPARATOR
        if self.delimiter != "," or not rest.startswith(" ") or first.endswith('"'):
            return 1.0
        has_a_separator = features.SEPARATOR.search(rest.replace("; ", ""))
        return _PUNCTUATION_BEFORE_A_SEPARATOR if has_a_separator else _PUNCTUATION

    def can_stop_after(self, lines: Lines) -> bool:
        if '"' not in lines.text:
            return True
        last_lines = lines.text.rsplit("\n", _LINES_IN_A_CELL + 1)[-_LINES_IN_A_CELL - 1 :]
        return not any(line.count('"') % 2 for line in last_lines)

    def _cut_from(self, row: int, texts: list[str], records: Records) -> tuple[list[str], int]:
        """The cells of the record that starts in a row, and how many lines it takes."""
        line = texts[row]
        cells = line.split(self.delimiter)
        # A quote by itself means "the same as above", and opens no cell.
        may_run_on = line.count('"') % 2 and '"' not in map(str.strip, cells)
        following = texts[row : row + (_LINES_IN_A_CELL if may_run_on else 1)]
        unpadded = (f"{text.rstrip(' ')}\n" for text in following)
        try:
            reader = csv.reader(unpadded, delimiter=self.delimiter, strict=True, skipinitialspace=True)
            cells = [cell.replace("\n", " ") for cell in next(reader)]
        except (csv.Error, ValueError):
            # A quote that was typed as part of the text must not swallow the lines after it.
            return [_QUOTED.sub(r"\1", cell) for cell in cells], 1
        for inner_row, text in enumerate(following[1 : reader.line_num], row + 1):
            records.passed[inner_row] = "continuation"
            word, *rest = map(str.strip, text.split(self.delimiter))
            is_a_word = features.word_score(word) >= weights.TWO_WORDS and '"' not in word
            if is_a_word and len(rest) + 1 == len(cells) > 1:
                records.unsure.append(RowDoubt(inner_row, text.strip(), _IN_A_QUOTED_CELL, (word,)))
        return cells, reader.line_num


def _cut_in_bulk(data: bytes, delimiter: bytes) -> tuple[bytes, list[int]]:
    """The records, and the rows for which they are wrong, because a quote does not stand at a cell's edge."""
    if delimiter != b"\t":
        data = data.replace(b"\t", b"  ")
    if b'"' not in data:
        return data.replace(delimiter, b"\t"), []
    codes = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(codes == _QUOTE)
    rows = np.searchsorted(np.flatnonzero(codes == NEWLINE), quotes)
    if len(delimiter) > 1:
        return data.replace(delimiter, b"\t"), rows.tolist()

    counts = np.bincount(rows)
    opens: Array = (np.arange(len(quotes)) - (np.cumsum(counts) - counts)[rows]) % 2 == 0
    outside = np.where(opens, codes[quotes - 1], codes[quotes + 1])
    is_irregular = counts % 2 == 1
    is_irregular[rows[~np.isin(outside, (delimiter[0], NEWLINE, _QUOTE))]] = True
    opens &= ~is_irregular[rows]

    marks = np.flatnonzero(codes == delimiter[0])
    is_quoted = np.concatenate(([False], opens))[np.searchsorted(quotes, marks)]
    cut = codes.copy()
    cut[marks] = np.where(is_quoted, ord(delimiter.replace(b"\t", b" ")), TAB)
    is_doubled = opens & (outside == _QUOTE)
    return np.delete(cut, quotes[~is_doubled]).tobytes(), np.flatnonzero(is_irregular).tolist()
