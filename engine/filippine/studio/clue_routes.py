"""Routes for the clues that we have on offer, and for where a puzzle's clues came from."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import filippine
from filippine import Puzzle
from filippine.compose import edit
from filippine.meaning.built_in import LANGUAGES
from filippine.messages import message
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply
from filippine_models.making import Clue, ThesaurusChoice

_CLUES_SHOWN = 4


def clue_origins(request: PageRequest) -> Reply:
    request.check_cancelled()
    return {"origins": edit.clue_origins(request.puzzle, request.words)}


def clues(request: PageRequest) -> Reply:
    found = islice(_clues_for(request, request.required("row", int)), _CLUES_SHOWN)
    return {"clues": [{"text": str(clue), "origin": clue.origin} for clue in found]}


def fill_clues(request: PageRequest) -> Reply:
    """The best clue for each row that has none.

    A thesaurus takes a brother John for a lavatory, so it is used only in a language that has nothing better.
    """
    puzzle, left = request.puzzle, []
    thesaurus: ThesaurusChoice = False if puzzle.rules.lang in LANGUAGES else None
    for row in [each.row for each in filippine.review(puzzle) if each.kind == "no clue"]:
        if (best := next(_clues_for(request, row, thesaurus), None)) is not None:
            puzzle = _with_clue(puzzle, row, best)
        else:
            left.append(row)
    return request.edited(puzzle, [message("studio.no_clue_on_offer", rows=left)] if left else [])


def set_clue(request: PageRequest) -> Reply:
    row, clue = request.required("row", int), request.optional("clue", str)
    return request.edited(_with_clue(request.puzzle, row, clue))


def _clues_for(request: PageRequest, row: int, thesaurus: ThesaurusChoice = None) -> Iterator[Clue]:
    """Those that give away no answer and no secret."""
    request.check_cancelled()
    puzzle = request.puzzle
    if not (word := dict(enumerate(puzzle.answers or (), 1)).get(row)):
        return
    lang, accents = puzzle.rules.lang, puzzle.rules.accents
    for clue in filippine.clues_for(word, request.words, thesaurus=thesaurus, lang=lang, accents=accents):
        if all(remark.row != row for remark in filippine.review(_with_clue(puzzle, row, clue))):
            yield clue


def _with_clue(puzzle: Puzzle, number: int, clue: str | None) -> Puzzle:
    rows = (replace(row, clue=clue) if own == number else row for own, row in enumerate(puzzle.rows, 1))
    return replace(puzzle, rows=tuple(rows))


ROUTES = (clue_origins, clues, fill_clues, set_clue)
