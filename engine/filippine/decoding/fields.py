"""Cut lines into fields, so that a damaged word is repaired apart from its sound clue.

The format is not known here, so anything that could part two columns does. All of these are ASCII or have a
space beside them, and so are never half of a damaged letter.
"""

from collections.abc import Callable

import numpy as np

from filippine.decoding.block import Block, OtherReadings
from filippine.decoding.lines import NEWLINE, Array, Lines

_COLUMN_SEPARATORS = "\t,;"
_SEPARATORS = _COLUMN_SEPARATORS + ':|="'
_SPACED_SEPARATORS = "-–—•"
"""These part fields where they stand alone, as in `cat - It purrs`."""


def has_fields(lines: Lines) -> bool:
    data = lines.utf8
    if any(separator.encode() in data for separator in _SEPARATORS):
        return True
    if b" " not in data:
        return False
    before_spaces = lines.codes[:-1][lines.codes[1:] == ord(" ")]
    return any((before_spaces == ord(separator)).any() for separator in _SPACED_SEPARATORS)


def between_columns(lines: Lines) -> Array:
    """Flags each character that ends a field."""

    def among(characters: str) -> Array:
        found: Array = np.logical_or.reduce([lines.codes == ord(character) for character in characters])
        return found

    ends = among(_SEPARATORS + "\n")
    alone = np.flatnonzero(among(_SPACED_SEPARATORS) & np.roll(among(" \n"), 1) & np.roll(among(" "), -1))
    if len(alone):
        # In a line that has been cut into columns already, a dash belongs to the clue.
        cuts = np.concatenate(([0], np.cumsum(among(_COLUMN_SEPARATORS) & np.roll(~among("•*-"), 1))))
        ends[alone[cuts[alone] == cuts[lines.starts[np.searchsorted(lines.ends, alone)]]]] = True
    return ends


def after_first_word(lines: Lines) -> Array:
    spaces = np.flatnonzero((lines.codes == ord(" ")) & (np.roll(lines.codes, 1) > ord(" ")))
    _, firsts = np.unique(np.searchsorted(lines.ends, spaces), return_index=True)
    ends: Array = lines.codes == NEWLINE
    ends[spaces[firsts]] = True
    return ends


class SplitFields:
    """Some of a block's lines as a block of their own, with a field to a line."""

    def __init__(
        self, whole: Block, rows: Array | None, cut: Callable[[Lines], Array] = between_columns
    ) -> None:
        """Without `rows`, every line is one field, and the work is done on the block itself."""
        self._whole = whole
        self._rows = rows
        self.block = whole
        self.leading: Array = np.ones(len(whole.lines), bool)
        """Whether each field is its line's first with text in it, as a word is and a clue is not."""
        if rows is None:
            return
        lines = whole.lines.pick(rows)
        codes, ends = lines.codes, cut(lines)
        self._separators = codes[ends]
        self._lasts = np.flatnonzero(self._separators == NEWLINE)
        self._firsts = np.concatenate(([0], self._lasts + 1))[:-1]
        self._line_of = np.repeat(np.arange(len(rows)), self._lasts - self._firsts + 1)
        self.block = Block.of(whole.first_line, Lines.from_codes(np.where(ends, np.uint32(NEWLINE), codes)))
        self.block.routes = whole.routes[rows][self._line_of]
        has_text = self.block.lines.reduce(np.maximum, self.block.lines.codes) >= ord("A")
        self.leading = self._first_in_line(has_text)

    def put_back(self) -> None:
        """Join the fields again. A line takes the route of its first field that was changed."""
        if self._rows is None:
            return
        whole, fields = self._whole, self.block
        whole.sure[self._rows[self._line_of[~fields.sure]]] = False
        for line in sorted({int(self._line_of[field]) for field in fields.doubts}):
            whole.doubts[int(self._rows[line])] = self._other_readings(line)
        changed = self._first_in_line(fields.routes != whole.routes[self._rows][self._line_of])
        if changed.any():
            whole.routes[self._rows[self._line_of[changed]]] = fields.routes[changed]
            codes = fields.lines.codes.copy()
            codes[fields.lines.ends] = self._separators
            whole.lines = whole.lines.replace(self._rows, Lines.from_codes(codes).composed())

    def _other_readings(self, line: int) -> OtherReadings:
        """The line with the first other reading of each doubtful field, then the second, and so on."""
        fields, own = self.block, range(self._firsts[line], self._lasts[line] + 1)
        parts = [fields.doubts.get(at) or OtherReadings((fields.lines[at],)) for at in own]
        separators = [chr(self._separators[at]) for at in own]
        texts = (
            "".join(
                part.texts[nth % len(part.texts)] + end for part, end in zip(parts, separators, strict=True)
            )
            for nth in range(max(len(part.texts) for part in parts))
        )
        remedies = next((part.remedies for part in parts if part.remedies), ())
        return OtherReadings(tuple(text[:-1] for text in texts), remedies)

    def _first_in_line(self, flags: Array) -> Array:
        so_far = np.cumsum(flags)
        before_line = (so_far - flags)[self._firsts]
        first: Array = flags & (so_far - before_line[self._line_of] == 1)
        return first
