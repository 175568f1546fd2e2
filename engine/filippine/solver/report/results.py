"""Put what the solver found in the user's terms."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from filippine.bitsets import first_members, members
from filippine.formats.text.grid_writer import pattern_of
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import WordId
from filippine.messages import message
from filippine.solver import model as solver
from filippine.solver.alternatives import FEW_WORDS, AlternativeFinder, FoundWords
from filippine.solver.clock import Clock
from filippine.solver.engine import Decision
from filippine.solver.model import Model, RowIndex
from filippine.solver.near_misses import near_misses
from filippine.solver.proof_cache import ProofCache
from filippine.solver.report import conflicts
from filippine_models.errors import ImpossibleError, OutOfTimeError
from filippine_models.puzzle import Place, Puzzle
from filippine_models.result import Fill, Result, RowResult

_SAMPLE_WORDS = 5
"""How many words a row lists by default, if it has more than FEW_WORDS."""
_WORDS_LISTED_AFTER_TIMEOUT = 20_000
"""So many words that were found in time are listed even after it has run out. That takes 0.1 s."""
_UNCERTAIN_LETTER = "."


def build_result(
    prepared: PreparedPuzzle,
    proofs: ProofCache,
    decision: Decision,
    clock: Clock,
    *,
    partial: bool,
    alternatives: int | None,
) -> Result:
    if decision.verdict == "none":
        return _without_fill(prepared, proofs, clock, partial)
    result = replace(undecided_result(prepared, proofs), verdict=decision.verdict)
    if decision.fill is None:
        return result
    model = proofs.engine(clock).model
    result = _filled(result, prepared, model, decision.fill)
    if decision.verdict == "unique":
        rows = tuple(replace(row, settled=True, possible_words=1) for row in result.rows)
        return replace(
            result, rows=rows, secret_settled=True if result.secret else None, secret_pattern=result.phrase
        )
    if decision.verdict == "multiple":
        return _with_several_fills(
            result, prepared, model, decision, proofs.alternatives(clock), alternatives, clock
        )
    return result


def undecided_result(prepared: PreparedPuzzle, proofs: ProofCache) -> Result:
    """A result that claims nothing."""
    puzzle = prepared.puzzle
    rows = tuple(
        RowResult(
            pattern=pattern_of(puzzle, r),
            clue=row.clue,
            cells=prepared.written(r),
            indent=puzzle.indents[r],
            secret_cells=puzzle.secret_cells(r),
            known=row.known is not None,
        )
        for r, row in enumerate(puzzle.rows)
    )
    return Result(
        verdict="undecided",
        secret=None,
        checksum=None,
        rows=rows,
        other_fill=None,
        conflict=None,
        warnings=prepared.warnings,
        puzzle=puzzle.origin.source,
        title=puzzle.title,
        lists=prepared.lists,
        rules=prepared.rules,
        engine=proofs.engine_name,
        notes=prepared.notes,
        vertical=puzzle.vertical,
        written_rows=tuple(number for number, row in enumerate(prepared.as_read.rows, 1) if row.letters),
    )


def fill_of(prepared: PreparedPuzzle, model: Model, fill: solver.Fill) -> Fill:
    words, cells, lines = [], [], []
    for r in model.rows:
        entry = model.candidates[r].entry(fill[r])
        words.append(entry.word if entry else model.candidates[r].spelling(fill[r]))
        cells.append(entry.cells if entry else model.cells(r, fill))
        lines.append(entry.line if entry else None)
    secret = prepared.secret(cells)
    return Fill(tuple(words), secret.letters, _checksum(lines), secret.phrase, secret.each)


def only_fill(prepared: PreparedPuzzle, clock: Clock) -> tuple[str, ...]:
    """The answers of a puzzle that has none saved.

    Raises ImpossibleError if there are several fills or none, and OutOfTimeError if that is not known.
    """
    proofs = ProofCache(prepared, "tuned")
    decision = proofs.decision(clock)
    if decision.verdict == "undecided":
        raise OutOfTimeError(message("report.answers_not_proven"))
    if decision.verdict == "multiple":
        raise ImpossibleError(message("report.several_fills_for_a_key"))
    if decision.fill is None:
        raise ImpossibleError(message("report.no_fill_for_a_key"))
    return fill_of(prepared, proofs.engine(clock).model, decision.fill).words


def spell_words(
    model: Model, words: Mapping[RowIndex, Iterable[WordId]], clock: Clock
) -> dict[RowIndex, tuple[str, ...]]:
    """Listing millions of words takes time too, so a long list ends where the time does."""
    listed: dict[RowIndex, list[str]] = {row: [] for row in words}
    total = 0
    for row, ids in words.items():
        with suppress(OutOfTimeError):
            for word in ids:
                total += 1
                if total > _WORDS_LISTED_AFTER_TIMEOUT and len(listed[row]) >= FEW_WORDS:
                    clock.check()
                listed[row].append(model.candidates[row].spelling(word))
    return {row: tuple(texts) for row, texts in listed.items()}


def _filled(result: Result, prepared: PreparedPuzzle, model: Model, fill: solver.Fill) -> Result:
    """The fill may leave rows out. Those show the letters that their numbers have elsewhere."""
    rows = [_row_with(row, model, r, fill) if r in fill else row for r, row in enumerate(result.rows)]
    if len(model.rows) < len(rows):
        _spread_letters(rows, prepared.puzzle, fill)
    secret = prepared.secret([row.cells for row in rows])
    checksum = _checksum([row.line for row in rows])
    return replace(
        result,
        rows=tuple(rows),
        secret=secret.letters,
        phrase=secret.phrase,
        secrets=secret.each,
        checksum=checksum,
    )


def _spread_letters(rows: list[RowResult], puzzle: Puzzle, fill: solver.Fill) -> None:
    for places in puzzle.numbered.values():
        letters = [rows[r].cells[c] for r, c in places if r in fill or puzzle.rows[r].cells[c].given]
        if not letters:
            continue
        for r, c in places:
            cells = rows[r].cells
            rows[r] = replace(rows[r], cells=(*cells[:c], cells[c] or letters[0], *cells[c + 1 :]))


def _row_with(row: RowResult, model: Model, r: RowIndex, fill: solver.Fill) -> RowResult:
    entry = model.candidates[r].entry(fill[r])
    if entry is None:
        return replace(row, word=model.candidates[r].spelling(fill[r]))
    clue = row.clue or entry.clue
    return replace(
        row,
        word=entry.word,
        line=entry.line,
        source=entry.source,
        repairs=entry.repairs,
        clue=clue,
        cells=entry.cells,
    )


def _checksum(lines: list[int | None]) -> int | None:
    return None if None in lines else sum(filter(None, lines))


def _without_fill(prepared: PreparedPuzzle, proofs: ProofCache, clock: Clock, partial: bool) -> Result:
    result = replace(
        undecided_result(prepared, proofs),
        verdict="none",
        conflict=conflicts.conflict_of(prepared, proofs, clock),
    )
    model = proofs.engine(clock).model
    rows = list(result.rows)
    for r in model.rows:
        if not model.slots[r].words:
            rows[r] = replace(rows[r], near_misses=())
            with suppress(OutOfTimeError):
                clock.check()
                rows[r] = replace(rows[r], near_misses=near_misses(prepared.puzzle.rows[r], prepared.index))
    result = replace(result, rows=tuple(rows))
    if not partial:
        return result
    rest = proofs.partial_fill(clock)
    if rest and rest.decision.fill:
        result = _filled(result, prepared, rest.engine.model, rest.decision.fill)
    return replace(result, partial=conflicts.partial_of(prepared, rest))


def _with_several_fills(
    result: Result,
    prepared: PreparedPuzzle,
    model: Model,
    decision: Decision,
    finder: AlternativeFinder,
    alternatives: int | None,
    clock: Clock,
) -> Result:
    fill, other_fill, puzzle = decision.fill, decision.other_fill, prepared.puzzle
    assert fill is not None
    assert other_fill is not None
    varies: dict[Place, bool] = {}
    with suppress(OutOfTimeError):
        for r, c in puzzle.secret:
            is_given = puzzle.rows[r].cells[c].given is not None
            varies[r, c] = not is_given and finder.has_other_word(r, model.agreeing(r, c, fill), clock)
        finder.settle(clock)
        finder.find_alternatives(alternatives, clock)
    letters = [
        _UNCERTAIN_LETTER if varies.get((r, c), True) else model.cells(r, fill)[c] for r, c in puzzle.secret
    ]
    secret_settled = None
    if any(varies.values()):
        secret_settled = False
    elif puzzle.secret and len(varies) == len(set(puzzle.secret)):
        secret_settled = True

    seen = {r: finder.found(r) for r in model.rows}
    listed = spell_words(model, {r: _words_to_list(seen[r], alternatives) for r in seen}, clock)
    return replace(
        result,
        rows=tuple(_row_among_several(row, seen[r], listed[r]) for r, row in enumerate(result.rows)),
        other_fill=tuple(model.candidates[r].spelling(other_fill[r]) for r in model.rows),
        secret_settled=secret_settled,
        secret_pattern=prepared.phrase(letters),
    )


def _words_to_list(seen: FoundWords, wanted: int | None) -> Iterable[WordId]:
    count = seen.words.bit_count()
    if wanted is None:
        wanted = count if count <= FEW_WORDS else _SAMPLE_WORDS
    if count == 1:
        return ()
    if wanted <= FEW_WORDS:
        return first_members(seen.words, wanted)
    return islice(members(seen.words), min(wanted, count))


def _row_among_several(row: RowResult, seen: FoundWords, alternatives: tuple[str, ...]) -> RowResult:
    count = seen.words.bit_count()
    if count == 1 and not seen.are_all:
        return row
    return replace(
        row, settled=count == 1, alternatives=alternatives, possible_words=count if seen.are_all else None
    )
