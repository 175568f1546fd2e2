"""Records that have more cells than their table has columns."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from filippine.decoding.lines import Array
from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import RowDoubt
from filippine.reading.table.records import Records
from filippine.reading.text import features

_CELL = rb"[^\t\n]*+"
_NUMBERING = re.compile(r"\d{1,3}[.)]?")


def with_clues_whole(records: Records, clue: int, width: int, delimiter: str) -> Records:
    """In `cat,Small, furry pet,50` the comma with a space after it belongs to the clue."""
    if not (records.widths > width).any():
        return records
    before, after = rb"(?:%b\t){%d}" % (_CELL, clue), rb"(?:\t%b){%d}" % (_CELL, width - clue - 1)
    pattern = rb"(?m)^(%b)([^ \t\n]%b(?:\t %b)+)(?=%b)" % (before, _CELL, _CELL, after)
    mark = delimiter.encode()
    data = re.sub(pattern, lambda found: found[1] + found[2].replace(b"\t", mark), records.data)
    return replace(records, data=data)


def overflowing(records: Records, width: int, wanted: Array) -> list[int]:
    """Those with text beyond the last column."""
    holds_more = records.cell_sizes(width, to_the_end=True) > np.maximum(records.widths - width - 1, 0)
    places = np.flatnonzero(wanted & holds_more).tolist()
    return [at for at in places if any(records[at].cells[width:])]


def numbered(records: Records, width: int, wanted: Array) -> Iterator[RowDoubt]:
    """Those of a second table, in which a number stands where the first has its words."""
    for at in np.flatnonzero(wanted & (records.widths > width) & records.starts_with_a_digit()).tolist():
        record = records[at]
        number, word = record.cells[:2]
        is_a_word = features.has_letter(word) and features.headword_score(word) >= weights.TWO_WORDS
        if is_a_word and _NUMBERING.fullmatch(number):
            yield RowDoubt(record.row, number, message("reading.may_number_a_word", word=word), (word,))
