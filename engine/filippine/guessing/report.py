"""A conclusion in the user's terms."""

from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from filippine.guessing.confidence import DOUBTFUL, confidence_of
from filippine.guessing.guesser import Guesser
from filippine.guessing.inference.conclusion import Conclusion
from filippine.guessing.inference.factor import Factor, Option, Tie
from filippine.messages import message
from filippine.spelling import phrases
from filippine.spelling.phrases import PhraseWord
from filippine_models.guess import Candidate, GuessedRow
from filippine_models.result import SpelledSecret

_LEAST_WORTH_NAMING = 0.0005


class GuessedSecret(NamedTuple):
    letters: str | None = None
    phrase: str | None = None
    marked_phrase: str | None = None


class GuessReport:
    def __init__(self, guesser: Guesser, conclusion: Conclusion) -> None:
        self._guesser = guesser
        self._conclusion = conclusion
        self._puzzle = guesser.puzzle
        self._speller = guesser.context.speller

    def row(self, r: int, most_candidates: int, miscopied: float) -> GuessedRow:
        """`miscopied` is the chance that a slip in the row keeps its answer out."""
        row, ties = self._puzzle.rows[r], self._guesser.ties.of_rows[r]
        cells = [self._letter(tie) for tie in ties]
        is_open = r in self._guesser.evidence
        chosen = self._conclusion.chosen[r]
        candidates = self._candidates(r, chosen, most_candidates) if is_open else [self._written(r, cells)]
        candidates = [_doubted(candidate, miscopied) for candidate in candidates]
        first = candidates[0] if chosen or not is_open else None
        return GuessedRow(
            r + 1,
            first.word if first else None,
            first.confidence if first else 0.0,
            tuple(candidates),
            row.clue,
            tuple(cells),
            tuple(map(self._letter_confidence, ties)),
            not is_open,
            self._puzzle.indents[r],
            self._puzzle.secret_cells(r),
        )

    def secret(self) -> GuessedSecret:
        if not self._guesser.ties.of_secrets:
            return GuessedSecret()
        ties, words = self._guesser.ties.of_secrets[0].cells, self._words_of(0)
        letters = [self._letter(tie) for tie in ties]
        doubtful = {at for at, tie in enumerate(ties) if self._letter_confidence(tie) < DOUBTFUL}
        return GuessedSecret(
            self._speller.as_word(letters),
            phrases.spelled(words, letters, self._speller),
            phrases.spelled([_bracketed(word, doubtful) for word in words], letters, self._speller),
        )

    def secrets(self) -> tuple[SpelledSecret, ...]:
        cells = [[self._letter(tie) for tie in ties] for ties in self._guesser.ties.of_rows]
        patterns = (phrases.pattern_of(self._words_of(at)) for at in range(len(self._puzzle.whole_secrets)))
        phrased = replace(self._puzzle, phrase=next(patterns, None), source=next(patterns, None))
        return phrases.spell_secrets(phrased.secrets, cells, self._speller)

    def chance_of(self, r: int, option: Option) -> float:
        return self._guesser.factors[r].chance_of(option, self._conclusion.beliefs[r])

    def _candidates(self, r: int, chosen: Option | None, most: int) -> list[Candidate]:
        others = [
            option
            for option in self._conclusion.options[r]
            if self.chance_of(r, option) >= _LEAST_WORTH_NAMING
            and not (chosen and option.answer.letters == chosen.answer.letters)
        ]
        return [self._candidate(r, option) for option in [*filter(None, [chosen]), *others][:most]]

    def _candidate(self, r: int, option: Option) -> Candidate:
        return Candidate(
            self._guesser.text(option.answer, self._puzzle.rows[r].breaks),
            confidence_of(self.chance_of(r, option)),
            self._guesser.is_listed(option.answer),
            self._guesser.reasons(r, option.answer),
        )

    def _written(self, r: int, cells: list[str]) -> Candidate:
        row = self._puzzle.rows[r]
        pieces = pairwise((0, *row.breaks, len(cells)))
        word = row.known or " ".join(self._speller.as_word(cells[start:stop]) for start, stop in pieces)
        reason = message("guessing.known") if row.known else message("guessing.given")
        return Candidate(word, 1.0, self._guesser.lists_word(cells), (reason,))

    def _letter(self, tie: Tie) -> str:
        return self._guesser.vocabulary.alphabet[self._conclusion.spelled[tie]]

    def _letter_confidence(self, tie: Tie) -> float:
        if self._guesser.ties.certain[tie]:
            return 1.0
        return confidence_of(float(self._conclusion.letters[tie, self._conclusion.spelled[tie]]))

    def _words_of(self, secret: int) -> list[PhraseWord]:
        """Where the puzzle does not give a secret's spaces, they are guessed too."""
        if self._guesser.ties.of_secrets[secret].words is None:
            return self._likeliest_words(self._guesser.secret_factors[secret][0])
        return phrases.words_of(self._puzzle.whole_secrets[secret].phrase)

    def _likeliest_words(self, factor: Factor) -> list[PhraseWord]:
        """A secret's letters cut into words. Letters that belong to none stay together."""
        letters = [self._conclusion.spelled[tie] for tie in factor.ties]
        certain = np.array(letters)[:, None] == np.arange(len(self._guesser.vocabulary.alphabet))
        best = factor.options(factor.believe(certain.astype(float), afresh=True), 1)
        parts = best[0].answer.parts if best else ()
        stops = accumulate(part.length for part in parts)
        cuts = [
            stop
            for stop, (part, following) in zip(stops, pairwise(parts), strict=False)
            if part.word is not None or following.word is not None
        ]
        return [tuple(range(start, stop)) for start, stop in pairwise((0, *cuts, len(letters)))]


def _doubted(candidate: Candidate, doubt: float) -> Candidate:
    return replace(candidate, confidence=round(candidate.confidence * max(1 - doubt, 0.0), 4))


def _bracketed(word: PhraseWord, doubtful: set[int]) -> PhraseWord:
    pieces: list[phrases.Piece] = []
    is_open = False
    for piece in word:
        if (piece in doubtful) != is_open:
            is_open = not is_open
            pieces.append("[" if is_open else "]")
        pieces.append(piece)
    return (*pieces, "]") if is_open else tuple(pieces)
