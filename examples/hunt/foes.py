"""Fit video-game villains into rows. They fit in 32 ways, but only one makes the numbered cells a word."""

from hunt_data import load

import filippine

if __name__ == "__main__":
    puzzle = load("foes")
    result = filippine.solve(["read: numbers", *puzzle["rows"]], puzzle["bank"], secret_in="wordfreq:en")
    if result.verdict != "unique" or result.secret is None:
        raise SystemExit(f"expected one fill, but the verdict is {result.verdict}")
    print(result.secret.upper())
