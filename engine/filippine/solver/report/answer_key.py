"""Hold a puzzle's saved answers against its grid, its lists and its fills. The verdict never sees them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.prose import named, series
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
    sentences = [f"The saved answers break the puzzle in {_rows(rows)}: {cause}." for rows, cause in faults]
    if unlisted:
        subject = "answer for {} is" if len(unlisted) == 1 else "answers for {} are"
        sentences.append(
            f"The saved {subject.format(_rows(unlisted))} not in the lists in use, so this verdict is not "
            "about the puzzle as it was meant. Add the list that it was made from with -d."
        )
    at_fault = {*unlisted, *(row for rows, _ in faults for row in rows)}
    if at_fault:
        key = KeyCheck(False, tuple(row + 1 for row in sorted(at_fault)), " ".join(sentences))
    else:
        key = _against_the_secret_list(prepared, proofs, clock)
    return replace(result, key=key, unlisted_answers=tuple(row + 1 for row in unlisted))


def _misfits(prepared: PreparedPuzzle) -> Iterator[Fault]:
    """Answers that their own row rules out."""
    for r, answer in enumerate(prepared.puzzle.answers or ()):
        letters, written = prepared.index.speller.cells(answer), prepared.written(r)
        if len(letters) != len(written):
            yield [r], f'"{answer}" does not have the length of the row'
        elif any(own not in (None, letter) for own, letter in zip(written, letters, strict=True)):
            yield [r], f'"{answer}" does not have the letters that stand in the row'


def _clashes(prepared: PreparedPuzzle) -> Iterator[Fault]:
    """Answers that break a rule together."""
    puzzle = prepared.puzzle
    answers = puzzle.answers or ()
    words = list(map(prepared.index.speller.cells, answers))
    numbers_of: dict[str, list[int]] = defaultdict(list)
    for number, places in puzzle.numbered.items():
        letters = list(dict.fromkeys(words[r][c] for r, c in places))
        if len(letters) > 1:
            yield [r for r, _ in places], f"number {number} would stand for {_quoted(letters)}"
        else:
            numbers_of[letters[0]].append(number)
    for letter, numbers in numbers_of.items():
        if len(numbers) > 1 and puzzle.rules.distinct_numbers:
            rows = [r for number in numbers for r, _ in puzzle.numbered[number]]
            yield rows, f'{named("number", numbers)} would all stand for "{letter}"'
    if not puzzle.rules.allow_reuse:
        yield from ((rows, f'"{answers[rows[0]]}" comes more than once') for rows in _repeats(words))


def _unlisted_rows(prepared: PreparedPuzzle, proofs: ProofCache) -> list[int]:
    """A word must be listed with the breaks of its row."""
    unlisted = []
    for r, (row, answer) in enumerate(zip(prepared.puzzle.rows, prepared.puzzle.answers or (), strict=True)):
        letters = prepared.index.speller.cells(answer)
        breaks = row.breaks if len(letters) == len(row.cells) else ()
        if row.known is None and not (
            letters and proofs.words.for_rows.of(Row(tuple(map(Cell, letters)), breaks=breaks)).words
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
    rows = tuple(dict.fromkeys(r + 1 for r, _ in prepared.puzzle.secret))
    return KeyCheck(False, rows, "The saved answers spell a secret that is not in its list.")


def _repeats(items: Iterable[Hashable]) -> list[list[int]]:
    places = defaultdict(list)
    for place, item in enumerate(items):
        places[item].append(place)
    return [each for each in places.values() if len(each) > 1]


def _rows(rows: Iterable[int]) -> str:
    return named("row", sorted({row + 1 for row in rows}))


def _quoted(letters: Iterable[str]) -> str:
    return series(f'"{letter}"' for letter in letters)
