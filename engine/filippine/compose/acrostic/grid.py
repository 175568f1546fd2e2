"""Lay the answers of a double acrostic out as rows, with their clues and numbers."""

from collections.abc import Sequence
from dataclasses import replace

from filippine.compose.acrostic.spread import spread
from filippine.compose.acrostic.task import Task
from filippine.compose.context import MakingContext
from filippine_models.entry import Entry
from filippine_models.puzzle import Cell, Puzzle, Row


def with_answers(puzzle: Puzzle, answers: Sequence[Entry], task: Task, context: MakingContext) -> Puzzle:
    """The puzzle may have no rows yet. A row whose word stays is left as it is."""
    kept = {
        r: puzzle.rows[r]
        for r, entry in enumerate(answers)
        if entry.word in (puzzle.answers or ())[r : r + 1]
    }
    numbers = puzzle.spelling_numbers or range(1, sum(map(len, task.quotation)) + 1)
    settled = {puzzle.numbered[number][0]: at for at, number in enumerate(puzzle.spelling_numbers)}
    settled = {(r, c): at for (r, c), at in settled.items() if r in kept}
    positions = spread(
        task.quotation, [entry.cells for entry in answers], settled, context.rng, context.clock
    )

    chooser = context.clue_chooser
    chooser.hide(context.requirements((), [task.quotation, task.source]), (entry.cells for entry in answers))
    chooser.note_used(row.clue for row in kept.values())
    rows, words = [], []
    for r, entry in enumerate(answers):
        if r in kept:
            rows.append(kept[r])
            words.append(entry.word)
            continue
        best = chooser.pinned(entry.word) if r in task.pins else chooser.variants(entry)[0]
        chooser.note_used([best.clue])
        cells = tuple(Cell(number=numbers[positions[r, c]], marked=c == 0) for c in range(len(best.cells)))
        locked = bool(puzzle.rows) and puzzle.rows[r].locked
        rows.append(
            Row(cells, breaks=context.index.speller.spell(best.word)[1], clue=best.clue, locked=locked)
        )
        words.append(best.word)
    return replace(puzzle, rows=tuple(rows), answers=tuple(words))
