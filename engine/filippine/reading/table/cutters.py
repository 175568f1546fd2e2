"""The two kinds of `Cutter` on which the formats of pasted text build."""

import re
from abc import abstractmethod

import numpy as np

from filippine.decoding.lines import Lines
from filippine.messages import message
from filippine.reading.columns import RowDoubt, filled
from filippine.reading.table.records import Cutter, Records
from filippine.reading.text import labels, malformed
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.sample import Sample

UNMARKED = message("reading.unmarked")
_A_TITLE = message("reading.taken_for_a_title")
_HOLDS_MORE = message("reading.clue_holds_an_entry")
_ANOTHER_PAIR = re.compile(r"\S(?: {2,}|[\x0b\u2028])([^\W\d][\w' -]{0,30}?)(?: [-–—=] |: )")
"""In a second column of the page, or after a soft line break."""
_TO_FILL_IN = re.compile(r"\s*[_.]{4,}+(?:[^:_]{1,30}:\s*[_.]{4,}+)*\s*")
"""As after `Name:` at the top of a worksheet."""
_LINE_TO_WRITE_ON = re.compile(r"(?<=\w) +_{4}[_ ]*+$")
_EMPHASISED = re.compile(
    r"\*\*?([^*]+?):?\*\*?|__?([^_]+)__?|`([^`]+)`|[\"“„«]\s?([^\"“”„«»]+?)\s?[\"”“»]|['‘]([^'‘’]{2,})['’]"
)


class LineCutter(Cutter):
    """Cuts each line by itself, once its marker is off."""

    doubts_the_format = may_wrap = True

    def __init__(self, sample: Sample) -> None:
        self.markers = sample.markers

    @abstractmethod
    def cells(self, text: str) -> list[str]: ...

    def cut(self, lines: Lines) -> Records:
        records, texts = Records(b"", passed=comment_rows(lines)), lines.to_list()
        for row, line in filled(lines):
            word, *others = [""] if row in records.passed else self.cells(self.bare(line))
            is_to_fill_in = bool(others and _TO_FILL_IN.fullmatch(others[-1]))
            if not others or (is_to_fill_in and self.markers.is_marked(line)):
                word, others = _LINE_TO_WRITE_ON.sub("", word), []
            texts[row] = "\t".join([unwrapped(labels.without_labels(word)), *others])
            if (others and is_to_fill_in) or self.heads_a_section(word):
                texts[row], records.passed[row] = "", "title"
                records.unsure.append(RowDoubt(row, word.strip(), _A_TITLE, (word.strip(),)))
            elif others and (hidden := _ANOTHER_PAIR.findall(others[0])):
                records.unsure.append(RowDoubt(row, word.strip(), _HOLDS_MORE, tuple(hidden)))
            elif word and not any(others) and self.markers.are_usual and not self.markers.is_marked(line):
                records.unsure.append(RowDoubt(row, word.strip(), UNMARKED, malformed.possible_words(word)))
        records.data = Lines.from_list(texts).utf8
        return records

    def heads_a_section(self, word: str) -> bool:
        return False

    def bare(self, line: str) -> str:
        return self.markers.strip(line).strip().replace("\t", "  ")


class MultiEntryCutter(Cutter):
    """Cuts a line into several records."""

    shares_lines = doubts_the_format = True

    @abstractmethod
    def records_in(self, line: str, row: int, unsure: list[RowDoubt]) -> list[str]: ...

    def cut(self, lines: Lines) -> Records:
        records = Records(b"", passed=comment_rows(lines))
        texts, counts = [""] * len(lines), np.ones(len(lines), int)
        for row, line in filled(lines):
            if row in records.passed or line.isspace():
                continue
            if found := self.records_in(line, row, records.unsure):
                texts[row], counts[row] = "\n".join(found), len(found)
            else:
                records.passed[row] = "markup"
        records.data, records.rows = Lines.from_list(texts).utf8, np.arange(len(lines)).repeat(counts)
        return records


def unwrapped(word: str) -> str:
    """Without the quotes or the Markdown stars that set a word off from its clue."""
    found = _EMPHASISED.fullmatch(word.strip())
    return found[found.lastindex or 0] if found else word
