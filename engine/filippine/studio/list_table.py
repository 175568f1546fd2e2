"""A word list as the table that the page shows: what was read, with what was passed over around it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice, takewhile
from typing import NamedTuple

from filippine.decoding.document import Block
from filippine.list_tools.list_text import ListLine
from filippine.reading.columns import Columns, filled
from filippine.reading.reader import ListReader
from filippine.reading.sources import Source
from filippine.reading.table.layout import Table
from filippine.reading.table.roles import Roles
from filippine.studio.list_entries import entries_in
from filippine.studio.list_question import Question, question_about
from filippine_models.reading import Fate, Reading

MOST_ROWS = 200_000
"""The page gets them all at once. A longer list is a dictionary, which nobody corrects by hand."""
_MOST_SKIPPED_COLUMNS = 30
_WITHOUT_A_ROW: tuple[Fate, ...] = ("continuation", "markup")
"""Their text is part of another row, or no text of the list's own."""


class TableRow(NamedTuple):
    key: str
    """Made from the sheet and the row's own text, so that an edit finds its row when others come and go."""
    line: int
    fate: Fate
    cells: list[str]
    """Those of the word, the clues and the score are as they were read, and the others as they stand."""


class ListTable(NamedTuple):
    rows: list[TableRow]
    roles: list[str]
    """For each column, as `--columns` takes them."""
    has_columns: bool
    """Whether the list has columns of its own, which can be given other roles."""
    is_whole: bool
    format: str
    sheet: str
    sheets: tuple[str, ...]
    question: Question | None
    notes: tuple[str, ...]

    @property
    def is_editable(self) -> bool:
        """A copy of the rows must be the whole list, and a dictionary's rows lack its inflections."""
        return self.is_whole and self.format != "hunspell"


_Part = tuple[Roles, list[ListLine]]
"""A word's columns with its entries. A row has several if pairs of columns stand side by side."""


class _Found(NamedTuple):
    line: int
    fate: Fate
    cells: list[str]
    as_written: list[str]


def read_table(source: Source, reading: Reading, lang: str | None) -> ListTable:
    reading = source.reading_for(reading)
    reader = ListReader(source, reading, lang, inflect=not reading.stems)
    roles, content = reader.layout.columns.split(","), reader.content
    pieces = takewhile(lambda piece: not piece[1].inflected, reader.pieces())
    every = (row for block, columns, _ in pieces for row in _rows_in(reader, block, columns, reading))
    found = list(islice(every, MOST_ROWS + 1))
    skipped = max((len(row.cells) for row in found), default=0) - len(roles)
    roles += ["-"] * min(skipped, _MOST_SKIPPED_COLUMNS)
    return ListTable(
        rows=list(_with_keys(found[:MOST_ROWS], content.sheet)),
        # Bare words get a column in which to write clues.
        roles=roles if len(roles) > 1 else ["word", "clue"],
        has_columns=len(roles) > 1 and not content.columns,
        is_whole=len(found) <= MOST_ROWS,
        format=reader.format,
        sheet=content.sheet,
        sheets=content.sheets,
        question=question_about(reader, source, reading, lang),
        notes=(*reader.layout.warnings, *reader.notes),
    )


def _rows_in(reader: ListReader, block: Block, columns: Columns, reading: Reading) -> Iterator[_Found]:
    first = Roles.named(reader.layout.columns.split(","))
    groups, width = (first, *first.beside), max(first.names) + 1
    entries, records = defaultdict(list), defaultdict(list)
    for row, entry in entries_in(columns):
        entries[row].append(entry)
    if isinstance(reader.layout, Table):
        for record in reader.layout.cutter.cut(block.lines).filled():
            records[record.row].append(_trimmed(record.cells))
    for row, text in filled(block.lines):
        line = reader.line_of(block, row)
        for written, parts in _matched(records.get(row, []), entries.get(row, []), groups):
            word, clue, score = parts[0][1][0]
            is_low = score is not None and reading.min_score is not None and score < reading.min_score
            cells = _as_read(written, parts, width)
            yield _Found(line, "left out" if is_low else "entry", cells, written or _trimmed([word, clue]))
        fate = columns.passed.get(row, "doubt")
        if row not in entries and text.strip() and fate not in _WITHOUT_A_ROW:
            cells = records[row][0] if len(records.get(row, [])) == 1 else [" ".join(text.split())]
            yield _Found(line, fate, _with_a_word(cells, first.word), cells)


def _matched(
    records: list[list[str]], entries: list[ListLine], groups: Sequence[Roles]
) -> Iterator[tuple[list[str], list[_Part]]]:
    """The records of one line, each with its entries. One that cannot be told gets a row for each entry."""
    first = groups[0]
    if len(records) == len(entries) and len(groups) == 1:
        yield from ((cells, [(first, [entry])]) for cells, entry in zip(records, entries, strict=True))
    elif len(records) == 1 and (parts := _parts(records[0], entries, groups)):
        yield records[0], parts
    else:
        yield from (([], [(first, [entry])]) for entry in entries)


def _parts(cells: list[str], entries: list[ListLine], groups: Sequence[Roles]) -> list[_Part]:
    """Each word of a record gives an entry for each of its clues. Empty if that does not add up."""
    used = [group for group in groups if group.word < len(cells) and cells[group.word]]
    by_word = [list(own) for _, own in groupby(entries, lambda entry: entry.word)]
    parts = list(zip(used, by_word, strict=True)) if len(used) == len(by_word) else []
    return parts if all(len(own) <= max(len(group.clues), 1) for group, own in parts) else []


def _as_read(written: list[str], parts: list[_Part], width: int) -> list[str]:
    cells = written + [""] * (width - len(written))
    for group, entries in parts:
        places = sorted(group.clues, key=lambda column: not cells[column])
        clues = [entry.clue for entry in entries] + [""] * len(places)
        for column, clue in zip(places, clues, strict=False):
            if clue != cells[column]:
                del cells[column + 1 : column + 1 + _cells_within(clue, cells[column:])]
                cells += [""] * (width - len(cells))
            cells[column] = clue
        cells[group.word] = entries[0].word
        if entries[0].score is not None and group.score is not None:
            cells[group.score] = f"{entries[0].score:.15g}"
    return cells


def _cells_within(clue: str, cells: list[str]) -> int:
    """How many cells after the first are part of the clue too, as in `cat,Small, furry pet`."""
    whole, joined = _letters(clue), accumulate(map(_letters, cells))
    return next((count for count, text in enumerate(joined) if text == whole), 0)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _with_a_word(cells: list[str], word_column: int) -> list[str]:
    """A lone text stands among the words, where it belongs if it is taken back."""
    texts = list(filter(None, cells))
    return [""] * word_column + texts if len(texts) == 1 else cells


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _with_keys(found: list[_Found], sheet: str) -> Iterator[TableRow]:
    seen: Counter[str] = Counter()
    for line, fate, cells, as_written in found:
        text = "\t".join(as_written)
        seen[text] += 1
        digest = hashlib.blake2s(f"{seen[text]} {text}".encode(errors="replace"), digest_size=8)
        yield TableRow(f"{sheet}:{digest.hexdigest()}", line, fate, cells)
