"""`solve`, `fills` and `hint`: one question each to a new Analysis."""

from threading import Event
from typing import Unpack

from filippine.api.analysis import Analysis
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.puzzles import PuzzleSource
from filippine.inputs.word_lists import Words
from filippine.reading.opening import WordSource
from filippine.solver.proof_cache import EngineName
from filippine_models.result import FillStream, Hint, Result
from filippine_models.rules import RuleOptions


def solve(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    count: bool = False,
    suggest: bool = False,
    solution: WordSource | None = None,
    partial: bool = False,
    alternatives: int | None = None,
    engine: EngineName = "tuned",
    verify: bool = False,
    **rules: Unpack[RuleOptions],
) -> Result:
    """Fill a puzzle, and prove whether its fill is the only one.

    `secret_in` is a list that each word of the secret must be in. `timeout` limits the search, in seconds.
    `count` counts the fills. `suggest` finds letters to give away that leave one fill: `solution`, if given.
    `partial` skips rows that cannot be filled. `alternatives` is how many words to find for each open row.
    `verify` has the other engine confirm the verdict.
    Setting `cancel` ends the search as if its time had run out.
    """
    return Analysis(puzzle, words, secret_in=secret_in, engine=engine, **rules).result(
        count=count,
        suggest=suggest,
        solution=solution,
        partial=partial,
        alternatives=alternatives,
        verify=verify,
        timeout=timeout,
        cancel=cancel,
    )


def fills(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    engine: EngineName = "tuned",
    **rules: Unpack[RuleOptions],
) -> FillStream:
    """Every fill, as it is found. If time runs out before the last, iterating raises OutOfTimeError."""
    return Analysis(puzzle, words, secret_in=secret_in, engine=engine, **rules).fills(
        timeout=timeout, cancel=cancel
    )


def hint(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    row: int | None = None,
    partial: bool = False,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    engine: EngineName = "tuned",
    **rules: Unpack[RuleOptions],
) -> Hint:
    """One word, or failing that one letter, that every fill has, with the reason, and nothing more.

    `row` keeps it to one row, counted from 1. `partial` skips rows that cannot be filled.
    """
    analysis = Analysis(puzzle, words, secret_in=secret_in, engine=engine, **rules)
    return analysis.hint(row, partial=partial, timeout=timeout, cancel=cancel)
