"""One call from the page, and the reply that every edit gives."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from threading import Event

import filippine
from filippine import InputError, Lexicon, MadePuzzle, OutOfTimeError, Puzzle
from filippine.messages import Message, Remedy, message
from filippine.spelling.rules import overridden, with_default_signs
from filippine.studio import accents, drafts
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import ListChoice
from filippine.studio.snapshots import Reply, read_text, valid_snapshot
from filippine.studio.workspace import Workspace
from filippine_models.rules import Accents, RuleOptions, Rules

_NOTES_FOR_THE_PAGE = {
    *("compose.words_gone", "compose.rows_unchanged", "compose.diagonal_turns", "compose.clue_replaced"),
    *("acrostic.refitted", "acrostic.doubtful", "acrostic.lookalike", "acrostic.unsuitable"),
    *("compose.secret_blanked", "studio.no_clue_on_offer"),
}
"""It shows the others in its own way, as remarks on a row or in its toolbar."""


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
        return self.workspace.lexicons.of(self._chosen_lists)

    @property
    def _chosen_lists(self) -> list[ListChoice]:
        return list(map(ListChoice.of, self.objects("lists")))

    @cached_property
    def accented_word(self) -> str | None:
        """One of the `lists`, if their language would take its accent away."""
        lang = self.optional("lang", str)
        return accents.word_that_loses_its_accent(self.workspace.lexicons, self._chosen_lists, lang)

    @property
    def chosen_accents(self) -> Accents | None:
        return "keep" if self.flag("keeps_accents") and self.accented_word else None

    @property
    def earlier_words(self) -> set[str]:
        """The answers of the folder's other puzzles."""
        puzzles = (entry.puzzle for entry in self.workspace.listing.entries() if entry.puzzle)
        own = self.puzzle.answers if self.has("text") else None
        return {word for other in puzzles if other.answers != own for word in other.answers or ()}

    @property
    def kind(self) -> JsonFields:
        return JsonFields(self.optional("kind", dict) or {})

    @property
    def rules(self) -> Rules:
        """Those of the puzzle, or those that the page has picked for a new one."""
        if self.has("text"):
            return self.puzzle.rules
        chosen = RuleOptions(lang=self.optional("lang", str), accents=self.chosen_accents)
        return overridden(Rules(), with_default_signs(chosen))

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

    def edited(self, puzzle: Puzzle, notes: Iterable[str] = ()) -> Reply:
        """What the page is shown is read back from the text, as anyone who opens the file will read it."""
        news = (note for note in notes if isinstance(note, Message) and note.code in _NOTES_FOR_THE_PAGE)
        return {**valid_snapshot(drafts.write(puzzle)), "notes": self.workspace.for_page(news)}

    def remade(self, made: Puzzle | MadePuzzle) -> Reply:
        """As `edited`, after a change that drew on `words`. The puzzle goes on naming just those lists."""
        puzzle = made if isinstance(made, Puzzle) else made.puzzle or filippine.read_puzzle(made)
        puzzle = replace(puzzle, lists=self.puzzle.lists, excluded=self.puzzle.excluded)
        return self.edited(puzzle, () if isinstance(made, Puzzle) else made.notes)
