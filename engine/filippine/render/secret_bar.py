"""The bar below the grid in which a secret is written out, with its spaces and punctuation."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from filippine.prose import printable
from filippine.spelling.phrases import PhraseWord, is_letter, words_of
from filippine_models.layout import LayoutSecret
from filippine_models.puzzle import Place


class BarCell(NamedTuple):
    place: Place
    """The cell of the grid that it repeats."""
    ends_word: bool
    """Whether its letter takes the final form, as in Hebrew."""


def words_in_bar(secret: LayoutSecret, draw: Callable[[str], str] = str) -> list[list[BarCell | str]]:
    """Each word is cells, and text that is printed as `draw` gives it."""
    return [_pieces(word, secret, draw) for word in words_of(secret.phrase)]


def _pieces(word: PhraseWord, secret: LayoutSecret, draw: Callable[[str], str]) -> list[BarCell | str]:
    """Printed characters stay together, or 40 would read 04 from right to left."""
    letters = list(filter(is_letter, word))
    final = letters[-1] if len(letters) > 1 else None
    pieces: list[BarCell | str] = []
    for are_cells, run in groupby(word, key=lambda piece: isinstance(piece, int)):
        if are_cells:
            pieces += [BarCell(secret.places[int(cell)], cell == final) for cell in run]
        else:
            pieces.append(printable("".join(draw(str(character)) for character in run)))
    return pieces
