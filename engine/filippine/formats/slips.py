"""Puzzle text that is valid, but was probably meant as another kind of puzzle. It reads as it is written."""

from itertools import pairwise

from filippine.formats.text import keys
from filippine.messages import message
from filippine_models.puzzle import Puzzle

# Any two marks in neighbouring columns would make a diagonal.
_SHORTEST_DIAGONAL = 3


def notes_on_slips(puzzle: Puzzle) -> tuple[str, ...]:
    """Each names the line to add. A line that states the default settles the matter too."""
    marks = [[at for at, cell in enumerate(row.cells, row.indent) if cell.marked] for row in puzzle.rows]
    if not (puzzle.origin.text and len(marks) > 1 and len(set(map(len, marks))) == 1):
        return ()
    source, count = puzzle.origin.source, len(marks[0])
    if count > 1 and puzzle.read == "column" and not _states(puzzle, "read"):
        return (message("formats.slip_columns", source=source, count=count),)
    if count == 1 and not puzzle.keeps_indents and _is_diagonal([at for (at,) in marks]):
        line = "layout: typed vertical" if puzzle.vertical else "layout: typed"
        is_settled = _states(puzzle, "layout", "aligned")
        return () if is_settled else (message("formats.slip_diagonal", source=source, add=line),)
    return ()


def _is_diagonal(columns: list[int]) -> bool:
    steps = {after - before for before, after in pairwise(columns)}
    return len(columns) >= _SHORTEST_DIAGONAL and steps in ({1}, {-1})


def _states(puzzle: Puzzle, key: str, value: str | None = None) -> bool:
    stated = filter(None, map(keys.split, puzzle.origin.text.split("\n")))
    return any(name == key and value in (None, its_value) for name, its_value in stated)
