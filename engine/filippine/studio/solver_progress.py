"""How far a solver has come, and how much of that is proved.

A verdict takes the letters that are filled in as right. They may be guesses, so one fill with them proves
nothing. It is a proof only if the blank grid has that same fill and no other.
"""

from dataclasses import replace
from threading import Event

from filippine import Analysis, Cell, Puzzle, Row, Verdict
from filippine.spelling.speller import speller_for
from filippine.studio.snapshots import Reply


def progress_of(analysis: Analysis, verdict: Verdict, seconds: float, cancel: Event) -> Reply:
    """`browser/puzzle/verdict.js` says what each `standing` means."""
    puzzle, unlisted = analysis.puzzle, _unlisted_rows(analysis, cancel)
    standing: str = verdict
    if verdict == "unique" and puzzle != puzzle.unsolved():
        is_proved = not unlisted and _is_the_only_fill(analysis, seconds, cancel)
        if not all(map(_is_full, puzzle.rows)):
            standing = "unique" if is_proved else "follows"
        elif unlisted:
            standing = "full"
        else:
            standing = "proved" if is_proved else "solved"
    return {"standing": standing, "unlisted": unlisted}


def _is_full(row: Row) -> bool:
    letters = row.letters or (None,) * len(row.cells)
    return bool(row.known) or all(cell.given or own for cell, own in zip(row.cells, letters, strict=True))


def _is_the_only_fill(analysis: Analysis, seconds: float, cancel: Event) -> bool:
    blank = analysis.after_edit(analysis.puzzle.unsolved())
    if blank.verdict(timeout=seconds, cancel=cancel) != "unique":
        return False
    own, only = ([row.cells for row in each.result(cancel=cancel).rows] for each in (analysis, blank))
    return own == only


def _unlisted_rows(analysis: Analysis, cancel: Event) -> list[int]:
    """Each full row is looked up by itself, so that a clash with another row does not count against it."""
    puzzle, speller = analysis.puzzle, speller_for(analysis.rules)
    words = {
        number: Row(tuple(map(Cell, speller.cells(row.known))), breaks=row.breaks)
        for number, row in enumerate(puzzle.rows, 1)
        if row.known
    }
    if not (words and analysis.lists):
        return list(words)
    apart = Puzzle(tuple(words.values()), puzzle.rules, word_list=puzzle.word_list)
    lookup = analysis.after_edit(replace(apart, word_bank=puzzle.word_bank))
    return [
        number
        for at, number in enumerate(words, 1)
        if not lookup.candidates(at, limit=0, cancel=cancel).count
    ]
