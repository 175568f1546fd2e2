"""Cut lines at a delimiter, with quotes as in CSV, but as leniently as people type it."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import RowDoubt
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.records import TAB, Cutter, Record, Records
from filippine.reading.text import features
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.markers import Markers

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

_DESCRIPTIONS = {
    "table": message("reading.as_table"),
    "tabs": message("reading.as_tabs"),
    "semicolons": message("reading.as_semicolons"),
    "commas": message("reading.as_commas"),
    "bars": message("reading.as_bars"),
}
_QUOTE = ord('"')
_LINES_IN_A_CELL = 100
_QUOTED = re.compile(r'^\s*"([^"]*)"\s*$')
_OUTER_BARS = re.compile(r"(?m)^ *\||\| *$")
_HEADING_OF_NUMBERS = re.compile(r"\s*# *")

_PUNCTUATION = 0.8
"""A line's score if a space follows its first comma, which may then be mere punctuation."""
_PUNCTUATION_BEFORE_A_SEPARATOR = 0.5
"""The same if a surer separator follows, as in `rojo, roja;red`."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    """A table for each delimiter that the list has, unless the user or the list names one."""
    sample, markers = proposer.sample, proposer.sample.markers
    named = [mark for mark, name in DELIMITERS.items() if name == proposer.chosen]
    if not named and sample.filled and (declared := features.SEPARATOR_LINE.match(sample.filled[0])):
        yield replace(proposer.table(Delimited(declared[1])), evidence=weights.DECLARED)
        return
    text = "\n".join(sample.filled)
    present = [mark for mark in DELIMITERS if mark in text]
    if "," not in present and (proposer.chosen == "table" or proposer.is_spreadsheet or '"' in text):
        present.append(",")
    for mark in named or present:
        # Bullets before a tab are a column, which --columns may have counted.
        is_marked = markers.are_usual and not (mark == "\t" and proposer.named_columns)
        proposal = proposer.table(MarkedTable(mark, markers) if is_marked else Delimited(mark))
        if ".csv" in sample.suffixes or (proposer.is_spreadsheet and (mark == "\t" or "\t" not in text)):
            proposal = replace(proposal, evidence=proposal.evidence + weights.SUFFIX_BONUS)
        yield proposer.mark_if_conclusive(proposal)


class Delimited(Cutter):
    name = "table"
    delimiter: str
    has_labels_in_words = True

    def __init__(self, delimiter: str) -> None:
        self.delimiter = delimiter
        self.may_wrap = delimiter == "\t"
        self.format = DELIMITERS.get(delimiter, "table")
        self.description = _DESCRIPTIONS[self.format]

    def cut(self, lines: Lines) -> Records:
        """Lines with sound quotes or none are cut in bulk, and the others one by one."""
        if self.delimiter == "|":
            lines = Lines.from_text(_OUTER_BARS.sub("", lines.text))
        data, irregular = _cut_in_bulk(lines.utf8, self.delimiter.encode())
        unusual = sorted({*irregular, *comment_rows(lines)})
        if not unusual:
            return Records(data)
        records, texts, cut = Records(b""), lines.to_list(), data.decode().split("\n")
        for row in unusual:
            if row not in records.passed:
                cells, span = self._cut_from(row, texts, records)
                record = "\t".join(cell.replace("\t", "  ") for cell in cells)
                cut[row : row + span] = [record] + [""] * (span - 1)
        records.data = "\n".join(cut).encode()
        return records

    def line_score(self, line: str, record: Record) -> float:
        if self.delimiter != "\t" and "\t" in line.strip() and '"' not in line:
            return weights.WRONG_CUT
        first, found, rest = line.partition(self.delimiter)
        if not found:
            return 1.0 if _QUOTED.match(line) else weights.UNCUT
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
        if line.lstrip().startswith("#") and not (_HEADING_OF_NUMBERS.fullmatch(cells[0]) and cells[1:]):
            records.passed[row] = "comment"
            return [], 1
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
        self._note_swallowed(row, following[: reader.line_num], len(cells), records)
        return cells, reader.line_num

    def _note_swallowed(self, row: int, texts: Sequence[str], width: int, records: Records) -> None:
        for inner_row, text in enumerate(texts[1:], row + 1):
            records.passed[inner_row] = "continuation"
            word, *rest = map(str.strip, text.split(self.delimiter))
            is_a_word = features.word_score(word) >= weights.TWO_WORDS and '"' not in word
            if is_a_word and len(rest) + 1 == width > 1:
                cause = message("reading.in_a_quoted_cell")
                records.unsure.append(RowDoubt(inner_row, text.strip(), cause, (word,)))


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


class MarkedTable(Delimited):
    """A table under bullets or numbers: `1. cat; It purrs`."""

    def __init__(self, delimiter: str, markers: Markers) -> None:
        super().__init__(delimiter)
        self._markers = markers

    def cut(self, lines: Lines) -> Records:
        return super().cut(self._markers.strip_all(lines))

    def line_score(self, line: str, record: Record) -> float:
        return super().line_score(self._markers.strip(line), record)
