"""The secret as it was typed: which of its characters get a row, and which are printed as they stand."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from filippine.compose.requirements import Cells
from filippine.spelling import phrases
from filippine.spelling.speller import BREAK, SILENT, Speller, graphemes


class Glyph(NamedTuple):
    text: str
    row: int | None
    """None if it is printed."""


@dataclass(frozen=True)
class Phrase:
    words: tuple[tuple[Glyph, ...], ...]

    @property
    def letters(self) -> Cells:
        """Those that get a row."""
        return tuple(letter for word in self.word_cells for letter in word)

    @property
    def word_cells(self) -> list[Cells]:
        return [tuple(glyph.text for glyph in word if glyph.row is not None) for word in self.words]

    @property
    def pattern(self) -> str | None:
        """None for one word with nothing printed, since the grid says all there is to say of that."""
        if [len(word) for word in self.words] == [len(self.letters)]:
            return None
        return phrases.pattern_of(
            tuple(glyph.text if glyph.row is None else glyph.row for glyph in word) for word in self.words
        )

    def printing(self, rows: Collection[int]) -> "Phrase":
        """The same phrase with the letters of some rows printed instead."""
        new_rows = count()

        def changed(glyph: Glyph) -> Glyph:
            return Glyph(glyph.text, None if glyph.row is None or glyph.row in rows else next(new_rows))

        return Phrase(tuple(tuple(map(changed, word)) for word in self.words))

    def printing_digits(self) -> "Phrase":
        return self.printing({row for row, letter in enumerate(self.letters) if _kind(letter) == "N"})


def phrase_of(text: str, speller: Speller) -> Phrase:
    """Letters and digits get a row."""
    rows = count()

    def glyphs(word: str) -> Iterator[Glyph]:
        for cluster in graphemes(speller.prepare(unicodedata.normalize("NFC", word))):
            cell = speller.cell(cluster)
            if cell not in (SILENT, BREAK) and _kind(cell) in "LN":
                yield Glyph(cell, next(rows))
            elif _kind(cluster) != "C":
                yield Glyph(cluster, None)

    words = (tuple(glyphs(word)) for word in text.split())
    return Phrase(tuple(filter(None, words)))


def _kind(text: str) -> str:
    return unicodedata.category(text[0])[0]
