"""Which doubtful lines could stand in a row, and so could have changed an answer.

The words that such lines may stand for are indexed like any others, with U+FFFD as one more letter. A row
is then tried against all of them at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from filippine.bitsets import members
from filippine.lexicon.damage import LOST
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.words_of_length import WordsOfLength
from filippine.messages import message
from filippine_models.entry import Doubt
from filippine_models.puzzle import Row

_MOST_WARNINGS = 100
"""A badly damaged list could give millions."""

Givens = tuple[str | None, ...]
"""A row, as the letter that each of its cells is given."""


class FittingDoubt(NamedTuple):
    doubt: Doubt
    rows: list[int]
    """Counted from 1."""


def could_fit(index: MergedIndex, rows: Sequence[Row]) -> Iterator[FittingDoubt]:
    """The first doubts of each list that could stand in a row whose answer is not known."""
    alike: dict[Givens, list[int]] = defaultdict(list)
    for number, row in enumerate(rows, 1):
        if row.known is None:
            alike[tuple(cell.given for cell in row.cells)].append(number)
    for listed in index.with_doubts():
        rows_of: dict[int, set[int]] = defaultdict(set)
        for givens, numbers in alike.items():
            for doubt in _first_fitting(listed, givens, index.speller.most_cells_per_letter):
                rows_of[doubt].update(numbers)
        for doubt in sorted(rows_of)[: _MOST_WARNINGS + 1]:
            yield FittingDoubt(listed.doubt(doubt), sorted(rows_of[doubt]))


def capped(warnings: Iterable[str]) -> list[str]:
    kept = list(islice(warnings, _MOST_WARNINGS + 1))
    if len(kept) > _MOST_WARNINGS:
        kept[-1] = message("lexicon.more_doubts", command="filippine repair --json")
    return kept


def _first_fitting(listed: ListIndex, givens: Givens, widest: int) -> list[int]:
    found: set[int] = set()
    for readings in listed.doubted:
        doubts = map(readings.line_of, members(_fitting(readings, givens, widest)))
        found.update(islice((doubt for doubt, _ in groupby(doubts)), _MOST_WARNINGS + 1))
    return sorted(found)[: _MOST_WARNINGS + 1]


def _fitting(readings: WordsOfLength, givens: Givens, widest: int) -> int:
    """Goes through the readings letter by letter, and keeps those that cover each number of cells so far."""
    covering = {0: readings.everything}
    for at in range(readings.length):
        lost, may_vanish = readings.having(at, LOST), _may_vanish(readings, at)
        ahead: dict[int, int] = defaultdict(int)
        for done, words in covering.items():
            ahead[done] |= words & may_vanish
            for size in range(1, min(widest, len(givens) - done) + 1):
                ahead[done + size] |= words & lost
            if done < len(givens):
                given = givens[done]
                ahead[done + 1] |= words if given is None else words & readings.having(at, given)
        covering = {done: words for done, words in ahead.items() if words}
        if not covering:
            break
    return covering.get(len(givens), 0)


def _may_vanish(readings: WordsOfLength, at: int) -> int:
    """What is lost here may be an apostrophe within the word, or one more byte of the letter before it."""
    if at == 0:
        return 0
    lost = readings.having(at, LOST)
    return lost if at < readings.length - 1 else lost & readings.having(at - 1, LOST)
