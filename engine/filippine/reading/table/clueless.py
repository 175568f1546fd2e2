"""Lines without a clue, in a list whose words have one. Some are words, and some only look it."""

import re
from collections.abc import Sequence

import numpy as np

from filippine.decoding.lines import Array, Lines
from filippine.messages import message
from filippine.reading.columns import Columns, RowDoubt
from filippine.reading.table.records import Record, Records
from filippine.reading.table.roles import Roles
from filippine.reading.text import common_words, features, malformed

_RUNS_ON = message("reading.continues_a_clue")
_LACKS_A_CLUE = message("reading.lacks_a_clue")

_ENDS_A_SENTENCE = re.compile(r"(?:[^\W\d]{2}\.|[!?。])[\"”»)]?$")
_FIRST_WORD = re.compile(r"^\w+")
"""The line may be a word and its clue, with nothing between them."""
_NARROWEST_PAGE = 35
"""No shorter line was wrapped."""
_NEARLY_FULL = 0.75
"""A line with this share of the longest one's length may have been wrapped."""


class CluelessLines:
    def __init__(self, body: Sequence[Record], roles: Roles, *, may_wrap: bool, is_headed: bool) -> None:
        clued = [record for record in body if record.cell(roles.clues[0])]
        self._clue = roles.clues[0]
        self.stand_out = len(clued) > 1 and len(clued) * 3 >= len(body)
        self._are_rare = len(clued) == len(body)
        """If the sample has none, any is out of place, whatever stands above it."""
        # Under a header, a row with an empty cell for its clue is just what it seems.
        self._is_headed = is_headed
        self._may_wrap = may_wrap and not is_headed
        self._cases = {features.case_of(record.cell(roles.word)) for record in clued}
        self._most_spaces = max((record.cell(roles.word).count(" ") for record in clued), default=0)
        longest = max((len(" ".join(record.filled)) for record in clued), default=0)
        self._full_line = max(_NARROWEST_PAGE, longest * _NEARLY_FULL)

    def _rows_in(self, records: Records, wanted: Array) -> Array:
        """A line with the delimiter and nothing after it follows the format, unless it is below a gap."""
        is_below_a_gap = np.concatenate(([False], records.sizes[:-1] == 0)) & (not self._are_rare)
        is_bare = (records.widths == 1) & (not (self._are_rare and self._is_headed))
        return np.flatnonzero(wanted & (is_bare | is_below_a_gap) & (records.cell_sizes(self._clue) == 0))

    def sort_out(self, lines: Lines, records: Records, columns: Columns, wanted: Array) -> None:
        """Doubt the lines that are unlike words, and join to a clue the lines that continue it."""
        clues, rows = columns.clues, self._rows_in(records, wanted)
        if clues is None or not len(rows):
            return
        texts, words = lines.to_list(), columns.words.to_list()
        owners: dict[int, int] = {}
        whole: dict[int, str] = {}
        doubts = []
        for row in rows.tolist():
            if not (word := words[row].strip()):
                continue
            above, owner = texts[row - 1] if row else None, owners.get(row - 1, row - 1)
            may_run_on = self.may_run_on(above or "") and clues[owner].strip()
            if may_run_on and (self._is_prose(word) or texts[row][0] == " " or _breaks_off(texts[row - 1])):
                owners[row], columns.passed[row] = owner, "continuation"
                whole[owner] = f"{whole.get(owner, clues[owner].rstrip())} {word}"
            elif not (may_run_on or self._is_out_of_place(word, above)):
                continue
            readings = (*malformed.possible_words(word), *_FIRST_WORD.findall(word))
            doubts.append(RowDoubt(row, word, _RUNS_ON if row in owners else _LACKS_A_CLUE, readings))
        # Of several causes the first is named, and these say what became of the line.
        columns.unsure[:0] = doubts
        columns.drop(list(owners))
        columns.clues = clues.replace(np.array(list(whole), int), Lines.from_list(whole.values()))

    def _is_prose(self, text: str) -> bool:
        has_a_clue = common_words.opens_a_clue(_FIRST_WORD.sub("", text)[1:])
        is_long = text.count(" ") > max(self._most_spaces, 1)
        return has_a_clue or is_long or bool(_ENDS_A_SENTENCE.search(text))

    def _is_out_of_place(self, text: str, above: str | None) -> bool:
        is_below_a_gap = above is not None and not above.strip(" \t,;")
        is_in_another_case = self._may_wrap and features.case_of(text) not in self._cases
        is_prose = not self._is_headed and self._is_prose(text)
        return self._are_rare or is_below_a_gap or is_in_another_case or is_prose

    def may_run_on(self, line: str) -> bool:
        text = line.strip()
        if self._are_rare or not (self._may_wrap and text) or _ENDS_A_SENTENCE.search(text):
            return False
        return len(text) >= self._full_line or _breaks_off(text)


def _breaks_off(line: str) -> bool:
    *others, last = line.split()
    return len(others) > 3 and (last.endswith(",") or common_words.is_small(last))
