"""A puzzle as a form holds it, and with a solver's letters."""

from collections.abc import Sequence

from filippine.decoding import files
from filippine.formats import paper_rows as paper
from filippine.formats import solver_letters
from filippine.formats.detect import as_puzzle
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine_models.errors import InputError
from filippine_models.paper import PaperRow
from filippine_models.puzzle import Puzzle


def transcribe(rows: Sequence[PaperRow], like: PuzzleSource) -> Puzzle:
    """A puzzle of these rows, with the rules, title and own list of `like`.

    A row that `like` has too keeps its known answer. The phrase stays if it still fits. An InputError has
    each bad row in `errors`, with the row's number as its line. No row can add a digraph to the rules.
    """
    return paper.transcribe(rows, read_puzzle(like))


def paper_rows(puzzle: PuzzleSource) -> tuple[PaperRow, ...]:
    """The rows from which `transcribe` makes this puzzle."""
    return paper.paper_rows(read_puzzle(puzzle))


def write_in(puzzle: PuzzleSource, letters: Sequence[Sequence[str]], *, loose: bool = True) -> Puzzle:
    """The puzzle with a solver's letters: for each row one a cell, and "" where there is none.

    A full row becomes a known answer, and no other row has one. With `loose`, the other letters are given.
    Without, they are kept as the rows' `letters`, which a sheet does not print.
    """
    return solver_letters.write_in(read_puzzle(puzzle), letters, loose=loose)


def letters_in(puzzle: PuzzleSource, loose: Sequence[Sequence[str]] = ()) -> list[list[str]]:
    """The capital in each cell, or "". Known answers and given letters come before the `loose` ones.

    Those stand in for a row's own `letters`. Loose letters for a row of another length are from another
    version of the puzzle, and are left out.
    """
    return solver_letters.letters_in(read_puzzle(puzzle), loose)


def is_puzzle(content: bytes) -> bool:
    """Whether a file is evidently a puzzle rather than a word list, even if it has errors."""
    try:
        raw = files.from_bytes(content, "<puzzle>", long_lines=True)
    except InputError:
        return False
    try:
        return as_puzzle(raw, is_certain=False) is not None
    except InputError:
        return True
