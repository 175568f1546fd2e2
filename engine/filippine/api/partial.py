"""Fill what can be filled when some answers are not in the list."""

from dataclasses import replace

from filippine.api.job import Job
from filippine.api.results import result_of
from filippine.prose import named
from filippine.solver.conflict import find_core
from filippine.solver.tuned.engine import Decision, Solver, is_fillable
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Partial, Result


def with_rows_skipped(job: Job, solver: Solver, result: Result) -> Result:
    """`result`, whose verdict stays `none`, with a fill of as many rows as can go together."""
    try:
        kept = _fillable_rows(solver)
        decision = Solver(solver.model.only(kept), solver.clock).decide() if kept else Decision("none")
    except OutOfTimeError:
        decision = Decision("undecided")
    fill = decision.fill or {}
    skipped = tuple(row + 1 for row in solver.model.rows if row not in fill)
    if not fill:
        why = (
            "Time ran out before any rows were filled."
            if decision.verdict == "undecided"
            else "No row can be filled."
        )
        return replace(result, partial=Partial(skipped, decision.verdict, why))

    rows = [
        replace(row, near_misses=before.near_misses)
        for row, before in zip(result_of(job, Decision("none", fill)).rows, result.rows, strict=True)
    ]
    for places in job.puzzle.numbered.values():
        letter = next((rows[r].cells[c] for r, c in places if r in fill), None)
        for r, c in places:
            cells = rows[r].cells
            rows[r] = replace(rows[r], cells=(*cells[:c], cells[c] or letter, *cells[c + 1 :]))
    others = {
        "unique": "the others have exactly one fill among themselves",
        "multiple": "the others have several fills",
    }.get(decision.verdict, "whether the others have a second fill is undecided")
    unproven = (
        f"Skipped {named('row', skipped)}; {others}. Nothing is proven about the whole puzzle: "
        "a list that lacks one answer may lack others, and the skipped rows might rule these words out."
    )
    secret = job.secret([row.cells for row in rows])
    return replace(
        result, rows=tuple(rows), secret=secret, partial=Partial(skipped, decision.verdict, unproven)
    )


def _fillable_rows(solver: Solver) -> list[int]:
    """Drop a row of each conflict, then take back those that turn out to fit after all."""
    model, clock = solver.model, solver.clock
    kept = [row for row in model.rows if model.slots[row].words]
    dropped = []
    while (rest := Solver(model.only(kept), clock)).any_fill() is None:
        conflict = find_core(rest).rows
        if not conflict:
            return []
        # A row whose answer is missing is usually left with only a few words that fit by chance.
        dropped.append(min(reversed(conflict), key=lambda row: model.slots[row].words.bit_count()))
        kept.remove(dropped[-1])
    for row in dropped[:-1]:
        if is_fillable(model.only([*kept, row]), clock):
            kept.append(row)
    return kept
