"""The setter's view: where a solver could go wrong, and how hard the puzzle is."""

from collections.abc import Iterator, Sequence

import numpy as np

from filippine.formats.checks import fits_row
from filippine.guessing.arrays import top_indices
from filippine.guessing.confidence import confidence_of
from filippine.guessing.guesser import Guesser
from filippine.guessing.inference.answer_model import Answer, AnswerPart
from filippine.guessing.inference.conclusion import Conclusion
from filippine.messages import message
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.guess import ReviewedRow, Rival
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Difficulty

# The share of the rows that a guess expects to get right.
_EASY, _MEDIUM = 0.8, 0.4
_LEAST_ODDS = 0.25
_SUITS_ABOUT_AS_WELL = 1.5
"""How much less the clue may add to the logarithm of a rival's odds than to the answer's."""
_SUITS_AT_ALL = 2.0
"""How much more it must add to a rival's than to an unrelated word's, where it adds anything to any."""
_MOST_RIVALS = 5

Letters = Sequence[int]


def answers_of(puzzle: Puzzle) -> list[str]:
    """One for each row. They must all be there, and fit the grid."""
    speller, source = speller_for(puzzle.rules), puzzle.origin.source
    saved = puzzle.answers or [None] * len(puzzle.rows)
    if len(saved) != len(puzzle.rows):
        raise InputError(message("guessing.answer_count", answers=len(saved), rows=len(puzzle.rows)), source)
    answers = []
    letter_of: dict[int, str] = {}
    for number, (row, saved_answer) in enumerate(zip(puzzle.rows, saved, strict=True), 1):
        if not (answer := row.known or saved_answer):
            raise InputError(message("guessing.answer_missing", row=number), source)
        if not fits_row(speller.cells(answer), row, letter_of):
            raise InputError(message("guessing.answer_does_not_fit", answer=answer, row=number), source)
        answers.append(answer)
    return answers


def reviewed_rows(guesser: Guesser, conclusion: Conclusion, answers: Sequence[str]) -> Iterator[ReviewedRow]:
    speller, letter_ids = guesser.context.speller, guesser.vocabulary.letter_ids
    letters = [[letter_ids[letter] for letter in speller.cells(answer)] for answer in answers]
    for r, (row, answer) in enumerate(zip(guesser.puzzle.rows, answers, strict=True)):
        confidence, rivals = 1.0, []
        if r in guesser.evidence:
            confidence = confidence_of(_chance_of(guesser, conclusion, r, letters[r]))
            rivals = _rivals_of(guesser, r, letters)
        yield ReviewedRow(r + 1, answer, row.clue, confidence, tuple(rivals))


def difficulty_of(share_right: float) -> Difficulty:
    if share_right >= _EASY:
        return "easy"
    return "medium" if share_right >= _MEDIUM else "hard"


def _chance_of(guesser: Guesser, conclusion: Conclusion, r: int, answer: Letters) -> float:
    """How much the guess believes in an answer, be it listed or not."""
    factor, belief = guesser.factors[r], conclusion.beliefs[r]
    letter_of = dict(zip(factor.ties, answer, strict=True))
    letters = np.array([letter_of[tie] for tie in factor.links.tolist()])
    odds = belief.odds * (letters[:, None] == np.arange(belief.odds.shape[1]))
    return float(np.exp(min(factor.believe(odds, afresh=True).log_total - belief.log_total, 0)))


def _rivals_of(guesser: Guesser, r: int, answers: Sequence[Letters]) -> list[Rival]:
    """The words that someone with all the other answers could put in an open row, likeliest first."""
    evidence, ties, breaks = guesser.evidence[r], guesser.ties.of_rows[r], guesser.puzzle.rows[r].breaks
    cells = evidence.group.cells
    elsewhere = {
        tie for other, other_ties in enumerate(guesser.ties.of_rows) if other != r for tie in other_ties
    }
    shared = [c for c, tie in enumerate(ties) if tie in elsewhere]
    fits = guesser.factor_builder.fitting(ties, breaks)
    fits &= (cells[:, shared] == np.array(answers[r])[shared]).all(axis=1)
    is_answer = (cells == answers[r]).all(axis=1)
    for taken in [answers[r]] if guesser.puzzle.rules.allow_reuse else answers:
        if len(taken) == len(ties):
            fits &= (cells != taken).any(axis=1)
    if not fits.any():
        return []

    # An answer that no list has is taken to be as good as an ordinary word that suits the clue no better.
    suitability = evidence.suitability
    own_weight = evidence.weights[is_answer].sum() or np.median(evidence.weights)
    own_suitability = suitability[is_answer].sum() if is_answer.any() else np.median(suitability)
    fits &= suitability >= own_suitability - _SUITS_ABOUT_AS_WELL
    if suitability.any():
        fits &= suitability >= np.quantile(suitability, 0.25) + _SUITS_AT_ALL
    odds = np.where(fits, evidence.weights, 0) / own_weight
    rivals = []
    for word in top_indices(odds, _MOST_RIVALS).tolist():
        if odds[word] >= _LEAST_ODDS:
            answer = Answer(tuple(cells[word].tolist()), (AnswerPart(len(ties), word),), 0.0)
            rivals.append(
                Rival(guesser.text(answer, breaks), round(float(odds[word]), 2), guesser.reasons(r, answer))
            )
    return rivals
