"""Choose letters to give away until one fill is left, then take back every letter that is not needed."""

from collections.abc import Iterable

from filippine.bitsets import without
from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.engine import Component, Engine
from filippine.solver.model import Fill, Model, RowIndex, SlotId
from filippine_models.puzzle import Place, Puzzle


def letters_to_give(
    puzzle: Puzzle, engine: Engine, meant: Fill, clock: Clock, *, spare_numbered: bool = False
) -> list[Place]:
    """Places whose letters leave `meant` as the only fill. Cells of the secret are a last resort."""
    chooser = _LetterChooser(puzzle, engine.model, meant, clock, spare_numbered)
    return sorted(place for component in engine.components for place in chooser.letters_for(component))


class _LetterChooser:
    def __init__(self, puzzle: Puzzle, model: Model, meant: Fill, clock: Clock, spare_numbered: bool) -> None:
        self._puzzle = puzzle
        self._model = model
        self._meant = meant
        self._clock = clock
        self._secret = {*puzzle.secret, *puzzle.shaded}
        self._spare_numbered = spare_numbered
        self._letters = {row: model.cells(row, meant) for row in model.rows}

    def letters_for(self, component: Component) -> list[Place]:
        given: list[Place] = []
        while rival := self._rival(component, given):
            given.append(self._most_selective(component, given, rival))
        # The early choices were made without knowing the later ones, so they may be needless by now.
        for place in list(given):
            others = [other for other in given if other != place]
            limits = self._limits(others)
            row = place[0]
            limits[row] = without(limits.get(row, component.possible[row]), self._agreeing(place))
            if next(component.fills_within(limits, self._clock), None) is None:
                given = others
        return given

    def _rival(self, component: Component, given: list[Place]) -> list[Place]:
        """The places in which some other fill differs from the meant one, or none if there is no other."""
        for fill in component.fills_within(self._limits(given), self._clock):
            if rows := [row for row in fill if isinstance(row, RowIndex) and fill[row] != self._meant[row]]:
                return [
                    (row, at)
                    for row in rows
                    for at, letter in enumerate(self._model.cells(row, fill))
                    if letter != self._letters[row][at]
                ]
        return []

    def _most_selective(self, component: Component, given: list[Place], places: list[Place]) -> Place:
        left = component.words_left(self._limits(given), self._clock)
        sizes = {row: left[row].bit_count() for row, _ in places}

        def rank(place: Place) -> tuple[bool, bool, float]:
            row, at = place
            numbered = self._puzzle.rows[row].cells[at].number is not None
            share_left = (left[row] & self._agreeing(place)).bit_count() / sizes[row]
            return place in self._secret, self._spare_numbered and numbered, share_left

        return min(places, key=rank)

    def _limits(self, given: Iterable[Place]) -> dict[SlotId, WordSet]:
        limits: dict[SlotId, WordSet] = {}
        for place in given:
            words = self._agreeing(place)
            limits[place[0]] = limits.get(place[0], words) & words
        return limits

    def _agreeing(self, place: Place) -> WordSet:
        row, at = place
        return self._model.candidates[row].having(at, self._letters[row][at])
