"""What a page needs to find its progress. `browser/page/storage.js` adds its clues and its address."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from filippine.migrations.page_progress import released_keys
from filippine.render.page.hashes import salted_hash
from filippine.spelling.speller import speller_for
from filippine_models.puzzle import Puzzle


class ProgressIds(TypedDict):
    own: str
    withoutAnswers: str
    """The id that the page had before its answers were added."""
    released: list[str]
    """The keys that released pages used, as hashes salted with `own`: a key itself is an unsalted hash."""


def progress_ids(puzzle: Puzzle, word_bank: Sequence[str] = (), *, reveal: bool = True) -> ProgressIds:
    own = _page_id(puzzle, word_bank, reveal)
    return ProgressIds(
        own=own,
        withoutAnswers=_page_id(replace(puzzle, answers=None), word_bank, reveal),
        released=[salted_hash(own, key) for key in released_keys(puzzle, reveal=reveal)],
    )


def _page_id(puzzle: Puzzle, word_bank: Sequence[str], reveal: bool) -> str:
    """A hash of all that makes a page another page. Players lose their progress if this ever changes."""
    cells = [[(cell.given, cell.number) for cell in row.cells] for row in puzzle.rows]
    # Without answers, only the word bank may tell the versions of a class set apart.
    words = [speller_for(puzzle.rules).cells(word) for word in puzzle.answers or word_bank]
    identity = [puzzle.title or "", cells, words, bool(puzzle.answers), bool(word_bank), reveal]
    return salted_hash("filippine page", json.dumps(identity))
