"""Every score on a leaderboard is too high, by the number of a letter."""

from hunt_data import load

import filippine


def hidden_word(shown: list[int], true: list[int]) -> str:
    return filippine.numbers_as_letters(high - right for high, right in zip(shown, true, strict=True))


if __name__ == "__main__":
    puzzle = load("scores")
    print(hidden_word(puzzle["shown"], puzzle["true"]))
