"""Many words on a line: `otter, heron, mole`."""

import re
from collections.abc import Iterator

from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.columns import RowDoubt
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import MultiEntryCutter, unwrapped
from filippine.reading.table.layout import Table, TablePlan
from filippine.reading.table.roles import Roles
from filippine.reading.text import common_words, features, headings, malformed
from filippine.reading.text.sample import Sample

_BETWEEN_WORDS = re.compile(r"[,;\t|、，；،]| {2,}| [•·/] ")
_BETWEEN_WORDS_AT_A_PINCH = re.compile(r" [-–—] |(?<=\w{3})/(?=\w{3})")
_LAST_OF_A_SERIES = re.compile(r"(?<=, )(?:and|or) (?=[^,]*$)")
_COMMA_OF_NO_TABLE = re.compile("[、，،]")
_LABEL = re.compile(r"\s*([^\W\d][^,;:\t]{0,40}?)(?::\s+(?=\S)|\s*=\s*(?=\[))")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})\.\s*$")
_AS_IN_A_PROGRAM = re.compile(r"""^[\s\[({]*+(["'])(.*)\1[\s\])}]*$""")

# Evidence starts from how much the items look like words, and is multiplied by some of these.
_UNDER_A_HEADER = 1.4
"""Columns under `Week 1,Week 2` outweigh a table."""
_ONE_LINE = 1.5
"""One line is hardly a table."""
_RAGGED_OR_WIDE = 1.1
"""Lines that differ in length, or have five words or more, are a little likelier than a table."""
_IN_CAPITALS = 0.8
"""The bank of a word search is set in columns of capitals, and clues are not."""
_LIKE_A_TABLE = 0.7
"""Columns differ in case, a cell holds a comma, or the lines are short."""
_MANY_SPACES = 0.6
"""Long lines with only spaces may be sentences."""
_LIKE_PHRASES = 0.45
"""At best a close call with one phrase a line."""

_LENIENCE = 0.15
"""Added to each item's score, since `sea lion` is as much at home in a run as `otter`."""
_DISTINCT_WORDS = 0.75
"""If a smaller share of the items differ, they are cells of a table."""
_ABOVE_PAIRS = 2.5
"""With so many words a line, on average, the lines are no mere pairs."""
_ABOVE_TRIPLES = 3.5


def propose(proposer: Proposer) -> Iterator[Proposal]:
    if proposer.named_columns and not proposer.chosen:
        return
    cutter = Words(proposer.sample)
    layout = Table(cutter, TablePlan(Roles(), is_guessed=not proposer.chosen))
    lines = list(layout.words_in(proposer.sample.lines).values())
    evidence = _evidence(lines, cutter, proposer.sample)
    if evidence and cutter.has_delimiters and proposer.is_spreadsheet:
        evidence += weights.SUFFIX_BONUS
    yield Proposal(layout, evidence, cutter.description, Remedy("format", "words"))


class Words(MultiEntryCutter):
    name = "words"
    description = message("reading.as_words")

    def __init__(self, sample: Sample) -> None:
        self._markers = sample.markers
        texts = list(map(sample.markers.strip, sample.filled))
        self._between = next(
            (one for one in (_BETWEEN_WORDS, _BETWEEN_WORDS_AT_A_PINCH) if any(map(one.search, texts))), None
        )
        self.has_delimiters = self._between is not None
        labels = [found[1] for found in map(_LABEL.match, sample.filled) if found]
        self.has_labels = any(headings.role_of(label) != "word" for label in labels)
        self.header = _header_of_lists(sample.filled)

    def records_in(self, line: str, row: int, unsure: list[RowDoubt]) -> list[str]:
        if self.header and headings.is_series([*self.header, *_cells(line)]):
            unsure.append(malformed.doubt(row, line.strip(), message("reading.taken_for_a_header")))
            return []
        text = _LAST_OF_A_SERIES.sub("", _FULL_STOP.sub("", self._markers.strip(line)))
        if label := _LABEL.match(text):
            unsure.append(RowDoubt(row, label[1], message("reading.taken_for_a_title"), (label[1],)))
            text = text[label.end() :]
        parts = self._between.split(text) if self._between else text.split()
        words = [
            word if word.isalpha() else self._bare(word)
            for word in map(str.strip, parts)
            if word.isalpha() or (word and not features.is_marker(word))
        ]
        for phrase in (word for word in words if word.count(" ") > 1):
            unsure.append(RowDoubt(row, phrase, message("reading.several_words"), (phrase, *phrase.split())))
        return words

    def _bare(self, word: str) -> str:
        return unwrapped(_AS_IN_A_PROGRAM.sub(r"\2", self._markers.strip(word)))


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
    sizes = {len(line) for line in lines}
    per_line = len(words) / max(len(lines), 1)
    if cutter.header:
        likeness = features.mean(min(features.headword_score(word) + _LENIENCE, 1) for word in words)
        return likeness * _UNDER_A_HEADER
    if per_line < 2 or features.variety(words) < _DISTINCT_WORDS or headings.is_header(lines[0]):
        return 0
    # Each list may have its name above it.
    below = words[len(lines[0]) :]
    if len(lines) > 2 and all(map(str.istitle, lines[0])) and "".join(below).islower():
        lines, words = lines[1:], below
    # In a table, some column holds clues or numbers, or is written otherwise than the words.
    columns = [words] if len(lines) == 1 else [[line[at] for line in lines if line[at:]] for at in range(3)]
    likeness = min(features.mean(map(_item_score, column)) for column in columns if column)
    if len({features.case_of(word) for word in words}) > 1 and (len(lines) > 1 or not cutter.has_delimiters):
        firsts, seconds = ({features.case_of(word) for word in column} for column in [*columns, words][:2])
        likeness *= weights.PLAUSIBLE if firsts & seconds and cutter.has_delimiters else _LIKE_A_TABLE
    # `rojo, roja` and a tab are a cell with a comma in it.
    if any("," in line and re.search("[\t;|]", line) for line in sample.filled):
        likeness *= _LIKE_A_TABLE
    if not cutter.has_delimiters:
        return likeness * _evidence_for_spaces(lines, per_line)
    if per_line < 3 and all(line.isupper() and "  " in line for line in sample.filled):
        return likeness * _IN_CAPITALS
    if cutter.has_labels and per_line >= _ABOVE_PAIRS:
        return likeness * weights.PLAUSIBLE
    if per_line < 3:
        return likeness * _evidence_for_short_lines(per_line, sample)
    if len(lines) == 1:
        return likeness**2 * _ONE_LINE
    return likeness**2 * (_RAGGED_OR_WIDE if len(sizes) > 1 or per_line > 4 else weights.PLAUSIBLE)


def _item_score(text: str) -> float:
    return min(features.word_score(text) + _LENIENCE, features.single_entry_score(text) + _LENIENCE, 1)


def _evidence_for_spaces(lines: list[list[str]], per_line: float) -> float:
    """Only spaces part the words, so each line may as well be a phrase."""
    if len(lines) == 1:
        return 1.0 if per_line > 4 else _LIKE_PHRASES
    if per_line > 5:
        return _MANY_SPACES
    # Phrases of four words can hardly do without `the` and `of`.
    lacks_small_words = not any(common_words.is_small(word) for line in lines for word in line)
    are_alike = len(set(map(len, lines))) == 1 or (per_line > _ABOVE_TRIPLES and lacks_small_words)
    return _LIKE_PHRASES if are_alike and per_line > 2 else 0.0


def _evidence_for_short_lines(per_line: float, sample: Sample) -> float:
    """Two words on each of several lines are mostly a word and its clue, so this is at best a close call."""
    has_other_commas = all(map(_COMMA_OF_NO_TABLE.search, sample.filled))
    if len(sample.filled) == 1:
        return weights.PLAUSIBLE if has_other_commas or "," in sample.filled[0] else 0.0
    if per_line >= _ABOVE_PAIRS:
        return _LIKE_A_TABLE
    return _LIKE_PHRASES if has_other_commas else 0.0
