"""The entries that a reader finds, as plain values that can be shown and compared."""

from collections.abc import Iterator
from math import isnan

from filippine.list_tools.list_text import ListLine
from filippine.reading.columns import Columns, filled
from filippine.reading.reader import ListReader


def entries_in(columns: Columns) -> Iterator[tuple[int, ListLine]]:
    """Each with its row."""
    clues = dict(filled(columns.clues)) if columns.clues is not None else {}
    for at, text in filled(columns.words):
        if word := text.strip():
            score = None if columns.scores is None or isnan(columns.scores[at]) else float(columns.scores[at])
            yield columns.row_of(at), ListLine(word, clues.get(at, "").strip(), score)


def entries_of(reader: ListReader) -> Iterator[ListLine]:
    """The reader is used up."""
    return (entry for _, columns, _ in reader.pieces() for _, entry in entries_in(columns))
