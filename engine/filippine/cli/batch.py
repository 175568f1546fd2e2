"""Solve the puzzles that `check` is given, on several cores if there are many."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Literal, TypedDict

import click

import filippine
from filippine import parallel
from filippine.cli import arguments
from filippine.cli.options import SolvingOptions
from filippine.cli.progress import bar
from filippine_models.errors import InputError
from filippine_models.result import Result


class Questions(TypedDict):
    """Named after the arguments of `solve`."""

    count: bool
    suggest: bool
    solution: str | None
    alternatives: int | None
    engine: Literal["tuned", "plain"]
    verify: bool


def solve_each(
    puzzles: Sequence[str], questions: Questions, given: SolvingOptions
) -> Iterator[Result | InputError]:
    """In order. Any workers end with the command, however that ends."""
    lists = [*given["dictionary"], *given.get("exclude", ()), given["secret_in"]]
    inputs = [*puzzles, questions["solution"], *lists]
    arguments.refuse_reading_twice(inputs)
    solve = _Solver(questions, given)
    if all(map(_any_process_can_read, filter(None, inputs))):
        outcomes = parallel.ordered_map(solve, puzzles)
    else:
        outcomes = (solve(puzzle) for puzzle in puzzles)
    click.get_current_context().with_resource(closing(outcomes))
    for puzzle in puzzles:
        with bar.during(f"Checking {puzzle}"):
            outcome = next(outcomes)
        yield outcome
        # A fault in one puzzle leaves the others to be checked. One in a list would only repeat.
        if isinstance(outcome, InputError) and outcome.source not in (puzzle, "<stdin>"):
            return


class _Solver:
    """A worker gets the options, and opens the lists for itself."""

    def __init__(self, questions: Questions, given: SolvingOptions) -> None:
        self._questions = questions
        self._given = given
        self._shared = arguments.for_solving(given, [])

    def __reduce__(self) -> tuple[object, ...]:
        return _Solver, (self._questions, self._given)

    def __call__(self, puzzle: str) -> Result | InputError:
        try:
            return filippine.solve(puzzle, **self._questions, **self._shared)
        except InputError as error:
            return error


def _any_process_can_read(name: str) -> bool:
    """A pipe can be read only once, and `/dev/stdin` or `/dev/fd/3` is another file in another process."""
    if name == "-" or os.path.abspath(name).startswith(("/dev/stdin", "/dev/fd/", "/proc/")):  # noqa: PTH100
        return False
    return os.path.isfile(name) or not os.path.exists(name)  # noqa: PTH110, PTH113 - these never raise
