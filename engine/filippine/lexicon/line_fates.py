"""What became of each line of a list."""

from typing import get_args

import numpy as np

from filippine.decoding.document import Block
from filippine.decoding.lines import Array
from filippine.lexicon.list_index import ListIndex
from filippine.reading.columns import Columns
from filippine.reading.reader import ListReader
from filippine_models.reading import Fate

FATES: tuple[Fate, ...] = get_args(Fate)
UNACCOUNTED = len(FATES)
"""No line may end up as this."""

_BLANK_BYTES = np.isin(np.arange(256), list(b" \t\n"))


class LineFateTracker:
    """Watches an index being built. Of the fates that a line has a claim to, the first in `FATES` counts."""

    def __init__(self, reader: ListReader, min_score: float | None) -> None:
        self._reader = reader
        self._min_score = min_score
        self._claims: list[tuple[Fate, Array]] = []
        if original := reader.content.original:
            # The brackets of JSON, or the grid of a puzzle.
            self._claim("markup", np.flatnonzero(_has_text(original.data)) + 1)
            self._claim("empty", np.flatnonzero(~_has_text(original.data)) + 1)

    def watch(self, block: Block, columns: Columns) -> None:
        if columns.inflected:
            return
        reader = self._reader
        for fate in set(columns.passed.values()):
            rows = [row for row, its_fate in columns.passed.items() if its_fate == fate]
            self._claim(fate, np.array([reader.line_of(block, row) for row in rows]))
        empty = [row for row, line in enumerate(block.lines.to_list()) if not line or line.isspace()]
        self._claim("empty", np.array([reader.line_of(block, row) for row in empty], int))
        if self._min_score is not None and columns.scores is not None:
            rows = list(map(columns.row_of, np.flatnonzero(columns.scores < self._min_score).tolist()))
            self._claim("left out", np.array([reader.line_of(block, row) for row in rows], int))

    def fates(self, index: ListIndex) -> Array:
        """For each line, the place of its fate in `FATES`."""
        lines = np.arange(index.summary["numbers"] + 1)
        if "lines" in index.stored.sections:
            stored = np.frombuffer(index.stored.read("lines"), np.uint32)
            lines = np.where(stored, stored, lines)
        for words in map(index.of_length, index.sizes):
            self._claim("entry", lines[np.asarray(words.lines(), int)])
            self._claim("duplicate", lines[np.asarray(words.repeats()[1], int)])
        self._claim("doubt", np.array([doubt.line for doubt in index.doubts()], int))
        fates = np.full(index.summary["lines"] + 1, UNACCOUNTED)
        for fate, claimed in sorted(self._claims, key=lambda claim: -FATES.index(claim[0])):
            # A doubt may be about another sheet, and a longer one.
            fates[claimed[claimed < len(fates)]] = FATES.index(fate)
        return fates[1:]

    def _claim(self, fate: Fate, lines: Array) -> None:
        self._claims.append((fate, lines))


def _has_text(data: bytes) -> Array:
    codes = np.frombuffer(data, np.uint8)
    starts = np.concatenate(([0], np.flatnonzero(codes == ord("\n"))[:-1] + 1))
    flags: Array = np.logical_or.reduceat(~_BLANK_BYTES[codes], starts)
    return flags
