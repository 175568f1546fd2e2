"""OR-Tools CP-SAT, modelled as well as we know how. It is handed each row's candidates.

It has one worker, with probing, symmetry detection and linearisation off: all three cost it time here.
"""

import time
from collections.abc import Iterator
from itertools import combinations, islice
from operator import itemgetter

from ortools.sat.python import cp_model

from benchmarks.families import Cell

VERDICTS = ("none", "unique", "multiple")

Rows = list[list[Cell]]
Letters = dict[int, cp_model.IntVar]


def cp_sat(rows: Rows, candidates: list[list[str]], seconds: float) -> str:
    if not all(candidates):
        return "none"
    deadline = time.monotonic() + seconds
    is_numbered = any(isinstance(cell, int) for row in rows for cell in row)
    fills = (_fills_by_letters if is_numbered else _fills_by_words)(rows, candidates, deadline)
    try:
        return VERDICTS[len(list(islice(fills, 2)))]
    except TimeoutError:
        return "undecided"


def _fills_by_letters(rows: Rows, candidates: list[list[str]], deadline: float) -> Iterator[list[str]]:
    """A variable for each number, and a table over its numbered cells for each row. Reuse is checked last."""
    model = cp_model.CpModel()
    numbers = sorted({cell for row in rows for cell in row if isinstance(cell, int)})
    letters = {number: model.new_int_var(0, 0x10FFFF, "") for number in numbers}
    cells_of = [{cell: at for at, cell in enumerate(row) if isinstance(cell, int)} for row in rows]
    for cells, words in zip(cells_of, candidates, strict=True):
        if cells:
            projections = set(map(itemgetter(*cells.values()), words))
            table = [tuple(map(ord, projection)) for projection in sorted(projections)]
            model.add_allowed_assignments([letters[number] for number in cells], table)
    _keep_whole_rows_apart(model, rows, letters)

    for values in _solutions(model, list(letters.values()), deadline):
        letter_of = dict(zip(numbers, map(chr, values), strict=True))
        left = []
        for cells, words in zip(cells_of, candidates, strict=True):
            for number, at in cells.items():
                words = [word for word in words if word[at] == letter_of[number]]
            left.append(words)
        yield from _without_reuse(sorted(left, key=len), [])


def _keep_whole_rows_apart(model: cp_model.CpModel, rows: Rows, letters: Letters) -> None:
    """Two fully numbered rows may be bound to be one word, which checking afterwards would never learn."""
    whole = [
        [cell for cell in row if isinstance(cell, int)] for row in rows if all(type(c) is int for c in row)
    ]
    for one, other in combinations(whole, 2):
        if len(one) == len(other):
            differences = []
            for first, second in zip(one, other, strict=True):
                if first != second:
                    differences.append(model.new_bool_var(""))
                    model.add(letters[first] != letters[second]).only_enforce_if(differences[-1])
            model.add_bool_or(differences)


def _without_reuse(left: list[list[str]], chosen: list[str]) -> Iterator[list[str]]:
    if len(chosen) == len(left):
        yield chosen
        return
    for word in left[len(chosen)]:
        if word not in chosen:
            yield from _without_reuse(left, [*chosen, word])


def _fills_by_words(rows: Rows, candidates: list[list[str]], deadline: float) -> Iterator[list[int]]:
    """Without numbers, reuse is all there is: a variable for each row, and all-different."""
    ids = {word: at for at, word in enumerate(dict.fromkeys(word for words in candidates for word in words))}
    model = cp_model.CpModel()
    variables = [
        model.new_int_var_from_domain(cp_model.Domain.from_values([ids[word] for word in words]), "")
        for words in candidates
    ]
    model.add_all_different(variables)
    return _solutions(model, variables, deadline)


def _solutions(
    model: cp_model.CpModel, variables: list[cp_model.IntVar], deadline: float
) -> Iterator[list[int]]:
    while True:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
        solver.parameters.linearization_level = 0
        solver.parameters.max_time_in_seconds = max(deadline - time.monotonic(), 0.001)
        status = solver.solve(model)
        if status == cp_model.INFEASIBLE:
            return
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            raise TimeoutError
        values = [solver.value(variable) for variable in variables]
        yield values
        model.add_forbidden_assignments(variables, [values])
