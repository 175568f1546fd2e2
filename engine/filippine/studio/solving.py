"""Calls that copy a paper puzzle, and help to solve it."""

import filippine
from filippine import Analysis, Cell, GuessedRow, InputError, PaperRow, Puzzle, Row, Rules
from filippine.studio import drafts
from filippine.studio.call import Answer, Call

_CANDIDATES_SHOWN = 60


def blank(call: Call) -> Answer:
    """A puzzle has at least one cell."""
    puzzle = Puzzle((Row((Cell(),)),), Rules(lang=call.maybe("lang", str)))
    return call.edited(puzzle)


def transcribe(call: Call) -> Answer:
    rows = [
        PaperRow(
            row.need("length", str), row.need("cells", str), row.need("secret", str), row.need("clue", str)
        )
        for row in call.objects("rows")
    ]
    puzzle = drafts.transcribe(rows, call.puzzle)
    phrase = call.puzzle.phrase or drafts.waiting_phrase(call.need("text", str))
    if phrase and not puzzle.phrase:
        puzzle = drafts.holding_phrase(puzzle, phrase)
    # The page has moved the letters along with their rows, so they say which answers are known.
    unsolved = puzzle.unsolved()
    try:
        letters = filippine.letters_in(unsolved, call.table("letters"))
        return call.edited(filippine.write_in(puzzle, letters, loose=False))
    except InputError:
        return call.edited(unsolved)


def write_in(call: Call) -> Answer:
    """Only the `cells` that were typed in are sent, since another tab may have filled others meanwhile."""
    typed = {
        (cell.need("row", int), cell.need("cell", int)): cell.need("letter", str)
        for cell in call.objects("cells")
    }
    letters = [
        [typed.get((r, c), letter) for c, letter in enumerate(row, 1)]
        for r, row in enumerate(filippine.letters_in(call.puzzle), 1)
    ]
    return call.edited(filippine.write_in(call.puzzle, letters, loose=False))


def candidates(call: Call) -> Answer:
    analysis = Analysis(call.puzzle, call.solvers_words)
    found = analysis.candidates(call.need("row", int), limit=_CANDIDATES_SHOWN, cancel=call.cancel)
    offers = [{"word": entry.word, "clue": entry.clue, "cells": entry.cells} for entry in found.entries]
    return {"count": found.count, "offers": offers}


def guess(call: Call) -> Answer:
    found = filippine.guess(call.puzzle, call.solvers_words, cancel=call.cancel)
    open_rows = [row for row in found.rows if row.word and not row.filled_in]
    return {
        "phrase": found.marked_phrase,
        "rows": [_guessed(call.puzzle, row) for row in open_rows],
        "nudge": found.hint and found.hint.row,
        "warnings": call.workspace.in_own_terms(found.warnings),
    }


def _guessed(puzzle: Puzzle, row: GuessedRow) -> Answer:
    cells = puzzle.rows[row.row - 1].cells

    def offer(word: str, confidence: float) -> Answer:
        alone = Puzzle((Row((Cell(),) * len(cells), known=word),), puzzle.rules)
        return {"word": word, "confidence": confidence, "cells": filippine.letters_in(alone)[0]}

    best, *others = (offer(each.word, each.confidence) for each in row.candidates)
    return {"row": row.row, "best": best, "others": others}


CALLS = (blank, transcribe, write_in, candidates, guess)
