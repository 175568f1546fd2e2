"""Spell many words at once, as letter numbers grouped by word length.

One table look-up spells every character that is a cell by itself. Only words with combining marks, or with
signs of damage, are taken one at a time.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex

from filippine.decoding.lines import NEWLINE, Array, CharacterTable, Lines
from filippine.lexicon import damage
from filippine.limits import MAX_CELLS
from filippine.spelling.speller import BREAK, SILENT, Speller, graphemes

_SILENT, _BREAK, _UNUSUAL = 1, 2, 3
_FIRST_LETTER = NEWLINE + 1
# Characters that can share a grapheme cluster with a neighbour.
_JOINS = r"[\p{GCB=Extend}\p{GCB=ZWJ}\p{GCB=SpacingMark}\p{GCB=Prepend}\p{GCB=L}\p{GCB=V}\p{GCB=T}\p{GCB=RI}]"


class SpelledWords(NamedTuple):
    """Words of one length."""

    cells: Array
    """A row of letter numbers for each word."""
    lines: Array
    breaks: Array
    """A line and a position for each word break."""


class BulkSpeller:
    _needs_a_closer_look = regex.compile(f"{_JOINS}|{damage.ALARMING}")

    def __init__(self, speller: Speller, *, repairing: bool) -> None:
        self._speller = speller
        self._repairing = repairing
        self._codes = {SILENT: _SILENT, BREAK: _BREAK}
        self._table = CharacterTable(self._code_of_character, np.uint8)
        self.alphabet: list[str] = []
        self.damaged: dict[int, tuple[str, bool]] = {}
        """For each row of the latest words that is damaged, what `damage.examine` made of it."""
        self.unspelled: list[int] = []
        """The rows of the latest words that have text, but no cell or more than any row has."""

    def groups(
        self, words: Lines, first_line: int, wanted: Array | None, clues: Lines | None = None
    ) -> Iterator[tuple[int, SpelledWords]]:
        """The words of each length. `wanted` flags the rows to keep, if not all."""
        spelled = self._spell(words, clues)
        break_rows, break_positions = np.zeros((2, 0), np.intp)
        has_text = spelled.ends > spelled.starts
        if spelled.codes.min() < NEWLINE:
            spelled, break_rows, break_positions = _close_gaps(spelled)
        lengths = spelled.ends - spelled.starts
        lengths[lengths > MAX_CELLS] = 0
        self.unspelled = np.flatnonzero(has_text & (lengths == 0)).tolist()
        if wanted is not None:
            lengths[~wanted] = 0
        inner = (break_positions > 0) & (break_positions < lengths[break_rows])
        break_rows, break_positions = break_rows[inner], break_positions[inner]

        letters = spelled.codes - np.uint8(_FIRST_LETTER)
        order = np.argsort(lengths.astype(np.uint8), kind="stable")
        starts, lines = spelled.starts[order], (order + first_line).astype(np.uint32)
        breaks = np.stack([break_rows + first_line, break_positions], axis=1)
        stops = np.cumsum(np.bincount(lengths)).tolist()
        for length, (start, stop) in enumerate(pairwise(stops), 1):
            if start < stop:
                own_breaks = breaks[lengths[break_rows] == length] if len(breaks) else breaks
                yield (
                    length,
                    SpelledWords(
                        _windows(letters, starts[start:stop], length), lines[start:stop], own_breaks
                    ),
                )

    def joined_cells(self, words: Lines) -> list[str]:
        """Each word's cells as one text."""
        spelled = self._spell(words)
        letters = {
            code: None if letter in (SILENT, BREAK) else letter for letter, code in self._codes.items()
        }
        return spelled.text.translate({**letters, NEWLINE: "\n"}).split("\n")[:-1]

    def _spell(self, words: Lines, clues: Lines | None = None) -> Lines:
        text = self._speller.prepare(words.text, chr(words.highest))
        prepared = words if text is words.text else Lines.from_text(text)
        spelled = Lines.from_codes(self._table(prepared.codes))
        spelled.ends = prepared.ends
        self.damaged = {}
        unusual = spelled.codes == _UNUSUAL
        if not unusual.any():
            return spelled
        rows = spelled.rows_with(unusual)
        codes: list[int] = []
        for row, word, ready in zip(
            rows.tolist(), words.pick(rows).to_list(), prepared.pick(rows).to_list(), strict=True
        ):
            marked, lost = self._examine(word.strip(), clues[row].strip() if clues and "?" in word else "")
            if marked:
                self.damaged[row] = marked, lost
            if not lost:
                codes += map(self._code, map(self._speller.cell, graphemes(ready)))
            codes.append(NEWLINE)
        return spelled.replace(rows, Lines.from_codes(np.array(codes, np.min_scalar_type(max(codes)))))

    def _examine(self, word: str, clue: str) -> tuple[str | None, bool]:
        ignoring_signs = self._speller.signs == "ignore"
        return damage.examine(word, clue, repairing=self._repairing, ignoring_signs=ignoring_signs)

    def _code_of_character(self, character: str) -> int:
        if character == "\n":
            return NEWLINE
        return (
            _UNUSUAL
            if self._needs_a_closer_look.match(character)
            else self._code(self._speller.cell(character))
        )

    def _code(self, letter: str) -> int:
        if letter not in self._codes:
            self._codes[letter] = _FIRST_LETTER + len(self.alphabet)
            self.alphabet.append(letter)
        return self._codes[letter]


class ReadingsSpeller(BulkSpeller):
    """For texts taken as they stand, such as the readings of doubtful lines. A lost letter is a cell."""

    _needs_a_closer_look = regex.compile(_JOINS)

    def _examine(self, word: str, clue: str) -> tuple[str | None, bool]:
        return None, False


def _close_gaps(spelled: Lines) -> tuple[Lines, Array, Array]:
    """Drop what takes no cell. Also gives the row and position of each break."""
    gaps = spelled.codes < NEWLINE
    places = np.flatnonzero(gaps)
    closed = Lines.from_codes(spelled.codes[~gaps])
    is_break = spelled.codes[places] == _BREAK
    new_places = (places - np.arange(len(places)))[is_break]
    rows = np.searchsorted(closed.ends, new_places)
    return closed, rows, new_places - closed.starts[rows]


def _windows(letters: Array, starts: Array, length: int) -> Array:
    """A row of `length` letters from each start. Seen as one opaque item, a word is copied in one go."""
    size = letters.itemsize
    words: Array = np.ndarray(len(letters) - length + 1, f"V{length * size}", letters, strides=(size,))
    return words[starts].view(letters.dtype).reshape(-1, length)
