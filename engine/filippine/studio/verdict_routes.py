"""Routes for the verdict and the review."""

from collections.abc import Iterator, Sequence

import filippine
from filippine import Analysis, KeyCheck, WordList
from filippine.messages import joined, message
from filippine.studio import solver_progress, unsure_places
from filippine.studio.lexicon_cache import as_json
from filippine.studio.page_messages import PUZZLE_NAME, for_page
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply

_KINDS_OF_LIST = {PUZZLE_NAME: "own", "<words>": "answers"}
_SHARE_FOR_THE_BLANK_GRID = 1 / 4


def verdict(request: PageRequest) -> Reply:
    """A maker's is for the blank sheet, and a solver's for the letters that are filled in.

    The page asks twice, since the verdict comes far sooner than its `details`.
    """
    request.check_cancelled()
    answers, seconds = request.puzzle.answers, request.required("seconds", int)
    nothing: Reply = {"lists": [], "warnings": [], "notes": [], "conflict": None, "key": None, "rows": []}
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
    warnings = analysis.warnings if answers else unsure_places.other_warnings(analysis.warnings)
    reply: Reply = {
        **nothing,
        "verdict": found,
        "lists": [_source(request, listed) for listed in analysis.lists],
        "warnings": request.workspace.for_page(warnings),
        "notes": request.workspace.for_page(analysis.fills().notes),
    }
    if not answers:
        reply |= solver_progress.progress_of(
            analysis, found, seconds * _SHARE_FOR_THE_BLANK_GRID, request.cancel
        )
    if found in ("multiple", "undecided") and not request.flag("details"):
        return reply
    result = analysis.result(timeout=seconds, cancel=request.cancel)
    if key := result.key:
        reply["key"] = {
            "summary": list(map(for_page, key.summary)),
            "otherWords": [
                {"kind": kind, "rows": rows, "text": for_page(joined(sentences))}
                for kind, rows, sentences in _other_words(key)
            ],
        }
        if key.reason:
            reply["warnings"] = request.workspace.for_page([key.reason, *analysis.warnings])
    if conflict := result.conflict:
        reply["conflict"] = {
            "rows": conflict.rows,
            "reason": request.workspace.for_page([conflict.reason])[0],
        }
    return {**reply, "rows": [{"cells": row.cells} for row in result.rows]}


def review(request: PageRequest) -> Reply:
    own = request.optional("name", str)
    others = {
        item.name: item.puzzle
        for item in request.workspace.listing.entries()
        if item.puzzle and item.name != own
    }
    remarks = filippine.review(request.puzzle, others)
    return {
        "findings": [{"row": each.row, "kind": each.kind, "text": for_page(each.text)} for each in remarks]
    }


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


def _other_words(key: KeyCheck) -> Iterator[tuple[str, Sequence[int], list[str]]]:
    """Each finding's kind, the rows that show it, and the sentences that `check` has for it."""
    for rivals in key.rivals:
        yield "rivals", [rivals.row], [rivals.text, *(fix.text for fix in rivals.fixes)]
    with_rivals = {rivals.row for rivals in key.rivals}
    for change in key.together:
        rows = [row for row in change.rows if row not in with_rivals]
        only_together = message("report.only_together", rows=rows)
        yield "together", rows, [only_together, change.text, *(fix.text for fix in change.fixes)]
    if key.undecided:
        yield "undecided", key.undecided, [message("report.change_undecided", rows=key.undecided)]


ROUTES = (verdict, review)
