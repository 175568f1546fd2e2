"""The secret as it is printed, with its spaces and punctuation.

A puzzle's phrase is a pattern such as `..... 40!`. Each dot is a cell of the secret, and all else is printed
as it stands. A backslash makes the next character stand for itself, so `\\.` is a full stop.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from filippine.spelling.speller import Speller
from filippine_models.puzzle import Cell, Place, Puzzle
from filippine_models.result import SpelledSecret
from filippine_models.secret import Secret

Piece = int | str
"""A cell, as its index in the secret, or a character that is printed."""
PhraseWord = tuple[Piece, ...]

_CELL = "."
_UNKNOWN_LETTER = "?"
_PIECE = re.compile(r"\\[.\\]|.")


class SecretLetter(NamedTuple):
    cell: Cell
    place: Place | None
    """None for a letter that is printed in the phrase."""


def words_of(pattern: str) -> list[PhraseWord]:
    """What stands between the pattern's spaces."""
    cells = count()
    return [
        tuple(next(cells) if piece == _CELL else piece[-1] for piece in _PIECE.findall(word))
        for word in pattern.split()
    ]


def words_in(puzzle: Puzzle) -> list[PhraseWord]:
    """Of the main secret."""
    return words_of(puzzle.whole_secrets[0].phrase) if puzzle.secret else []


def spell_secrets(
    secrets: Iterable[Secret], cells: Sequence[Sequence[str | None]], speller: Speller
) -> tuple[SpelledSecret, ...]:
    """What the letters in the rows' cells spell."""
    found = []
    for places, phrase in secrets:
        letters = [cells[r][c] or _UNKNOWN_LETTER for r, c in places]
        found.append(SpelledSecret(speller.as_word(letters), spelled(words_of(phrase), letters, speller)))
    return tuple(found)


def cell_count(pattern: str) -> int:
    return _PIECE.findall(pattern).count(_CELL)


def pattern_of(words: Iterable[PhraseWord]) -> str:
    return " ".join("".join(map(_written, word)) for word in words)


def spelled(words: Iterable[PhraseWord], letters: Sequence[str], speller: Speller) -> str:
    """The phrase as running text, in which each word ends in the final form of its last letter."""
    texts = []
    for word in words:
        parts = [letters[piece] if isinstance(piece, int) else piece for piece in word]
        end = max((at + 1 for at, piece in enumerate(word) if is_letter(piece)), default=0)
        texts.append(speller.as_word(parts[:end]) + "".join(parts[end:]))
    return " ".join(texts)


def is_letter(piece: Piece) -> bool:
    """Whether it is a cell or a printed letter, rather than a digit or a sign."""
    return isinstance(piece, int) or unicodedata.category(piece)[0] in "LM"


def _written(piece: Piece) -> str:
    if isinstance(piece, int):
        return _CELL
    return f"\\{piece}" if piece in ".\\" else piece


def secret_words(puzzle: Puzzle, speller: Speller) -> Iterator[list[SecretLetter]]:
    """Of the main secret."""
    for secret in puzzle.whole_secrets[:1]:
        yield from listable_words(secret, puzzle, speller)


def listable_words(secret: Secret, puzzle: Puzzle, speller: Speller) -> Iterator[list[SecretLetter]]:
    """The words of a phrase that a list could hold: not `40th`, and not one that is printed whole."""
    for word in words_of(secret.phrase):
        printed = [piece for piece in word if isinstance(piece, str)]
        if len(printed) == len(word) or any(map(str.isdigit, printed)):
            continue
        letters = []
        for piece in word:
            if isinstance(piece, str):
                letters += [SecretLetter(Cell(letter), None) for letter in speller.letters(piece)]
            else:
                r, c = secret.places[piece]
                letters.append(SecretLetter(puzzle.rows[r].cells[c], (r, c)))
        yield letters
