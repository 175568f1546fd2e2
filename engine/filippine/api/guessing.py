"""`guess` and `review_clues`."""

from threading import Event
from typing import Unpack

from filippine.guessing import review
from filippine.guessing.confidence import confidence_of
from filippine.guessing.guess_job import GuessJob, Model, Thesauri, open_leniently
from filippine.guessing.report import GuessReport
from filippine.inputs.puzzles import PuzzleSource
from filippine.inputs.word_lists import Words, loader_of
from filippine.prose import counted
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.guess import Guess, Review, ReviewedRow
from filippine_models.puzzle import Puzzle
from filippine_models.rules import RuleOptions


def guess(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    thesaurus: Thesauri = None,
    model: Model = False,
    candidates: int = 5,
    timeout: float | None = None,
    cancel: Event | None = None,
    **rules: Unpack[RuleOptions],
) -> Guess:
    """The likeliest fill, given the clues, with a confidence for each row. It proves nothing.

    `thesaurus` is the path of one or several, `None` for an installed one, or `False` for none. `model` is
    `True` for the language's sentence model, or a model's name or folder. Only a model is ever downloaded.
    `candidates` is the most that a row names. Out of time, the guess is the best so far, and has a warning.
    """
    if candidates < 1:
        raise InputError(f"a row needs 1 candidate or more, not {candidates}")
    loader = loader_of(words)
    opened, warnings = open_leniently(puzzle, loader, rules)
    job = GuessJob(opened, loader, thesaurus, model, timeout, cancel)
    report = GuessReport(job.guesser, job.conclusion)
    return Guess(
        job.puzzle.origin.source,
        job.puzzle.title,
        *report.secret(),
        tuple(report.row(r, candidates) for r in range(len(job.puzzle.rows))),
        job.evidence,
        (*warnings, *job.warnings),
        job.lists,
        job.rules,
    )


def review_clues(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    thesaurus: Thesauri = None,
    model: Model = False,
    timeout: float | None = None,
    cancel: Event | None = None,
    **rules: Unpack[RuleOptions],
) -> Review:
    """For a setter: the rows where another word would do about as well as the answer, and a rough difficulty.

    The answers are the puzzle's `answers`, or its rows' known ones. The arguments are those of `guess`.
    """
    loader = loader_of(words)
    intended, warnings = open_leniently(puzzle, loader, rules)
    answers = _answers(intended)
    cells = [speller_for(intended.rules).cells(answer) for answer in answers]
    unsolved = intended.unsolved()
    own_letters = [letter for word in cells for letter in word]
    job = GuessJob(unsolved, loader, thesaurus, model, timeout, cancel, own_letters)
    letters = [[job.guesser.vocabulary.letter_ids[letter] for letter in word] for word in cells]
    rows = []
    for r, (row, answer) in enumerate(zip(unsolved.rows, answers, strict=True)):
        confidence, rivals = 1.0, []
        if r in job.guesser.evidence:
            confidence = confidence_of(review.chance_of(job.guesser, job.conclusion, r, letters[r]))
            rivals = review.rivals_of(job.guesser, r, letters)
        rows.append(ReviewedRow(r + 1, answer, row.clue, confidence, tuple(rivals)))
    expected = sum(row.confidence for row in rows)
    return Review(
        unsolved.origin.source,
        unsolved.title,
        review.difficulty_of(expected / len(rows)),
        round(expected, 1),
        tuple(rows),
        job.evidence,
        (*warnings, *job.warnings),
        job.lists,
        job.rules,
    )


def _answers(puzzle: Puzzle) -> list[str]:
    speller, source = speller_for(puzzle.rules), puzzle.origin.source
    saved = puzzle.answers or [None] * len(puzzle.rows)
    if len(saved) != len(puzzle.rows):
        raise InputError(
            f"there are {counted(len(saved), 'answer')} for {counted(len(puzzle.rows), 'row')}", source
        )
    answers = []
    letter_of: dict[int, str] = {}
    for number, (row, saved_answer) in enumerate(zip(puzzle.rows, saved, strict=True), 1):
        if not (answer := row.known or saved_answer):
            advice = 'add a line "answers: ...", or "= answer" after each row'
            raise InputError(f"a review needs the answers, and row {number} has none; {advice}", source)
        letters = speller.cells(answer)
        if len(letters) != len(row.cells) or not all(
            cell.given in (None, letter)
            and (cell.number is None or letter_of.setdefault(cell.number, letter) == letter)
            for cell, letter in zip(row.cells, letters, strict=True)
        ):
            raise InputError(f'the answer "{answer}" does not fit row {number}', source)
        answers.append(answer)
    return answers
