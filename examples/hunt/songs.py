"""Fit song titles into rows of dashes, and read the circled letters."""

from hunt_data import load

import filippine

if __name__ == "__main__":
    puzzle = load("songs")
    result = filippine.solve(puzzle["rows"], puzzle["bank"])
    if result.verdict != "unique" or result.secret is None:
        raise SystemExit(f"expected one fill, but the verdict is {result.verdict}")
    print(result.secret.upper())
