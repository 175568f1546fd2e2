"""Calls for the verdict and the review."""

import filippine
from filippine import Analysis, RowResult, WordList
from filippine.studio.call import PUZZLE_NAME, Answer, Call
from filippine.studio.lists import as_json

_RIVALS_SHOWN = 4
_KINDS_OF_LIST = {PUZZLE_NAME: "own", "<words>": "answers"}


def verdict(call: Call) -> Answer:
    """A maker's is for the blank sheet, and a solver's for the letters that are filled in.

    The page asks twice, since the verdict comes far sooner than its `details`.
    """
    call.give_way()
    answers, seconds = call.puzzle.answers, call.need("seconds", int)
    if gaps := call.gaps:
        return {
            "verdict": "unfinished",
            "gaps": gaps,
            "lists": [],
            "borrowed": [],
            "warnings": [],
            "conflict": None,
            "rows": [],
        }
    call.give_way()
    words = call.solvers_words
    analysis = filippine.analyse_made(call.puzzle, words) if answers else Analysis(call.puzzle, words)
    found = analysis.verdict(timeout=seconds, cancel=call.cancel)
    finding: Answer = {
        "verdict": found,
        "lists": [_source(call, listed) for listed in analysis.lists],
        "borrowed": list(map(as_json, call.borrowed)),
        "warnings": call.workspace.in_own_terms(analysis.warnings),
        "conflict": None,
        "rows": [],
    }
    if found == "undecided" or (found == "multiple" and not call.flag("details")):
        return finding
    result = analysis.result(alternatives=_RIVALS_SHOWN + 1, timeout=seconds, cancel=call.cancel)
    rows = [_row(row, answers[r] if answers else "") for r, row in enumerate(result.rows)]
    return {**finding, "conflict": result.conflict, "rows": rows}


def review(call: Call) -> Answer:
    own = call.maybe("name", str)
    others = {
        item.name: item.puzzle
        for item in call.workspace.catalogue.items()
        if item.puzzle and item.name != own
    }
    return {"findings": filippine.review(call.puzzle, others)}


def _source(call: Call, listed: WordList) -> Answer:
    kind = _KINDS_OF_LIST.get(listed.name, "list")
    if kind == "own" and call.puzzle.word_bank:
        kind = "bank"
    if listed.role == "exclude":
        kind = "excluded"
    return {
        "name": call.workspace.short_name(listed.name),
        "kind": kind,
        "words": listed.words,
        "notFormed": listed.not_formed,
    }


def _row(row: RowResult, answer: str) -> Answer:
    others = [word for word in row.alternatives if word.casefold() != answer.casefold()]
    return {"cells": row.cells, "others": others[:_RIVALS_SHOWN]}


CALLS = (verdict, review)
