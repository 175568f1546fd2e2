"""From the puzzles that a caller names to what solvers are given: answers, a word bank, and the warnings."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from filippine.api.analysis import Analysis
from filippine.api.targets import PLAYED, Target
from filippine.formats.checks import check_answers
from filippine.inputs.named_lists import MissingListError
from filippine.inputs.prepared_puzzle import find_index
from filippine.inputs.puzzles import PuzzleSource, open_puzzle
from filippine.inputs.several_puzzles import is_list_of_files
from filippine.inputs.word_lists import Words, as_lexicon, list_names, loader_of
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.prose import named
from filippine.render.handout import Handout
from filippine.spelling.speller import speller_for, without_accents
from filippine_models.errors import ImpossibleError, InputError, MissingExtraError, OutOfTimeError
from filippine_models.puzzle import Puzzle
from filippine_models.result import MadePuzzle
from filippine_models.rules import RuleOptions
from filippine_models.sheet import SheetOptions

# A warning is not worth a long wait, so several puzzles share this time.
_SECONDS_TO_PROVE = 2.0
_LEAST_SECONDS_TO_PROVE_ONE = 0.1
_UNSOLVABLE = (
    "there are no clues, no word bank, and no proof of a unique fill; write a clue after a # on each row, "
    "or make it with a list that has clues, or with --thesaurus, --word-bank or --unique. "
    "If it is unique for some list, name that with -d"
)


class Preparer:
    """Opens puzzles and makes them ready to hand out, all with the same words and rules."""

    def __init__(
        self,
        words: Words,
        secret_in: Words,
        timeout: float | None,
        rules: RuleOptions,
        warn: Callable[[str], object],
    ) -> None:
        self._lexicon = as_lexicon(words)
        self._secret_in = None if secret_in is None else as_lexicon(secret_in)
        self._timeout = timeout
        self._rules = rules
        self.loader = loader_of(self._lexicon)
        self.warn = warn
        self._own_lists_only = IndexLoader(
            [], [], LoadOptions(self.loader.reading, cached=False, progress=None)
        )

    def list_names(self) -> list[str]:
        return [*list_names(self.loader), *list_names(loader_of(self._secret_in))]

    def handouts(
        self, sources: Sequence[PuzzleSource], target: Target, sheet: SheetOptions, *, key: bool
    ) -> list[Handout]:
        is_saved = target in ("ipuz", "txt")
        is_only_a_key = key and target in ("svg", "png")
        is_to_be_solved = not (is_saved or is_only_a_key or sheet.grid_width)
        seconds_each = max(_SECONDS_TO_PROVE / len(sources), _LEAST_SECONDS_TO_PROVE_ONE)
        handouts, unsolvable = [], []
        for number, source in enumerate(sources, 1):
            if is_list_of_files(source):
                self.warn("a list of strings is the lines of one puzzle; give several files as Path values")
            puzzle = with_wording(open_puzzle(source, self.loader, self._rules), sheet, len(sources))
            prefix = f"{puzzle.origin.source}: " if len(sources) > 1 else ""
            puzzle = self._with_answers(puzzle, prefix, required=key, useful=target in (*PLAYED, "ipuz"))
            handouts.append(Handout(puzzle, self._word_bank(puzzle, prefix) if is_to_be_solved else ()))
            if is_to_be_solved and not self._can_be_solved(handouts[-1], source, seconds_each):
                unsolvable.append(number)
        if unsolvable:
            which = named("puzzle", unsolvable) if len(sources) > 1 else "this puzzle"
            self.warn(f"nobody could solve {which}: {_UNSOLVABLE}")
        return handouts

    def _with_answers(self, puzzle: Puzzle, prefix: str, *, required: bool, useful: bool) -> Puzzle:
        """The puzzle with its answers where they are wanted and certain."""
        notes = [*map(str, puzzle.origin.doubts)]
        if puzzle.answers:
            check_answers(puzzle, [(None, word) for word in puzzle.answers], puzzle.origin.source)
        elif required or useful:
            try:
                if not (required or find_index(puzzle, self.loader)):
                    raise ImpossibleError("the puzzle has no answers and no word list")
                # A solver's loose letters may well be wrong, so a key cannot rest on them.
                rows = tuple(replace(row, letters=()) for row in puzzle.rows)
                analysis = self._analysis(replace(puzzle, rows=rows))
                puzzle = replace(
                    analysis.puzzle, rows=puzzle.rows, answers=_only_fill(analysis, self._timeout)
                )
                notes = list(analysis.warnings)
            except (ImpossibleError, OutOfTimeError, MissingExtraError, MissingListError) as error:
                if required:
                    raise type(error)(f"{prefix}{error}") from None
                notes.append(f"{prefix}players cannot check or reveal letters, because {error}")
        for note in notes:
            self.warn(note)
        return puzzle

    def _word_bank(self, puzzle: Puzzle, prefix: str) -> tuple[str, ...]:
        """In alphabetical order, which tells nothing about the rows."""
        if not (
            puzzle.word_bank and puzzle.word_list and (index := find_index(puzzle, self._own_lists_only))
        ):
            return ()
        entries = [
            index.entry_at(line) for length in index.lengths for line in index.of_length(length).lines()
        ]
        entries.sort(key=lambda entry: (without_accents("".join(entry.cells)), entry.word))
        answers = enumerate(puzzle.answers or (), 1)
        if lacking := [row for row, word in answers if index.find(index.speller.cells(word)) is None]:
            self.warn(f"{prefix}the word bank lacks the answer to {named('row', lacking)}")
        return tuple(entry.word for entry in entries)

    def _can_be_solved(self, handout: Handout, source: PuzzleSource, seconds: float) -> bool:
        puzzle = handout.puzzle
        is_filled_in = all(cell.given for row in puzzle.rows for cell in row.cells)
        if handout.word_bank or is_filled_in or any(row.clue for row in puzzle.rows):
            return True
        return source.proven_unique if isinstance(source, MadePuzzle) else self._is_unique(puzzle, seconds)

    def _is_unique(self, puzzle: Puzzle, seconds: float) -> bool:
        """Whether the blank sheet has one fill, and that is the one that was meant."""
        blank = puzzle.unsolved()
        timeout = seconds if self._timeout is None else min(self._timeout, seconds)
        try:
            fill = _only_fill(self._analysis(blank), timeout)
        except (ImpossibleError, OutOfTimeError, MissingExtraError, InputError):
            # Without a list that can be read there is no proof, but a blank sheet needs no list.
            return False
        cells = speller_for(puzzle.rules).cells
        return list(map(cells, fill)) == list(map(cells, puzzle.answers or fill))

    def _analysis(self, puzzle: Puzzle) -> Analysis:
        return Analysis(puzzle, self._lexicon, secret_in=self._secret_in)


def with_wording(puzzle: Puzzle, sheet: SheetOptions, puzzle_count: int) -> Puzzle:
    """The puzzle with the title, the author and the instructions that the options give it."""
    is_in_a_booklet = puzzle_count > 1 and not sheet.class_set
    note = puzzle.note
    if sheet.instructions and not (note or "").endswith(sheet.instructions):
        note = f"{note} {sheet.instructions}" if note else sheet.instructions
    return replace(
        puzzle,
        title=puzzle.title if sheet.title is None or is_in_a_booklet else sheet.title,
        author=puzzle.author if sheet.author is None else sheet.author,
        note=note,
    )


def _only_fill(analysis: Analysis, timeout: float | None) -> tuple[str, ...]:
    verdict = analysis.verdict(timeout=timeout)
    if verdict == "undecided":
        raise OutOfTimeError("time ran out before the answers were proven")
    if verdict != "unique":
        found = "several fills" if verdict == "multiple" else "no fill"
        raise ImpossibleError(f"the puzzle has {found}; put the answers that you mean on an `answers:` line")
    return tuple(row.word or "" for row in analysis.result().rows)
