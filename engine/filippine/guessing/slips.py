"""Find the slip: one number or length that was copied wrongly, and keeps a good word out of its row.

The other rows have told each row which letters they favour. By those odds the row as it was typed has a
total weight, and so has the row with one change. Their ratio, times how often such a slip is made, gives the
odds of that slip. Nothing is propagated again, so it costs a small part of a guess.

A lift is how many times likelier the rest of the puzzle makes a letter than its frequency does.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import Array, top_indices
from filippine.guessing.guesser import Guesser, RowEvidence
from filippine.guessing.inference.answer_model import TINY, Answer, AnswerPart
from filippine.guessing.inference.conclusion import Conclusion
from filippine.guessing.inference.factor import Tie
from filippine.messages import message
from filippine_models.guess import Slip, SlipChange

# The odds of a slip somewhere in a copy. They are set so that under one true copy in ten is suspected.
_WRONG_NUMBER, _WRONG_LENGTH = 1.0, 0.05
_LOOKS_ALIKE = 3.0
"""How much likelier it is that the right number differs in one digit, or has the same digits."""
_STANDS_ALONE = 30.0
"""And that it is the one number which stands in one cell only, since a setter has no use for that."""
_SHARE_WITHOUT_NUMBER = 0.1
_LEAST_ODDS = 0.4
"""For a slip and its rivals together."""
_NEGLIGIBLE_ODDS, _LEAST_CHANCE = 0.005, 0.05
_MOST_SLIPS = 3
_WORDS_TRIED = 200
_ROWS_TRIED_AT_OTHER_LENGTHS = 3
_SURE = 0.95
_FAINTEST = 1e-12
_LARGEST_LOGARITHM = 300


class _Suspect(NamedTuple):
    row: int
    cell: int
    change: SlipChange
    number: int | None
    answer: Answer
    odds: float


def find_slips(guesser: Guesser, conclusion: Conclusion) -> dict[Slip, float]:
    """Likeliest first, and one for a row at most. Each has the chance that a slip changes its row's word."""
    suspects = [suspect for suspect in _suspects(guesser, conclusion) if suspect.odds >= _NEGLIGIBLE_ODDS]
    chances = {}
    for suspect in suspects:
        together = sum(other.odds for other in suspects if _are_rivals(suspect, other, guesser))
        if together >= _LEAST_ODDS:
            chances[suspect] = suspect.odds / (1 + together)
    of_row: dict[int, _Suspect] = {}
    for suspect in sorted(chances, key=lambda suspect: -suspect.odds):
        if chances[suspect] >= _LEAST_CHANCE:
            of_row.setdefault(suspect.row, suspect)
    likeliest = sorted(of_row.values(), key=lambda suspect: -chances[suspect])[:_MOST_SLIPS]
    changing = [suspect for suspect in chances if not _keeps_word(suspect, conclusion)]
    return {
        _slip(suspect, guesser, conclusion): sum(
            chances[each] for each in changing if each.row == suspect.row
        )
        for suspect in likeliest
    }


def _suspects(guesser: Guesser, conclusion: Conclusion) -> Iterator[_Suspect]:
    @cache
    def best_chance(r: int) -> float:
        listed = (option for option in conclusion.options[r] if guesser.is_listed(option.answer))
        return max(
            (guesser.factors[r].chance_of(option, conclusion.beliefs[r]) for option in listed), default=0
        )

    doubtful = sorted((r for r in guesser.open_rows if best_chance(r) < _SURE), key=best_chance)
    numbers = _Numbers(guesser, conclusion)
    for r in guesser.open_rows:
        guesser.context.clock.check()
        row = _TypedRow(r, guesser, conclusion)
        yield from row.other_numbers(numbers)
        if r in doubtful[:_ROWS_TRIED_AT_OTHER_LENGTHS]:
            yield from row.other_lengths()


def _are_rivals(one: _Suspect, other: _Suspect, guesser: Guesser) -> bool:
    """Whether they would explain the same trouble: it is in one row, or with one number."""
    ties = guesser.ties.of_rows
    return one.row == other.row or any(
        first.change == "number" and ties[first.row][first.cell] in ties[second.row]
        for first, second in ((one, other), (other, one))
    )


class _Numbers:
    """What the paper may have in a cell: any of the puzzle's numbers, or none, which comes last."""

    def __init__(self, guesser: Guesser, conclusion: Conclusion) -> None:
        self._numbered = numbered = guesser.puzzle.numbered
        self.all = [*numbered, None]
        self.places = {number: at for at, number in enumerate(numbered)}
        frequencies = guesser.evidence_loader.language.letters.frequencies
        letters = conclusion.letters[[guesser.ties.of_number[number] for number in numbered]]
        self.lifts: Array = np.vstack([letters, frequencies]) / frequencies
        sizes = np.array([len(places) for places in numbered.values()])
        self._odds_of_a_cell = _WRONG_NUMBER / max(sizes.sum(), 1)
        # Many lone numbers are the setter's habit, and no sign of a slip.
        self._missed = 1 + (sizes == 1) * _STANDS_ALONE / max((sizes == 1).sum(), 1) ** 2
        self.odds_instead_of = cache(self._odds_instead_of)

    def _odds_instead_of(self, typed: int) -> Array:
        alike = np.array([_LOOKS_ALIKE if _look_alike(typed, number) else 1.0 for number in self._numbered])
        alike[self.places[typed]] = 0
        shares = (1 - _SHARE_WITHOUT_NUMBER) * self._missed * alike / max(alike.sum(), 1)
        odds: Array = self._odds_of_a_cell * np.append(shares, _SHARE_WITHOUT_NUMBER)
        return odds


class _TypedRow:
    def __init__(self, r: int, guesser: Guesser, conclusion: Conclusion) -> None:
        self._r = r
        self._guesser = guesser
        self._cells = guesser.puzzle.rows[r].cells
        self._ties = guesser.ties.of_rows[r]
        self._frequencies = frequencies = guesser.evidence_loader.language.letters.frequencies
        belief, links = conclusion.beliefs[r], guesser.factors[r].links.tolist()
        usual = belief.odds @ frequencies
        self._lifts = dict(zip(links, belief.odds / usual[:, None], strict=True))
        agreeing = [
            belief.letters[links.index(tie)] @ frequencies
            for c, tie in enumerate(self._ties)
            if tie in self._ties[:c]
        ]
        log_weight = belief.log_total - np.log(usual).sum() - np.log(np.add(agreeing, TINY)).sum()
        self._weight = exp(np.clip(log_weight, -_LARGEST_LOGARITHM, _LARGEST_LOGARITHM))

    def other_numbers(self, numbers: _Numbers) -> Iterator[_Suspect]:
        guesser, evidence = self._guesser, self._guesser.evidence[self._r]
        weights = evidence.weights * evidence.group.has_breaks(guesser.puzzle.rows[self._r].breaks)
        words = self._nearly_fitting(evidence.group.cells, weights)
        cells = evidence.group.cells[words]
        for c, cell in enumerate(self._cells):
            if cell.number is None or cell.given or not len(words):
                continue
            freed = weights[words] * self._lift(cells, [*self._ties[:c], None, *self._ties[c + 1 :]])
            lifts = numbers.lifts[:, cells[:, c]]
            for other, beside in enumerate(self._cells):
                if beside.number is not None:
                    lifts[numbers.places[beside.number]] = self._repeat(cells, c, other)
            values = numbers.odds_instead_of(cell.number)[:, None] * lifts * freed
            best = int(values.sum(axis=0).argmax())
            number, odds = numbers.all[values[:, best].argmax()], values.sum() / self._weight
            yield _Suspect(self._r, c, "number", number, _answer(evidence, words[best]), odds)

    def other_lengths(self) -> Iterator[_Suspect]:
        ties = self._ties
        longer = {c: [*ties[:c], None, *ties[c:]] for c in range(len(ties) + 1)}
        shorter = {c: [*ties[:c], *ties[c + 1 :]] for c, cell in enumerate(self._cells) if not cell.marked}
        yield from self._other_length("insert", longer)
        if shorter and len(ties) > 1:
            yield from self._other_length("remove", shorter)

    def _other_length(
        self, change: SlipChange, ways: Mapping[int, Sequence[Tie | None]]
    ) -> Iterator[_Suspect]:
        """`ways` has the row's ties after the change, for each cell where it could be made."""
        evidence = self._guesser.evidence_at_length(self._r, len(next(iter(ways.values()))))
        if not len(evidence.group):
            return
        values = np.array([evidence.weights * self._lift(evidence.group.cells, way) for way in ways.values()])
        word = int(values.sum(axis=0).argmax())
        odds = _WRONG_LENGTH / len(self._guesser.puzzle.rows) * values.sum() / len(ways) / self._weight
        yield _Suspect(
            self._r, list(ways)[values[:, word].argmax()], change, None, _answer(evidence, word), odds
        )

    def _nearly_fitting(self, cells: Array, weights: Array) -> Array:
        """The words that weigh most if each is forgiven its worst letter."""
        logs = np.array(
            [np.log(self._lifts[tie] + _FAINTEST)[cells[:, c]] for c, tie in enumerate(self._ties)]
        )
        return top_indices(np.log(weights + TINY) + logs.sum(axis=0) - logs.min(axis=0), _WORDS_TRIED)

    def _lift(self, cells: Array, ties: Sequence[Tie | None]) -> Array:
        """Of each word. None is a cell that is tied to nothing."""
        lift = np.ones(len(cells))
        for c, tie in enumerate(ties):
            if tie is not None:
                first = ties.index(tie)
                lift *= self._lifts[tie].take(cells[:, c]) if first == c else self._repeat(cells, c, first)
        return lift

    def _repeat(self, cells: Array, c: int, other: int) -> Array:
        lift: Array = (cells[:, c] == cells[:, other]) / self._frequencies.take(cells[:, c])
        return lift


def _look_alike(one: int, other: int) -> bool:
    first, second = f"{one:3}", f"{other:3}"
    return sorted(first) == sorted(second) or sum(map(str.__ne__, first, second)) == 1


def _answer(evidence: RowEvidence, word: int) -> Answer:
    group = evidence.group
    return Answer(tuple(group.cells[word].tolist()), (AnswerPart(group.length, int(word)),), 0.0)


def _keeps_word(suspect: _Suspect, conclusion: Conclusion) -> bool:
    chosen = conclusion.chosen[suspect.row]
    return chosen is not None and chosen.answer.letters == suspect.answer.letters


def _slip(suspect: _Suspect, guesser: Guesser, conclusion: Conclusion) -> Slip:
    r, c, change, number, answer, _ = suspect
    word = guesser.text(answer)
    if _keeps_word(suspect, conclusion):
        gain = message("guessing.slip_frees_others", word=word.upper())
    else:
        gain = message("guessing.slip_gives", word=word.upper())
    row, cell, typed = r + 1, c + 1, guesser.puzzle.rows[r].cells
    if change == "insert":
        cause = message("guessing.slip_missing_cell", row=row, cell=cell, gain=gain)
    elif change == "remove":
        cause = message("guessing.slip_extra_cell", row=row, cell=cell, gain=gain)
    elif number is None:
        cause = message("guessing.slip_no_number", row=row, cell=cell, typed=typed[c].number, gain=gain)
    else:
        cause = message(
            "guessing.slip_number", row=row, cell=cell, number=number, typed=typed[c].number, gain=gain
        )
    return Slip(row, cell, change, number, word, cause)
