"""Solve a sudoku over any nine symbols, and confirm that it has one solution."""

from itertools import islice, product

from constraint import AllDifferentConstraint, BacktrackingSolver, Problem

SYMBOLS = "WORDGAMES"
GRID = [
    ".........",
    "DM.R.E..W",
    ".G.S....R",
    ".RM.D..O.",
    "S...E....",
    "..O.RG.AD",
    ".......M.",
    ".A.GMW.S.",
    "ME....DWA",
]


def solve(grid: list[str], symbols: str) -> list[str]:
    """The one solution of a grid with dots for its blanks. Raises ValueError if it has none or several."""
    squares = list(product(range(9), repeat=2))
    problem = Problem(BacktrackingSolver())
    for row, column in squares:
        given = grid[row][column]
        problem.addVariable((row, column), list(symbols) if given == "." else [given])
    for n in range(9):
        problem.addConstraint(AllDifferentConstraint(), [(r, c) for r, c in squares if r == n])
        problem.addConstraint(AllDifferentConstraint(), [(r, c) for r, c in squares if c == n])
        problem.addConstraint(
            AllDifferentConstraint(), [(r, c) for r, c in squares if r // 3 * 3 + c // 3 == n]
        )
    solutions = list(islice(problem.getSolutionIter(), 2))
    if len(solutions) != 1:
        raise ValueError(f"the sudoku has {'several solutions' if solutions else 'no solution'}")
    return ["".join(solutions[0][row, column] for column in range(9)) for row in range(9)]


if __name__ == "__main__":
    print("\n".join(solve(GRID, SYMBOLS)))
