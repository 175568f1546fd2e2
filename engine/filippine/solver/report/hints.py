"""A hint, in the user's terms."""

from typing import NamedTuple

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.prose import counted, named
from filippine.solver.alternatives import AlternativeFinder
from filippine.solver.clock import Clock
from filippine.solver.engine import Engine
from filippine.solver.hints import Forced, find_forced
from filippine.solver.model import Fill, RowIndex
from filippine.solver.proof_cache import ProofCache
from filippine.solver.report import conflicts
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Hint, Partial


class _Finding(NamedTuple):
    reason: str
    row: int | None = None
    cell: int | None = None
    text: str | None = None


_TOO_LATE = _Finding("Time ran out before anything was proven to be forced.")


def hint_for(
    prepared: PreparedPuzzle, proofs: ProofCache, only: RowIndex | None, partial: bool, clock: Clock
) -> Hint:
    decision = proofs.decision(clock)
    skipping: Partial | None = None
    try:
        if decision.verdict == "undecided":
            finding = _TOO_LATE
        elif decision.fill is not None:
            finding = _forced(
                prepared, proofs.engine(clock), proofs.survey(clock), decision.fill, only, clock
            )
        elif partial:
            rest = proofs.rest(clock)
            skipping = conflicts.partial_of(prepared, rest)
            if rest is None or rest.decision.fill is None:
                finding = _Finding(skipping.unproven)
            else:
                survey = AlternativeFinder.of(rest.engine, rest.decision)
                finding = _forced(prepared, rest.engine, survey, rest.decision.fill, only, clock)
        else:
            finding = _Finding(conflicts.conflict_of(prepared, proofs, clock).reason)
    except OutOfTimeError:
        finding = _TOO_LATE
    reason, row, cell, text = finding
    return Hint(
        decision.verdict, row, cell, text, reason, prepared.warnings, prepared.lists, prepared.rules, skipping
    )


def _forced(
    prepared: PreparedPuzzle,
    engine: Engine,
    survey: AlternativeFinder,
    fill: Fill,
    only: RowIndex | None,
    clock: Clock,
) -> _Finding:
    if only is not None and only not in fill:
        return _Finding(f"Row {only + 1} had to be skipped: its answer may not be in the list.")
    blanks = {r: cells for r, cells in _blanks(prepared).items() if r in fill and only in (None, r)}
    if not blanks:
        return _Finding("Every cell is given." if only is None else f"Every cell of row {only + 1} is given.")
    forced = find_forced(engine, survey, fill, blanks, clock)
    if forced is None:
        where = "" if only is None else f" of row {only + 1}"
        return _Finding(f"No open cell{where} has the same letter in every fill.")
    row, cell, _ = forced
    if cell is None:
        return _Finding(
            _reason(engine, forced), row + 1, None, engine.model.candidates[row].spelling(fill[row])
        )
    return _Finding(_reason(engine, forced), row + 1, cell + 1, engine.model.cells(row, fill)[cell])


def _blanks(prepared: PreparedPuzzle) -> dict[RowIndex, list[int]]:
    """The cells whose letters stand nowhere in the puzzle, not even under the same number in another row."""
    puzzle = prepared.puzzle
    written = [prepared.written(r) for r in range(len(puzzle.rows))]
    known = {number for number, places in puzzle.numbered.items() if any(written[r][c] for r, c in places)}
    blanks = {
        r: [c for c, cell in enumerate(row.cells) if not written[r][c] and cell.number not in known]
        for r, row in enumerate(puzzle.rows)
    }
    return {r: cells for r, cells in blanks.items() if cells}


def _reason(engine: Engine, forced: Forced) -> str:
    row, cell, core = forced
    if core is None and cell is None:
        return f"It is the only word in the list that fits row {row + 1}."
    if core is None:
        words = counted(engine.model.slots[row].words.bit_count(), "word")
        return f"All {words} that fit row {row + 1} have it there."
    if core.cause == "secret":
        outcome = "the secret would not be a word"
    elif others := [other + 1 for other in core.rows if other != row]:
        outcome = f"{named('row', others)} could not be filled as well"
    elif core.cause == "distinct numbers":
        outcome = "two numbers would hold the same letter"
    else:
        outcome = "a number would not have the letter that is given for it"
    return f"With any other {'word' if cell is None else 'letter'} there, {outcome}."
