"""The words of a sheet as plain text, for a layout desk that sets them in its own type."""

from collections.abc import Iterable

from filippine.render.sheet import SheetData, SheetRow


def as_text(sheets: Iterable[SheetData]) -> bytes:
    parts = (part for sheet in sheets for part in _parts(sheet) if part)
    return ("\n\n".join("\n".join(lines) for lines in parts) + "\n").encode()


def _caption(row: SheetRow) -> str:
    return row.answer or (f"{row.clue} ({row.lengths})" if row.lengths else row.clue)


def _parts(sheet: SheetData) -> list[list[str]]:
    heading = sheet.heading
    title = f"{heading.number}. {heading.title}" if heading.number else heading.title
    # A tab after the label lets a paragraph style hang it.
    rows = [f"{row.label}\t{_caption(row)}" for row in sheet.rows if row.answer or row.clue]
    return [
        list(filter(None, [title, sheet.author, heading.tag])),
        [note.text for note in sheet.notes],
        rows,
        [f"{sheet.labels['word_bank']}: {', '.join(sheet.word_bank)}"] if sheet.word_bank else [],
        [": ".join(filter(None, [bar.title, bar.solved])) for bar in sheet.bars if bar.solved],
    ]
