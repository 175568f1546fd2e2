"""One puzzle from its clues to a conclusion: weigh each row's words, then let the numbers speak."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from filippine.guessing.arrays import Array
from filippine.guessing.context import WordKey, key_of_text
from filippine.guessing.evidence.source import Scorer
from filippine.guessing.evidence_loader import EvidenceLoader
from filippine.guessing.factors import FactorBuilder
from filippine.guessing.inference.answer_model import TINY, Answer
from filippine.guessing.inference.conclusion import Conclusion, conclude
from filippine.guessing.inference.factor import Belief, Factor
from filippine.guessing.inference.propagation import FactorGraph
from filippine.guessing.ties import CellTies
from filippine.guessing.words.clue import ParsedClue, read_clue
from filippine.guessing.words.vocabulary import LengthGroup, WordRole
from filippine.messages import message
from filippine_models.puzzle import Puzzle, Row

_SHARE_OF_A_WORD_LIST, _SHARE_OF_A_CLUE_TABLE = 0.9, 0.3
"""How often the answer is in the user's own list, beyond what frequency would lead one to expect."""
_GAIN_AGAINST_UNLISTED = 0.25
"""Where the clue points strongly at listed words, an unlisted answer is less likely, by this power."""
_GAIN_FOR_THE_BREAKS = 30.0
"""A row's word breaks rule out nearly all listed words, so those that have them count for more."""
_READINGS_OF_A_WORD, _BEYOND_DOUBT = 8, 0.9995
_SINGLE_WORD_FOR_A_PHRASE, _LISTED_PHRASE = 0.02, 5.0
"""Where a clue says that its answer has several words. A list may have it as one, as in `icecream`."""
_BASIC_SOURCES = ("frequency", "wording")


class RowEvidence(NamedTuple):
    clue: ParsedClue
    group: LengthGroup
    scores: dict[str, Array]
    weights: Array
    """For each word in the group. They add up to about 1."""

    @property
    def suitability(self) -> Array:
        """What the clue's meaning alone adds to the logarithm of each word's odds."""
        of_meaning = [scores for name, scores in self.scores.items() if name not in _BASIC_SOURCES]
        return sum(of_meaning, np.zeros(len(self.group)))


class Guesser:
    def __init__(self, puzzle: Puzzle, ties: CellTies, evidence_loader: EvidenceLoader) -> None:
        self.puzzle = puzzle
        self.ties = ties
        self.evidence_loader = evidence_loader
        self.vocabulary = evidence_loader.vocabulary
        self.factor_builder = FactorBuilder(evidence_loader.language, ties)
        self.context = evidence_loader.context
        self.open_rows = [r for r, row in enumerate(puzzle.rows) if not _is_filled_in(row)]
        self._clues = {
            r: read_clue(puzzle.rows[r].clue, self.vocabulary, self.context) for r in self.open_rows
        }
        self.scorer = evidence_loader.scorer(
            [clue.text for clue in self._clues.values() if clue.words], self._needed()
        )
        self.sources = [source.name for source in self.scorer.sources]
        words = ties.of_secrets[0].words if ties.of_secrets and self.open_rows else None
        self.neighbours = evidence_loader.neighbours() if words and len(words) > 1 else None
        self.evidence = {r: self._evidence(r, len(ties.of_rows[r]), self.scorer) for r in self.open_rows}

    @cached_property
    def factors(self) -> list[Factor]:
        """One for each row, in order, and then those of the secrets."""
        factors = []
        for r, (row, ties) in enumerate(zip(self.puzzle.rows, self.ties.of_rows, strict=True)):
            self.context.clock.check()
            if r in self.evidence:
                clue, _, _, weights = self.evidence[r]
                factors.append(
                    self.factor_builder.row(ties, row.breaks, weights, is_phrase=clue.is_of_a_phrase)
                )
            else:
                factors.append(self.factor_builder.filled_row(ties))
        return factors + [factor for of_secret in self.secret_factors for factor in of_secret]

    @cached_property
    def secret_factors(self) -> list[list[Factor]]:
        """For each secret: one for each word, or one for all if the words' lengths are not given."""
        builder = self.factor_builder
        return [
            [builder.secret_text(cells, is_source=is_source)]
            if words is None
            else [builder.secret_word(ties, is_source=is_source) for ties in words if ties]
            for cells, words, is_source in self.ties.of_secrets
        ]

    def conclude(self) -> Conclusion:
        priors = 0.0 if self.ties.distinct else self.factor_builder.coincidence(self.factors)
        graph = FactorGraph(self.factors, self.factor_builder.allowed(), self.ties.distinct, priors)
        no_repeats = () if self.puzzle.rules.allow_reuse else range(len(self.puzzle.rows))
        return conclude(
            graph, no_repeats, self.context.clock, self._by_neighbours if self.neighbours else None
        )

    def _by_neighbours(self, factors: Sequence[Factor], beliefs: Sequence[Belief]) -> list[Factor]:
        """The same factors, but with the main secret's words weighed by what is believed of the others."""
        assert self.neighbours is not None
        first, revised = len(self.puzzle.rows), list(factors)
        places = range(first, first + len(self.secret_factors[0]))
        text = [self._unsure_word(factors[at], beliefs[at]) for at in places]
        gaps = [at for at, word in enumerate(text) if not word or word[0][1] < _BEYOND_DOUBT]
        for at, chances in self.neighbours.model.chances(text, gaps).items():
            ties = factors[first + at].ties
            usual = self.evidence_loader.language.in_text(len(ties))
            weights = self.neighbours.reweighed(self.vocabulary.of_length(len(ties)), usual, chances)
            revised[first + at] = self.factor_builder.secret_word(ties, weights, is_source=False)
        return revised

    def _unsure_word(self, factor: Factor, belief: Belief) -> list[tuple[str, float]]:
        options = factor.options(belief, _READINGS_OF_A_WORD)
        return [(self.text(option.answer), factor.chance_of(option, belief)) for option in options]

    def evidence_at_length(self, r: int, length: int) -> RowEvidence:
        """As if an open row had that many cells. A model is left out, since it has not read those words."""
        return self._evidence(
            r, length, Scorer([each for each in self.scorer.sources if each.name != "model"])
        )

    def reasons(self, r: int, answer: Answer) -> tuple[str, ...]:
        """What speaks for an answer to an open row, strongest first."""
        if len(answer.parts) > 1:
            return (message("guessing.joined_words"),)
        if (word := answer.parts[0].word) is None:
            return (message("guessing.likeliest_letters"),)
        clue, group, scores, _ = self.evidence[r]
        sources = sorted(
            self.scorer.sources,
            key=lambda source: (source.name in _BASIC_SOURCES, -scores[source.name][word]),
        )
        reasons = [reason for source in sources if (reason := source.reason(clue, group, word))]
        return tuple(reasons + ([] if self.is_listed(answer) else [message("guessing.not_listed")]))

    def is_listed(self, answer: Answer) -> bool:
        (length, word), *others = answer.parts
        if others or word is None:
            return False
        return bool(self.vocabulary.of_length(length).roles[word] != WordRole.THESAURUS)

    def lists_word(self, cells: Sequence[str]) -> bool:
        group = self.vocabulary.of_length(len(cells))
        word = group.find(key_of_text("".join(cells)))
        return word is not None and bool(group.roles[word] != WordRole.THESAURUS)

    def text(self, answer: Answer, breaks: Sequence[int] = ()) -> str:
        """A listed word as its list spells it. Any other has spaces where the row has breaks."""
        speller = self.context.speller
        (length, word), *others = answer.parts
        if word is not None and not others:
            text = self.vocabulary.text(self.vocabulary.of_length(length), word)
            if set(breaks) <= set(speller.spell(text)[1]):
                return text
        cells = [speller.typed(self.vocabulary.alphabet[letter]) for letter in answer.letters]
        pieces = zip((0, *breaks), (*breaks, len(cells)), strict=True)
        return " ".join(speller.as_word(cells[start:stop]) for start, stop in pieces)

    @cached_property
    def _taken(self) -> list[WordKey]:
        """The answers of the rows that are filled in, which no other row may repeat."""
        filled = (
            set() if self.puzzle.rules.allow_reuse else set(range(len(self.puzzle.rows))) - {*self.open_rows}
        )
        return [
            key_of_text("".join(self.ties.certain[tie] or "" for tie in self.ties.of_rows[r])) for r in filled
        ]

    def _needed(self) -> dict[LengthGroup, Array]:
        """For each group, flags on the words that fit a row with a clue."""
        needed: dict[LengthGroup, Array] = {}
        for r, clue in self._clues.items():
            if clue.words:
                group = self.vocabulary.of_length(len(self.ties.of_rows[r]))
                fits = self.factor_builder.fitting(self.ties.of_rows[r], self.puzzle.rows[r].breaks)
                needed[group] = needed.get(group, False) | fits
        return needed

    def _evidence(self, r: int, length: int, scorer: Scorer) -> RowEvidence:
        self.context.clock.check()
        row, clue = self.puzzle.rows[r], self._clues[r]
        group = self.vocabulary.of_length(length)
        scores = scorer.scores(clue, group)
        if not len(group):
            return RowEvidence(clue, group, scores, np.zeros(0))
        usual = self._favouring_own_words(np.exp(scores["frequency"], dtype=np.float64), group)
        weights = usual * np.exp(sum(scores.values()) - scores["frequency"], dtype=np.float64)
        weights[[word for key in self._taken if (word := group.find(key)) is not None]] = 0
        weights /= weights.sum() + TINY
        # How far the clue moves the weights, as a Kullback-Leibler divergence.
        gain = float(weights @ np.log(weights / usual + TINY))
        weights *= np.exp(_GAIN_AGAINST_UNLISTED * gain) * (_GAIN_FOR_THE_BREAKS if row.breaks else 1)
        if clue.is_of_a_phrase and not row.breaks:
            weights *= np.where(group.breaks, _LISTED_PHRASE, _SINGLE_WORD_FOR_A_PHRASE)
        return RowEvidence(clue, group, scores, weights)

    def _favouring_own_words(self, weights: Array, group: LengthGroup) -> Array:
        """The result adds up to 1."""
        own = np.where(group.roles == WordRole.OWN, weights, 0)
        share = _SHARE_OF_A_CLUE_TABLE if self.evidence_loader.has_clue_tables else _SHARE_OF_A_WORD_LIST
        mixed: Array = weights / weights.sum()
        return (1 - share) * mixed + share * own / own.sum() if own.any() else mixed


def _is_filled_in(row: Row) -> bool:
    return row.known is not None or all(cell.given for cell in row.cells)
