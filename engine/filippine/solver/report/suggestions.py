"""Letters to give away so that one fill is left."""

from typing import NamedTuple

from filippine.bitsets import lowest
from filippine.formats.checks import check_answers
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import WordId
from filippine.messages import message
from filippine.reading.opening import WordSource, open_source
from filippine.reading.reader import ListReader
from filippine.solver.clock import Clock
from filippine.solver.engine import Engine
from filippine.solver.givens import letters_to_give
from filippine.solver.model import Fill, RowIndex
from filippine.solver.proof_cache import ProofCache
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.reading import Reading
from filippine_models.result import Suggestion


class Solution(NamedTuple):
    source: str
    fill: Fill


def read_solution(prepared: PreparedPuzzle, proofs: ProofCache, solution: WordSource) -> Solution:
    """A word for each row, one a line."""
    reader = ListReader(open_source(solution), Reading(), prepared.puzzle.rules.lang)
    lines = list(reader.words())
    rows = prepared.puzzle.rows
    if len(lines) != len(rows):
        raise InputError(message("report.solution_size", words=len(lines), rows=len(rows)), reader.name)
    check_answers(prepared.puzzle, lines, reader.name)
    fill: Fill = {}
    for row, (line, answer) in enumerate(lines):
        if (word := _word_for(prepared, proofs, row, answer)) is None:
            if rows[row].known:
                raise InputError(message("report.not_the_known_answer", word=answer), reader.name, line)
            raise InputError(message("report.not_listed", word=answer), reader.name, line)
        fill[row] = word
    return Solution(reader.name, fill)


def suggestions_for(
    prepared: PreparedPuzzle, proofs: ProofCache, solution: Solution | None, clock: Clock
) -> tuple[Suggestion, ...] | None:
    """Without a solution, the saved answers are meant, or else the fill shown.

    None if time ran out, or if those answers are no fill: the letters of another would spoil the puzzle.
    """
    if (shown := proofs.decision(clock).fill) is None:
        return None
    engine = proofs.engine(clock)
    try:
        if solution and not engine.can_fill(engine.model.held_to(solution.fill), clock):
            raise InputError(message("report.solution_is_no_fill"), solution.source)
        meant: Fill | None = solution.fill if solution else shown
        if prepared.puzzle.answers and not solution:
            meant = _saved_fill(prepared, proofs, engine, clock)
        if meant is None:
            return None
        places = letters_to_give(prepared.puzzle, engine, meant, clock)
    except OutOfTimeError:
        return None
    return tuple(Suggestion(r + 1, c + 1, engine.model.cells(r, meant)[c]) for r, c in places)


def _saved_fill(prepared: PreparedPuzzle, proofs: ProofCache, engine: Engine, clock: Clock) -> Fill | None:
    fill: Fill = {}
    for row, answer in enumerate(prepared.puzzle.answers or ()):
        if (word := _word_for(prepared, proofs, row, answer)) is None:
            return None
        fill[row] = word
    return fill if engine.can_fill(engine.model.held_to(fill), clock) else None


def _word_for(prepared: PreparedPuzzle, proofs: ProofCache, r: RowIndex, answer: str) -> WordId | None:
    row, cells = prepared.puzzle.rows[r], prepared.index.speller.cells(answer)
    if row.known is not None:
        return lowest(proofs.words.of(row).words) if cells == prepared.written(r) else None
    return prepared.index.find(cells) if len(cells) == len(row.cells) else None
