"""One call from the page, and the answer that every edit gives."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from threading import Event
from typing import Any

import filippine
from filippine import InputError, Lexicon, MadePuzzle, OutOfTimeError, Puzzle, Text
from filippine.studio.fields import Fields
from filippine.studio.folder import revision_of
from filippine.studio.lists import ListChoice
from filippine.studio.workspace import Workspace

Answer = dict[str, object]

PUZZLE_NAME = "<puzzle>"
# More would make the page crawl. The command line has no such limit.
MOST_ROWS = 300
_TEXTS_KEPT = 4


class Call(Fields):
    """Most calls bring a puzzle's `text`, the `lists` that go with it, and a solver's `letters`."""

    def __init__(self, values: object, workspace: Workspace, cancel: Event) -> None:
        super().__init__(values)
        self.workspace = workspace
        self.cancel = cancel

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_text(self.need("text", str))

    @property
    def lists(self) -> list[ListChoice]:
        return list(map(ListChoice.of, self.objects("lists")))

    @property
    def words(self) -> Lexicon:
        return self.workspace.lexicons.of(self.lists)

    @property
    def difficulty(self) -> Any:
        """The library checks it."""
        return self.maybe("difficulty", str)

    @property
    def letters(self) -> list[list[str]]:
        return filippine.letters_in(self.puzzle, self.table("letters"))

    @property
    def gaps(self) -> int:
        """How many rows of a puzzle that is being made have no word yet."""
        remarks = filippine.review(self.puzzle) if self.puzzle.answers else ()
        return sum(remark.kind == "no word" for remark in remarks)

    def give_way(self) -> None:
        """Stops if the call is cancelled. Asking that is also what pauses a patient one."""
        if self.cancel.is_set():
            raise OutOfTimeError("the work was cancelled")

    def edited(self, puzzle: Puzzle | MadePuzzle) -> Answer:
        """What the page is shown is read back from the text, as anyone who opens the file will read it."""
        text = puzzle.text if isinstance(puzzle, MadePuzzle) else filippine.write_puzzle(puzzle)
        return _sound_snapshot(text, self.table("letters"))


@lru_cache(_TEXTS_KEPT)
def read_text(text: str) -> Puzzle:
    """The text that an edit answers with comes straight back, with each call that follows it."""
    puzzle = filippine.read_puzzle(Text(text, PUZZLE_NAME))
    if len(puzzle.rows) > MOST_ROWS:
        raise InputError(f"the studio shows up to {MOST_ROWS} rows, and this puzzle has {len(puzzle.rows):,}")
    return puzzle


def snapshot_of(text: str, letters: list[list[str]]) -> Answer:
    """`browser/types.js` says what each field means."""
    try:
        return _sound_snapshot(text, letters)
    except InputError as error:
        errors = [{"line": each.line, "cause": each.cause} for each in error.errors]
        return {"text": text, "puzzle": None, "errors": errors, "letters": letters}


def _sound_snapshot(text: str, letters: list[list[str]]) -> Answer:
    puzzle = read_text(text)
    letters = [] if puzzle.answers else filippine.letters_in(puzzle, letters)
    return {"text": text, "puzzle": _description(puzzle), "errors": [], "letters": letters}


def _as_typed(phrase: str) -> str:
    """One without punctuation is typed as the lengths of its words."""
    return phrase if set(phrase) - set(". ") else ", ".join(str(len(word)) for word in phrase.split())


def _decoys(puzzle: Puzzle) -> int:
    """If a word bank cannot be read, it is the verdict that says so."""
    with suppress(InputError):
        if puzzle.word_bank and puzzle.word_list and puzzle.answers:
            return sum(listed.words for listed in filippine.analyse_made(puzzle).lists) - len(puzzle.rows)
    return 0


def _description(puzzle: Puzzle) -> Answer:
    details = {
        "title": puzzle.title,
        "author": puzzle.author,
        "note": puzzle.note,
        "lang": puzzle.rules.lang,
        "phrase": _as_typed(puzzle.phrase or ""),
    }
    unclued = [replace(row, clue=None) for row in puzzle.rows]
    essence = (unclued, puzzle.rules, puzzle.answers, puzzle.word_list, puzzle.word_bank)
    return {
        "grid": filippine.grid_data(puzzle),
        "answers": puzzle.answers,
        "paperRows": filippine.paper_rows(puzzle),
        "details": {name: value or "" for name, value in details.items()},
        "readsNumbers": puzzle.read == "numbers",
        "wordBank": puzzle.word_bank,
        "decoys": max(_decoys(puzzle), 0),
        "ownList": puzzle.word_list is not None and not puzzle.word_bank,
        "essence": revision_of(ascii(essence).encode()),
    }
