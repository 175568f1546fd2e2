"""Puzzle text with all that the page shows of it. `browser/types.js` says what each field means."""

import re
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache

import filippine
from filippine import InputError, Puzzle
from filippine.messages import message
from filippine.studio import drafts, kinds, unsure_places
from filippine.studio.folder import revision_of
from filippine.studio.lexicon_cache import as_json
from filippine.studio.page_messages import PUZZLE_NAME, for_page

Reply = dict[str, object]

# More would make the page crawl. The command line has no such limit.
MOST_ROWS = 300
_TEXTS_KEPT = 4
PICTURE_COMMENT = "# picture in the studio: "


@lru_cache(_TEXTS_KEPT)
def read_text(text: str) -> Puzzle:
    """The text that an edit answers with comes straight back, with each call that follows it."""
    puzzle = drafts.read(text, PUZZLE_NAME)
    if len(puzzle.rows) > MOST_ROWS:
        raise InputError(message("studio.too_many_rows", most=MOST_ROWS, rows=len(puzzle.rows)))
    return puzzle


def snapshot_of(text: str) -> Reply:
    """Text with errors has a snapshot too."""
    try:
        return valid_snapshot(text)
    except InputError as error:
        errors = [{"line": each.line, "cause": for_page(each.cause)} for each in error.errors]
        return {"text": text, "puzzle": None, "errors": errors}


def valid_snapshot(text: str) -> Reply:
    return {"text": text, "puzzle": _description(read_text(text), drafts.waiting_phrase(text)), "errors": []}


def _as_typed(phrase: str) -> str:
    """One without punctuation is typed as the lengths of its words."""
    return phrase if set(phrase) - set(". ") else ", ".join(str(len(word)) for word in phrase.split())


def _decoys(puzzle: Puzzle) -> int:
    """If a word bank cannot be read, it is the verdict that says so."""
    with suppress(InputError):
        if puzzle.shows_a_bank and puzzle.answers:
            return sum(listed.words for listed in filippine.analyse_made(puzzle).lists) - len(puzzle.rows)
    return 0


def _paper_rows(puzzle: Puzzle) -> list[Reply]:
    rows: list[Reply] = []
    for row, read in zip(puzzle.rows, filippine.paper_rows(puzzle), strict=True):
        typed, letters = drafts.unread(row) or (None, None)
        fault = typed and drafts.fault_of(typed, puzzle)
        rows.append(
            {**asdict(typed or read), "fault": for_page(fault) if fault else None, "heldLetters": letters}
        )
    return rows


def _description(puzzle: Puzzle, waiting_phrase: str | None) -> Reply:
    details = {
        "title": puzzle.title,
        "author": puzzle.author,
        "note": puzzle.note,
        "lang": puzzle.rules.lang,
        "phrase": _as_typed(puzzle.phrase or waiting_phrase or ""),
        "difficulty": puzzle.difficulty,
    }
    unclued = [replace(row, clue=None, locked=False) for row in puzzle.rows]
    unsure = unsure_places.for_page(puzzle)
    decisive = (unclued, puzzle.rules, puzzle.answers, puzzle.word_list, puzzle.word_bank, unsure)
    picture = re.search(rf"(?m)^{PICTURE_COMMENT}(\w+)", puzzle.origin.text)
    return {
        "grid": filippine.grid_data(drafts.with_typed_clues(puzzle)),
        "answers": puzzle.answers,
        "paperRows": _paper_rows(puzzle),
        "locked": [number for number, row in enumerate(puzzle.rows, 1) if row.locked],
        "letters": [] if puzzle.answers else filippine.letters_in(puzzle),
        "lists": list(map(as_json, puzzle.lists)),
        "excluded": puzzle.excluded,
        "phraseIsWaiting": bool(waiting_phrase and not puzzle.phrase),
        "details": {name: value or "" for name, value in details.items()},
        "kind": kinds.for_page(puzzle),
        "rowsSlide": kinds.has_sliding_rows(puzzle),
        "keepsAccents": puzzle.rules.accents == "keep",
        "readsNumbers": puzzle.read == "numbers",
        "wordBank": puzzle.word_bank,
        "decoys": max(_decoys(puzzle), 0),
        "ownList": puzzle.word_list is not None and not puzzle.word_bank,
        "picture": picture and picture[1],
        "unsure": unsure,
        "verdictKey": revision_of(ascii(decisive).encode()),
    }
