"""Many words on a line: `otter, heron, mole`."""

import re
from collections.abc import Iterator

import regex

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter, unwrapped
from filippine.reading.table.layout import Table
from filippine.reading.table.records import Records
from filippine.reading.table.roles import Roles
from filippine.reading.text import common_words, features, headings, malformed
from filippine.reading.text.sample import Sample

_QUOTED = r'(?<![^\s,;|\[(])"[^"]*"(?![^\s,;|\])])'
_BETWEEN_WORDS = regex.compile(rf"{_QUOTED}(*SKIP)(*FAIL)|[,;\t|、，；،]| {{2,}}| [•·/] ")
_AT_A_PINCH = (regex.compile(" [-–—] "), regex.compile(r"(?<=\w{3})/(?=\w{3})"))
_LAST_OF_A_SERIES = re.compile(r"(?<=, )(?:and|or) (?=[^,]*$)")
_COMMA_OF_NO_TABLE = re.compile("[、，،]")
_LABEL = re.compile(r"\s*([^\W\d][^,;:\t]{0,40}?)(?::\s+(?=\S)|\s*=\s*(?=\[))")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})\.\s*$")
_AS_IN_A_PROGRAM = re.compile(r"""^[\s\[({]*+(["'])(.*)\1[\s\])}]*$""")
_SEVERAL_WORDS = message("reading.several_words")

# Evidence starts from how much the items look like words, and is multiplied by some of these.
_NO_TABLE = 1.4
"""One line is hardly a table, and neither are columns under `Week 1,Week 2`."""
_RAGGED_OR_WIDE = 1.1
"""Lines that differ in length, or have five words or more, are a little likelier than a table."""
_LIKE_A_TABLE = 0.7
"""Columns differ in case, a cell holds a comma, or the second column has forms of the first."""
_LIKE_PHRASES = 0.45
"""At best a close call with one phrase a line."""

_LENIENCE = 0.15
"""Added to each item's score, since `sea lion` is as much at home in a run as `otter`."""
_DISTINCT_WORDS = 0.75
"""If a smaller share of the items differ, they are cells of a table."""
_ABOVE_PAIRS = 2.5
"""With so many words a line, on average, the lines are no mere pairs."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    if proposer.named_columns and not proposer.chosen:
        return
    cutter = Words(proposer.sample)
    layout = Table(cutter, Roles(), is_guessed=proposer.is_guessed)
    evidence = _evidence(list(layout.words_in(proposer.sample.lines).values()), cutter, proposer.sample)
    if evidence and cutter.between and proposer.is_spreadsheet:
        evidence += weights.SUFFIX_BONUS
    yield Proposal(layout, evidence)


class Words(LineCutter):
    name = "words"
    shares_lines = True

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        texts = list(map(sample.markers.strip, sample.filled))
        found = (one for one in (_BETWEEN_WORDS, *_AT_A_PINCH) if any(map(one.search, texts)))
        self.between = next(found, None)
        self.header = _header_of_lists(sample.filled)

    def records_in(self, line: str, row: int, records: Records) -> list[str]:
        if self.header and headings.is_series([*self.header, *_cells(line)]):
            records.unsure.append(malformed.doubt(row, line.strip(), message("reading.taken_for_a_header")))
            return []
        text = _LAST_OF_A_SERIES.sub("", _FULL_STOP.sub("", self.markers.strip(line)))
        if label := _LABEL.match(text):
            records.unsure.append(malformed.doubt(row, label[1], message("reading.taken_for_a_title")))
            text = text[label.end() :]
        parts = self.between.split(text) if self.between else text.split()
        words = list(filter(None, map(self._bare, parts)))
        for phrase in (word for word in words if word.count(" ") > 1):
            records.unsure.append(malformed.doubt(row, phrase, _SEVERAL_WORDS, *phrase.split()))
        return words

    def _bare(self, part: str) -> str:
        if (word := part.strip()).isalpha():
            return word
        unquoted = _AS_IN_A_PROGRAM.sub(r"\2", self.markers.strip(word))
        return "" if features.is_marker(word) else unwrapped(unquoted)


def _header_of_lists(lines: list[str]) -> list[str]:
    """`Week 1,Week 2`, above columns that are each a list of their own."""
    if len(lines) < 2:
        return []
    first, second = map(_cells, lines[:2])
    is_header = len(set(first)) > 1 and headings.is_series(first) and not headings.is_series(second)
    return first if is_header and not headings.is_placeholder(first[0]) else []


def _cells(line: str) -> list[str]:
    return list(filter(None, map(str.strip, _BETWEEN_WORDS.split(line))))


def _evidence(lines: list[list[str]], cutter: Words, sample: Sample) -> float:
    """`lines` has the words of each line. The more a line has, the less it is like a table or a phrase."""
    words = [word for line in lines for word in line]
    per_line = len(words) / max(len(lines), 1)
    if cutter.header:
        return features.mean(map(_item_score, words)) * _NO_TABLE
    is_one_run = len(lines) == 1 and per_line > 1 and bool(_COMMA_OF_NO_TABLE.search(sample.filled[0]))
    if per_line < _ABOVE_PAIRS and not is_one_run:
        return 0
    if features.variety(words) < _DISTINCT_WORDS or headings.is_header(lines[0]):
        return 0
    # In a table, some column holds clues or numbers, or is written otherwise than the words.
    columns = [words] if len(lines) == 1 else [[line[at] for line in lines if line[at:]] for at in range(3)]
    likeness = min(features.mean(map(_item_score, column)) for column in columns if column)
    cases = [set(map(features.case_of, column)) for column in columns if column]
    has_commas_in_cells = any("," in line and re.search("[\t;|]", line) for line in sample.filled)
    has_forms = features.share(features.resembles(*line[:2]) for line in lines if line[1:]) > weights.MOST
    if has_commas_in_cells or (has_forms and len(lines) > 2) or not set.intersection(*cases):
        likeness *= _LIKE_A_TABLE
    if not cutter.between:
        # Phrases of several words can hardly do without `the` and `of`, and seldom have one length.
        if len(cases[0]) > 1 or any(map(common_words.is_small, words)):
            return likeness * _LIKE_PHRASES * (per_line > 5)
        return likeness * (1 if per_line > 4 else _LIKE_PHRASES * (len(set(map(len, lines))) == 1))
    if len(lines) == 1:
        return likeness**2 * _NO_TABLE
    is_ragged_or_wide = len(set(map(len, lines))) > 1 or per_line > 4
    return likeness**2 * (_RAGGED_OR_WIDE if is_ragged_or_wide else weights.PLAUSIBLE)


def _item_score(text: str) -> float:
    return min(min(features.headword_score(text), features.single_entry_score(text)) + _LENIENCE, 1)
