"""`hint`."""

from typing import Unpack

from filippine.api.explaining import without_fill
from filippine.api.job import DEFAULT_TIMEOUT, Job, PuzzleSource, Words, prepare
from filippine.prose import counted, named
from filippine.solver.clock import Clock
from filippine.solver.conflict import find_core
from filippine.solver.model import Fill, model_of
from filippine.solver.survey import Survey
from filippine.solver.tuned.engine import Solver
from filippine.spelling.rules import spelled_out
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Hint, Verdict
from filippine_models.rules import RuleOptions

_Finding = tuple[int | None, int | None, str | None, str]
"""A hint's row, cell, text and reason."""


def hint(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> Hint:
    """One word, or failing that one letter, that every fill has, with the reason, and nothing more."""
    job = prepare(puzzle, words, secret_in, rules)
    clock = Clock(timeout)
    verdict: Verdict = "undecided"
    finding: _Finding
    try:
        solver = Solver(model_of(job.puzzle, job.vocabulary, job.secrets, clock), clock)
        verdict, fill, other_fill = solver.decide()
        if verdict == "none" and (conflict := without_fill(job, solver).conflict):
            finding = None, None, None, conflict.reason
        else:
            clock.check()
            assert fill is not None
            finding = _forced(job, solver, fill, Survey(solver, [fill, other_fill or fill]))
    except OutOfTimeError:
        finding = None, None, None, "Time ran out before anything was proven to be forced."
    return Hint(verdict, *finding, job.warnings, job.lists, spelled_out(job.puzzle.rules))


def _forced(job: Job, solver: Solver, fill: Fill, survey: Survey) -> _Finding:
    puzzle = job.puzzle
    known = {
        n for n, places in puzzle.numbered.items() if any(puzzle.rows[r].cells[c].given for r, c in places)
    }
    blanks = {
        r: [c for c, cell in enumerate(row.cells) if not cell.given and cell.number not in known]
        for r, row in enumerate(puzzle.rows)
    }
    # The row with the fewest words of its own has the simplest reason.
    rows = sorted(filter(blanks.get, blanks), key=lambda row: solver.model.slots[row].words.bit_count())
    survey.widen()
    for row in rows:
        if not survey.can_leave(row, 1 << fill[row]):
            return row + 1, None, job.word(row, fill[row]), _reason(solver, row, 1 << fill[row], "word")
    for row in rows:
        letters = job.entry(row, fill[row]).cells
        for cell in blanks[row]:
            if not survey.can_leave(row, words := job.having(row, cell, letters[cell])):
                return row + 1, cell + 1, letters[cell], _reason(solver, row, words, "letter")
    return (
        None,
        None,
        None,
        "No open cell has the same letter in every fill." if rows else "Every cell is given.",
    )


def _reason(solver: Solver, row: int, forced: int, thing: str) -> str:
    own = solver.model.slots[row].words
    if own & forced == own:
        if thing == "word":
            return f"It is the only word in the list that fits row {row + 1}."
        return f"All {counted(own.bit_count(), 'word')} that fit row {row + 1} have it there."
    core = find_core(Solver(solver.model.narrowed({row: ~forced}), solver.clock))
    others = [other + 1 for other in core.rows if other != row]
    if core.cause == "secret":
        return f"With any other {thing} there, the secret would not be a word."
    if not others:
        return f"With any other {thing} there, two numbers would hold the same letter."
    return f"With any other {thing} there, {named('row', others)} could not be filled as well."
