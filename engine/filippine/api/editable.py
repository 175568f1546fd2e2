"""Open a puzzle for an edit: with its answers, with its secret marked, and with the words to choose from."""

from dataclasses import dataclass, replace

from filippine.api.analysis import Analysis
from filippine.compose.grid import layout
from filippine.formats import puzzle_file
from filippine.formats.checks import check_answers
from filippine.inputs.named_lists import MissingListError, loader_for, with_lists_named
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT, row_index
from filippine.inputs.puzzles import PuzzleSource, open_puzzle, with_repaired_list
from filippine.inputs.word_lists import Lexicon, loader_of, no_list_error
from filippine.lexicon.merged_index import MergedIndex
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.making import WordOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import RuleOptions


@dataclass(frozen=True)
class Editable:
    puzzle: Puzzle
    index: MergedIndex
    """It has no lists if neither the caller nor the puzzle names any."""
    missing: MissingListError | None
    """Some edits need no words, so this is raised only by those that do."""

    def row(self, number: int) -> int:
        return row_index(self.puzzle, number)

    def require_words(self) -> None:
        if self.missing:
            raise self.missing
        if not self.index.lists:
            raise no_list_error()


def open_editable(
    source: PuzzleSource, lexicon: Lexicon, rules: RuleOptions, options: WordOptions, *, needs_words: bool
) -> Editable:
    loader = loader_of(lexicon)
    puzzle = open_puzzle(source, loader, rules)
    if puzzle.read != "column" or [row for row, _ in puzzle.secret] != list(range(len(puzzle.rows))):
        raise InputError(
            "only a puzzle with one cell of the secret in each row can be changed", puzzle.origin.source
        )
    puzzle = replace(puzzle, answers=puzzle.answers or _answers(puzzle, lexicon, options))
    check_answers(puzzle, [(None, word) for word in puzzle.answers or ()], puzzle.origin.source)
    puzzle = with_repaired_list(layout.with_secret_at(puzzle, dict(puzzle.secret)), loader.reading)

    speller = speller_for(puzzle.rules)
    missing = None
    try:
        loader = loader_for(puzzle, loader)
    except MissingListError as error:
        missing = error
    # A word bank holds little but the answers, so new words come from the lists if there are any.
    index = loader.index(speller) if puzzle.word_bank else None
    index = index or loader.index(speller, puzzle_file.own_list(puzzle))
    puzzle = with_lists_named(puzzle, loader_of(lexicon))
    opened = Editable(puzzle, index or MergedIndex([], [], speller, None), missing)
    if needs_words:
        opened.require_words()
    return opened


def _answers(puzzle: Puzzle, lexicon: Lexicon, options: WordOptions) -> tuple[str, ...]:
    analysis = Analysis(puzzle, lexicon)
    timeout, cancel = options.get("timeout", DEFAULT_TIMEOUT), options.get("cancel")
    verdict = analysis.verdict(timeout=timeout, cancel=cancel)
    if verdict == "undecided":
        raise OutOfTimeError("time ran out before the puzzle's answers were found")
    if verdict != "unique":
        found = "several fills" if verdict == "multiple" else "no fill"
        cause = f"the puzzle has {found}; put the answers that you mean on an `answers:` line"
        raise InputError(cause, puzzle.origin.source)
    return next(analysis.fills(timeout=timeout, cancel=cancel)).words
