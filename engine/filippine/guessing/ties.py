"""Which cells of a puzzle hold one letter, and which letters are certain."""

from collections.abc import Iterator
from typing import NamedTuple

from filippine.guessing.inference.factor import Tie
from filippine.messages import message
from filippine.spelling.phrases import listable_words
from filippine.spelling.speller import Speller
from filippine_models.errors import ImpossibleError
from filippine_models.puzzle import Puzzle
from filippine_models.secret import Secret


class SecretTies(NamedTuple):
    cells: list[Tie]
    words: list[list[Tie]] | None
    """None if their lengths are not given. Letters that are printed in the phrase have ties too."""
    is_source: bool
    """Whether it is the column beside a numbered secret, which tends to spell names."""


class CellTies:
    def __init__(self, puzzle: Puzzle, speller: Speller) -> None:
        self.certain: list[str | None] = []
        """For each tie, the letter that a given or a known answer puts there."""
        self.of_number = {number: self._new() for number in puzzle.numbered}
        self.of_rows = [
            [self._new() if cell.number is None else self.of_number[cell.number] for cell in row.cells]
            for row in puzzle.rows
        ]
        self.of_secrets = [
            self._of_secret(secret, puzzle, speller, is_source=at > 0)
            for at, secret in enumerate(puzzle.whole_secrets)
        ]
        self.distinct = list(self.of_number.values()) if puzzle.rules.distinct_numbers else []
        self._settle(puzzle, speller)
        if self.distinct:
            self._refuse_equal_letters()

    def _new(self, letter: str | None = None) -> Tie:
        self.certain.append(letter)
        return len(self.certain) - 1

    def _of_secret(self, secret: Secret, puzzle: Puzzle, speller: Speller, *, is_source: bool) -> SecretTies:
        ties = [self.of_rows[r][c] for r, c in secret.places]
        is_given = puzzle.source if is_source else puzzle.phrase
        if not is_given and len(secret.phrase.split()) == 1:
            return SecretTies(ties, None, is_source)
        # Lists have `eye` and `rolling`, but seldom `eye-rolling`.
        unhyphenated = secret._replace(phrase=secret.phrase.replace("-", " "))
        words = [
            [self.of_rows[place[0]][place[1]] if place else self._new(cell.given) for cell, place in word]
            for word in listable_words(unhyphenated, puzzle, speller)
        ]
        return SecretTies(ties, words, is_source)

    def _settle(self, puzzle: Puzzle, speller: Speller) -> None:
        first_row: dict[Tie, int] = {}
        for r, c, letter in _written(puzzle, speller):
            tie = self.of_rows[r][c]
            if (earlier := self.certain[tie]) not in (None, letter):
                raise ImpossibleError(
                    message(
                        "guessing.number_has_two_letters",
                        number=puzzle.rows[r].cells[c].number,
                        letter=earlier,
                        row=first_row[tie] + 1,
                        other_letter=letter,
                        other_row=r + 1,
                    )
                )
            self.certain[tie] = letter
            first_row.setdefault(tie, r)

    def _refuse_equal_letters(self) -> None:
        number_of: dict[str, int] = {}
        for number, tie in self.of_number.items():
            letter = self.certain[tie]
            if letter and number_of.setdefault(letter, number) != number:
                raise ImpossibleError(
                    message(
                        "guessing.numbers_share_a_letter",
                        number=number_of[letter],
                        other=number,
                        letter=letter,
                    )
                )


def _written(puzzle: Puzzle, speller: Speller) -> Iterator[tuple[int, int, str]]:
    for r, row in enumerate(puzzle.rows):
        letters = speller.cells(row.known) if row.known else [cell.given for cell in row.cells]
        yield from ((r, c, letter) for c, letter in enumerate(letters) if letter)
