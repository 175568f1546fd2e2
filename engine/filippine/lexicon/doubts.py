"""Words that lost letters, and whether a doubtful line could have changed an answer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

import regex

from filippine.spelling.speller import Speller
from filippine_models.entry import Doubt
from filippine_models.puzzle import Row

LOST = "\ufffd"
_MOST_WARNINGS = 100
_CONTROLS = "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"
_LOSS = f"[?{LOST}{_CONTROLS}]"
# What mojibake looks like once trimming or a change of case has put it beyond repair.
_SCAR = r"[ÃÂÄÅÐÑ][\x80-\x9f¡-¿]|ã[¡-¿]|â€.?|(?<=\p{Ll})[ÃÂÄÅ] ?"
# Each half of a damaged letter may have been replaced on its own.
_STUMP = rf"[ÃÂÄÅÐÑ]?{_LOSS}"

ALARMING = rf"{_LOSS}|[ÃÂÄÅ€\x85¡-¿]"
"""A word without any of these characters needs no closer look."""


@cache
def _damage(include_scars: bool) -> regex.Pattern[str]:
    return regex.compile(f"{_STUMP}|{_SCAR}" if include_scars else _LOSS)


def examine(word: str, *, repairing: bool) -> tuple[str | None, bool]:
    """The word with U+FFFD for what is damaged in it, or None if nothing is; and whether letters are gone."""
    marked, count = _damage(repairing).subn(LOST, word)
    return (marked if count else None), bool(count and _damage(False).search(word))


def could_fit(
    doubts: Iterable[Doubt], rows: Sequence[Row], speller: Speller
) -> Iterator[tuple[Doubt, list[int]]]:
    """The doubts that could stand in any of the rows, each with those rows, counted from 1."""
    by_length: dict[int, list[tuple[int, Row]]] = {}
    for number, row in enumerate(rows, 1):
        by_length.setdefault(len(row.cells), []).append((number, row))
    for doubt in doubts:
        readings = [speller.cells(reading) for reading in doubt.readings]
        numbers = {
            number
            for cells in readings
            for length in range(len(cells) - cells.count(LOST), len(cells) + cells.count(LOST) + 1)
            for number, row in by_length.get(length, ())
            if _fits(cells, row, speller.most_cells_per_letter)
        }
        if numbers:
            yield doubt, sorted(numbers)


def capped(warnings: Iterable[str]) -> list[str]:
    """A badly damaged list could give millions."""
    kept = list(islice(warnings, _MOST_WARNINGS + 1))
    if len(kept) > _MOST_WARNINGS:
        kept[-1] = "more doubtful lines could fit; `filippine repair --json` lists them all"
    return kept


def _fits(cells: tuple[str, ...], row: Row, widest: int) -> bool:
    """Follows every number of the row's cells that the word so far could have covered."""
    covered = {0}
    for at, letter in enumerate(cells):
        if letter == LOST:
            # It may be one more byte of the letter before it, or an apostrophe within the word.
            may_vanish = at > 0 and (cells[at - 1] == LOST or at < len(cells) - 1)
            covered = {done + size for done in covered for size in range(0 if may_vanish else 1, widest + 1)}
        else:
            covered = {d + 1 for d in covered if d < len(row.cells) and row.cells[d].given in (None, letter)}
        if not covered:
            return False
    return len(row.cells) in covered
