"""Say in plain sentences why a puzzle has no fill, and what skipping rows leaves unproven."""

from collections import Counter
from collections.abc import Sequence

from filippine.bitsets import members, without
from filippine.formats.text.grid_writer import pattern_of
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import WordId, WordSet
from filippine.messages import message
from filippine.solver.clock import Clock
from filippine.solver.conflict import UnsatCore
from filippine.solver.model import Model, RowIndex
from filippine.solver.partial import PartialFill
from filippine.solver.proof_cache import ProofCache
from filippine_models.result import Conflict, Partial


def conflict_of(prepared: PreparedPuzzle, proofs: ProofCache, clock: Clock) -> Conflict:
    core = proofs.core(clock)
    reason = _reason(prepared, proofs.engine(clock).model, core)
    return Conflict(tuple(row + 1 for row in core.rows), reason, core.minimal)


def partial_of(prepared: PreparedPuzzle, rest: PartialFill | None) -> Partial:
    fill = rest and rest.decision.fill
    skipped = tuple(r + 1 for r in range(len(prepared.puzzle.rows)) if not fill or r not in fill)
    verdict = rest.decision.verdict if rest else "undecided"
    if not fill:
        why = message("report.too_late_to_fill") if verdict == "undecided" else message("report.no_row_fills")
        return Partial(skipped, verdict, why)
    others = {
        "unique": message("report.others_unique"),
        "multiple": message("report.others_multiple"),
        "undecided": message("report.others_undecided"),
    }
    return Partial(skipped, verdict, message("report.skipped", rows=skipped, others=others[verdict]))


def _reason(prepared: PreparedPuzzle, model: Model, core: UnsatCore) -> str:
    puzzle, rows = prepared.puzzle, [row + 1 for row in core.rows]
    if not rows and puzzle.phrase:
        return message("report.no_words_for_phrase", phrase=puzzle.phrase)
    if not rows:
        return message("report.no_word_for_secret", cells=len(puzzle.secret))
    if core.cause == "no word":
        (row,) = core.rows
        cells = len(puzzle.rows[row].cells)
        return message("report.no_word", row=row + 1, pattern=pattern_of(puzzle, row), cells=cells)
    if core.cause == "too few words":
        words = _words_of(model, core.rows)
        return message("report.too_few_words", rows=rows, needed=len(rows), found=len(words), words=words)
    if core.cause == "numbers":
        uses = Counter(link.number for row in core.rows for link in model.slots[row].links)
        shared = [number for number, count in uses.items() if count > 1 and isinstance(number, int)]
        return message("report.numbers_disagree", rows=rows, numbers=sorted(shared))
    return {
        "reuse": message("report.needs_reuse", rows=rows),
        "distinct numbers": message("report.needs_equal_numbers", rows=rows),
        "secret": message("report.secret_not_listed", rows=rows, words=2 if puzzle.phrase else 1),
        "unknown": message("report.cause_unknown", rows=rows),
    }[core.cause]


def _words_of(model: Model, rows: Sequence[RowIndex]) -> list[str]:
    spellings: dict[WordId, str] = {}
    spelled: WordSet = 0
    for row in reversed(rows):
        if new_words := without(model.slots[row].words, spelled):
            spellings |= {word: model.candidates[row].spelling(word) for word in members(new_words)}
            spelled |= new_words
    return [spellings[word] for word in sorted(spellings)]
