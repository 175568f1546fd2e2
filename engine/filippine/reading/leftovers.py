"""The text of a list that is in none of its entries, and so cannot be in a merged list."""

from collections.abc import Iterator

from filippine.decoding.lines import Lines
from filippine.prose import counted, named, shortened
from filippine.reading.columns import Columns
from filippine.reading.reader import ListReader
from filippine.reading.tables import Table


def describe(reader: ListReader) -> Iterator[str]:
    """A sentence for each unused column, and one for the comments and titles. The reader is used up."""
    table = reader.layout if isinstance(reader.layout, Table) else None
    examples: dict[int, str] = {}
    remarks: list[int] = []
    for block, columns, _ in reader.pieces():
        rows = sorted(row for row, fate in columns.passed.items() if fate in ("comment", "title"))
        remarks += [reader.line_of(block, row) for row in rows]
        if table:
            examples = dict(_unused_columns(table, block.lines, columns)) | examples
    header = table.plan.top.header if table else None
    headings = dict(enumerate(header.cells if header else reader.content.header))
    for column, example in sorted(examples.items()):
        heading = headings.get(column)
        name = f'the column "{shortened(heading)}"' if heading else f"column {column + 1}"
        yield (
            f'{reader.name}: {name}, which holds "{shortened(example)}", is dropped '
            "(--columns can name it as a clue)"
        )
    if remarks:
        count = counted(len(remarks), "line")
        yield f"{reader.name}: dropped {count} with a comment or a title ({named('line', remarks)})"


def _unused_columns(table: Table, lines: Lines, columns: Columns) -> Iterator[tuple[int, str]]:
    """Each with the first text that stands in it."""
    records, roles = table.cutter.cut(lines), table.plan.roles
    used = {roles.word, *roles.clues, roles.score}
    width = int(records.widths.max(initial=0))
    if table.cutter.delimiter and table.plan.width - 1 in roles.clues:
        # That clue runs to the end of its line.
        width = min(width, table.plan.width)
    for column in set(range(width)) - used:
        filled = (records[at] for at in (~records.lacks_text(column)).nonzero()[0].tolist())
        if first := next((record for record in filled if record.row not in columns.passed), None):
            yield column, first.cell(column)
