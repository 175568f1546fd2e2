"""The words of a secret, as cells that a word list can be searched for."""

from collections.abc import Iterator
from typing import NamedTuple

from filippine.spelling import phrases
from filippine.spelling.speller import Speller
from filippine_models.puzzle import Cell, Place, Puzzle


class SecretLetter(NamedTuple):
    cell: Cell
    place: Place | None
    """None for a letter that is printed in the phrase."""


def secret_words(puzzle: Puzzle, speller: Speller) -> Iterator[list[SecretLetter]]:
    """The words of the phrase that a list could hold: not `40th`, and not one that is printed whole."""
    for word in phrases.words_in(puzzle):
        printed = [piece for piece in word if isinstance(piece, str)]
        if len(printed) == len(word) or any(map(str.isdigit, printed)):
            continue
        letters = []
        for piece in word:
            if isinstance(piece, str):
                letters += [SecretLetter(Cell(letter), None) for letter in speller.letters(piece)]
            else:
                r, c = puzzle.secret[piece]
                letters.append(SecretLetter(puzzle.rows[r].cells[c], (r, c)))
        yield letters
