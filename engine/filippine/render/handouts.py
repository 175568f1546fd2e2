"""From the puzzles that a caller names to what solvers are given: answers, a word bank, and the warnings."""

from dataclasses import replace
from typing import NamedTuple

from filippine.formats.slips import notes_on_slips
from filippine.inputs.named_lists import MissingListError
from filippine.inputs.prepared_puzzle import PreparedPuzzle, find_index, prepare
from filippine.inputs.puzzles import PuzzleSource, open_puzzle, with_saved_answers
from filippine.inputs.several_puzzles import is_list_of_files
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.messages import Remedy, about_doubt, about_error, message
from filippine.render.request import ExportRequest
from filippine.solver.clock import Clock
from filippine.solver.report.results import only_fill
from filippine.spelling.speller import speller_for, without_accents
from filippine_models.errors import ImpossibleError, InputError, MissingExtraError, OutOfTimeError
from filippine_models.made import MadePuzzle
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import SheetOptions

# A warning is not worth a long wait, so several puzzles share this time.
_SECONDS_TO_PROVE = 2.0
_LEAST_SECONDS_TO_PROVE_ONE = 0.1


class Handout(NamedTuple):
    puzzle: Puzzle
    """Its answers, if it has any, fit it."""
    word_bank: tuple[str, ...] = ()


def prepare_handouts(request: ExportRequest) -> list[Handout]:
    is_only_a_key = request.key and request.format.medium == "paper" and not request.format.holds_several
    is_only_a_grid = request.sheet.grid_width and not request.clue_text
    is_for_solvers = not (request.format.medium == "data" or is_only_a_key or is_only_a_grid)
    handouts, unsolvable = [], []
    for number, source in enumerate(request.sources, 1):
        if is_list_of_files(source):
            request.warn(message("render.strings_are_lines"))
        puzzle = open_puzzle(source, request.loader, request.rules)
        for note in notes_on_slips(puzzle):
            request.warn(note)
        puzzle = replace(puzzle, vertical=puzzle.vertical or request.vertical)
        puzzle = _with_answers(with_sheet_text(puzzle, request.sheet, len(request.sources)), request)
        handouts.append(Handout(puzzle, _word_bank(puzzle, request) if is_for_solvers else ()))
        if is_for_solvers and not _can_be_solved(handouts[-1], source, request):
            unsolvable.append(number)
    if unsolvable:
        request.warn(_unsolvable_warning(unsolvable, len(handouts)))
    return handouts


def with_sheet_text(puzzle: Puzzle, sheet: SheetOptions, puzzle_count: int) -> Puzzle:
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


def _with_answers(puzzle: Puzzle, request: ExportRequest) -> Puzzle:
    """The puzzle with its answers where they are wanted and certain."""
    warnings: list[str] = [*map(about_doubt, puzzle.origin.doubts)]
    if puzzle.answers:
        with_saved_answers(puzzle)  # refuses answers that do not fit
    elif request.key or request.format.wants_answers:
        try:
            if not (request.key or find_index(puzzle, request.loader)):
                raise ImpossibleError(message("render.nothing_to_solve_with"))
            # A solver's loose letters may well be wrong, so a key cannot rest on them.
            rows = tuple(replace(row, letters=()) for row in puzzle.rows)
            prepared = _prepared(replace(puzzle, rows=rows), request)
            answers = only_fill(prepared, Clock(request.timeout))
            puzzle = replace(prepared.as_read, rows=puzzle.rows, answers=answers)
            warnings = list(prepared.warnings)
        except (ImpossibleError, OutOfTimeError, MissingExtraError, MissingListError) as error:
            if request.key:
                raise type(error)(_naming_the_puzzle(puzzle, about_error(error), request)) from None
            warnings.append(
                _naming_the_puzzle(puzzle, message("render.cannot_check", cause=about_error(error)), request)
            )
    for warning in warnings:
        request.warn(warning)
    return puzzle


def _word_bank(puzzle: Puzzle, request: ExportRequest) -> tuple[str, ...]:
    """In alphabetical order, which tells nothing about the rows."""
    own_list_only = IndexLoader([], [], LoadOptions(request.loader.reading, cached=False, progress=None))
    if not (puzzle.shows_a_bank and (index := find_index(puzzle, own_list_only))):
        return ()
    entries = [index.entry_at(line) for length in index.lengths for line in index.of_length(length).lines()]
    entries.sort(key=lambda entry: (without_accents("".join(entry.cells)), entry.word))
    answers = enumerate(puzzle.answers or (), 1)
    if lacking := [row for row, word in answers if index.find(index.speller.cells(word)) is None]:
        request.warn(_naming_the_puzzle(puzzle, message("render.not_in_word_bank", rows=lacking), request))
    return tuple(entry.word for entry in entries)


def _can_be_solved(handout: Handout, source: PuzzleSource, request: ExportRequest) -> bool:
    puzzle = handout.puzzle
    is_filled_in = all(cell.given for row in puzzle.rows for cell in row.cells)
    if handout.word_bank or is_filled_in or any(row.clue for row in puzzle.rows):
        return True
    return source.proven_unique if isinstance(source, MadePuzzle) else _is_unique(puzzle, request)


def _is_unique(puzzle: Puzzle, request: ExportRequest) -> bool:
    """Whether the blank sheet has one fill, and that is the one that was meant."""
    seconds = max(_SECONDS_TO_PROVE / len(request.sources), _LEAST_SECONDS_TO_PROVE_ONE)
    timeout = seconds if request.timeout is None else min(request.timeout, seconds)
    try:
        fill = only_fill(_prepared(puzzle.unsolved(), request), Clock(timeout))
    except (ImpossibleError, OutOfTimeError, MissingExtraError, InputError):
        # Without a list that can be read there is no proof, but a blank sheet needs no list.
        return False
    cells = speller_for(puzzle.rules).cells
    return list(map(cells, fill)) == list(map(cells, puzzle.answers or fill))


def _unsolvable_warning(numbers: list[int], puzzle_count: int) -> str:
    advice = message("render.how_to_make_solvable", Remedy("words"))
    if puzzle_count == 1:
        return message("render.unsolvable", advice=advice)
    return message("render.unsolvable_puzzles", numbers=numbers, advice=advice)


def _prepared(puzzle: Puzzle, request: ExportRequest) -> PreparedPuzzle:
    return prepare(puzzle, find_index(puzzle, request.loader), request.secret_loader)


def _naming_the_puzzle(puzzle: Puzzle, text: str, request: ExportRequest) -> str:
    """Among several puzzles, a message names its own."""
    is_one = len(request.sources) == 1
    return text if is_one else message("common.in_file", source=puzzle.origin.source, cause=text)
