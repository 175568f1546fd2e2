"""Two other ways to reach a verdict. Both are handed each row's candidates, and look for two fills."""

import time
from itertools import islice, pairwise
from typing import Any

from constraint import AllDifferentConstraint, BacktrackingSolver, Constraint, Problem
from ortools.sat.python import cp_model

from benchmarks.families import Cell

VERDICTS = ("none", "unique", "multiple")


def _places(rows: list[list[Cell]]) -> dict[int, list[tuple[int, int]]]:
    places: dict[int, list[tuple[int, int]]] = {}
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            if isinstance(cell, int):
                places.setdefault(cell, []).append((r, c))
    return places


class _Deadline(Constraint):  # type: ignore[misc]
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def __call__(self, *_: Any) -> bool:
        if time.monotonic() > self._end:
            raise TimeoutError
        return True


def plain_model(rows: list[list[Cell]], candidates: list[list[str]], seconds: float) -> str:
    """python-constraint as it comes: its own domains and all-different, and a function for equal letters."""
    if not all(candidates):
        return "none"
    problem, deadline = Problem(BacktrackingSolver()), _Deadline(seconds)
    for row, words in enumerate(candidates):
        problem.addVariable(row, words)
    problem.addConstraint(deadline)
    problem.addConstraint(AllDifferentConstraint())
    for places in _places(rows).values():
        for (r, c), (s, d) in pairwise(places):
            if r != s:
                problem.addConstraint(lambda one, other, c=c, d=d: deadline() and one[c] == other[d], (r, s))
    try:
        return VERDICTS[len(list(islice(problem.getSolutionIter(), 2)))]
    except TimeoutError:
        return "undecided"


def cp_sat(rows: list[list[Cell]], candidates: list[list[str]], seconds: float) -> str:
    """A table constraint for each row, over its word and its numbers, with two workers."""
    if not all(candidates):
        return "none"
    end = time.monotonic() + seconds
    ids = {word: at for at, word in enumerate(dict.fromkeys(word for words in candidates for word in words))}
    model = cp_model.CpModel()
    letters = {number: model.new_int_var(0, 0x10FFFF, f"number {number}") for number in _places(rows)}
    variables = []
    for row, words in zip(rows, candidates, strict=True):
        variables.append(
            model.new_int_var_from_domain(cp_model.Domain.from_values([ids[w] for w in words]), "")
        )
        if cells := {cell: at for at, cell in enumerate(row) if isinstance(cell, int)}:
            table = [(ids[word], *(ord(word[at]) for at in cells.values())) for word in words]
            model.add_allowed_assignments([variables[-1], *(letters[number] for number in cells)], table)
    model.add_all_different(variables)
    for found in range(2):
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 2
        solver.parameters.max_time_in_seconds = max(end - time.monotonic(), 0.001)
        status = solver.solve(model)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return VERDICTS[found] if status == cp_model.INFEASIBLE else "undecided"
        model.add_forbidden_assignments(variables, [[solver.value(variable) for variable in variables]])
    return "multiple"
