"""Word-and-clue tables: their titles, headers and columns."""

import re
from itertools import islice
from math import isclose, isnan, nan

import numpy as np

from filippine.decoding.lines import Lines
from filippine.prose import one_line
from filippine.reading.layouts import NUMBER, Columns, Layout
from filippine.reading.records import Record, records
from filippine_models.errors import InputError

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
_SAMPLE_RECORDS = 500
_COLUMNS_LOOKED_AT = 50
_IS_NUMBER = re.compile(NUMBER).fullmatch
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")
TOTAL = re.compile(r"(?i)\W*(totaa?le?|sum|summe|gesamt|celkem|razem|итого)\b")


def is_header(cells: list[str]) -> bool:
    roles = set(map(_role, cells)) - {None}
    return "word" in roles and len(roles) > 1


class Table(Layout):
    name = "table"
    by_block = False

    def __init__(self, delimiter: str, source: str) -> None:
        self.delimiter = delimiter
        self._source = source
        self._columns: dict[str, int] = {}
        self._width = 0

    def split(self, lines: Lines) -> Columns:
        texts = lines.to_list()
        head = list(islice(records(texts, self.delimiter), _SAMPLE_RECORDS))
        columns = Columns(lines)
        skipped = self._read_header(head, columns) or self._read_title(head, columns)
        if not self._columns:
            self._check_orientation(head[skipped:], columns)
        self._find_columns(head[skipped:])

        words, clues, scores = [""] * len(texts), [""] * len(texts), np.full(len(texts), nan)
        last = 0
        for row, cells in islice(records(texts, self.delimiter), skipped, None):
            words[row], clues[row] = self._cell(cells, "word"), self._clue(cells)
            last = row
            if score := self._cell(cells, "score"):
                scores[row] = self._number(score)
            if not words[row]:
                columns.notes.append(f"line {row + 1} has no word")
            elif score and isnan(scores[row]):
                columns.notes.append(f'line {row + 1}: "{score}" is no number, so the word has no score')
        if TOTAL.match(words[last]) and not clues[last] and isclose(scores[last] * 2, np.nansum(scores)):
            columns.unsure[last], words[last] = (words[last], "was taken for a total, not a word"), ""
        columns.words = Lines.from_list(words)
        columns.clues = Lines.from_list(clues) if "clue" in self._columns else None
        columns.scores = scores if "score" in self._columns else None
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

    def _number(self, text: str) -> float:
        """A comma is the decimal mark in a table with semicolons. A lone dot always is."""
        grouping = "," if self.delimiter != ";" else "." if "," in text or text.count(".") > 1 else ""
        if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}(?:[{grouping} '’]\d{{3}})+(?:[.,]\d+)?", text.strip()):
            text = re.sub(rf"[{grouping} '’]", "", text)
        return float(text.replace(",", ".")) if _IS_NUMBER(text.strip()) else nan

    def _read_header(self, head: list[Record], columns: Columns) -> int:
        """How many records the header and any titles above it take."""
        for at, (_, cells) in enumerate(head[:_LINES_BEFORE_HEADER]):
            roles = list(map(_role, cells))
            others = [cell for cell, role in zip(cells, roles, strict=True) if cell.strip() and not role]
            entry_like = [record for record in head[:at] if len(record.filled) > 1]
            certain = is_header(cells) and len(entry_like) < 2
            # `word;a unit of speech` is an entry, and `word;notes` may be.
            short = all(len(cell.split()) < 3 and not _IS_NUMBER(cell.strip()) for cell in others)
            if certain or ("word" in roles and short and not entry_like and (at == 0 or others)):
                self._columns = {role: roles.index(role) for role in roles if role}
                self._width = len(cells)
                columns.notes += [f"line {title.row + 1} is a title" for title in head[:at]]
                for unsure in entry_like if certain else head[: at + 1]:
                    columns.unsure[unsure.row] = (unsure.filled[0], "was taken for a header, not a word")
                return at + 1
        return 0

    def _read_title(self, head: list[Record], columns: Columns) -> int:
        """With no header below it, a title cannot be told for sure from a word without a clue."""
        lone = next((at for at, record in enumerate(head) if len(record.filled) > 1), 0)
        if not 0 < lone < _LINES_BEFORE_HEADER:
            return 0
        has_gap = head[lone].row > head[lone - 1].row + 1
        if any(len(record.filled) < 2 for record in head[lone:]) and not has_gap:
            return 0
        text, next_word = head[lone - 1].filled[0], head[lone].filled[0]
        set_apart = (
            has_gap
            or " " in text
            or text.isupper() != next_word.isupper()
            or text.islower() != next_word.islower()
        )
        cause = "was taken for a title, not a word" if set_apart else "stands alone, and may be a title"
        columns.unsure |= {record.row: (record.filled[0], cause) for record in head[:lone]}
        return lone if set_apart else 0

    def _check_orientation(self, body: list[Record], columns: Columns) -> None:
        sizes = [[len(text.split()) for text in record.filled if not _IS_NUMBER(text)] for record in body]
        if len(body) == 1 and len(sizes[0]) > 2 and set(sizes[0]) == {1}:
            cause = "several words stand on one line; give each a line of its own"
            raise InputError(cause, self._source, body[0].row + 1)
        if sizes and all(len(size) == 2 and size[0] > size[1] for size in sizes):
            columns.notes.append(
                "the first column is taken for the words; if it holds the clues, add a header"
            )

    def _find_columns(self, body: list[Record]) -> None:
        """Failing a header, the word is the first column of text, the clue the next, the score numbers."""
        found, has_header = self._columns, bool(self._columns)
        widths = {len(record.cells) for record in body}
        for column in range(min(max(widths, default=0), _COLUMNS_LOOKED_AT)):
            values = [text for _, cells in body if column < len(cells) and (text := _tidy(cells[column]))]
            if not values or column in found.values():
                continue
            if sum(isnan(self._number(value)) for value in values) * 2 >= len(values):
                found.setdefault("clue" if "word" in found else "word", column)
            elif "word" in found and (not has_header or len(found) == 1):
                found.setdefault("score", column)
        found.setdefault("word", 0)
        self._width = self._width or min(widths - {1}, default=1)


def _role(heading: str) -> str | None:
    return _ROLE_OF_HEADING.get(_tidy(heading).lower().rstrip(":*? "))


def _tidy(cell: str) -> str:
    return _FORMULA_GUARD.sub("", one_line(cell))
