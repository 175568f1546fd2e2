"""Compare a puzzle's saved answers with its grid, its lists and its fills. The verdict never sees them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.messages import Remedy, joined, message
from filippine.solver.clock import Clock
from filippine.solver.proof_cache import ProofCache
from filippine.solver.report.suggestions import saved_fill
from filippine_models.errors import OutOfTimeError
from filippine_models.puzzle import Cell, Row
from filippine_models.result import KeyCheck, Result

Fault = tuple[Iterable[int], str]
"""Rows, counted from 0, and what is wrong with their answers."""


def with_key_checked(result: Result, prepared: PreparedPuzzle, proofs: ProofCache, clock: Clock) -> Result:
    misfits = list(_misfits(prepared))
    faults = [*misfits, *(() if misfits else _clashes(prepared))]
    unlisted = _unlisted_rows(prepared, proofs)
    sentences = [message("report.key_breaks", rows=_numbers(rows), cause=cause) for rows, cause in faults]
    if unlisted:
        sentences.append(message("report.key_unlisted", Remedy("words"), rows=_numbers(unlisted)))
    at_fault = {*unlisted, *(row for rows, _ in faults for row in rows)}
    if at_fault:
        key = KeyCheck(False, _numbers(at_fault), joined(sentences))
    else:
        key = _against_the_secret_list(prepared, proofs, clock)
    return replace(result, key=key, unlisted_answers=_numbers(unlisted))


def _misfits(prepared: PreparedPuzzle) -> Iterator[Fault]:
    """Answers that their own row rules out."""
    for r, answer in enumerate(prepared.puzzle.answers or ()):
        letters, written = prepared.index.speller.cells(answer), prepared.written(r)
        if len(letters) != len(written):
            yield [r], message("report.key_length", word=answer)
        elif any(own not in (None, letter) for own, letter in zip(written, letters, strict=True)):
            yield [r], message("report.key_letters", word=answer)


def _clashes(prepared: PreparedPuzzle) -> Iterator[Fault]:
    """Answers that break a rule together."""
    puzzle = prepared.puzzle
    answers = puzzle.answers or ()
    words = list(map(prepared.index.speller.cells, answers))
    numbers_of: dict[str, list[int]] = defaultdict(list)
    for number, places in puzzle.numbered.items():
        letters = list(dict.fromkeys(words[r][c] for r, c in places))
        if len(letters) > 1:
            yield [r for r, _ in places], message("report.key_number", number=number, letters=letters)
        else:
            numbers_of[letters[0]].append(number)
    for letter, numbers in numbers_of.items():
        if len(numbers) > 1 and puzzle.rules.distinct_numbers:
            rows = [r for number in numbers for r, _ in puzzle.numbered[number]]
            yield rows, message("report.key_distinct", numbers=numbers, letter=letter)
    if not puzzle.rules.allow_reuse:
        for rows in _repeats(words):
            yield rows, message("report.key_repeats", word=answers[rows[0]])


def _unlisted_rows(prepared: PreparedPuzzle, proofs: ProofCache) -> list[int]:
    """A word must be listed with the breaks of its row."""
    unlisted = []
    for r, (row, answer) in enumerate(zip(prepared.puzzle.rows, prepared.puzzle.answers or (), strict=True)):
        letters = prepared.index.speller.cells(answer)
        breaks = row.breaks if len(letters) == len(row.cells) else ()
        if row.known is None and not (
            letters and proofs.words.of(Row(tuple(map(Cell, letters)), breaks=breaks)).words
        ):
            unlisted.append(r)
    return unlisted


def _against_the_secret_list(prepared: PreparedPuzzle, proofs: ProofCache, clock: Clock) -> KeyCheck:
    """Listed answers that keep every rule are a fill, unless the secret must be listed too."""
    try:
        if prepared.secret_index is None or saved_fill(prepared, proofs, proofs.engine(clock), clock):
            return KeyCheck(True)
    except OutOfTimeError:
        return KeyCheck(None)
    rows = _numbers(r for r, _ in prepared.puzzle.secret)
    return KeyCheck(False, rows, message("report.key_secret"))


def _repeats(items: Iterable[Hashable]) -> list[list[int]]:
    places = defaultdict(list)
    for place, item in enumerate(items):
        places[item].append(place)
    return [each for each in places.values() if len(each) > 1]


def _numbers(rows: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({row + 1 for row in rows}))
