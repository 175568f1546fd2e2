"""What keeps a puzzle's saved answers from being a fill. None of this takes a search."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.messages import message
from filippine.solver.report.rivals import Letters, spells_a_listed_secret
from filippine_models.puzzle import Cell, Row

Fault = tuple[list[int], str]
"""Rows, counted from 0, and what is wrong with their answers."""


def broken_rules(prepared: PreparedPuzzle, key: Letters) -> list[Fault]:
    """Only the plainest kind of fault, since the others may follow from it."""
    if faults := list(_misfits(prepared, key)) or list(_clashes(prepared, key)):
        return faults
    if not spells_a_listed_secret(prepared, key):
        return [([r for r, _ in prepared.puzzle.secret], message("report.key_secret"))]
    return []


def unlisted_rows(prepared: PreparedPuzzle, key: Letters) -> list[int]:
    """A word must be listed with the breaks of its row."""
    unlisted = []
    for r, (row, letters) in enumerate(zip(prepared.puzzle.rows, key, strict=True)):
        word = Row(tuple(map(Cell, letters)), breaks=row.breaks if len(letters) == len(row.cells) else ())
        if row.known is None and not (letters and prepared.index.of_length(len(letters)).fitting(word)):
            unlisted.append(r)
    return unlisted


def _misfits(prepared: PreparedPuzzle, key: Letters) -> Iterator[Fault]:
    """Answers that their own row rules out."""
    for r, (answer, letters) in enumerate(zip(prepared.puzzle.answers or (), key, strict=True)):
        written = prepared.written(r)
        if not letters:
            yield [r], message("report.key_missing")
        elif len(letters) != len(written):
            yield [r], message("report.key_length", word=answer, needs=len(letters), has=len(written))
        elif any(own not in (None, letter) for own, letter in zip(written, letters, strict=True)):
            yield [r], message("report.key_letters", word=answer)


def _clashes(prepared: PreparedPuzzle, key: Letters) -> Iterator[Fault]:
    """Answers that break a rule together."""
    puzzle = prepared.puzzle
    answers = puzzle.answers or ()
    numbers_of: dict[str, list[int]] = defaultdict(list)
    for number, places in puzzle.numbered.items():
        letters = list(dict.fromkeys(key[r][c] for r, c in places))
        if len(letters) > 1:
            uses = [
                message(
                    "report.key_use",
                    letter=letter,
                    words=_distinct(answers[r] for r, c in places if key[r][c] == letter),
                )
                for letter in letters
            ]
            yield [r for r, _ in places], message("report.key_number", number=number, uses=uses)
        else:
            numbers_of[letters[0]].append(number)
    for letter, numbers in numbers_of.items():
        if len(numbers) > 1 and puzzle.rules.distinct_numbers:
            rows = [r for number in numbers for r, _ in puzzle.numbered[number]]
            yield rows, message("report.key_distinct", numbers=numbers, letter=letter)
    if not puzzle.rules.allow_reuse:
        for rows in _repeats(key):
            yield rows, message("report.key_repeats", word=answers[rows[0]])


def _distinct(words: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(words))


def _repeats(items: Iterable[Hashable]) -> list[list[int]]:
    places = defaultdict(list)
    for place, item in enumerate(items):
        places[item].append(place)
    return [each for each in places.values() if len(each) > 1]
