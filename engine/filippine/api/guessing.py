"""`guess` and `review_clues`."""

from threading import Event
from typing import Unpack

from filippine.guessing import run
from filippine.guessing.guess_inputs import GuessOptions, Model, Thesauri
from filippine.inputs.puzzles import PuzzleSource
from filippine.inputs.word_lists import Words, loader_of
from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.guess import Guess, Review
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
        raise InputError(message("guessing.too_few_candidates", count=candidates))
    return run.guess(
        puzzle, rules, GuessOptions(loader_of(words), thesaurus, model, timeout, cancel), candidates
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
    return run.review(puzzle, rules, GuessOptions(loader_of(words), thesaurus, model, timeout, cancel))
