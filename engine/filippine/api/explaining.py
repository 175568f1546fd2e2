"""Say in a plain sentence why a puzzle has no fill."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import or_

from filippine.api.job import Job
from filippine.api.results import Latitude, result_of
from filippine.bitsets import members
from filippine.prose import counted, named, series
from filippine.solver.conflict import Core, find_core
from filippine.solver.model import Model
from filippine.solver.near_misses import near_misses
from filippine.solver.tuned.engine import Decision, Solver
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Conflict, Result


def without_fill(job: Job, solver: Solver) -> Result:
    core = find_core(solver)
    latitudes = {
        row: Latitude(near_misses=()) for row in solver.model.rows if not solver.model.slots[row].words
    }
    with suppress(OutOfTimeError):
        for row in latitudes:
            solver.clock.check()
            latitudes[row] = Latitude(near_misses=near_misses(job.puzzle.rows[row], job.vocabulary))
    conflict = Conflict(tuple(row + 1 for row in core.rows), _reason(job, solver.model, core), core.minimal)
    return replace(result_of(job, Decision("none"), latitudes), conflict=conflict)


def _reason(job: Job, model: Model, core: Core) -> str:
    if not core.rows:
        return (
            f"The secret list has no word that fits the secret's {counted(len(job.puzzle.secret), 'cell')}."
        )
    rows = named("row", (row + 1 for row in core.rows))
    uses = Counter(
        number
        for row in core.rows
        for number in {cell.number for cell in job.puzzle.rows[row].cells} - {None}
    )
    shared = named("number", sorted(number or 0 for number, count in uses.items() if count > 1))
    match core.cause:
        case "no word":
            row = job.puzzle.rows[core.rows[0]]
            sentence = f"no word fits {rows}, {row.pattern} ({counted(len(row.cells), 'cell')})"
        case "too few words":
            words = list(members(reduce(or_, (model.slots[row].words for row in core.rows))))
            listed = series(
                job.vocabulary.word(len(job.puzzle.rows[core.rows[0]].cells), word) for word in words
            )
            fit = "fits" if len(words) == 1 else "fit"
            sentence = (
                f"{rows} need {len(core.rows)} different words, but only {len(words)} {fit} them: {listed}"
            )
        case "numbers":
            sentence = f"no words for {rows} agree on the letters of {shared}"
        case "reuse":
            sentence = f"{rows} can only be filled by using one word twice"
        case "distinct numbers":
            sentence = f"{rows} can only be filled by giving two numbers the same letter"
        case "secret":
            sentence = f"no way to fill {rows} spells a word of the secret list"
        case _:
            sentence = f"{rows} cannot all be filled; time ran out while looking for a smaller cause"
    return f"{sentence[0].upper()}{sentence[1:]}."
