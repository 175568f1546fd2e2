"""Routes that copy a paper puzzle, and help to solve it."""

from dataclasses import asdict, replace

import filippine
from filippine import Analysis, Cell, Guess, GuessedRow, InputError, PaperRow, Puzzle, Row, Rules
from filippine.studio import cell_mending, drafts, unsure_places
from filippine.studio.page_messages import for_page
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply

_CANDIDATES_SHOWN = 60


def blank(request: PageRequest) -> Reply:
    """A puzzle has at least one cell."""
    puzzle = Puzzle((Row((Cell(),)),), Rules(lang=request.optional("lang", str)))
    return request.edited(puzzle)


def transcribe(request: PageRequest) -> Reply:
    rows = [
        PaperRow(
            row.required("length", str),
            row.required("cells", str),
            row.required("secret", str),
            row.required("clue", str),
        )
        for row in request.objects("rows")
    ]
    puzzle = drafts.transcribe(rows, request.table("letters"), request.puzzle)
    phrase = request.puzzle.phrase or drafts.waiting_phrase(request.required("text", str))
    if phrase and not puzzle.phrase:
        puzzle = drafts.holding_phrase(puzzle, phrase)
    # The page has moved the letters along with their rows, so they say which answers are known.
    unsolved = puzzle.unsolved()
    try:
        letters = filippine.letters_in(unsolved, request.table("letters"))
        return request.edited(filippine.write_in(puzzle, letters, loose=False))
    except InputError:
        return request.edited(unsolved)


def write_in(request: PageRequest) -> Reply:
    """Only the `cells` that were typed in are sent, since another tab may have filled others meanwhile."""
    typed = {
        (cell.required("row", int), cell.required("cell", int)): cell.required("letter", str)
        for cell in request.objects("cells")
    }
    letters = [
        [typed.get((r, c), letter) for c, letter in enumerate(row, 1)]
        for r, row in enumerate(filippine.letters_in(request.puzzle), 1)
    ]
    return request.edited(filippine.write_in(request.puzzle, letters, loose=False))


def candidates(request: PageRequest) -> Reply:
    analysis = Analysis(request.puzzle, request.solvers_words)
    found = analysis.candidates(request.required("row", int), limit=_CANDIDATES_SHOWN, cancel=request.cancel)
    offers = [{"word": entry.word, "clue": entry.clue, "cells": entry.cells} for entry in found.entries]
    return {"count": found.count, "offers": offers}


def guess(request: PageRequest) -> Reply:
    found = filippine.guess(request.puzzle, request.solvers_words, cancel=request.cancel)
    open_rows = [row for row in found.rows if row.word and not row.filled_in]
    return {
        "phrase": found.marked_phrase,
        "rows": [_guessed(request.puzzle, row) for row in open_rows],
        "slips": _slips(found),
        "nudge": found.hint and found.hint.row,
        "warnings": request.workspace.for_page(unsure_places.other_warnings(found.warnings)),
    }


def slips(request: PageRequest) -> Reply:
    """They are looked for in the blank grid, since letters that were filled in after a slip hide it."""
    found = filippine.guess(request.puzzle.unsolved(), request.solvers_words, cancel=request.cancel)
    return {"slips": _slips(found)}


def mend_slip(request: PageRequest) -> Reply:
    puzzle, change = request.puzzle, request.required("change", str)
    row, cell = request.required("row", int), request.required("cell", int)
    r, c = place = cell_mending.place_in(puzzle, row, cell, may_follow_last=change == "insert")
    if change == "insert":
        removed, added = 0, [Cell()]
    elif change == "remove":
        removed, added = 1, []
    else:
        removed, added = 1, [replace(puzzle.rows[r].cells[c], number=request.optional("number", int))]
    return request.edited(cell_mending.spliced(puzzle, place, removed, added, request.required("word", str)))


def _slips(found: Guess) -> list[Reply]:
    return [{**asdict(slip), "cause": for_page(slip.cause)} for slip in found.slips]


def _guessed(puzzle: Puzzle, row: GuessedRow) -> Reply:
    length = len(puzzle.rows[row.row - 1].cells)

    def offer(word: str, confidence: float) -> Reply:
        return {
            "word": word,
            "confidence": confidence,
            "cells": cell_mending.letters_of(word, length, puzzle),
        }

    best, *others = (offer(each.word, each.confidence) for each in row.candidates)
    return {"row": row.row, "best": best, "others": others}


ROUTES = (blank, transcribe, write_in, candidates, guess, slips, mend_slip)
