"""A hint, in the user's terms."""

from typing import NamedTuple

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.messages import message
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


def hint_for(
    prepared: PreparedPuzzle, proofs: ProofCache, only: RowIndex | None, partial: bool, clock: Clock
) -> Hint:
    decision = proofs.decision(clock)
    skipping: Partial | None = None
    try:
        if decision.verdict == "undecided":
            finding = _Finding(message("report.too_late_to_hint"))
        elif decision.fill is not None:
            finding = _forced(
                prepared, proofs.engine(clock), proofs.alternatives(clock), decision.fill, only, clock
            )
        elif partial:
            rest = proofs.partial_fill(clock)
            skipping = conflicts.partial_of(prepared, rest)
            if rest is None or rest.decision.fill is None:
                finding = _Finding(skipping.unproven)
            else:
                finder = AlternativeFinder.of(rest.engine, rest.decision)
                finding = _forced(prepared, rest.engine, finder, rest.decision.fill, only, clock)
        else:
            finding = _Finding(conflicts.conflict_of(prepared, proofs, clock).reason)
    except OutOfTimeError:
        finding = _Finding(message("report.too_late_to_hint"))
    reason, row, cell, text = finding
    return Hint(
        decision.verdict, row, cell, text, reason, prepared.warnings, prepared.lists, prepared.rules, skipping
    )


def _forced(
    prepared: PreparedPuzzle,
    engine: Engine,
    finder: AlternativeFinder,
    fill: Fill,
    only: RowIndex | None,
    clock: Clock,
) -> _Finding:
    if only is not None and only not in fill:
        return _Finding(message("report.row_skipped", row=only + 1))
    blanks = {r: cells for r, cells in _blanks(prepared).items() if r in fill and only in (None, r)}
    if not blanks:
        return _Finding(
            message("report.all_given") if only is None else message("report.row_given", row=only + 1)
        )
    forced = find_forced(engine, finder, fill, blanks, clock)
    if forced is None:
        if only is None:
            return _Finding(message("report.nothing_forced"))
        return _Finding(message("report.nothing_forced_in_row", row=only + 1))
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
        return message("report.only_word", row=row + 1)
    if core is None:
        return message("report.all_words_agree", words=engine.model.slots[row].words.bit_count(), row=row + 1)
    if core.cause == "secret":
        outcome = message("report.secret_would_fail")
    elif others := [other + 1 for other in core.rows if other != row]:
        outcome = message("report.rows_would_fail", rows=others)
    elif core.cause == "distinct numbers":
        outcome = message("report.numbers_would_clash")
    else:
        outcome = message("report.given_would_clash")
    if cell is None:
        return message("report.with_another_word", outcome=outcome)
    return message("report.with_another_letter", outcome=outcome)
