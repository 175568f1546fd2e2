"""Calls that copy a paper puzzle, and help to solve it."""

from dataclasses import replace

import filippine
from filippine import Analysis, Cell, GuessedRow, InputError, PaperRow, Puzzle, Row, Rules
from filippine.studio.call import Answer, Call

_CANDIDATES_SHOWN = 60


def blank(call: Call) -> Answer:
    """A puzzle has at least one cell."""
    puzzle = Puzzle((Row((Cell(),)),), Rules(lang=call.maybe("lang", str)))
    return {**call.edited(puzzle), "locked": []}


def transcribe(call: Call) -> Answer:
    rows = [
        PaperRow(
            row.need("length", str), row.need("cells", str), row.need("secret", str), row.need("clue", str)
        )
        for row in call.objects("rows")
    ]
    puzzle = filippine.transcribe(rows, call.puzzle)
    # The page has moved the letters along with their rows, so they say which answers are known.
    unsolved = replace(puzzle, rows=tuple(replace(row, known=None) for row in puzzle.rows))
    try:
        letters = filippine.letters_in(unsolved, call.table("letters"))
        return call.edited(filippine.write_in(puzzle, letters, loose=False))
    except InputError:
        return call.edited(unsolved)


def write_in(call: Call) -> Answer:
    """Full rows go into the file as known answers."""
    return call.edited(filippine.write_in(call.puzzle, call.table("letters"), loose=False))


def candidates(call: Call) -> Answer:
    analysis = Analysis(filippine.write_in(call.puzzle, call.letters), call.words)
    found = analysis.candidates(call.need("row", int), limit=_CANDIDATES_SHOWN, cancel=call.cancel)
    offers = [{"word": entry.word, "clue": entry.clue, "cells": entry.cells} for entry in found.entries]
    return {"count": found.count, "offers": offers}


def guess(call: Call) -> Answer:
    puzzle = filippine.write_in(call.puzzle, call.letters)
    found = filippine.guess(puzzle, call.words, cancel=call.cancel)
    open_rows = [row for row in found.rows if row.word and not row.filled_in]
    return {
        "phrase": found.marked_phrase,
        "rows": [_guessed(puzzle, row) for row in open_rows],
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
