"""Read a Hunspell dictionary: first its stems, line by line, and then their inflections.

`affixes` parses the `.aff` file, and `forms` applies its rules. Compounds are not formed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.decoding.lines import Lines
from filippine.messages import Message, Remedy, message
from filippine.reading.columns import Columns, Layout, filled
from filippine.reading.formats.hunspell.affixes import AffixFile
from filippine.reading.formats.hunspell.forms import Inflector
from filippine_models.errors import InputError
from filippine_models.reading import ListFormat

MAX_INFLECTIONS = 12_000_000

_FORMS_IN_A_PIECE = 50_000
_DESCRIPTION = re.compile(r"\t| +(?=\w\w:)| +#")
_FLAGS_START = re.compile(r"(?<!\\)/")


class _Stem(NamedTuple):
    row: int
    text: str
    flags: str
    is_word: bool
    inflects: bool


def is_dictionary(data: bytes, affix_file: Path | None, format: ListFormat | None) -> bool:
    if format is not None:
        return format == "hunspell"
    if affix_file is not None and affix_file.is_file():
        return True
    head = data[:4096].decode("latin-1").lstrip().split("\n")
    has_flags = head[0].strip().isdecimal() and sum("/" in line for line in head) * 4 >= len(head)
    # Crossword programs name their plain and scored lists .dic too.
    return _is_count(head[0]) and (affix_file is not None or has_flags)


class Hunspell(Layout):
    name = format = "hunspell"

    def __init__(self, list_name: str, affix_file: Path | None, *, inflect: bool) -> None:
        raw = files.read_file(str(affix_file)) if affix_file and affix_file.is_file() else RawText("", b"")
        self._affixes = affixes = AffixFile(raw)
        self._inflector = Inflector(affixes)
        self._list_name = list_name
        self.encoding = affixes.encoding
        has_rules = bool(affixes.prefixes or affixes.suffixes)
        self.inflects = inflect and has_rules
        if not inflect and (has_rules or not raw.data):
            self.not_formed += ("inflections",)
        if affixes.has_compounds:
            self.not_formed += ("compounds",)
        self._if_flagged = (_no_affixes(list_name, affix_file),) if inflect and not has_rules else ()
        self._awaiting_count = True
        self._forbidden: set[str] = set()
        self._stems: dict[int, list[_Stem]] = {}
        """Those that may inflect, under the first row of the lines that they came in."""

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        columns, words, stems = Columns(lines), [""] * len(lines), []
        for row, line in filled(lines):
            if line.isspace():
                continue
            if line[0] in "#\t/":
                columns.passed[row] = "comment"
            elif self._awaiting_count and first_row is not None and _is_count(line):
                columns.passed[row], self._awaiting_count = "header", False
            else:
                stem, self._awaiting_count = self._stem_in(row, line), False
                if stem.is_word:
                    words[row] = stem.text
                else:
                    columns.passed[row] = "left out"
                if stem.flags:
                    self.warnings = self._if_flagged
                if stem.inflects:
                    stems.append(stem)
        columns.words = self._as_lines(words)
        if first_row is None and self.inflects:
            return self._with_their_forms(columns, stems)
        if first_row is not None and self.inflects:
            self._stems[first_row] = stems
        return columns

    def inflections(self) -> Iterator[tuple[int, Columns, float]]:
        """Once all lines are split: runs of forms, each with its `first_row` and how much is done."""
        stems = [stem for some in self._stems.values() for stem in some]
        self._refuse_too_many(stems)
        for stem in stems if self._forbidden else ():
            if self._affixes.forbidden in (flags := self._affixes.flags(stem.flags)):
                self._forbidden.update(self._inflector.forms(stem.text, flags))
        done = 0
        for first_row, some in self._stems.items():
            words: list[str] = []
            rows, counts = [], []
            for stem in some:
                forms = self._forms_of(stem)
                words += forms
                rows.append(stem.row)
                counts.append(len(forms))
                done += 1
                if len(words) > _FORMS_IN_A_PIECE or stem is some[-1]:
                    columns = Columns(self._as_lines(words), rows=np.repeat(rows, counts), inflected=True)
                    yield first_row, columns, done / len(stems)
                    words, rows, counts = [], [], []
        self._stems.clear()

    def _stem_in(self, row: int, line: str) -> _Stem:
        affixes = self._affixes
        text, *rest = _FLAGS_START.split(_DESCRIPTION.split(line, maxsplit=1)[0], maxsplit=1)
        text, written = affixes.internal(text.replace("\\/", "/").strip()), rest[0].strip() if rest else ""
        flags = affixes.flags(written)
        if affixes.forbidden in flags:
            # Of homonyms the first decides, so this bars only later lines.
            self._forbidden.add(text)
        if affixes.only_in_compound in flags or not text:
            return _Stem(row, text, written, is_word=False, inflects=False)
        is_complete = affixes.needs_affix not in flags or self._inflector.leaves_unchanged(text, flags)
        inflects = bool(flags) or not self._inflector.needs_flags
        return _Stem(row, text, written, is_complete and self._is_allowed(text), inflects)

    def _forms_of(self, stem: _Stem) -> list[str]:
        forms = dict.fromkeys(self._inflector.forms(stem.text, self._affixes.flags(stem.flags)))
        if stem.is_word:
            forms.pop(stem.text, None)
        is_clear = self._forbidden.isdisjoint(forms) and "-" not in "".join(forms)
        return list(forms if is_clear else filter(self._is_allowed, forms))

    def _is_allowed(self, word: str) -> bool:
        # `vrij-` is listed for `vrij- en feestdagen`.
        return word not in self._forbidden and word.strip("-") == word

    def _with_their_forms(self, columns: Columns, stems: list[_Stem]) -> Columns:
        """For lines in doubt, whose inflections are in doubt with them."""
        self._refuse_too_many(stems)
        forms = [(stem.row, form) for stem in stems for form in self._forms_of(stem)]
        columns.rows = np.array([*range(len(columns.words)), *(row for row, _ in forms)])
        columns.words = Lines.from_text(columns.words.text + self._as_lines([f for _, f in forms]).text)
        return columns

    def _refuse_too_many(self, stems: list[_Stem]) -> None:
        flagged = ((stem.text, self._affixes.flags(stem.flags)) for stem in stems)
        if self._inflector.exceeds(flagged, MAX_INFLECTIONS):
            cause = message("reading.too_many_inflections", Remedy("stems"), limit=MAX_INFLECTIONS)
            raise InputError(cause, self._list_name)

    def _as_lines(self, words: list[str]) -> Lines:
        return Lines.from_text(self._affixes.external("\n".join([*words, ""]))).composed()


def _no_affixes(list_name: str, affix_file: Path | None) -> Message:
    if affix_file:
        return message("reading.affix_file_missing", Remedy("stems"), source=list_name, file=affix_file.name)
    return message("reading.no_affix_file", Remedy("stems"), source=list_name)


def _is_count(line: str) -> bool:
    return bool(re.fullmatch(r"\s*[0-9]+(\s.*)?", line))
