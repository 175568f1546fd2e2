"""The text of a list that is in none of its entries, and so cannot be in a merged list."""

import re
from collections.abc import Iterator
from dataclasses import replace

from filippine.decoding.lines import Lines
from filippine.list_tools import json_strings
from filippine.messages import Message, message
from filippine.prose import shortened
from filippine.reading.columns import Columns
from filippine.reading.content import Content, on_one_line
from filippine.reading.reader import ListReader
from filippine.reading.table.layout import Table
from filippine.reading.table.records import Records
from filippine.reading.text import labels


def describe(reader: ListReader) -> Iterator[str]:
    """A sentence for each unused column, for labels, and for comments and titles. The reader is used up."""
    table = reader.layout if isinstance(reader.layout, Table) else None
    examples: dict[int, str] = {}
    remarks: list[int] = []
    labelled: list[str] = []
    for block, columns, _ in reader.pieces():
        remarks += [reader.line_of(block, row) for row in _rows_with_remarks(block.lines, columns)]
        if table:
            records = table.cutter.cut(block.lines)
            examples = dict(_unused_columns(table, records, columns)) | examples
            labelled += _labelled_words(table, records)
    if table:
        yield from (_dropped_column(reader, table, *found) for found in sorted(examples.items()))
    if texts := _unread_json(reader.content):
        yield message("reading.dropped_json", source=reader.name, texts=list(map(shortened, texts)))
    if labelled:
        example = shortened(labelled[0])
        yield message("reading.dropped_labels", source=reader.name, count=len(labelled), example=example)
    if remarks:
        yield message("reading.dropped_remarks", source=reader.name, count=len(remarks), lines=remarks)


def _dropped_column(reader: ListReader, table: Table, column: int, example: str) -> Message:
    header, roles = table.top.header, table.roles
    if heading := dict(enumerate(header.cells if header else reader.content.header)).get(column):
        name = message("reading.column_named", heading=shortened(heading))
    else:
        name = message("reading.column_numbered", number=column + 1)
    as_a_clue = replace(roles, clues=(*roles.clues, column)).remedy
    example = shortened(example)
    return message("reading.dropped_column", as_a_clue, source=reader.name, column=name, example=example)


def _rows_with_remarks(lines: Lines, columns: Columns) -> list[int]:
    rows = {row for row, fate in columns.passed.items() if fate in ("comment", "title")}
    if columns.clues is None and columns.rows is None and b"#" in lines.utf8:
        # In a list without clues, a comment may follow the word.
        pairs = enumerate(zip(lines.to_list(), columns.words.to_list(), strict=True))
        rows |= {row for row, (line, word) in pairs if word and "#" in line and "#" not in word}
    return sorted(rows)


def _unread_json(content: Content) -> list[str]:
    """The strings that are in no column and no doubt, such as those of an array of tags."""
    if content.container != "json" or not content.original:
        return []
    cells = re.split("[\t\n]", content.raw.data.decode(errors="replace"))
    read = {text.strip() for text in (*cells, *(aside.text for aside in content.asides), "")}
    strings = json_strings.strings_in(content.original.data.decode(errors="replace"))
    values = (on_one_line(string.value).strip() for string in strings if not string.is_key)
    return list(dict.fromkeys(value for value in values if value not in read))


def _labelled_words(table: Table, records: Records) -> list[str]:
    if table.keeps_labels:
        return []
    cells = records.column(table.roles.word, records.sizes > 0).decode().split("\n")
    has_clue = bool(table.roles.clues)
    return [cell.strip() for cell in cells if labels.without_labels(cell, has_clue=has_clue) != cell]


def _unused_columns(table: Table, records: Records, columns: Columns) -> Iterator[tuple[int, str]]:
    """Each with the first text that stands in it."""
    used = table.roles.names
    width = int(records.widths.max(initial=0))
    if table.cutter.delimiter and used.get(table.last_column) == "clue":
        # That clue runs to the end of its line.
        width = table.last_column + 1
    for column in set(range(width)) - used.keys():
        filled = (records[at] for at in (~records.lacks_text(column)).nonzero()[0].tolist())
        if first := next((record for record in filled if record.row not in columns.passed), None):
            yield column, first.cell(column)
