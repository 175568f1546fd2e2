"""A puzzle's rows and secret as factors: what each can say, and how likely that is before the numbers."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from filippine.guessing.arrays import NOWHERE, Array, top_indices
from filippine.guessing.inference.answer_model import AnswerModel
from filippine.guessing.inference.factor import Factor, Tie
from filippine.guessing.inference.lattice import Lattice, Span
from filippine.guessing.inference.letters import AnyLetters, LetterModel
from filippine.guessing.ties import CellTies
from filippine.guessing.words.vocabulary import LengthGroup, Vocabulary, WordRole

# What each kind of answer weighs, beside 1 for all the listed words together.
ROW_JOINED, ROW_ANY_LETTERS = 0.05, 0.04
BROKEN_ROW_JOINED, PHRASE_ANY_LETTERS = 1.0, 0.4
"""For a row that is known to have several words."""
SECRET_JOINED, SECRET_ANY_LETTERS = 0.005, 0.01
SECRET_BEYOND_A_SHORT_LIST = 1.0
"""In place of SECRET_ANY_LETTERS, where the words are too few to stand for a language."""
STRAY_LETTER = 0.003
"""A letter that belongs to no word, in a secret whose word breaks are not given."""
SOURCE_ANY_LETTERS, SOURCE_STRAY_LETTER = 0.3, 0.05
"""The source of a quotation has names and initials, which few lists have."""

# Weights go by a word's frequency to this power. Running text would have 1.
_POWER_IN_A_SECRET, _POWER_IN_A_COMPOUND = 0.85, 0.6
_POWER_OF_A_COINCIDENCE = 0.6
"""It would be 1 if setters numbered at random, and never gave one number to all cells with a letter."""
_RAREST_LETTER, _MOST_COINCIDENCES = 0.02, 3
_WORDS_OF_A_SHORT_LIST = 10_000
_PARTS_OF_A_LENGTH = 1500
_WORDS_OF_A_LENGTH_IN_TEXT = 2500
_LONGEST_WORD_IN_TEXT = 16
_LONGEST_TEXT = 300
_SHORTEST_PART = 2
_WORDS_THAT_SHOW_THE_LETTERS = 2500
_MOST_WORDS_OF_A_ROW = 150_000


class LanguageModel:
    """What a vocabulary says about text in general. It serves any number of puzzles."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.commonest = cache(self._commonest)
        self.in_text = cache(self._weights_in_text)
        self._total = cache(self._total_weight)
        self._groups = [
            vocabulary.of_length(length) for length in vocabulary.lengths if length <= _LONGEST_WORD_IN_TEXT
        ]
        samples = [
            group.cells[self.commonest(group)[:_WORDS_THAT_SHOW_THE_LETTERS]] for group in self._groups
        ]
        is_short = sum(map(len, self._groups)) < _WORDS_OF_A_SHORT_LIST
        self.unlisted_in_secret = SECRET_BEYOND_A_SHORT_LIST if is_short else SECRET_ANY_LETTERS
        self.letters = LetterModel(samples, len(vocabulary.alphabet))

    def span(self, start: int, length: int, count: int, power: float) -> Span:
        """The commonest words of a length. Those of all lengths would weigh 1 together."""
        group = self.vocabulary.of_length(length)
        words = self.commonest(group)[:count]
        return Span(start, group.cells[words], 10 ** (power * group.zipf[words]) / self._total(power), words)

    def _weights_in_text(self, length: int) -> Array:
        """For each word of a length, its chance in a secret."""
        group = self.vocabulary.of_length(length)
        weights = 10 ** (_POWER_IN_A_SECRET * group.zipf) * (group.roles != WordRole.THESAURUS)
        chances: Array = weights / max(weights.sum(), 1)
        return chances

    def _commonest(self, group: LengthGroup) -> Array:
        listed = np.flatnonzero(group.roles != WordRole.THESAURUS)
        return listed[top_indices(group.zipf[listed], _WORDS_OF_A_LENGTH_IN_TEXT)]

    def _total_weight(self, power: float) -> float:
        return 1 + sum(
            float((10 ** (power * group.zipf[self.commonest(group)])).sum()) for group in self._groups
        )


class FactorBuilder:
    def __init__(self, language: LanguageModel, ties: CellTies) -> None:
        self._language = language
        self._vocabulary = language.vocabulary
        self._letter_count = len(self._vocabulary.alphabet)
        self._certain = [
            None if letter is None else self._vocabulary.letter_ids[letter] for letter in ties.certain
        ]

    def allowed(self) -> Array:
        allowed = np.ones((len(self._certain), self._letter_count), bool)
        for tie, letter in enumerate(self._certain):
            if letter is not None:
                allowed[tie] = np.arange(self._letter_count) == letter
        return allowed

    def coincidence(self, factors: Sequence[Factor]) -> Array:
        """For each tie and letter, the logarithm of its odds from the mere fact that the tie's cells agree.

        A setter who ties two cells picks them among those with one letter, and a rare letter has few.
        """
        uses = np.bincount([tie for factor in factors for tie in factor.ties], minlength=len(self._certain))
        rarity = -np.log(np.maximum(self._language.letters.frequencies, _RAREST_LETTER))
        return _POWER_OF_A_COINCIDENCE * np.outer(np.clip(uses - 1, 0, _MOST_COINCIDENCES), rarity)

    def fitting(self, ties: Sequence[Tie], breaks: Sequence[int] = ()) -> Array:
        """Flags the words in the group that keep to a row's certain letters, repeated numbers and breaks."""
        group = self._vocabulary.of_length(len(ties))
        fits: Array = self._fits(group.cells, ties) & group.has_breaks(breaks)
        return fits

    def row(self, ties: Sequence[Tie], breaks: Sequence[int], weights: Array, *, is_phrase: bool) -> Factor:
        """`weights` has one for each word in the group. `is_phrase` is what the clue says of the answer."""
        listed = self._listed(ties, np.where(self.fitting(ties, breaks), weights, 0))
        joined = self._joined(ties, breaks, BROKEN_ROW_JOINED if breaks or is_phrase else ROW_JOINED)
        return self._factor(ties, [listed, joined], PHRASE_ANY_LETTERS if is_phrase else ROW_ANY_LETTERS)

    def filled_row(self, ties: Sequence[Tie]) -> Factor:
        return self._factor(ties, [], 1.0)

    def secret_word(self, ties: Sequence[Tie], weights: Array | None = None, *, is_source: bool) -> Factor:
        """`weights` has one for each word in the group. By default they go by frequency."""
        if weights is None:
            weights = self._language.in_text(len(ties))
        models = [self._listed(ties, weights * self.fitting(ties)), self._joined(ties, (), SECRET_JOINED)]
        return self._factor(ties, models, self._unlisted_in_secret(is_source))

    def secret_text(self, ties: Sequence[Tie], *, is_source: bool) -> Factor:
        """For a secret whose word breaks are not given."""
        frequencies = self._language.letters.frequencies
        stray = SOURCE_STRAY_LETTER if is_source else STRAY_LETTER
        spans = list(self._spans_of_text(ties, stray)) if len(ties) <= _LONGEST_TEXT else []
        models = [
            self._lattice(spans, ties),
            AnyLetters(self._language.letters, len(ties), self._unlisted_in_secret(is_source) / 4),
        ]
        return Factor(ties, models, frequencies, is_long=True)

    def _unlisted_in_secret(self, is_source: bool) -> float:
        return max(self._language.unlisted_in_secret, SOURCE_ANY_LETTERS if is_source else 0)

    def _spans_of_text(self, ties: Sequence[Tie], stray: float) -> Iterator[Span]:
        """From each cell on: a stray letter, and the words of each length."""
        frequencies = self._language.letters.frequencies
        every_letter = np.arange(self._letter_count)[:, None]
        for start in range(len(ties)):
            yield Span(start, every_letter, stray * frequencies, np.full(len(frequencies), NOWHERE))
            for length in range(1, min(_LONGEST_WORD_IN_TEXT, len(ties) - start) + 1):
                span = self._language.span(start, length, _WORDS_OF_A_LENGTH_IN_TEXT, _POWER_IN_A_SECRET)
                yield self._narrowed(span, ties)

    def _factor(self, ties: Sequence[Tie], lattices: Sequence[Lattice], any_letters: float) -> Factor:
        model = self._language.letters
        models: list[AnswerModel] = [*lattices, AnyLetters(model, len(ties), any_letters)]
        return Factor(ties, models, model.frequencies)

    def _listed(self, ties: Sequence[Tie], weights: Array) -> Lattice:
        words = np.flatnonzero(weights)
        if len(words) > _MOST_WORDS_OF_A_ROW:
            words = top_indices(weights, _MOST_WORDS_OF_A_ROW)
        cells = self._vocabulary.of_length(len(ties)).cells.take(words, axis=0)
        return self._lattice(
            [Span(0, cells, weights[words].astype(np.float32), words.astype(np.int32))], ties
        )

    def _joined(self, ties: Sequence[Tie], breaks: Sequence[int], weight: float) -> Lattice:
        """The words that the breaks call for, or else any two."""
        count = _WORDS_OF_A_LENGTH_IN_TEXT if breaks else _PARTS_OF_A_LENGTH
        ways = [
            [
                self._language.span(start, stop - start, count, _POWER_IN_A_COMPOUND)
                for start, stop in pairwise(cuts)
            ]
            for cuts in _cuts(len(ties), breaks)
        ]
        total = sum(np.prod([float(span.weights.sum()) for span in way]) for way in ways)
        if not total:
            return self._lattice([], ties)
        spans = [
            span._replace(weights=span.weights * (weight / total)) if span.start == 0 else span
            for way in ways
            for span in way
        ]
        return self._lattice([self._narrowed(span, ties) for span in spans], ties)

    def _lattice(self, spans: Sequence[Span], ties: Sequence[Tie]) -> Lattice:
        return Lattice(spans, len(ties), self._letter_count)

    def _narrowed(self, span: Span, ties: Sequence[Tie]) -> Span:
        fits = self._fits(span.cells, ties[span.start : span.stop])
        return (
            span if fits.all() else Span(span.start, span.cells[fits], span.weights[fits], span.words[fits])
        )

    def _fits(self, cells: Array, ties: Sequence[Tie]) -> Array:
        fits = np.ones(len(cells), bool)
        for at, tie in enumerate(ties):
            if self._certain[tie] is not None:
                fits &= cells[:, at] == self._certain[tie]
            elif (first := ties.index(tie)) < at:
                fits &= cells[:, at] == cells[:, first]
        return fits


def _cuts(length: int, breaks: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if breaks:
        yield (0, *breaks, length)
    elif length <= 2 * _LONGEST_WORD_IN_TEXT:
        yield from ((0, cut, length) for cut in range(_SHORTEST_PART, length - _SHORTEST_PART + 1))
