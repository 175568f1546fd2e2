"""Put what the solver found in the user's terms."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import inf
from typing import NamedTuple

from filippine.api.job import Job
from filippine.bitsets import members
from filippine.solver.clock import Clock
from filippine.solver.survey import Survey
from filippine.solver.tuned.engine import Decision, Solver
from filippine.spelling.rules import spelled_out
from filippine_models.errors import OutOfTimeError
from filippine_models.result import NearMiss, Result, RowResult

# Unless a number is asked for, a row lists all its words if it has few, and otherwise only a taste.
_FEW_WORDS = 25
_A_TASTE = 5
# Each further word can take a search. Unasked, only a small puzzle gets more than about 0.1 s of those.
_WORK_UNASKED = 8000
_SMALL_PUZZLE_WORDS = 500


class Latitude(NamedTuple):
    """How far a row can vary."""

    settled: bool | None = None
    alternatives: tuple[str, ...] = ()
    possible_words: int | None = None
    near_misses: tuple[NearMiss, ...] | None = None


def result_of(job: Job, decision: Decision, latitudes: Mapping[int, Latitude] | None = None) -> Result:
    """The decision's fill may leave rows out."""
    puzzle, fill = job.puzzle, decision.fill or {}
    is_unique = decision.verdict == "unique"
    usual = Latitude(True, (), 1) if is_unique else Latitude()
    secret_cells: dict[int, tuple[int, ...]] = {}
    for r, c in puzzle.secret:
        secret_cells[r] = (*secret_cells.get(r, ()), c + 1)
    rows = []
    for r, row in enumerate(puzzle.rows):
        entry = job.entry(r, fill[r]) if r in fill else None
        latitude = latitudes.get(r, usual) if latitudes else usual
        rows.append(
            RowResult(
                pattern=row.pattern,
                word=entry.word if entry else None,
                line=entry.line if entry else None,
                source=entry.source if entry else None,
                repairs=entry.repairs if entry else (),
                clue=row.clue or (entry.clue if entry else None),
                cells=entry.cells if entry else tuple(cell.given for cell in row.cells),
                indent=puzzle.indents[r],
                secret_cells=secret_cells.get(r, ()),
                settled=latitude.settled,
                alternatives=latitude.alternatives,
                possible_words=latitude.possible_words,
                near_misses=latitude.near_misses,
            )
        )
    secret = job.secret([row.cells for row in rows]) if fill else None
    other = decision.other_fill
    return Result(
        verdict=decision.verdict,
        secret=secret,
        checksum=sum(row.line or 0 for row in rows) if all(row.line for row in rows) else None,
        rows=tuple(rows),
        other_fill=tuple(job.word(r, other[r]) for r in range(len(rows))) if other else None,
        conflict=None,
        warnings=job.warnings,
        puzzle=puzzle.source,
        title=puzzle.title,
        lists=job.lists,
        rules=spelled_out(puzzle.rules),
        secret_settled=True if is_unique and secret else None,
        fills=None,
        fills_exact=None,
        suggestions=None,
        partial=None,
    )


def with_several_fills(job: Job, solver: Solver, decision: Decision, alternatives: int | None) -> Result:
    assert decision.fill is not None
    assert decision.other_fill is not None
    survey = Survey(solver, [decision.fill, decision.other_fill])
    rows = solver.model.rows
    secret_settled = None
    with suppress(OutOfTimeError):
        survey.widen()
        if job.puzzle.secret:
            secret_settled = all(_is_settled(job, survey, decision.fill, r, c) for r, c in job.puzzle.secret)
        _look_further(survey, rows, alternatives, solver.clock)
    latitudes = {row: _latitude(job, survey, row, alternatives) for row in rows}
    return replace(result_of(job, decision, latitudes), secret_settled=secret_settled)


def _is_settled(job: Job, survey: Survey, fill: Mapping[int, int], row: int, cell: int) -> bool:
    if job.puzzle.rows[row].cells[cell].given:
        return True
    return not survey.can_leave(row, job.having(row, cell, job.entry(row, fill[row]).cells[cell]))


def _look_further(survey: Survey, rows: list[int], alternatives: int | None, clock: Clock) -> None:
    """Settle every row, then find more words: all that were asked for, or else what comes cheaply."""
    open_rows = [row for row in rows if not survey.is_complete(row)]
    for row in open_rows:
        if survey.seen[row].bit_count() == 1:
            survey.find_another(row)
    thorough = alternatives is not None or (open_rows and survey.unexamined() <= _SMALL_PUZZLE_WORDS)
    wanted = _FEW_WORDS + 1 if alternatives is None else alternatives
    with clock.allowance(inf if thorough else _WORK_UNASKED):
        for row in open_rows:
            while not survey.is_complete(row) and survey.seen[row].bit_count() < wanted:
                survey.find_another(row)


def _latitude(job: Job, survey: Survey, row: int, alternatives: int | None) -> Latitude:
    words, complete = survey.seen[row], survey.is_complete(row)
    count = words.bit_count()
    if count == 1:
        return Latitude(True, (), 1) if complete else Latitude()
    if alternatives is None:
        alternatives = count if count <= _FEW_WORDS else _A_TASTE
    listed = tuple(job.word(row, word) for word in islice(members(words), min(alternatives, count)))
    return Latitude(False, listed, count if complete else None)
