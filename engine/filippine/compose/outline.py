"""Give a puzzle another secret. A row that has no word yet is only its letter of the secret."""

from dataclasses import replace
from difflib import SequenceMatcher

from filippine.compose.grid import layout
from filippine.compose.phrase import phrase_of
from filippine.messages import message
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Puzzle, Row


def with_secret(puzzle: Puzzle, secret: str) -> Puzzle:
    """Its rows stay where the two secrets agree, and the others are empty."""
    speller = speller_for(puzzle.rules)
    phrase = phrase_of(secret, speller).printing_digits()
    if not phrase.letters:
        raise InputError(message("compose.secret_without_letters"))
    rows = [Row((Cell(marked=True),))] * len(phrase.letters)
    answers = list(map(speller.typed, phrase.letters))
    if puzzle.rows and layout.has_one_secret_cell_a_row(puzzle):
        old = layout.with_secret_at(puzzle, dict(puzzle.secret))
        shared = SequenceMatcher(None, layout.secret_letters(puzzle), phrase.letters, autojunk=False)
        for was, now, size in shared.get_matching_blocks():
            rows[now : now + size] = old.rows[was : was + size]
            answers[now : now + size] = (old.answers or ())[was : was + size]
    return replace(puzzle, rows=tuple(rows), answers=tuple(answers), phrase=phrase.pattern, read="column")


def empty_rows(puzzle: Puzzle) -> list[int]:
    """Counted from 1."""
    return [number for number, row in enumerate(puzzle.rows, 1) if len(row.cells) == 1]
