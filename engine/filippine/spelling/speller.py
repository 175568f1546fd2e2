"""Turn a word into cells.

First `prepare` rewrites the text: letters that are written as others, and one stand-in character for each
digraph. Then every grapheme cluster becomes a cell through `cell`, which settles case and accents. Cutting
comes before folding, or ß would count as two letters.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from filippine.messages import message
from filippine.patterns import compiled
from filippine.patterns import graphemes as graphemes
from filippine.spelling.profiles import profile_of
from filippine_models.errors import InputError
from filippine_models.rules import Accents, Rules, Signs

if TYPE_CHECKING:
    from regex import Pattern

SILENT = ""
"""What `Speller.cell` gives for an apostrophe, an invisible character or an ignored sign."""
BREAK = " "
"""What it gives for a space or a hyphen."""

APOSTROPHES = "'’‘ʼ`´׳"
SIGNS = ".,!?…¡¿。、．，！？،؟۔।ـ"
"""Full stops, commas, exclamation marks and question marks, as each script writes them, and tatweel."""
_HYPHENS = "-‐‑‒–—־"
# Unicode sets these 32 code points aside for a program's own use.
_STAND_INS = "".join(map(chr, range(0xFDD0, 0xFDF0)))
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_STROKES = str.maketrans("øłđħŧ", "oldht")
_ACUTE = "\u0301"
_KATAKANA = {code: code + 0x60 for code in (*range(ord("ぁ"), ord("ゖ") + 1), ord("ゝ"), ord("ゞ"))}
_FINALS = {"σ": "ς"}


def _is_accent(character: str) -> bool:
    """Marks that writers may leave off. Those of Indic scripts and of kana are part of the letter."""
    return "\u0300" <= character <= "\u065f" and unicodedata.category(character) == "Mn"


def without_accents(cell: str) -> str:
    bare = "".join(part for part in unicodedata.normalize("NFD", cell) if not _is_accent(part))
    return unicodedata.normalize("NFC", bare).translate(_STROKES)


class Speller:
    def __init__(
        self, lang: str | None, accents: Accents | None, digraphs: tuple[str, ...] | None, signs: Signs
    ) -> None:
        profile = profile_of(lang)
        self.lang = lang
        self.accents: Accents = accents or profile.accents
        self.digraphs = tuple(profile.digraphs if digraphs is None else digraphs)
        self.signs = signs
        self.identity = repr((profile, accents, self.digraphs, signs))
        """Differs between any two spellers that could spell a word differently."""
        if len(self.digraphs) > len(_STAND_INS):
            raise InputError(message("spelling.too_many_digraphs", most=len(_STAND_INS)))

        respell = {**profile.respell, **({} if accents else profile.umlauts)}
        capitals = {letter.upper(): text for letter, text in respell.items() if len(letter.upper()) == 1}
        self._respell = {**_LIGATURES, **capitals, **respell}
        self.most_cells_per_letter = max(map(len, respell.values()), default=1)
        self._silent = APOSTROPHES + (SIGNS if signs == "ignore" else "")
        self._kept = profile.always + ("" if accents else profile.own)
        self._upper = {ord(small): ord(capital) for capital, small in profile.lower.items()}
        self._upper |= _KATAKANA if profile.kana else {}
        self._lower = {capital: small for small, capital in self._upper.items()}
        vowel_marks = profile.vowel_marks if self.accents == "ignore" else ""
        self._alike = str.maketrans({**profile.alike, **dict.fromkeys(vowel_marks)})
        self._plain_forms = profile.plain_forms
        self._finals = {**_FINALS, **profile.finals}
        # Longest first, so that dzs is not taken for dz.
        by_size = sorted(zip(self.digraphs, _STAND_INS, strict=False), key=lambda pair: -len(pair[0]))
        self._joins = [(_digraph_pattern(digraph, profile.apart), mark) for digraph, mark in by_size]
        self._cells = {stand_in: digraph for digraph, stand_in in by_size}

    def prepare(self, text: str, highest: str = "\U0010ffff") -> str:
        """Works on one word, or on many lines in NFC. Knowing their highest character spares searches."""
        for letter, replacement in self._respell.items():
            if letter <= highest and letter in text:
                text = text.replace(letter, replacement)
        for pattern, stand_in in self._joins:
            text = pattern.sub(stand_in, text)
        return text

    def cell(self, cluster: str) -> str:
        """The letter that a grapheme cluster of prepared text stands for, or SILENT, or BREAK."""
        if (known := self._cells.get(cluster)) is None:
            known = self._cells[cluster] = self._fold(cluster)
        return known

    def spell(self, word: str) -> tuple[tuple[str, ...], tuple[int, ...]]:
        """A word's cells, and for each word break the number of cells before it."""
        text = self.prepare(unicodedata.normalize("NFC", word))
        letters = tuple(map(self.cell, graphemes(text)))
        if BREAK not in letters and SILENT not in letters:
            return letters, ()
        cells: list[str] = []
        breaks: dict[int, None] = {}
        for letter in letters:
            if letter == BREAK:
                breaks[len(cells)] = None
            elif letter != SILENT:
                cells.append(letter)
        return tuple(cells), tuple(at for at in breaks if 0 < at < len(cells))

    def cells(self, word: str) -> tuple[str, ...]:
        return self.spell(word)[0]

    def letters(self, text: str) -> tuple[str, ...]:
        """The cells that are letters or digits, without the punctuation."""
        return tuple(cell for cell in self.cells(text) if unicodedata.category(cell[0])[0] in "LN")

    def capital(self, cell: str) -> str:
        """How a cell is drawn. ß stays ß, since SS would look like two cells."""
        capital = cell.translate(self._upper).upper()
        return capital if len(capital) == len(cell) else cell

    def typed(self, cell: str) -> str:
        """Text that reads back as just this cell.

        That is nearly always the cell itself. But in English æ is written as two cells, while ǽ loses its
        accent and is the one cell æ.
        """
        accented = unicodedata.normalize("NFC", cell + _ACUTE)
        return next((text for text in (cell, accented) if self.cells(text) == (cell,)), cell)

    def typed_capital(self, cell: str) -> str:
        """As `typed`, in capitals unless those would read back as another letter, as I would for ı."""
        capital = self.capital(self.typed(cell))
        return capital if self.cells(capital) == (cell,) else self.typed(cell)

    def as_word(self, cells: list[str]) -> str:
        """Cells as running text, with the last letter in its final form."""
        if len(cells) > 1:
            cells = [*cells[:-1], self._finals.get(cells[-1], cells[-1])]
        return "".join(cells)

    def _fold(self, cluster: str) -> str:
        visible = "".join(part for part in cluster if unicodedata.category(part) != "Cf")
        if not visible or visible[0] in self._silent:
            return SILENT
        if visible[0].isspace() or visible[0] in _HYPHENS:
            return BREAK
        if self._plain_forms:
            visible = _plain_form(visible)
        small = visible.translate(self._lower).lower().translate(self._alike)
        # Folding joins σ and ς, but would also split ß.
        folded = small.casefold() if len(small.casefold()) == len(small) else small
        letter = "ij" if folded == "ĳ" and "ij" in self.digraphs else unicodedata.normalize("NFC", folded)
        if self.accents == "ignore" and letter not in self._kept:
            return without_accents(letter).translate(self._alike)
        return letter


def _plain_form(cluster: str) -> str:
    """ｶﾞ is ガ and ﻛ is ك. A form that stands for several letters stays, or the word would gain cells."""
    plain = unicodedata.normalize("NFKC", cluster)
    return (
        plain
        if len(graphemes(plain)) == 1
        and unicodedata.category(plain[0]) in ("Lo", "Lm")
        and plain[0] not in SIGNS
        else cluster
    )


def _digraph_pattern(digraph: str, apart: Sequence[str]) -> "Pattern[str]":
    halves = [exception.split("|") for exception in apart]
    exceptions = "".join(
        f"(?<!{before}(?={after}).)" for before, after in halves if before[-1] + after[0] == digraph
    )
    # Both cases are spelled out because ignoring case would let Turkish ı and İ pass for i.
    letters = "".join(f"[{re.escape(letter + letter.upper()[0])}]" for letter in digraph)
    return compiled(rf"{letters}(?!\p{{M}})(?i:{exceptions})")


_speller = cache(Speller)


def speller_for(rules: Rules) -> Speller:
    return _speller(rules.lang, rules.accents, rules.digraphs, rules.signs)
