"""A conclusion in the user's terms."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from filippine.guessing.confidence import DOUBTFUL, confidence_of
from filippine.guessing.guesser import Guesser
from filippine.guessing.inference.conclusion import Conclusion
from filippine.guessing.inference.factor import Option, Tie
from filippine.messages import message
from filippine.spelling import phrases
from filippine.spelling.phrases import PhraseWord
from filippine_models.guess import Candidate, GuessedRow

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

    def row(self, r: int, most_candidates: int) -> GuessedRow:
        row, ties = self._puzzle.rows[r], self._guesser.ties.of_rows[r]
        cells = [self._letter(tie) for tie in ties]
        is_open = r in self._guesser.evidence
        chosen = self._conclusion.chosen[r]
        candidates = self._candidates(r, chosen, most_candidates) if is_open else [self._written(r, cells)]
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
            tuple(c + 1 for own_row, c in self._puzzle.secret if own_row == r),
        )

    def secret(self) -> GuessedSecret:
        ties = self._guesser.ties.of_secret
        if not ties:
            return GuessedSecret()
        letters = [self._letter(tie) for tie in ties]
        words = phrases.words_in(self._puzzle) if self._puzzle.phrase else self._likeliest_words()
        doubtful = {at for at, tie in enumerate(ties) if self._letter_confidence(tie) < DOUBTFUL}
        return GuessedSecret(
            self._speller.as_word(letters),
            phrases.spelled(words, letters, self._speller),
            phrases.spelled([_bracketed(word, doubtful) for word in words], letters, self._speller),
        )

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

    def _likeliest_words(self) -> list[PhraseWord]:
        """The secret's letters cut into words. Letters that belong to none stay together."""
        factor = self._guesser.factors[-1]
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


def _bracketed(word: PhraseWord, doubtful: set[int]) -> PhraseWord:
    pieces: list[phrases.Piece] = []
    is_open = False
    for piece in word:
        if (piece in doubtful) != is_open:
            is_open = not is_open
            pieces.append("[" if is_open else "]")
        pieces.append(piece)
    return (*pieces, "]") if is_open else tuple(pieces)
