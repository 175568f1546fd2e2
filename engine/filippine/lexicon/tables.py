"""Word-and-clue tables, as spreadsheets save them and as people type them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import nan
from typing import NamedTuple

import numpy as np

from filippine.decoding.lines import Lines
from filippine.lexicon.layouts import NUMBER, Columns, Layout, to_score

DELIMITERS = "\t;,"
SEPARATOR_LINE = re.compile(r'(?i)\s*"?sep=(.)"?[;,\t ]*$')

_HEADINGS = {
    "word": "word words answer answers entry solution term woord woorden antwoord oplossing wort wörter "
    "antwort lösung lösungswort begriff mot mots réponse palabra respuesta parola risposta soluzione palavra "
    "resposta ord svar sana vastaus słowo hasło odpowiedź slovo odpověď odpoveď kelime cevap λέξη слово "
    "ответ відповідь מילה תשובה",
    "clue": "clue clues hint hints definition description question meaning omschrijving vraag aanwijzing "
    "betekenis hinweis frage beschreibung umschreibung définition indice pista definición definizione "
    "indizio dica definição ledtråd ledetråd vihje definicja podpowiedź opis nápověda nápoveda legenda "
    "otázka ipucu soru ορισμός подсказка вопрос определение підказка הגדרה רמז",
    "score": "score scores frequency freq count weight rating points frequentie punkte häufigkeit fréquence",
}
_ROLE_OF_HEADING = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_LINES_BEFORE_HEADER = 10
_LINES_IN_A_CELL = 100
_SAMPLE_RECORDS = 500
_IS_NUMBER = re.compile(NUMBER).fullmatch
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")


class Record(NamedTuple):
    row: int
    cells: list[str]


def find_delimiter(sample: list[str], is_spreadsheet: bool) -> str | None:
    """The character that parts the columns, if these lines are a table."""
    if sample and (declared := SEPARATOR_LINE.match(sample[0])):
        return declared[1]
    # A comma may stand in every clue of a table with semicolons, so the mark that comes first counts.
    unquoted = (re.sub(r'^\s*"(?:[^"]|"")*"', "x", line).strip(" ") for line in sample)
    firsts = Counter(
        found[0] for line in unquoted if (found := re.search(f"[{DELIMITERS}]", line.strip("\t")))
    )
    if firsts and (is_spreadsheet or firsts.total() * 2 > len(sample)):
        return firsts.most_common(1)[0][0]
    return "," if is_spreadsheet else None


def records(lines: list[str], delimiter: str) -> Iterator[Record]:
    """Each record that holds anything. A quoted cell may run over several lines."""
    row = 1 if lines and SEPARATOR_LINE.match(lines[0]) else 0
    while row < len(lines):
        cells, span = lines[row].split(delimiter), 1
        if lines[row].lstrip().startswith("#") and cells[0].strip() != "#":
            cells = []
        elif '"' in lines[row]:
            following = (f"{lines[at].rstrip(' ')}\n" for at in range(row, len(lines))[:_LINES_IN_A_CELL])
            reader = csv.reader(following, delimiter=delimiter, strict=True, skipinitialspace=True)
            try:
                cells, span = next(reader), reader.line_num
            except csv.Error:
                # A quote that was typed as part of the text must not swallow the lines after it.
                cells = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", cell) for cell in cells]
        if any(map(str.strip, cells)):
            yield Record(row, cells)
        row += span


class Table(Layout):
    name = "table"
    by_block = False

    def __init__(self, delimiter: str) -> None:
        self.delimiter = delimiter
        self._columns: dict[str, int] = {}
        self._width = 0

    def split(self, lines: Lines) -> Columns:
        texts = lines.to_list()
        head = list(islice(records(texts, self.delimiter), _SAMPLE_RECORDS))
        columns = Columns(lines)
        skipped = self._read_header(head, columns) or self._read_title(head, columns)
        self._find_columns(head[skipped:])

        words, clues, scores = [""] * len(texts), [""] * len(texts), [nan] * len(texts)
        for row, cells in islice(records(texts, self.delimiter), skipped, None):
            words[row], clues[row] = self._cell(cells, "word"), self._clue(cells)
            scores[row] = to_score(self._cell(cells, "score"))
            if not words[row]:
                columns.notes.append(f"line {row + 1} has no word")
        columns.words = Lines.from_list(words)
        columns.clues = Lines.from_list(clues) if "clue" in self._columns else None
        columns.scores = np.array(scores) if "score" in self._columns else None
        return columns

    def word_in(self, line: str) -> str:
        return next((self._cell(record.cells, "word") for record in records([line], self.delimiter)), "")

    def _cell(self, cells: list[str], role: str) -> str:
        column = self._columns.get(role, len(cells))
        return _tidy(cells[column]) if column < len(cells) else ""

    def _clue(self, cells: list[str]) -> str:
        """A last column runs to the end of the line, as people type commas in a clue without quoting it."""
        column = self._columns.get("clue", len(cells))
        if column + 1 == self._width:
            return _tidy(self.delimiter.join(cells[column:]).rstrip(self.delimiter))
        return self._cell(cells, "clue")

    def _read_header(self, head: list[Record], columns: Columns) -> int:
        """How many records the header and any title above it take."""
        for at, (row, cells) in enumerate(head[:_LINES_BEFORE_HEADER]):
            roles = [_ROLE_OF_HEADING.get(re.sub(r"[\W_]+$", "", _tidy(cell).lower())) for cell in cells]
            others = [cell for cell, role in zip(cells, roles, strict=True) if cell.strip() and not role]
            certain = "word" in roles and len(set(roles) - {None}) > 1
            # `word;a unit of speech` is an entry, and `word;notes` may be.
            likely = "word" in roles and all(
                len(cell.split()) < 3 and not _IS_NUMBER(cell) for cell in others
            )
            if certain or (likely and (at == 0 or others)):
                self._columns = {role: roles.index(role) for role in roles if role}
                self._width = len(cells)
                columns.notes += [f"line {title.row + 1} is a title" for title in head[:at]]
                columns.notes.append(f"line {row + 1} is a header")
                if not certain:
                    columns.unsure[row] = (self._cell(cells, "word"), "was taken for a header, not a word")
                return at + 1
            if len(_filled(cells)) > 1 and not _filled(cells)[0].endswith(":"):
                break
        return 0

    def _read_title(self, head: list[Record], columns: Columns) -> int:
        """With no header below it, a title cannot be told for sure from a word without a clue."""
        lone = next((at for at, record in enumerate(head) if len(_filled(record.cells)) > 1), 0)
        if not 0 < lone < _LINES_BEFORE_HEADER or any(len(_filled(r.cells)) < 2 for r in head[lone:]):
            return 0
        row, cells = head[lone - 1]
        text, next_word = _filled(cells)[0], _filled(head[lone].cells)[0]
        set_apart = head[lone].row > row + 1 or " " in text or text[0].isupper() != next_word[0].isupper()
        cause = "was taken for a title, not a word" if set_apart else "has no clue, and may be a title"
        columns.unsure |= {record.row: (_filled(record.cells)[0], cause) for record in head[:lone]}
        return lone if set_apart else 0

    def _find_columns(self, body: list[Record]) -> None:
        """Failing a header, the word is the first column of text, the clue the next, the score numbers."""
        found, has_header = self._columns, bool(self._columns)
        widths = {len(record.cells) for record in body}
        for column in range(max(widths, default=0)):
            values = _filled([cells[column] for _, cells in body if column < len(cells)])
            if not values or column in found.values():
                continue
            if sum(map(bool, map(_IS_NUMBER, values))) * 2 <= len(values):
                found.setdefault("clue" if "word" in found else "word", column)
            elif "word" in found and not has_header:
                found.setdefault("score", column)
        found.setdefault("word", 0)
        self._width = self._width or min(widths - {1}, default=1)


def _tidy(cell: str) -> str:
    return _FORMULA_GUARD.sub("", " ".join(cell.split()))


def _filled(cells: list[str]) -> list[str]:
    return [text for cell in cells if (text := cell.strip())]
