"""The user's edits to a list's table, and the new list that they make. The list itself never changes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple, Self

from filippine import InputError
from filippine.formats.detect import as_puzzle
from filippine.list_tools import list_text
from filippine.list_tools.list_text import ListLine
from filippine.messages import message
from filippine.reading.reader import ListReader
from filippine.reading.sources import MemorySource
from filippine.reading.table.roles import Roles
from filippine.studio.json_fields import JsonFields
from filippine.studio.list_entries import entries_of
from filippine.studio.list_table import ListTable, TableRow
from filippine_models.reading import Reading

_NUMBER = re.compile(r"-?\d{1,15}([.,]\d+)?")


class RowEdit(NamedTuple):
    """A `RowEdit` of `browser/lists/edits.js`."""

    key: str
    cells: tuple[str | None, ...] = ()
    """None for a cell that stays as it was read."""
    is_entry: bool | None = None
    is_added: bool = False
    confirms: bool = False
    """Whether it answers the reader's question: the table is right as shown."""

    @classmethod
    def of(cls, fields: JsonFields) -> Self:
        cells = (cell if isinstance(cell, str) else None for cell in fields.list_of("cells", object))
        key, is_entry = fields.required("key", str), fields.optional("isEntry", bool)
        return cls(key, tuple(cells), is_entry, fields.flag("isAdded"), fields.flag("confirms"))


_NO_EDIT = RowEdit("")


class EditedList(NamedTuple):
    text: str
    suffix: str
    reading: Reading


def edited_list(table: ListTable, edits: Sequence[RowEdit], name: str, lang: str | None) -> EditedList | None:
    """None if no edit is for this table."""
    by_key = {edit.key: edit for edit in edits}
    added = [edit.key for edit in edits if edit.is_added and edit.key.startswith(f"{table.sheet}:")]
    rows = [*table.rows, *(TableRow(key, 0, "entry", []) for key in added)]
    own = [by_key[row.key] for row in rows if row.key in by_key]
    if not (table.is_editable and own):
        return None
    # Nobody would ask about the new list, so an edit of one cell must not pass for an answer.
    if table.question and not any(edit.confirms for edit in own):
        raise InputError(table.question.in_full, name, 1)
    roles = Roles.named(table.roles)
    lines = [line for row in rows for line in _entries(row, by_key.get(row.key, _NO_EDIT), roles)]
    if not lines:
        raise InputError(message("studio.no_row_left"), name)
    return _written(lines, lang)


def _entries(row: TableRow, edit: RowEdit, roles: Roles) -> Iterator[ListLine]:
    if not (row.fate == "entry" if edit.is_entry is None else edit.is_entry):
        return
    pairs = zip_longest(row.cells, edit.cells)
    cells = [" ".join((read or "" if typed is None else typed).split()) for read, typed in pairs]

    def texts(*columns: int | None) -> list[str]:
        return [cells[at] for at in columns if at is not None and at < len(cells) and cells[at]]

    for group in (roles, *roles.beside):
        numbers = [text.replace(",", ".") for text in texts(group.score) if _NUMBER.fullmatch(text)]
        score, clues = float(numbers[0]) if numbers else None, texts(*group.clues) or [""]
        yield from (ListLine(word, clue, score) for word in texts(group.word) for clue in clues)


def _written(lines: list[ListLine], lang: str | None) -> EditedList:
    """As a spreadsheet opens it, unless that would not read back the same: `big (adj.)` loses its label."""
    table = list_text.as_text(lines, "list.csv", as_puzzle)
    columns = tuple(table.partition("\n")[0].lower().split(","))
    for reading in (Reading(), Reading(columns=columns)):
        if _reads_back(form := EditedList(table, ".csv", reading), lines, lang):
            return form
    form = EditedList(list_text.as_text(lines, "list.json", as_puzzle), ".json", Reading())
    literal = form._replace(reading=Reading(format="json", repair=False))
    return form if _reads_back(form, lines, lang) else literal


def _reads_back(form: EditedList, lines: list[ListLine], lang: str | None) -> bool:
    with suppress(InputError):
        reader = ListReader(MemorySource(form.text, f"list{form.suffix}", as_puzzle), form.reading, lang)
        return not reader.question and list(entries_of(reader)) == lines
    return False
