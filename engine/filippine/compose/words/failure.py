"""Say why the words cannot cover a secret, and what would help."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from filippine.compose.requirements import UNBOUNDED, Cells, PlacedWord, Requirements, window_around
from filippine.compose.rng import StableRandom
from filippine.compose.words.coverage import Coverage
from filippine.lexicon.merged_index import MergedIndex
from filippine.limits import MAX_CELLS
from filippine.messages import Message, Remedy, message
from filippine.solver.clock import Clock
from filippine.solver.conflict import find_core
from filippine.solver.model import Model
from filippine.solver.tuned.engine import TunedEngine


def why_not_covered(
    requirements: Requirements, index: MergedIndex, clock: Clock, *, may_print_missing: bool
) -> Message:
    def any_choice(width: int | None, lengths: range = requirements.lengths) -> list[PlacedWord] | None:
        relaxed = replace(requirements, width=width, lengths=lengths)
        return next(Coverage(relaxed, index, StableRandom(0), clock).choices(), None)

    if (width := requirements.width) and (words := any_choice(None)):
        wider = range(width + 1, sum(window_around(words)) + 1)
        needed = wider.start + bisect_left(wider, True, key=lambda each: bool(any_choice(each)))
        return message("compose.secret_too_wide", Remedy("width", str(needed)), width=width, needed=needed)

    _, model = Coverage(requirements, index, StableRandom(0), clock).model(UNBOUNDED)
    causes = list(_shortages(requirements.letters, model, clock))
    remedies = [Remedy("print_missing")] if may_print_missing else []
    if words := any_choice(None, range(1, MAX_CELLS + 1)):
        causes.append(message("compose.other_lengths_would_do"))
        remedies[:0] = _length_remedies(requirements, words)
    cause = reduce(lambda first, second: message("compose.both_causes", first=first, second=second), causes)
    return message("compose.not_covered", *remedies, cause=cause)


def _shortages(letters: Cells, model: Model, clock: Clock) -> Iterator[Message]:
    if missing := dict.fromkeys(letters[row] for row in model.rows if not model.slots[row].words):
        yield message("compose.letters_missing", letters=list(missing))
    model = model.only([row for row in model.rows if model.slots[row].words])
    while (engine := TunedEngine(model, clock)).any_fill(clock) is None:
        crowded = find_core(engine, clock).rows
        scarce = list(dict.fromkeys(letters[row] for row in crowded))
        rows = [row for row in model.rows if letters[row] in scarce]
        yield message("compose.letters_scarce", rows=len(rows), letters=scarce, words=len(crowded) - 1)
        model = model.only(set(model.rows) - set(rows))


def _length_remedies(requirements: Requirements, words: list[PlacedWord]) -> Iterator[Remedy]:
    """The limits that these words break."""
    lengths = [len(words[row].entry.cells) for row in requirements.open_rows]
    if min(lengths) < requirements.lengths.start:
        yield Remedy("min_length")
    if max(lengths) >= requirements.lengths.stop:
        yield Remedy("max_length")
