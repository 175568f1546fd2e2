"""A list as a table: lines cut into records, less its titles and header, with a role for each column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import isclose

import numpy as np

from filippine.decoding.lines import Array, Lines
from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.columns import Columns, Layout, RowDoubt, filled
from filippine.reading.table.clueless import CluelessLines
from filippine.reading.table.headers import HeaderBlock
from filippine.reading.table.records import Cutter, Record, Records
from filippine.reading.table.roles import Roles
from filippine.reading.table.scores import ScoreReader
from filippine.reading.text import features, labels, malformed

_FORMULA_GUARD = re.compile(r"\n *'(?='* *[=+\-@])")
_UNUSED_FIRST_CELL = message("reading.before_the_words")
_WITHOUT_A_WORD = message("reading.without_a_word")
_A_TOTAL = message("reading.taken_for_a_total")
_OVERFLOWS = message("reading.too_many_cells")
_MARKED_UP = re.compile(r"(?m)^ *(?:[*`]{1,3}|<\w+>)(\w[^*`<\n]*+)(?:[*`]{1,3}|</\w+>) *$")
_CELL = rb"[^\t\n]*+"
_NUMBERING = re.compile(r"\d{1,3}[.)]?")
_SPACES = re.compile("  +")
_TOTAL = re.compile(r"(?i)\W*(totaa?le?|sum|summe|gesamt|celkem|razem|итого)\b")


@dataclass(frozen=True)
class TablePlan:
    """What the sample has shown about a table."""

    roles: Roles
    body: list[Record] = field(default_factory=list)
    top: HeaderBlock = field(default_factory=HeaderBlock)
    top_row: int = 0
    """The row of the list from which the rows of `top` count."""
    is_guessed: bool = False
    """Whether the format is, so that lines which stray from it are pointed out."""
    notes: tuple[str, ...] = ()
    wordlike_columns: tuple[int, ...] = ()
    """Columns that are not read as words, but could be lists of their own."""

    @property
    def width(self) -> int:
        if self.top.header:
            return len(self.top.header.cells)
        least = max([1, *self.roles.clues]) + 1
        return min((len(record.cells) for record in self.body if len(record.cells) >= least), default=1)


class Table(Layout):
    def __init__(self, cutter: Cutter, plan: TablePlan, name: str | None = None) -> None:
        self.cutter = cutter
        self.plan = plan
        self.name = name or cutter.name
        self.shares_lines = cutter.shares_lines
        score = plan.roles.score
        scores = [] if score is None else [record.cell(score) for record in plan.body]
        self._score_reader = ScoreReader(scores, cutter.delimiter)
        self.columns = str(plan.roles)
        self.notes = (*plan.notes, *filter(None, [self._score_reader.note]))
        self.width = max((len(record.cells) for record in plan.body), default=None)
        # A last column runs to the end of the line, as people type commas in a clue without quoting it.
        self._last_column = plan.width - 1 if cutter.delimiter else None
        inner_clues = [column for column in plan.roles.clues if column < plan.width - 1]
        self._inner_clue = inner_clues[0] if inner_clues and cutter.delimiter in (",", ";") else None
        self._sum_of_scores = 0.0
        self._clueless = None
        if plan.is_guessed and len(plan.roles.clues) == 1 and not cutter.shares_lines:
            clueless = CluelessLines(
                plan.body, plan.roles, may_wrap=cutter.may_wrap, is_headed=plan.top.is_certain
            )
            self._clueless = clueless if clueless.stand_out else None

    def can_stop_after(self, lines: Lines) -> bool:
        return all(part.can_stop_after(lines) for part in (self.cutter, self._clueless) if part)

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        records, roles = self._cut(lines), self.plan.roles
        columns = Columns(lines, rows=records.rows, passed=records.passed)
        if self.plan.is_guessed or not self.cutter.doubts_the_format:
            columns.unsure = records.unsure
        wanted = records.sizes > 0
        if first_row is not None:
            self._pass_top(self.plan.top_row - first_row, len(lines), columns, wanted)
        self._pass_headers(records, columns, wanted)
        self._pass_wordless(records, columns, wanted)
        if self.plan.top.header and self._inner_clue is not None and self._last_column not in roles.clues:
            columns.notes |= dict.fromkeys(_overflowing(records, self.plan.width, wanted), _OVERFLOWS)
        if roles.score is not None:
            columns.scores = self._scores(records, roles.score, columns, wanted)
            if first_row is not None:
                self._pass_total(records, columns.scores, columns, wanted)
        columns.words = Lines.from_utf8(records.column(roles.word, wanted))
        if self.cutter.has_labels_in_words:
            columns.words = labels.all_without_labels(columns.words)
        if records.rows is None:
            _pass_bare_signs(lines, columns, wanted)
            if self.plan.is_guessed:
                self._flag_malformed(records, columns, wanted)
                if self.cutter.delimiter:
                    columns.unsure += malformed.flag_soft_breaks(lines, self.cutter.delimiter)
        columns.unsure += self._other_columns(records, columns, wanted)
        columns.words = _tidy(columns.words)
        if roles.clues:
            _add_clues(columns, [self._clues(records, column, wanted) for column in roles.clues])
        if self._clueless:
            self._clueless.sort_out(lines, records, columns, wanted)
        return columns

    def _cut(self, lines: Lines) -> Records:
        """In `cat,Small, furry pet,50` the comma with a space after it belongs to the clue."""
        records, clue, width = self.cutter.cut(lines), self._inner_clue, self.plan.width
        if clue is None or not self.cutter.delimiter or not (records.widths > width).any():
            return records
        before, after = rb"(?:%b\t){%d}" % (_CELL, clue), rb"(?:\t%b){%d}" % (_CELL, width - clue - 1)
        pattern = rb"(?m)^(%b)([^ \t\n]%b(?:\t %b)+)(?=%b)" % (before, _CELL, _CELL, after)
        mark = self.cutter.delimiter.encode()
        data = re.sub(pattern, lambda found: found[1] + found[2].replace(b"\t", mark), records.data)
        return replace(records, data=data)

    def _pass_top(self, offset: int, size: int, columns: Columns, wanted: Array) -> None:
        top = self.plan.top
        for row, fate in top.passed.items():
            if 0 <= row + offset < size:
                columns.passed[row + offset], wanted[row + offset] = fate, False
        columns.unsure[:0] = [
            one._replace(row=one.row + offset) for one in top.unsure if 0 <= one.row + offset < size
        ]

    def _pass_headers(self, records: Records, columns: Columns, wanted: Array) -> None:
        """Files that were joined repeat their header, and it means the same each time."""
        header = self.plan.top.header
        if not header or not self.plan.top.is_certain:
            return
        most_bytes = len("  ".join(header.cells).encode()) * 3
        for at in records.holding(max(header.cells, key=len), within=most_bytes):
            if wanted[at] and records[at].filled == header.filled:
                columns.passed[at], wanted[at] = "header", False

    def _pass_wordless(self, records: Records, columns: Columns, wanted: Array) -> None:
        for at in np.flatnonzero(wanted & records.lacks_text(self.plan.roles.word)).tolist():
            record, wanted[at] = records[at], False
            if cells := list(filter(features.has_letter, record.filled)):
                readings = (word for cell in cells for word in malformed.possible_words(cell))
                columns.unsure.append(RowDoubt(record.row, cells[0], _WITHOUT_A_WORD, tuple(readings)))
            elif records.rows is not None:
                columns.passed.setdefault(record.row, "markup")

    def _flag_malformed(self, records: Records, columns: Columns, wanted: Array) -> None:
        # A line that has the header's delimiters follows the format, even with nothing between them.
        if self.plan.top.is_certain:
            was_cut = records.widths > 1
        else:
            was_cut = records.cell_sizes(self.plan.roles.word) < records.sizes
        remedy, roles = Remedy("format", self.cutter.format), self.plan.roles
        malformed.flag_malformed_lines(columns, remedy, was_cut)
        columns.unsure += _marked_up(columns.words, was_cut, remedy)
        if roles.word == 0 and roles.clues:
            columns.unsure += _numbered(records, self.plan.width, wanted)
        # A line with another delimiter may have left its word in a first column that is not used.
        if roles.word and 0 not in roles.clues and not self.cutter.is_declared:
            unused = Columns(Lines.from_utf8(records.column(0, wanted)))
            malformed.flag_malformed_lines(unused, remedy, wanted)
            columns.unsure += [doubt._replace(cause=_UNUSED_FIRST_CELL) for doubt in unused.unsure]

    def _other_columns(self, records: Records, columns: Columns, wanted: Array) -> Iterator[RowDoubt]:
        roles = self.plan.roles
        for column in self.plan.wordlike_columns:
            other = Remedy("format", "words") if self.cutter.delimiter else Roles(column).remedy
            remedies = roles.remedy, other
            cause = message("reading.in_another_column", *remedies, chosen=roles.word + 1, other=column + 1)
            for at, cell in filled(Lines.from_utf8(records.column(column, wanted))):
                if word := cell.strip():
                    yield malformed.doubt(columns.row_of(at), word, cause)

    def _scores(self, records: Records, column: int, columns: Columns, wanted: Array) -> Array:
        scores = self._score_reader.scores(records.column(column, wanted))
        for at in np.flatnonzero(np.isnan(scores) & wanted & (records.cell_sizes(column) > 0)).tolist():
            if text := records[at].cell(column):
                columns.notes[columns.row_of(at)] = message("reading.bad_score", text=text)
        return scores

    def _pass_total(self, records: Records, scores: Array, columns: Columns, wanted: Array) -> None:
        self._sum_of_scores += np.nansum(scores)
        for at in np.flatnonzero(wanted)[-1:].tolist():
            record, roles = records[at], self.plan.roles
            word, has_clue = record.cell(roles.word), any(map(record.cell, roles.clues))
            if _TOTAL.match(word) and not has_clue and isclose(scores[at] * 2, self._sum_of_scores):
                wanted[at] = False
                columns.unsure.append(RowDoubt(record.row, word, _A_TOTAL, (word,)))

    def _clues(self, records: Records, column: int, wanted: Array) -> Lines:
        data = records.column(column, wanted, to_the_end=column == self._last_column)
        if b"\t" in data:
            delimiter = (self.cutter.delimiter or " ").replace("\t", " ")
            data = re.sub(rb"\t[\t ]*+\n", b"\n", data).replace(b"\t", delimiter.encode())
        return _tidy(Lines.from_utf8(data))


def _overflowing(records: Records, width: int, wanted: Array) -> list[int]:
    """The records with text beyond the last column."""
    holds_more = records.cell_sizes(width, to_the_end=True) > np.maximum(records.widths - width - 1, 0)
    places = np.flatnonzero(wanted & holds_more).tolist()
    return [at for at in places if any(records[at].cells[width:])]


def _numbered(records: Records, width: int, wanted: Array) -> Iterator[RowDoubt]:
    """The records of a second table, in which a number stands where the first has its words."""
    for at in np.flatnonzero(wanted & (records.widths > width) & records.starts_with_a_digit()).tolist():
        record = records[at]
        number, word = record.cells[:2]
        is_a_word = features.has_letter(word) and features.headword_score(word) >= weights.TWO_WORDS
        if is_a_word and _NUMBERING.fullmatch(number):
            yield RowDoubt(record.row, number, message("reading.may_number_a_word", word=word), (word,))


def _marked_up(words: Lines, wanted: Array, remedy: Remedy) -> Iterator[RowDoubt]:
    if not any(sign in words.utf8 for sign in b"*`<"):
        return
    for found in _MARKED_UP.finditer(words.text):
        if wanted[row := int(np.searchsorted(words.ends, found.start()))]:
            cause = message("reading.has_markup", remedy)
            yield RowDoubt(row, found[0].strip(), cause, (found[1],))


def _pass_bare_signs(lines: Lines, columns: Columns, wanted: Array) -> None:
    """Lines such as `;;`, `7,,` and `|---|---|`."""
    if not wanted.all():
        for row in np.flatnonzero(~wanted & (lines.ends > lines.starts)).tolist():
            if not lines[row].isspace():
                columns.passed.setdefault(row, "markup")


def _add_clues(columns: Columns, clues: list[Lines]) -> None:
    """A word with clues in several columns becomes an entry for each."""
    columns.clues, size = clues[0], len(columns.words)
    if len(clues) == 1:
        return
    every = Lines.from_text("".join(lines.text for lines in clues))
    is_kept = (every.ends > every.starts).reshape(-1, size)
    is_kept[0] |= ~is_kept.any(axis=0)
    places, sources = np.nonzero(is_kept.T)
    columns.words, columns.clues = columns.words.pick(places), every.pick(sources * size + places)
    columns.rows = places if columns.rows is None else columns.rows[places]
    if columns.scores is not None:
        columns.scores = columns.scores[places]


def _tidy(lines: Lines) -> Lines:
    """With single spaces, and without the apostrophe that keeps a spreadsheet from running a cell."""
    if not _may_be_untidy(lines.utf8):
        return lines
    text = _SPACES.sub(" ", lines.text.replace("\xa0", " "))
    text = _FORMULA_GUARD.sub("\n", "\n" + text)[1:]
    return lines if text == lines.text else Lines.from_text(text)


def _may_be_untidy(utf8: bytes) -> bool:
    """Most clues are stored as they come, and this spares decoding them."""
    if b"'" in utf8 and re.search(rb"'[ =+\-@]", utf8):
        return True
    is_space = np.frombuffer(utf8, np.uint8) == ord(" ")
    return (b"\xa0" in utf8 and "\xa0".encode() in utf8) or bool((is_space[1:] & is_space[:-1]).any())
