"""Routes for the verdict and the review."""

import filippine
from filippine import Analysis, RowResult, WordList
from filippine.studio.lexicon_cache import as_json
from filippine.studio.page_messages import PUZZLE_NAME
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply

_RIVALS_SHOWN = 4
_KINDS_OF_LIST = {PUZZLE_NAME: "own", "<words>": "answers"}


def verdict(request: PageRequest) -> Reply:
    """A maker's is for the blank sheet, and a solver's for the letters that are filled in.

    The page asks twice, since the verdict comes far sooner than its `details`.
    """
    request.check_cancelled()
    answers, seconds = request.puzzle.answers, request.required("seconds", int)
    nothing: Reply = {"lists": [], "warnings": [], "conflict": None, "rows": []}
    if gaps := request.gaps:
        return {**nothing, "verdict": "unfinished", "gaps": gaps}
    if not request.names_words:
        return {
            **nothing,
            "verdict": "no_words",
            "lastLists": list(map(as_json, request.workspace.last_lists())),
        }
    request.check_cancelled()
    words = request.solvers_words
    analysis = filippine.analyse_made(request.puzzle, words) if answers else Analysis(request.puzzle, words)
    found = analysis.verdict(timeout=seconds, cancel=request.cancel)
    reply: Reply = {
        **nothing,
        "verdict": found,
        "lists": [_source(request, listed) for listed in analysis.lists],
        "warnings": request.workspace.for_page(analysis.warnings),
    }
    if found == "undecided" or (found == "multiple" and not request.flag("details")):
        return reply
    result = analysis.result(alternatives=_RIVALS_SHOWN + 1, timeout=seconds, cancel=request.cancel)
    rows = [_row(row, answers[r] if answers else "") for r, row in enumerate(result.rows)]
    if result.key and result.key.reason:
        reply["warnings"] = request.workspace.for_page([result.key.reason, *analysis.warnings])
    if conflict := result.conflict:
        reply["conflict"] = {
            "rows": conflict.rows,
            "reason": request.workspace.for_page([conflict.reason])[0],
        }
    return {**reply, "rows": rows}


def review(request: PageRequest) -> Reply:
    own = request.optional("name", str)
    others = {
        item.name: item.puzzle
        for item in request.workspace.listing.entries()
        if item.puzzle and item.name != own
    }
    return {"findings": filippine.review(request.puzzle, others)}


def _source(request: PageRequest, listed: WordList) -> Reply:
    kind = _KINDS_OF_LIST.get(listed.name, "list")
    if kind == "own" and request.puzzle.word_bank:
        kind = "bank"
    if listed.role == "exclude":
        kind = "excluded"
    return {
        "name": request.workspace.short_name(listed.name),
        "kind": kind,
        "words": listed.words,
        "notFormed": listed.not_formed,
    }


def _row(row: RowResult, answer: str) -> Reply:
    others = [word for word in row.alternatives if word.casefold() != answer.casefold()]
    return {"cells": row.cells, "others": others[:_RIVALS_SHOWN]}


ROUTES = (verdict, review)
