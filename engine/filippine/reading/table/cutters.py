"""The `Cutter` on which the formats of pasted text build."""

import re

from filippine.decoding.lines import Lines
from filippine.messages import message
from filippine.reading.columns import RowDoubt, filled
from filippine.reading.table.records import Cutter, Records
from filippine.reading.text import malformed
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.sample import Sample

UNMARKED = message("reading.unmarked")
_A_TITLE = message("reading.taken_for_a_title")
_HOLDS_MORE = message("reading.clue_holds_an_entry")
_ANOTHER_PAIR = re.compile(r"\S(?: {2,}|[\x0b\u2028])([^\W\d][\w' -]{0,30}?)(?: [-–—=] |:(?!//))")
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

    def cut(self, lines: Lines) -> Records:
        records, texts = Records(passed=comment_rows(lines)), [""] * len(lines)
        for row, line in filled(lines):
            if row not in records.passed and not line.isspace():
                texts[row] = "\n".join(self.records_in(line, row, records))
        rows = (row for row, text in enumerate(texts) for _ in text.split("\n"))
        return records.with_texts(texts, list(rows) if self.shares_lines else None)

    def records_in(self, line: str, row: int, records: Records) -> list[str]:
        """One, unless the cutter `shares_lines`. What is amiss goes into `records`."""
        word, *others = self.cells(self.bare(line))
        is_to_fill_in = bool(others and _TO_FILL_IN.fullmatch(others[-1]))
        if not others or (is_to_fill_in and self.markers.is_marked(line)):
            word, others = _LINE_TO_WRITE_ON.sub("", word), []
        if (others and is_to_fill_in) or self.heads_a_section(word):
            records.passed[row] = "title"
            records.unsure.append(RowDoubt(row, word.strip(), _A_TITLE, (word.strip(),)))
            return []
        if others and (hidden := _ANOTHER_PAIR.findall(others[0])):
            records.unsure.append(RowDoubt(row, word.strip(), _HOLDS_MORE, tuple(hidden)))
        elif word and not any(others) and self.markers.are_usual and not self.markers.is_marked(line):
            records.unsure.append(malformed.doubt(row, word.strip(), UNMARKED))
        return ["\t".join([unwrapped(word), *others])]

    def cells(self, text: str) -> list[str]:
        return [text]

    def heads_a_section(self, word: str) -> bool:
        return False

    def bare(self, line: str) -> str:
        return self.markers.strip(line).strip().replace("\t", "  ")


def unwrapped(word: str) -> str:
    """Without the quotes or the Markdown stars that set a word off from its clue."""
    found = _EMPHASISED.fullmatch(word.strip())
    return found[found.lastindex or 0] if found else word
