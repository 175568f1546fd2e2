"""One call from the page, and the answer that every edit gives."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property, lru_cache
from threading import Event

import filippine
from filippine import InputError, Lexicon, MadePuzzle, OutOfTimeError, Puzzle, Text
from filippine.studio import drafts
from filippine.studio.folder import revision_of
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import ListChoice, as_json
from filippine.studio.workspace import Workspace
from filippine_models.puzzle import NamedList

Reply = dict[str, object]

PUZZLE_NAME = "<puzzle>"
# More would make the page crawl. The command line has no such limit.
MOST_ROWS = 300
_TEXTS_KEPT = 4


class PageRequest(JsonFields):
    """Most calls bring a puzzle's `text`, which is all that there is to know about it."""

    def __init__(self, values: object, workspace: Workspace, cancel: Event) -> None:
        super().__init__(values)
        self.workspace = workspace
        self.cancel = cancel

    @cached_property
    def puzzle(self) -> Puzzle:
        return self.workspace.lexicons.located(read_text(self.required("text", str)))

    @property
    def chosen_words(self) -> Lexicon:
        """The `lists` that the page has picked, for a puzzle that is not there yet."""
        return self.workspace.lexicons.of(list(map(ListChoice.of, self.objects("lists"))))

    @cached_property
    def borrowed(self) -> tuple[NamedList, ...]:
        """A puzzle that names no words at all gets the lists that were used last."""
        puzzle = self.puzzle
        return () if puzzle.lists or puzzle.word_list or puzzle.rules.lang else self.workspace.last_lists()

    @property
    def lists(self) -> tuple[NamedList, ...]:
        return self.puzzle.lists or self.borrowed

    @property
    def words(self) -> Lexicon:
        return self.workspace.lexicons.of_puzzle(replace(self.puzzle, lists=self.lists))

    @property
    def solvers_words(self) -> Lexicon:
        """Whoever is shown a word bank has those words alone to place."""
        if self.puzzle.word_bank and self.puzzle.word_list:
            return Lexicon()
        self.workspace.lexicons.require(self.puzzle)
        return self.words

    @property
    def gaps(self) -> int:
        """How many rows have no word yet in a puzzle that is being made, or are unread in one from paper."""
        if not self.puzzle.answers:
            return sum(drafts.unread(row) is not None for row in self.puzzle.rows)
        return sum(remark.kind == "no word" for remark in filippine.review(self.puzzle))

    def give_way(self) -> None:
        """Stops if the call is cancelled. Asking that is also what pauses a patient one."""
        if self.cancel.is_set():
            raise OutOfTimeError("the work was cancelled")

    def edited(self, puzzle: Puzzle) -> Reply:
        """What the page is shown is read back from the text, as anyone who opens the file will read it."""
        return _sound_snapshot(filippine.write_puzzle(puzzle))

    def remade(self, made: Puzzle | MadePuzzle) -> Reply:
        """As `edited`, after a change that drew on `words`. The puzzle goes on naming just those lists."""
        puzzle = made if isinstance(made, Puzzle) else made.puzzle or filippine.read_puzzle(made)
        return self.edited(replace(puzzle, lists=self.lists, excluded=self.puzzle.excluded))


@lru_cache(_TEXTS_KEPT)
def read_text(text: str) -> Puzzle:
    """The text that an edit answers with comes straight back, with each call that follows it."""
    puzzle = filippine.read_puzzle(Text(text, PUZZLE_NAME))
    if len(puzzle.rows) > MOST_ROWS:
        raise InputError(f"the studio shows up to {MOST_ROWS} rows, and this puzzle has {len(puzzle.rows):,}")
    return puzzle


def snapshot_of(text: str) -> Reply:
    """`browser/types.js` says what each field means."""
    try:
        return _sound_snapshot(text)
    except InputError as error:
        errors = [{"line": each.line, "cause": each.cause} for each in error.errors]
        return {"text": text, "puzzle": None, "errors": errors}


def _sound_snapshot(text: str) -> Reply:
    return {"text": text, "puzzle": _description(read_text(text), drafts.waiting_phrase(text)), "errors": []}


def _as_typed(phrase: str) -> str:
    """One without punctuation is typed as the lengths of its words."""
    return phrase if set(phrase) - set(". ") else ", ".join(str(len(word)) for word in phrase.split())


def _decoys(puzzle: Puzzle) -> int:
    """If a word bank cannot be read, it is the verdict that says so."""
    with suppress(InputError):
        if puzzle.word_bank and puzzle.word_list and puzzle.answers:
            return sum(listed.words for listed in filippine.analyse_made(puzzle).lists) - len(puzzle.rows)
    return 0


def _paper_rows(puzzle: Puzzle) -> list[Reply]:
    rows: list[Reply] = []
    for row, read in zip(puzzle.rows, filippine.paper_rows(puzzle), strict=True):
        typed = drafts.unread(row)
        rows.append({**asdict(typed or read), "fault": drafts.fault_of(typed, puzzle) if typed else ""})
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
    essence = (unclued, puzzle.rules, puzzle.answers, puzzle.word_list, puzzle.word_bank)
    return {
        "grid": filippine.grid_data(puzzle),
        "answers": puzzle.answers,
        "paperRows": _paper_rows(puzzle),
        "locked": [number for number, row in enumerate(puzzle.rows, 1) if row.locked],
        "letters": [] if puzzle.answers else filippine.letters_in(puzzle),
        "lists": list(map(as_json, puzzle.lists)),
        "excluded": puzzle.excluded,
        "phraseIsWaiting": bool(waiting_phrase and not puzzle.phrase),
        "details": {name: value or "" for name, value in details.items()},
        "readsNumbers": puzzle.read == "numbers",
        "wordBank": puzzle.word_bank,
        "decoys": max(_decoys(puzzle), 0),
        "ownList": puzzle.word_list is not None and not puzzle.word_bank,
        "essence": revision_of(ascii(essence).encode()),
    }
