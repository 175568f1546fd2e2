"""From the arguments of a call to a puzzle and the words that go with it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from filippine.formats import puzzle_file
from filippine.formats.slips import notes_on_slips
from filippine.inputs.named_lists import loader_for
from filippine.inputs.word_lists import required_index
from filippine.lexicon import doubts
from filippine.lexicon.loader import IndexLoader
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import Remedy, about_doubt, message
from filippine.spelling import phrases
from filippine.spelling.phrases import secret_words
from filippine.spelling.rules import effective_rules
from filippine.spelling.speller import speller_for
from filippine_models.entry import WordList
from filippine_models.errors import InputError
from filippine_models.frozen import frozen
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.result import SpelledSecret
from filippine_models.rules import Rules

DEFAULT_TIMEOUT = 30.0


class SecretsOfFill(NamedTuple):
    letters: str | None
    phrase: str | None
    """These two are of the main secret."""
    each: tuple[SpelledSecret, ...]


@frozen
class PreparedPuzzle:
    as_read: Puzzle
    index: MergedIndex
    secret_index: MergedIndex | None
    warnings: tuple[str, ...]

    @cached_property
    def puzzle(self) -> Puzzle:
        """As it is solved."""
        return self.as_read.with_letters_given()

    @property
    def lists(self) -> tuple[WordList, ...]:
        return self.index.describe() + (self.secret_index.describe("secret") if self.secret_index else ())

    @property
    def rules(self) -> Rules:
        return effective_rules(self.puzzle.rules)

    @property
    def notes(self) -> tuple[str, ...]:
        return notes_on_slips(self.as_read)

    def written(self, r: int) -> tuple[str | None, ...]:
        """The letter that the puzzle itself puts in each cell of a row, if any."""
        row = self.puzzle.rows[r]
        return self.index.speller.cells(row.known) if row.known else tuple(cell.given for cell in row.cells)

    def secret(self, cells: Sequence[Sequence[str | None]]) -> SecretsOfFill:
        """What the letters in the rows' cells spell."""
        puzzle, speller = self.puzzle, self.index.speller
        if not puzzle.secret:
            return SecretsOfFill(None, None, ())
        whole = phrases.spell_secrets(puzzle.whole_secrets, cells, speller)
        is_cut = puzzle.secrets != puzzle.whole_secrets
        each = phrases.spell_secrets(puzzle.secrets, cells, speller) if is_cut else whole
        return SecretsOfFill(whole[0].letters, whole[0].phrase, each)

    def phrase(self, letters: Sequence[str]) -> str | None:
        return phrases.spelled(phrases.words_in(self.puzzle), letters, self.index.speller) or None


def find_index(puzzle: Puzzle, loader: IndexLoader) -> MergedIndex | None:
    speller = speller_for(puzzle.rules)
    if not puzzle.shows_a_bank:
        loader = loader_for(puzzle, loader)
    index = loader.index(speller, puzzle_file.own_list(puzzle))
    if index is None and all(row.known for row in puzzle.rows):
        return MergedIndex([], [], speller, None)
    return index


def prepare(puzzle: Puzzle, index: MergedIndex | None, secret_loader: IndexLoader | None) -> PreparedPuzzle:
    origin = puzzle.origin
    if index is None:
        if all(cell.given for row in puzzle.rows for cell in row.cells):
            cause = message("formats.no_grid")
        else:
            cause = message("inputs.puzzle_without_list", Remedy("words"), Remedy("lang"))
        raise InputError(cause, origin.source, origin.last_line)
    warnings = [*map(about_doubt, origin.doubts), *doubt_warnings(index, puzzle.rows)]
    if secret_loader is None:
        return PreparedPuzzle(puzzle, index, None, tuple(warnings))

    if not puzzle.secret and puzzle.numbered:
        puzzle = replace(puzzle, read="numbers")
    if not puzzle.secret:
        raise InputError(message("inputs.no_secret_to_look_up"), origin.source)
    secret_index = required_index(secret_loader, puzzle.rules)
    return PreparedPuzzle(puzzle, index, secret_index, (*warnings, *_secret_warnings(secret_index, puzzle)))


def doubt_warnings(index: MergedIndex, rows: Sequence[Row]) -> list[str]:
    fitting = doubts.could_fit(index, rows)
    about_rows = (
        message("inputs.doubt_fits_rows", doubt=about_doubt(doubt), rows=numbers)
        for doubt, numbers in fitting
    )
    return [*index.warnings, *doubts.capped(about_rows)]


def _secret_warnings(index: MergedIndex, puzzle: Puzzle) -> list[str]:
    rows = [Row(tuple(Cell(cell.given) for cell, _ in word)) for word in secret_words(puzzle, index.speller)]
    about_words = (
        message("inputs.doubt_fits_secret", doubt=about_doubt(doubt), words=len(rows))
        for doubt, _ in doubts.could_fit(index, rows)
    )
    return [*index.warnings, *doubts.capped(about_words)]


def row_index(puzzle: Puzzle, number: int) -> int:
    """Of a row that a user names, counting from 1."""
    if not 1 <= number <= len(puzzle.rows):
        raise InputError(
            message("inputs.no_such_row", row=number, rows=len(puzzle.rows)), puzzle.origin.source
        )
    return number - 1


def check_limit(limit: int | None) -> None:
    if limit is not None and limit < 0:
        raise InputError(message("inputs.negative_limit"))
