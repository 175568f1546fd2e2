"""A sheet of any workbook, as a line of text for each row."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from filippine.decoding.files import RawText
from filippine.messages import message
from filippine.reading.columns import RowDoubt
from filippine.reading.content import Content, on_one_line, sheet_choices
from filippine.reading.formats.office.fonts import notes_on
from filippine.reading.text.features import headword_score
from filippine.reading.text.malformed import doubt, flag_stacked_words
from filippine_models.errors import InputError

MAX_UNPACKED_BYTES = 512 << 20
BYTES_A_CELL = 25
MAX_COLUMNS = 16384
_ANY_WORD = "\ufffd" * 40
"""Lost letters, which fit any row of up to that length. An error among words may stand for any word."""
_LETTERED_COLUMNS = 26
"""Up to column Z, empty columns stay, so that --columns counts from column A."""


class ErrorValue(str):
    """`#REF!`, or a formula that has no saved value."""


@dataclass
class Sheet:
    """Rows and columns count from 0, and only filled cells are held."""

    title: str = ""
    is_visible: bool = True
    rows: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[range, range]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def check_size(size: int, limit: int | None = None) -> None:
    if size > (limit := limit or MAX_UNPACKED_BYTES):
        raise InputError(message("reading.unpacks_too_large", limit=limit >> 20))


def as_title(text: str, row: int) -> RowDoubt:
    return doubt(row, on_one_line(text).strip(), message("reading.taken_for_a_title"))


def choose(sheets: list[Sheet], name: str, wanted: str | None) -> Content:
    """The sheet that is asked for, or else the first that holds anything, with the others beside it."""
    titles = [sheet.title for sheet in sheets]
    visible = [sheet for sheet in sheets if sheet.is_visible] or sheets

    def content_of(sheet: Sheet) -> Content:
        return replace(_content(sheet, name), sheet=sheet.title, sheets=tuple(one.title for one in visible))

    if wanted is not None:
        named = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
        if chosen := (named | {sheet.title.casefold(): sheet for sheet in sheets}).get(wanted.casefold()):
            return content_of(chosen)
        # The option may be meant for another workbook, and here there is nothing to choose.
        if len(sheets) == 1:
            content = content_of(sheets[0])
            return replace(content, notes=(message("reading.only_sheet_used", sheet=wanted), *content.notes))
        raise InputError(
            message("reading.no_such_sheet", *sheet_choices(titles), sheet=wanted, sheets=titles)
        )
    contents = [content for sheet in visible if (content := content_of(sheet)).raw.data.strip()]
    if not contents:
        raise InputError(message("reading.empty_workbook"), name, 1)
    content, *others = contents
    notes = content.notes
    if unread := [sheet.title for sheet in sheets if sheet.rows and sheet.title != content.sheet]:
        note = message("reading.one_sheet_read", *sheet_choices(unread), sheet=content.sheet, others=unread)
        notes = (note, *notes)
    return replace(content, other_sheets=tuple((other.sheet, other) for other in others), notes=notes)


def _content(sheet: Sheet, name: str) -> Content:
    asides = [*_unmerge(sheet), *_blank_what_is_no_text(sheet)]
    used = sorted({column for cells in sheet.rows.values() for column in cells})
    columns = sorted({*used, *range(min(used[-1], _LETTERED_COLUMNS))}) if len(used) > 1 else used
    height = max(sheet.rows, default=0) + 1
    letters = sum(len(text) for cells in sheet.rows.values() for text in cells.values())
    check_size(letters + BYTES_A_CELL * max(height, len(sheet.rows) * len(used)))
    lines = [""] * height
    # One column may hold anything that a text file does, such as `cat - It purrs`.
    written = _field if len(used) > 1 else on_one_line
    for row, cells in sheet.rows.items():
        lines[row] = "\t".join([written(cells.get(column, "")) for column in columns])
        asides += flag_stacked_words(cells.values(), row)
    raw = RawText(name, "\n".join([*lines, ""]).encode(errors="replace"))
    content = Content(raw, "text", "workbook", asides=tuple(sorted(asides)), notes=notes_on(sheet.left_out))
    return replace(content, shape="sheet", suffixes=frozenset({".tsv"})) if len(used) > 1 else content


def _unmerge(sheet: Sheet) -> Iterator[RowDoubt]:
    """A merged cell belongs to each row beside it. One that stands alone across the columns is a title."""
    used = {column for cells in sheet.rows.values() for column in cells}
    height = max(sheet.rows, default=0) + 1
    for rows, columns in sheet.merges:
        text = sheet.rows.get(rows.start, {}).get(columns.start, "")
        beside = [sheet.rows[row] for row in rows[:height] if row in sheet.rows]
        for cells in beside:
            for covered in [column for column in cells if column in columns]:
                del cells[covered]
        is_alone = not any(beside) and rows.start not in sheet.hidden_rows
        if text and is_alone and sum(column in columns for column in used) > 1:
            yield as_title(text, rows.start)
        elif text:
            home = next((column for column in columns if column not in sheet.hidden_columns), columns.start)
            for cells in [cells for cells in beside if cells] or beside[:1]:
                cells[home] = text


def _blank_what_is_no_text(sheet: Sheet) -> Iterator[RowDoubt]:
    errors = defaultdict(list)
    for row, cells in sheet.rows.items():
        for column, text in list(cells.items()):
            if row in sheet.hidden_rows or column in sheet.hidden_columns:
                sheet.left_out.append(cells.pop(column))
            elif isinstance(text, ErrorValue):
                errors[column].append((row, str(cells.pop(column))))
    for column, found in errors.items():
        others = list(islice((cells[column] for cells in sheet.rows.values() if column in cells), 100))
        words = sum(text[0].isalpha() and headword_score(text) == 1 for text in others)
        readings = (_ANY_WORD,) if words * 2 >= len(others) else ()
        yield from (RowDoubt(*error, message("reading.formula_without_value"), readings) for error in found)


def _field(text: str) -> str:
    return on_one_line('"{}"'.format(text.replace('"', '""')) if '"' in text else text)
