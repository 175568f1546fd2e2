"""The names under which a page keeps its progress in the browser.

Progress is lost if a puzzle ever gets another name here, so keep each old name among the `earlier`.
"""

import hashlib
import json
from dataclasses import replace
from typing import TypedDict

from filippine.render.page.released import released_key
from filippine.spelling.speller import speller_for
from filippine_models.puzzle import Puzzle


class StorageKeys(TypedDict):
    own: str
    earlier: list[str]
    """Where to look, in this order, while there is nothing under `own`."""


def storage_keys(puzzle: Puzzle) -> StorageKeys:
    if not puzzle.answers:
        return StorageKeys(own=_key_of_cells(puzzle), earlier=[released_key(puzzle)])
    unanswered = storage_keys(replace(puzzle, answers=None))
    answers = [speller_for(puzzle.rules).cells(answer) for answer in puzzle.answers]
    return StorageKeys(
        own=_key(answers), earlier=[released_key(puzzle), unanswered["own"], *unanswered["earlier"]]
    )


def _key_of_cells(puzzle: Puzzle) -> str:
    rows = [[(cell.given, cell.number) for cell in row.cells] for row in puzzle.rows]
    return _key([rows, puzzle.secret])


def _key(identity: object) -> str:
    return "filippine:letters:" + hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]
