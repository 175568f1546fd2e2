"""`solve` and `fills`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Unpack

from filippine.api import explaining, results
from filippine.api.job import DEFAULT_TIMEOUT, Job, PuzzleSource, Words, prepare
from filippine.lexicon.lexicon import WordSource
from filippine.solver.clock import Clock
from filippine.solver.model import model_of
from filippine.solver.tuned.engine import Decision, Solver
from filippine.spelling.rules import spelled_out
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.result import Fill, FillStream, Result
from filippine_models.rules import RuleOptions


def solve(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    count: bool = False,
    suggest: bool = False,
    solution: WordSource | None = None,
    partial: bool = False,
    alternatives: int | None = None,
    **rules: Unpack[RuleOptions],
) -> Result:
    """Fill a puzzle, and prove whether its fill is the only one.

    `secret_in` is a list that the secret must be a word of. `timeout` limits the search, in seconds.
    `count` counts the fills. `suggest` finds letters to give away that leave one fill: `solution`, if given.
    `partial` skips rows that cannot be filled. `alternatives` is how many words to find for each open row.
    """
    if alternatives is not None and alternatives < 0:
        raise InputError("the number of alternatives cannot be negative")
    job = prepare(puzzle, words, secret_in, rules)
    meant = None
    if solution is not None:
        from filippine.api.suggesting import read_solution

        meant = read_solution(job, solution)
    clock = Clock(timeout)
    try:
        solver = Solver(model_of(job.puzzle, job.vocabulary, job.secrets, clock), clock)
    except OutOfTimeError:
        return _counted(results.result_of(job, Decision("undecided")), count, 0, exact=False)
    decision = solver.decide()

    if decision.verdict == "none":
        result = explaining.without_fill(job, solver)
        if partial:
            from filippine.api.partial import with_rows_skipped

            result = with_rows_skipped(job, solver, result)
        return _counted(result, count, 0, exact=True)
    suggestions = None
    if suggest or meant:
        from filippine.api.suggesting import suggestions_for

        suggestions = suggestions_for(job, solver, decision, meant)
    if decision.verdict == "multiple":
        result = results.with_several_fills(job, solver, decision, alternatives)
    else:
        result = results.result_of(job, decision)
    fills, exact = int(decision.fill is not None), decision.verdict == "unique"
    if count and decision.verdict == "multiple":
        from filippine.solver.counting import count_fills

        fills, exact = count_fills(solver)
        fills = max(fills, 2)
    return _counted(replace(result, suggestions=suggestions), count, fills, exact=exact)


def fills(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> FillStream:
    """Every fill, as it is found. If time runs out before the last, iterating raises OutOfTimeError."""
    job = prepare(puzzle, words, secret_in, rules)
    return FillStream(_each_fill(job, Clock(timeout)), job.warnings, job.lists, spelled_out(job.puzzle.rules))


def _each_fill(job: Job, clock: Clock) -> Iterator[Fill]:
    for fill in Solver(model_of(job.puzzle, job.vocabulary, job.secrets, clock), clock).fills():
        entries = [job.entry(row, fill[row]) for row in range(len(job.puzzle.rows))]
        secret = job.secret([entry.cells for entry in entries])
        yield Fill(tuple(entry.word for entry in entries), secret, sum(entry.line for entry in entries))


def _counted(result: Result, wanted: bool, fills: int, *, exact: bool) -> Result:
    return replace(result, fills=fills, fills_exact=exact) if wanted else result
