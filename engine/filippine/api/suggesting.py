"""Letters to give away so that one fill is left."""

from typing import NamedTuple

from filippine.api.job import Job, check_answers
from filippine.lexicon.lexicon import WordSource, open_source
from filippine.prose import counted
from filippine.reading.reader import ListReader
from filippine.solver.givens import letters_to_give
from filippine.solver.model import Fill
from filippine.solver.tuned.engine import Decision, Solver, is_fillable
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.result import Suggestion
from filippine_models.rules import Reading


class Solution(NamedTuple):
    source: str
    fill: Fill


def read_solution(job: Job, solution: WordSource) -> Solution:
    """A word for each row, one a line."""
    reader = ListReader(open_source(solution), Reading(), job.puzzle.rules.lang)
    lines = [
        (line, word.strip())
        for block, columns, _ in reader.pieces()
        for line, word in enumerate(columns.words.to_list(), block.first_line)
        if word.strip()
    ]
    rows, speller = job.puzzle.rows, job.vocabulary.speller
    if len(lines) != len(rows):
        raise InputError(
            f"there are {counted(len(lines), 'word')} for {counted(len(rows), 'row')}", reader.name
        )
    check_answers(job.puzzle, lines, speller, reader.name)
    fill = {}
    for row, (line, word) in enumerate(lines):
        if (found := job.vocabulary.find(speller.cells(word))) is None:
            raise InputError(f'"{word}" is not in the word list', reader.name, line)
        fill[row] = found
    return Solution(reader.name, fill)


def suggestions_for(
    job: Job, solver: Solver, decision: Decision, solution: Solution | None
) -> tuple[Suggestion, ...] | None:
    """None if time ran out. Without a solution, the saved answers are meant, or else the fill shown."""
    if decision.fill is None:
        return None
    try:
        if solution and not _is_fill(solver, solution.fill):
            raise InputError(
                "these words are no fill: together they break a rule of the puzzle", solution.source
            )
        meant = solution.fill if solution else _saved_fill(job, solver) or decision.fill
        places = letters_to_give(job.puzzle, job.vocabulary, solver, meant)
    except OutOfTimeError:
        return None
    return tuple(Suggestion(r + 1, c + 1, job.entry(r, meant[r]).cells[c]) for r, c in places)


def _saved_fill(job: Job, solver: Solver) -> Fill | None:
    fill = {}
    for row, answer in enumerate(job.puzzle.answers or ()):
        cells = job.vocabulary.speller.cells(answer)
        if len(cells) != len(job.puzzle.rows[row].cells) or (word := job.vocabulary.find(cells)) is None:
            return None
        fill[row] = word
    return fill if fill and _is_fill(solver, fill) else None


def _is_fill(solver: Solver, fill: Fill) -> bool:
    return is_fillable(solver.model.narrowed({r: 1 << word for r, word in fill.items()}), solver.clock)
