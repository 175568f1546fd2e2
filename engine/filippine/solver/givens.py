"""Choose letters to give away until one fill is left, then take back every letter that is not needed."""

from collections.abc import Iterable, Sequence

from filippine.bitsets import without
from filippine.lexicon.vocabulary import Vocabulary
from filippine.solver.model import SECRET, Fill
from filippine.solver.tuned.engine import Solver
from filippine.solver.tuned.search import Search
from filippine_models.puzzle import Place, Puzzle


class _Giver:
    def __init__(self, puzzle: Puzzle, vocabulary: Vocabulary, meant: Fill, spare_numbered: bool) -> None:
        self._puzzle = puzzle
        self._vocabulary = vocabulary
        self._meant = meant
        self._secret = set(puzzle.secret)
        self._spare_numbered = spare_numbered
        self._letters = [self._cells(row, meant[row]) for row in range(len(puzzle.rows))]

    def letters_for(self, group: Search) -> list[Place]:
        given: list[Place] = []
        while rival := self._rival(group, given):
            given.append(self._most_telling(group, given, rival))
        # The early choices were made blind, so they are the likeliest to have become needless.
        for place in list(given):
            others = [other for other in given if other != place]
            limits = self._limits(others)
            row = place[0]
            limits[row] = without(limits.get(row, group.model.slots[row].words), self._agreeing(place))
            if next(group.some_fills(limits), None) is None:
                given = others
        return given

    def _rival(self, group: Search, given: list[Place]) -> list[Place]:
        """The places in which some other fill differs from the meant one, or none if there is no other."""
        for fill in group.some_fills(self._limits(given)):
            if rows := [row for row, word in fill.items() if row != SECRET and word != self._meant[row]]:
                return [
                    (row, at)
                    for row in rows
                    for at, letter in enumerate(self._cells(row, fill[row]))
                    if letter != self._letters[row][at]
                ]
        return []

    def _most_telling(self, group: Search, given: list[Place], places: list[Place]) -> Place:
        left = group.words_left(self._limits(given))
        sizes = {row: left[row].bit_count() for row, _ in places}

        def rank(place: Place) -> tuple[bool, bool, float]:
            row, at = place
            numbered = self._puzzle.rows[row].cells[at].number is not None
            share_left = (left[row] & self._agreeing(place)).bit_count() / sizes[row]
            return place in self._secret, self._spare_numbered and numbered, share_left

        return min(places, key=rank)

    def _limits(self, given: Iterable[Place]) -> dict[int, int]:
        limits: dict[int, int] = {}
        for place in given:
            words = self._agreeing(place)
            limits[place[0]] = limits.get(place[0], words) & words
        return limits

    def _agreeing(self, place: Place) -> int:
        row, at = place
        return self._vocabulary.shelf(len(self._letters[row])).having(at, self._letters[row][at])

    def _cells(self, row: int, word: int) -> Sequence[str]:
        return self._vocabulary.speller.cells(self._vocabulary.word(len(self._puzzle.rows[row].cells), word))


def letters_to_give(
    puzzle: Puzzle, vocabulary: Vocabulary, solver: Solver, meant: Fill, *, spare_numbered: bool = False
) -> list[Place]:
    """Places whose letters leave `meant` as the only fill. Cells of the secret are a last resort."""
    giver = _Giver(puzzle, vocabulary, meant, spare_numbered)
    return sorted(place for group in solver.groups for place in giver.letters_for(group))
