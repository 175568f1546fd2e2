"""One call from the page, and the reply that every edit gives."""

from dataclasses import replace
from functools import cached_property
from threading import Event

import filippine
from filippine import InputError, Lexicon, MadePuzzle, OutOfTimeError, Puzzle
from filippine.messages import Remedy, message
from filippine.studio import drafts
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import ListChoice
from filippine.studio.snapshots import Reply, read_text, valid_snapshot
from filippine.studio.workspace import Workspace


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

    @property
    def names_words(self) -> bool:
        return bool(self.puzzle.lists or self.puzzle.word_list or self.puzzle.rules.lang)

    @property
    def words(self) -> Lexicon:
        return self.workspace.lexicons.of_puzzle(self.puzzle)

    @property
    def solvers_words(self) -> Lexicon:
        """Whoever is shown a word bank has those words alone to place."""
        if self.puzzle.shows_a_bank:
            return Lexicon()
        if not self.names_words:
            raise InputError(message("studio.no_words", Remedy("words")))
        self.workspace.lexicons.require(self.puzzle)
        return self.words

    @property
    def gaps(self) -> int:
        """How many rows have no word yet in a puzzle that is being made, or are unread in one from paper."""
        if not self.puzzle.answers:
            return len(drafts.unread_rows(self.puzzle))
        return sum(remark.kind == "no word" for remark in filippine.review(self.puzzle))

    def check_cancelled(self) -> None:
        """Stops if the call is cancelled. Asking that is also what pauses one in the background."""
        if self.cancel.is_set():
            raise OutOfTimeError(message("studio.cancelled"))

    def edited(self, puzzle: Puzzle) -> Reply:
        """What the page is shown is read back from the text, as anyone who opens the file will read it."""
        return valid_snapshot(drafts.write(puzzle))

    def remade(self, made: Puzzle | MadePuzzle) -> Reply:
        """As `edited`, after a change that drew on `words`. The puzzle goes on naming just those lists."""
        puzzle = made if isinstance(made, Puzzle) else made.puzzle or filippine.read_puzzle(made)
        return self.edited(replace(puzzle, lists=self.puzzle.lists, excluded=self.puzzle.excluded))
