"""A draft to a Puzzle, its doubts and its text."""

from collections.abc import Iterator, Sequence

from filippine.formats import checks as puzzle_checks
from filippine.formats.text import doubt_comments, grid_writer
from filippine.messages import message
from filippine.scanning.draft import Draft
from filippine.scanning.secrets import with_secret
from filippine.spelling.speller import Speller, speller_for
from filippine_models.puzzle import Puzzle, Row
from filippine_models.scan import ScanDoubt


def puzzle_and_doubts(draft: Draft, lang: str | None) -> tuple[Puzzle, list[ScanDoubt]]:
    leftmost = min(row.indent for row in draft.rows)
    rows = [
        Row(tuple(c.cell for c in row.cells), row.indent - leftmost, row.breaks, row.clue)
        for row in draft.rows
    ]
    puzzle = with_secret(Puzzle(tuple(rows), title=draft.title, vertical=draft.vertical), draft)
    puzzle = puzzle_checks.normalised(puzzle, {"lang": lang} if lang else {})
    return puzzle, list(_doubts(draft, speller_for(puzzle.rules)))


def puzzle_text(puzzle: Puzzle, doubts: Sequence[ScanDoubt]) -> str:
    """With each doubt as a comment above its row, where a reader of the text finds it again."""

    def comments(row: int | None) -> list[str]:
        return [doubt_comments.write(_sentence(doubt)) for doubt in doubts if doubt.row == row]

    lines = comments(None) + [
        line for lines in grid_writer.key_lines(puzzle, True).values() for line in lines
    ]
    for number, line in enumerate(grid_writer.row_lines(puzzle, True), 1):
        lines += [*comments(number), line]
    return "\n".join(lines) + "\n"


def _doubts(draft: Draft, speller: Speller) -> Iterator[ScanDoubt]:
    causes = [message("scanning.grid_goes_on")] * any(draft.is_cut_off) + draft.doubts
    yield from (ScanDoubt(None, None, cause, (), draft.region) for cause in dict.fromkeys(causes))
    for number, row in enumerate(draft.rows, 1):
        yield from (ScanDoubt(number, None, cause, (), row.region) for cause in row.doubts)
        for at, cell in enumerate(row.cells, 1):
            for cause, others in cell.doubts:
                readings = tuple(
                    grid_writer.write_pattern(Row((other,)), speller, spaced=True) for other in others
                )
                yield ScanDoubt(number, at, cause, readings, cell.region)


def _sentence(doubt: ScanDoubt) -> str:
    cause = doubt.cause
    if doubt.readings:
        cause = message(
            "scanning.or_else", cause=cause, readings=" or ".join(f'"{text}"' for text in doubt.readings)
        )
    if doubt.row is None:
        return cause
    if doubt.cell is None:
        return message("scanning.in_row", row=doubt.row, cause=cause)
    return message("scanning.in_cell", row=doubt.row, cell=doubt.cell, cause=cause)
