"""Say in plain sentences why a puzzle has no fill, and what skipping rows leaves unproven."""

from collections import Counter
from collections.abc import Sequence

from filippine.bitsets import members, without
from filippine.formats.text.grid_writer import pattern_of
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import WordId, WordSet
from filippine.prose import counted, named, series
from filippine.solver.clock import Clock
from filippine.solver.conflict import UnsatCore
from filippine.solver.model import Model, RowIndex
from filippine.solver.partial import PartialFill
from filippine.solver.proof_cache import ProofCache
from filippine_models.result import Conflict, Partial

_ABOUT_THE_OTHERS = {
    "unique": "the others have exactly one fill among themselves",
    "multiple": "the others have several fills",
    "undecided": "whether the others have a second fill is undecided",
}


def conflict_of(prepared: PreparedPuzzle, proofs: ProofCache, clock: Clock) -> Conflict:
    core = proofs.core(clock)
    sentence = _reason(prepared, proofs.engine(clock).model, core)
    return Conflict(
        tuple(row + 1 for row in core.rows), f"{sentence[0].upper()}{sentence[1:]}.", core.minimal
    )


def partial_of(prepared: PreparedPuzzle, rest: PartialFill | None) -> Partial:
    fill = rest and rest.decision.fill
    skipped = tuple(r + 1 for r in range(len(prepared.puzzle.rows)) if not fill or r not in fill)
    verdict = rest.decision.verdict if rest else "undecided"
    if not fill:
        why = (
            "Time ran out before any rows were filled." if verdict == "undecided" else "No row can be filled."
        )
        return Partial(skipped, verdict, why)
    unproven = (
        f"Skipped {named('row', skipped)}; {_ABOUT_THE_OTHERS[verdict]}. "
        "Nothing is proven about the whole puzzle: "
        "a list that lacks one answer may lack others, and the skipped rows might rule these words out."
    )
    return Partial(skipped, verdict, unproven)


def _reason(prepared: PreparedPuzzle, model: Model, core: UnsatCore) -> str:
    puzzle, rows = prepared.puzzle, named("row", (row + 1 for row in core.rows))
    if not core.rows:
        if puzzle.phrase:
            return f'the secret list has no words that fit the phrase "{puzzle.phrase}"'
        return f"the secret list has no word that fits the secret's {counted(len(puzzle.secret), 'cell')}"
    if core.cause == "no word":
        (row,) = core.rows
        return (
            f"no word fits {rows}, {pattern_of(puzzle, row)} ({counted(len(puzzle.rows[row].cells), 'cell')})"
        )
    if core.cause == "too few words":
        words = _words_of(model, core.rows)
        fit = "fits" if len(words) == 1 else "fit"
        return (
            f"{rows} need {len(core.rows)} different words, but only {len(words)} {fit} them: {series(words)}"
        )
    if core.cause == "numbers":
        uses = Counter(link.number for row in core.rows for link in model.slots[row].links)
        shared = [number for number, count in uses.items() if count > 1 and isinstance(number, int)]
        return f"no words for {rows} agree on the letters of {named('number', sorted(shared))}"
    return {
        "reuse": f"{rows} can only be filled by using one word twice",
        "distinct numbers": f"{rows} can only be filled by giving two numbers the same letter",
        "secret": f"no way to fill {rows} spells {'words' if puzzle.phrase else 'a word'} of the secret list",
        "unknown": f"{rows} cannot all be filled; time ran out while looking for a smaller cause",
    }[core.cause]


def _words_of(model: Model, rows: Sequence[RowIndex]) -> list[str]:
    spellings: dict[WordId, str] = {}
    spelled: WordSet = 0
    for row in reversed(rows):
        if new_words := without(model.slots[row].words, spelled):
            spellings |= {word: model.candidates[row].spelling(word) for word in members(new_words)}
            spelled |= new_words
    return [spellings[word] for word in sorted(spellings)]
