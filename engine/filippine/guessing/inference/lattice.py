"""Answers that are one word, or several in a row. A forward-backward pass sums over all ways to join them."""

from collections.abc import Sequence
from heapq import nlargest
from math import exp, inf, log, log1p
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array, top_indices
from filippine.guessing.inference.answer_model import TINY, Answer, AnswerModel, AnswerPart, Marginals

NO_CHANCE = 1e-7
"""A word with a smaller share of its lattice is set aside until that is weighed afresh."""
_MOST_WORDS_KEPT = 20_000


class Span(NamedTuple):
    """The words that can stand on some cells."""

    start: int
    cells: Array
    """A row of letters for each word."""
    weights: Array
    words: Array
    """Places in a length's group, or NOWHERE for a letter by itself."""

    @property
    def stop(self) -> int:
        return int(self.start + self.cells.shape[1])


class _SpanWords(NamedTuple):
    """The words of all spans, end to end."""

    slots: Array
    """A column for each word, with each letter's place in the flattened odds. Padding points past them."""
    weights: Array
    spans: Array
    places: Array
    """Where each stands in its span."""

    def values(self, odds: Array) -> Array:
        flat = np.append(odds, 1.0)
        values: Array = self.weights.astype(np.float64)
        for slots in self.slots:
            values *= flat.take(slots)
        return values

    def only(self, kept: Array) -> "_SpanWords":
        return _SpanWords(
            self.slots.take(kept, axis=1), self.weights[kept], self.spans[kept], self.places[kept]
        )


class _Path(NamedTuple):
    log_value: float
    words: tuple[int, ...]


class Lattice(AnswerModel):
    def __init__(self, spans: Sequence[Span], length: int, letters: int) -> None:
        self._spans = sorted((span for span in spans if len(span.weights)), key=lambda span: span.start)
        self._bounds = [(span.start, span.stop) for span in self._spans]
        self._length = length
        self.spells_one_listed_word = self._bounds == [(0, length)]
        self._all = self._kept = _end_to_end(self._spans, length, letters)

    def weigh(self, odds: Array, *, afresh: bool) -> Marginals:
        words = self._all if afresh else self._kept
        values = words.values(odds)
        sums = np.bincount(words.spans, values, len(self._spans)) + TINY
        log_total, span_shares = self._forward_backward(np.log(sums).tolist())
        shares = values * (span_shares / sums).take(words.spans)
        if afresh:
            kept = np.flatnonzero(shares > NO_CHANCE)
            if len(kept) > _MOST_WORDS_KEPT:
                kept = np.sort(np.argpartition(-shares, _MOST_WORDS_KEPT)[:_MOST_WORDS_KEPT])
            words = self._kept = words.only(kept)
            shares = shares[kept]
        letters = np.zeros(odds.size + 1)
        for slots in words.slots:
            letters += np.bincount(slots, shares, odds.size + 1)
        return Marginals(log_total, letters[:-1].reshape(odds.shape))

    def likeliest(self, odds: Array, count: int) -> list[Answer]:
        words = self._kept
        log_values = np.log(words.values(odds) + TINY)
        edges = np.searchsorted(words.spans, np.arange(len(self._spans) + 1))
        paths: list[list[_Path]] = [[_Path(0.0, ())], *([] for _ in range(self._length))]
        for at, (start, stop) in enumerate(self._bounds):
            paths[start] = nlargest(count, paths[start])
            best = edges[at] + top_indices(log_values[edges[at] : edges[at + 1]], count)
            for rank, (word, log_value) in enumerate(
                zip(best.tolist(), log_values[best].tolist(), strict=True)
            ):
                # A later word after a later path has `count` better pairs before it.
                for path in paths[start][: count // (rank + 1)]:
                    paths[stop].append(_Path(path.log_value + log_value, (*path.words, word)))
        return [self._answer(path) for path in nlargest(count, paths[-1])]

    def _answer(self, path: _Path) -> Answer:
        letters: list[int] = []
        parts, log_weight = [], 0.0
        for word in path.words:
            span, place = self._spans[self._kept.spans[word]], self._kept.places[word]
            letters += span.cells[place].tolist()
            in_group = int(span.words[place])
            parts.append(AnswerPart(span.stop - span.start, None if in_group == NOWHERE else in_group))
            log_weight += log(float(span.weights[place]) + TINY)
        return Answer(tuple(letters), tuple(parts), log_weight)

    def _forward_backward(self, log_sums: list[float]) -> tuple[float, Array]:
        """The logarithm of the sum over all paths, and each span's share in it."""
        spans = [(*bounds, log_sum) for bounds, log_sum in zip(self._bounds, log_sums, strict=True)]
        before, after = [0.0] + [-inf] * self._length, [-inf] * self._length + [0.0]
        for start, stop, log_sum in spans:
            before[stop] = _log_add(before[stop], before[start] + log_sum)
        for start, stop, log_sum in reversed(spans):
            after[start] = _log_add(after[start], after[stop] + log_sum)
        if (total := before[-1]) == -inf:
            return total, np.zeros(len(spans))
        return total, np.exp(
            [before[start] + log_sum + after[stop] - total for start, stop, log_sum in spans]
        )


def _log_add(one: float, other: float) -> float:
    low, high = (one, other) if one < other else (other, one)
    return high if low == -inf else high + log1p(exp(low - high))


def _end_to_end(spans: Sequence[Span], length: int, letters: int) -> _SpanWords:
    sizes = [len(span.weights) for span in spans]
    width = max((span.stop - span.start for span in spans), default=0)
    slots = np.full((width, sum(sizes)), length * letters, np.min_scalar_type(length * letters))
    at = 0
    for span, size in zip(spans, sizes, strict=True):
        firsts = (np.arange(span.start, span.stop) * letters).astype(slots.dtype)
        slots[: len(firsts), at : at + size] = span.cells.T + firsts[:, None]
        at += size
    return _SpanWords(
        slots,
        np.concatenate([np.zeros(0, np.float32), *(span.weights for span in spans)], dtype=np.float32),
        np.repeat(np.arange(len(spans), dtype=np.min_scalar_type(len(spans))), sizes),
        np.concatenate([np.zeros(0, np.int32), *(np.arange(size, dtype=np.int32) for size in sizes)]),
    )
