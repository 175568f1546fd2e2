"""Write an edited puzzle over the text that it was read from, so that all that was not edited stays."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from filippine.formats.text import doubt_comments, grid_reader, grid_writer, keys
from filippine.formats.text import rows as row_text
from filippine.formats.text.grid_reader import LineKind, kind_of
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Origin, Puzzle


def rewrite(puzzle: Puzzle, *, spaced: bool) -> str:
    """The keys, the rows and the comments, without the puzzle's own word list."""
    lines = puzzle.origin.text.split("\n")[:-1]
    before = _read(lines)
    if before == replace(puzzle, word_list=None) and before.origin.spaced == spaced:
        return puzzle.origin.text

    new_keys, new_rows = grid_writer.key_lines(puzzle, spaced), grid_writer.row_lines(puzzle, spaced)
    old_keys = grid_writer.key_lines(before, before.origin.spaced) if before else None
    typed = [(line, kind_of(line)) for line in lines]
    typed_rows = [line for line, kind in typed if kind is LineKind.ROW]
    has_marker = any(kind is LineKind.MARKER for _, kind in typed)
    keeps_layout = before is not None and _keeps_layout(puzzle, before, spaced, has_marker)
    places = _places(puzzle, before, len(typed_rows))
    if before and keeps_layout and typed_rows != grid_writer.row_lines(before, spaced):
        for old, new in ((old, new) for old, new_ones in places.items() for new in new_ones[:1]):
            new_rows[new] = _row_as_typed(puzzle, new, before, old, typed_rows) or new_rows[new]

    typed_keys = {pair[0] for line in lines if (pair := keys.split(line))}
    added = {key: new_keys[key] for key in new_keys if key not in typed_keys}
    last = added.pop("answers", [])
    first = [line for key_lines in added.values() for line in key_lines]
    written: list[str] = []
    row_number = 0
    for line, kind in typed:
        if kind is LineKind.KEY:
            written += _key_lines(line, old_keys, new_keys)
        elif kind is LineKind.ROW:
            rows = [*places[-1], *places[0]] if row_number == 0 else places[row_number]
            written += [*first, *(new_rows[row] for row in rows)]
            first, row_number = [], row_number + 1
        elif kind is LineKind.MARKER and not keeps_layout:
            written += _comment_of(line)
        elif doubt_comments.is_about_a_row(line) and not places[row_number] and row_number < len(typed_rows):
            continue  # its row is gone, and it would pass for a doubt about the next
        else:
            written.append(line)
    if not typed_rows:
        written += [*first, *new_rows]
    return "\n".join([*written, *last]) + "\n"


def _read(lines: list[str]) -> Puzzle | None:
    """None if the text is a puzzle only under the options that it was read with."""
    try:
        return grid_reader.parse_grid(dict(enumerate(lines, 1)), Origin(), {})
    except InputError:
        return None


def _keeps_layout(puzzle: Puzzle, before: Puzzle, spaced: bool, has_marker: bool) -> bool:
    """Whether a row that is typed as before still means the same."""
    if before.origin.spaced != spaced or speller_for(before.rules) != speller_for(puzzle.rules):
        return False
    now, then = ([(row.indent, row.cells) for row in each.rows] for each in (puzzle, before))
    return not has_marker or now == then


def _places(puzzle: Puzzle, before: Puzzle | None, typed_count: int) -> dict[int, list[int]]:
    """For each typed row, the rows that now stand in its place. Those at -1 come before the first."""
    if typed_count == len(puzzle.rows):
        return defaultdict(list, {row: [row] for row in range(typed_count)})
    old, new = (
        [(len(row.cells), row.clue) for row in rows] for rows in (before.rows if before else (), puzzle.rows)
    )
    places: dict[int, list[int]] = defaultdict(list)
    for _, old_start, old_stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
        for step, row in enumerate(range(new_start, new_stop)):
            places[min(old_start + step, old_stop - 1)].append(row)
    return places


def _row_as_typed(puzzle: Puzzle, new: int, before: Puzzle, old: int, typed_rows: list[str]) -> str | None:
    """The whole line if nothing in it changed, or else its cells if those did not."""
    if old < 0:
        return None
    row, earlier, spaced = puzzle.rows[new], before.rows[old], before.origin.spaced
    if row == earlier:
        return typed_rows[old]
    if (row.indent, row.cells, row.breaks) != (earlier.indent, earlier.cells, earlier.breaks):
        return None
    parts = row_text.split(typed_rows[old], spaced=spaced)
    cells = parts.cells.rstrip() + (f" ({', '.join(map(str, parts.lengths))})" if parts.lengths else "")
    return grid_writer.with_clue(cells + grid_writer.after_cells(row, speller_for(puzzle.rules)), row)


def _key_lines(line: str, old: dict[str, list[str]] | None, new: dict[str, list[str]]) -> Iterator[str]:
    """A key that may come several times is written where it first stood, and then emptied in `new`."""
    key, _ = keys.split(line) or ("", "")
    if key == "grid" or (old is not None and old.get(key) == new.get(key)):
        yield line
    else:
        yield from _comment_of(line) if keys.takes_a_comment(line) else ()
        yield from new.get(key, [])
        new[key] = []


def _comment_of(line: str) -> list[str]:
    return ["#" + line.partition("#")[2]] if "#" in line else []
