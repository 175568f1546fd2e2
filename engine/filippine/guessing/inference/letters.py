"""Answers that no list has: any letters, weighed by how they follow one another in listed words."""

from collections.abc import Sequence
from math import log

import numpy as np

from filippine.guessing.arrays import Array
from filippine.guessing.inference.answer_model import TINY, Answer, AnswerModel, AnswerPart, Marginals

_MOST_CLASSES = 30
"""The rarest letters of a large alphabet share a class, which keeps the table of triples small."""
_COUNT_LENT = 20.0
"""How many sightings a pair or triple borrows from the shorter kind."""
_SHARE_OF_ODDITIES = 0.1
"""Names and phrases join letters as words do not, so this share of the letters ignores those before it."""


class LetterModel:
    """The chance of a letter after the two before it, where the edge of a word counts as a letter."""

    def __init__(self, words: Sequence[Array], letters: int) -> None:
        """`words` are arrays with a row of letters for each word."""
        counts = 1.0 + sum(
            (np.bincount(cells.ravel(), minlength=letters) for cells in words), np.zeros(letters)
        )
        self.frequencies: Array = counts / counts.sum()
        self.classes = np.minimum(np.argsort(np.argsort(-counts, kind="stable")), _MOST_CLASSES - 1)
        self.edge = int(self.classes.max()) + 1
        size = self.edge + 1
        class_frequencies = np.bincount(self.classes, self.frequencies, size)
        self.shares = np.zeros((letters, size))
        """For each letter and class, the letter's share in that class."""
        self.shares[np.arange(letters), self.classes] = self.frequencies / class_frequencies[self.classes]

        triples = np.zeros((size, size, size))
        for cells in words:
            padded = np.pad(self.classes[cells], ((0, 0), (2, 1)), constant_values=self.edge)
            codes = (padded[:, :-2] * size + padded[:, 1:-1]) * size + padded[:, 2:]
            triples += np.bincount(codes.ravel(), minlength=size**3).reshape(triples.shape)
        singles = _smoothed(triples.sum(axis=(0, 1)), np.full(size, 1 / size))
        follows = _smoothed(triples, _smoothed(triples.sum(axis=0), singles))
        follows = (1 - _SHARE_OF_ODDITIES) * follows + _SHARE_OF_ODDITIES * singles
        self.follows: Array = np.ascontiguousarray(follows.transpose(1, 0, 2))
        """Indexed by the class just before, the one before that, and the next."""


class AnyLetters(AnswerModel):
    def __init__(self, model: LetterModel, length: int, weight: float) -> None:
        """All spellings of this length weigh `weight` together."""
        self._model = model
        self._length = length
        self._log_scale = log(weight) - self._forward(np.ones((length, len(model.classes))) @ model.shares)[0]

    def weigh(self, odds: Array, *, afresh: bool) -> Marginals:
        model = self._model
        class_odds = odds @ model.shares
        log_total, befores = self._forward(class_odds)
        after = model.follows[:, :, model.edge].T
        classes = np.empty_like(class_odds)
        for cell in reversed(range(self._length)):
            classes[cell] = (befores[cell] * after).sum(axis=0)
            after = (model.follows @ (after * class_odds[cell])[:, :, None])[:, :, 0].T
            after = after / (after.sum() + TINY)
        letters = (classes / (class_odds + TINY)) @ model.shares.T * odds
        return Marginals(log_total + self._log_scale, letters / (letters.sum(axis=1, keepdims=True) + TINY))

    def likeliest(self, odds: Array, count: int) -> list[Answer]:
        """Just one: the likeliest letter of each cell."""
        letters = self.weigh(odds, afresh=True).letters.argmax(axis=1)
        log_weight = self._forward(self._model.shares[letters])[0] + self._log_scale
        return [Answer(tuple(letters.tolist()), (AnswerPart(self._length, None),), log_weight)]

    def _forward(self, class_odds: Array) -> tuple[float, list[Array]]:
        """The logarithm of the total, and for each cell the chances of the class pairs that end in it."""
        model = self._model
        pairs = np.zeros(model.follows.shape[:2])
        pairs[model.edge, model.edge] = 1
        log_total, befores = 0.0, []
        for cell_odds in class_odds:
            pairs = (pairs.T[:, None, :] @ model.follows)[:, 0, :] * cell_odds
            total = pairs.sum() + TINY
            pairs /= total
            log_total += log(total)
            befores.append(pairs)
        return log_total + log((pairs * model.follows[:, :, model.edge].T).sum() + TINY), befores


def _smoothed(counts: Array, shorter: Array) -> Array:
    chances: Array = (counts + _COUNT_LENT * shorter) / (counts.sum(axis=-1, keepdims=True) + _COUNT_LENT)
    return chances
