"""Open a puzzle for an edit: with its answers, with its secret marked, and with the words to choose from."""

from dataclasses import dataclass, replace

from filippine.compose.context import clock_for, rule_options
from filippine.compose.grid import layout
from filippine.formats import puzzle_file
from filippine.formats.checks import check_answers
from filippine.inputs.named_lists import MissingListError, loader_for, with_lists_named
from filippine.inputs.prepared_puzzle import find_index, prepare, row_index
from filippine.inputs.puzzles import PuzzleSource, open_puzzle, with_repaired_list
from filippine.inputs.word_lists import Lexicon, loader_of, no_list_error
from filippine.lexicon.loader import IndexLoader
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import message
from filippine.spelling.speller import speller_for
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.making import WordOptions
from filippine_models.puzzle import Puzzle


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
    source: PuzzleSource, lexicon: Lexicon, options: WordOptions, *, needs_words: bool
) -> Editable:
    loader = loader_of(lexicon)
    puzzle = open_puzzle(source, loader, rule_options(options))
    if not puzzle.secret:
        raise InputError(message("compose.not_editable"), puzzle.origin.source)
    puzzle = replace(puzzle, answers=puzzle.answers or _solved(puzzle, loader, options))
    check_answers(puzzle, [(None, word) for word in puzzle.answers or ()], puzzle.origin.source)
    puzzle = with_repaired_list(layout.with_marks(puzzle, puzzle.shaded), loader.reading)

    speller = speller_for(puzzle.rules)
    missing = None
    try:
        loader = loader_for(puzzle, loader)
    except MissingListError as error:
        missing = error
    # A word bank holds little but the answers, so new words come from the lists if there are any.
    index = loader.index(speller) if puzzle.word_bank else None
    index = index or loader.index(speller, puzzle_file.own_list(puzzle))
    # `check` must be able to repeat a proof, so that names no list that it did not use.
    puzzle = with_lists_named(puzzle, loader_of(lexicon), alone=bool(options.get("unique")))
    opened = Editable(puzzle, index or MergedIndex([], [], speller, None), missing)
    if needs_words:
        opened.require_words()
    return opened


def _solved(puzzle: Puzzle, loader: IndexLoader, options: WordOptions) -> tuple[str, ...]:
    from filippine.solver.report.results import only_fill  # most puzzles have their answers

    try:
        return only_fill(prepare(puzzle, find_index(puzzle, loader), None), clock_for(options))
    except ImpossibleError as error:
        raise InputError(error.args[0], puzzle.origin.source) from None
