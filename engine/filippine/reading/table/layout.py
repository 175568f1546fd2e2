"""A list as a table: lines cut into records, less its titles and header, with a role for each column."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import mode

import numpy as np

from filippine.decoding.lines import Array, Lines
from filippine.messages import Remedy, message
from filippine.reading.columns import Columns, Layout, RowDoubt
from filippine.reading.table.clueless import CluelessLines
from filippine.reading.table.headers import HeaderBlock
from filippine.reading.table.records import Cutter, Record, Records
from filippine.reading.table.roles import Roles, roles_by_cells
from filippine.reading.table.scores import ScoreReader
from filippine.reading.table.sections import LINES_AROUND_A_HEADER, Sections
from filippine.reading.text import features, labels, malformed

_FORMULA_GUARD = re.compile(r"\n *'(?='* *[=+\-@])")
_WITHOUT_A_WORD = message("reading.without_a_word")
_CELL = rb"[^\t\n]*+"
_SPACES = re.compile("  +")
_TOTAL = re.compile(r"(?i)\W*(totaa?le?|sum|summe|gesamt|celkem|razem|итого)\b")


@dataclass
class Table(Layout):
    cutter: Cutter
    roles: Roles
    body: Sequence[Record] = ()
    """The records of the sample, less those of `top`."""
    top: HeaderBlock = field(default_factory=HeaderBlock)
    is_guessed: bool = False
    """Whether the format is, so that lines which stray from it are pointed out."""
    keeps_labels: bool = False
    """Whether all of `big (adj.)` is the word."""

    def __post_init__(self) -> None:
        cutter, roles, body, top = self.cutter, self.roles, self.body, self.top
        self.name, self.format, self.columns = cutter.name, cutter.format or cutter.name, str(roles)
        self.shares_lines, self.has_named_clues = cutter.shares_lines, roles.are_named
        header = top.header if top.is_certain else None
        self.has_our_header = bool(header and header.cell(roles.word).lower() == "word")
        scores = [] if roles.score is None else [record.cell(roles.score) for record in body]
        self._score_reader = ScoreReader(scores, cutter.delimiter)
        self.notes = self._score_reader.notes
        widths = [len(record.cells) for record in body]
        self.width = max(widths, default=None)
        usual = mode if cutter.delimiter == "\t" else min
        widths = [width for width in widths if width > max([1, *roles.clues])] or [1]
        self.last_column = (len(top.header.cells) if top.header else usual(widths)) - 1
        """It runs to the end of the line, as people type commas in a clue without quoting it."""
        inner_clues = [column for column in roles.clues if column < self.last_column]
        self._inner_clue = inner_clues[0] if inner_clues and cutter.delimiter in (",", ";") else None
        self._sections = Sections(top, roles)
        # A word bank and a merged list stand under `word,clue` with no clues, and must read back whole.
        lacks_its_clues = roles.clues and not any(record.cell(roles.clues[0]) for record in body)
        self.keeps_labels |= bool(top.is_certain and lacks_its_clues)
        self._clueless = None
        if self.is_guessed and len(roles.clues) == 1 and not cutter.shares_lines:
            clueless = CluelessLines(body, roles, may_wrap=cutter.may_wrap, is_headed=top.is_certain)
            self._clueless = clueless if clueless.stand_out else None

    def can_stop_after(self, lines: Lines) -> bool:
        """What a line is may depend on a gap above it."""
        last = (lines[row].strip(" \t,;") for row in range(len(lines))[-LINES_AROUND_A_HEADER:])
        has_gap = any(not line or line.startswith("#") for line in last)
        may_run_on = self._clueless and self._clueless.may_run_on(lines[len(lines) - 1])
        return not (has_gap or may_run_on) and self.cutter.can_stop_after(lines)

    def with_other_words(self) -> list[Layout]:
        others = (roles for roles in roles_by_cells(self.body) if roles.word != self.roles.word)
        return [replace(self, roles=roles) for roles in others]

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        records, wanted = self._body(lines, first_row)
        roles = self.roles
        columns = Columns(lines, rows=records.rows, passed=records.passed, unsure=records.unsure)
        self._pass_wordless(records, columns, wanted)
        if roles.score is not None:
            columns.scores = self._scores(records, roles.score, columns, wanted)
        clues = [self._clues(records, column, wanted) for column in roles.clues]
        columns.words = Lines.from_utf8(records.column(roles.word, wanted))
        if not self.keeps_labels:
            columns.words = labels.all_without_labels(columns.words, clues[0] if clues else None)
        _pass_bare_signs(lines, columns, wanted)
        if self.is_guessed and not self.shares_lines:
            self._flag_malformed(lines, records, columns, wanted)
        if not self.shares_lines:
            columns.of_whole_columns = list(self._wordlike_columns(records, wanted))
        columns.words = _tidy(columns.words)
        if clues:
            _add_clues(columns, clues)
        if self._clueless and records.rows is None:
            self._clueless.sort_out(lines, records, columns, wanted)
        return columns

    def _body(self, lines: Lines, first_row: int | None) -> tuple[Records, Array]:
        """The records, and flags for those that are no title or header."""
        records, top = self._cut(lines), self.top
        if self.cutter.doubts_the_format and not self.is_guessed:
            records.unsure = []
        wanted = records.sizes > 0
        if first_row is None or first_row <= top.first_row:
            self._sections.current = self.roles
        if first_row is not None and (offset := top.first_row - first_row) >= 0:
            for row, fate in top.passed.items():
                records.passed[row + offset], wanted[row + offset] = fate, False
            records.unsure[:0] = [doubt._replace(row=doubt.row + offset) for doubt in top.unsure]
        if records.rows is None and (aligned := self._sections.aligned(records, wanted)):
            return aligned, aligned.sizes > 0
        return records, wanted

    def _cut(self, lines: Lines) -> Records:
        """In `cat,Small, furry pet,50` the comma with a space after it belongs to the clue."""
        records, clue, last = self.cutter.cut(lines), self._inner_clue, self.last_column
        if clue is None or not self.cutter.delimiter or not (records.widths > last + 1).any():
            return records
        before, after = rb"(?:%b\t){%d}" % (_CELL, clue), rb"(?:\t%b){%d}" % (_CELL, last - clue)
        pattern = rb"(?m)^(%b)([^ \t\n]%b(?:\t %b)+)(?=%b)" % (before, _CELL, _CELL, after)
        mark = self.cutter.delimiter.encode()
        data = re.sub(pattern, lambda found: found[1] + found[2].replace(b"\t", mark), records.data)
        return replace(records, data=data)

    def _pass_wordless(self, records: Records, columns: Columns, wanted: Array) -> None:
        for at in np.flatnonzero(wanted & records.lacks_text(self.roles.word)).tolist():
            record, wanted[at] = records[at], False
            if cells := list(filter(features.has_letter, record.filled)):
                columns.unsure.append(malformed.doubt(record.row, cells[0], _WITHOUT_A_WORD, *cells))

    def _flag_malformed(self, lines: Lines, records: Records, columns: Columns, wanted: Array) -> None:
        # A line that has the header's delimiters follows the format, even with nothing between them.
        is_headed, roles = self.top.is_certain, self.roles
        was_cut = records.widths > 1 if is_headed else records.cell_sizes(roles.word) < records.sizes
        malformed.flag_malformed_lines(columns, Remedy("format", self.format), was_cut)
        if not self.cutter.delimiter:
            return
        columns.unsure += malformed.flag_soft_breaks(lines, self.cutter.delimiter)
        if self.cutter.delimiter == "," and not is_headed:
            columns.unsure += malformed.flag_commas_in_phrases(lines)
        # A row with more cells than the others may have its word or the end of its clue in another column.
        has_more = wanted & (records.widths > self.last_column + 1)
        for record in map(records.__getitem__, np.flatnonzero(has_more).tolist()):
            if not any(record.cells[self.last_column + 1 :]):
                continue
            if record.cell(roles.word).rstrip(".)").isdecimal():
                columns.unsure.append(record.doubt(message("reading.too_many_cells")))
            elif is_headed and self._inner_clue is not None and self.last_column not in roles.clues:
                columns.notes[record.row] = message("reading.clue_may_be_cut_short")

    def _wordlike_columns(self, records: Records, wanted: Array) -> Iterator[RowDoubt]:
        for column in self.roles.wordlike:
            flags = wanted & ~records.lacks_text(column)
            if cells := [cell.strip() for cell in records.column(column, flags).decode().split("\n") if cell]:
                other = Remedy("format", "words") if self.cutter.delimiter else Roles(column).remedy
                cause = message("reading.in_another_column", self.roles.remedy, other, column=column + 1)
                yield RowDoubt(records[int(flags.argmax())].row, cells[0], cause, tuple(cells))

    def _scores(self, records: Records, column: int, columns: Columns, wanted: Array) -> Array:
        scores = self._score_reader.scores(records.column(column, wanted))
        for at in np.flatnonzero(np.isnan(scores) & wanted & (records.cell_sizes(column) > 0)).tolist():
            if text := records[at].cell(column):
                columns.notes[columns.row_of(at)] = message("reading.bad_score", text=text)
        for at in np.flatnonzero(wanted)[1:][-1:].tolist():
            word, has_clue = records[at].cell(self.roles.word), any(map(records[at].cell, self.roles.clues))
            if _TOTAL.match(word) and not has_clue and scores[at] >= np.nansum(scores[:at]) * 0.999:
                wanted[at] = False
                columns.unsure.append(records[at].doubt(message("reading.taken_for_a_total")))
        return scores

    def _clues(self, records: Records, column: int, wanted: Array) -> Lines:
        delimiter = self.cutter.delimiter
        data = records.column(column, wanted, to_the_end=bool(delimiter) and column == self.last_column)
        if delimiter and b"\t" in data:
            data = _up_to_closing_quotes(data, delimiter)
            data = re.sub(rb"\t[\t ]*+\n", b"\n", data).replace(b"\t", delimiter.replace("\t", " ").encode())
        if b"[sound:" in data:
            data = re.sub(rb" *\[sound:[^\]\n]*\]", b"", data)
        return _tidy(Lines.from_utf8(data))


def _up_to_closing_quotes(clues: bytes, delimiter: str) -> bytes:
    """A cell that holds the delimiter was in quotes, and the clue ends where they do."""
    if delimiter == "\t":
        return clues
    quoted = rb"(?m)^([^\t\n]*?%b%b)\t(?! ).*" % (re.escape(delimiter.encode()), _CELL)
    return re.sub(quoted, rb"\1", clues)


def _pass_bare_signs(lines: Lines, columns: Columns, wanted: Array) -> None:
    """Lines such as `;;`, `7,,` and `|---|---|`."""
    is_unused = lines.ends > lines.starts
    is_unused[np.flatnonzero(wanted) if columns.rows is None else columns.rows[wanted]] = False
    for row in np.flatnonzero(is_unused).tolist():
        if not lines[row].isspace():
            columns.passed.setdefault(row, "markup")


def _add_clues(columns: Columns, clues: list[Lines]) -> None:
    """A word with clues in several columns becomes an entry for each."""
    columns.clues, size = clues[0], len(columns.words)
    if len(clues) == 1 or not size:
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
    # Most clues are stored as they come, and looking at their bytes spares decoding them.
    utf8 = lines.utf8
    is_space = np.frombuffer(utf8, np.uint8) == ord(" ")
    is_guarded = b"'" in utf8 and re.search(rb"'[ =+\-@]", utf8)
    has_odd_spaces = (b"\xa0" in utf8 and "\xa0".encode() in utf8) or (is_space[1:] & is_space[:-1]).any()
    if not (is_guarded or has_odd_spaces):
        return lines
    text = _SPACES.sub(" ", lines.text.replace("\xa0", " "))
    return Lines.from_text(_FORMULA_GUARD.sub("\n", "\n" + text)[1:])
