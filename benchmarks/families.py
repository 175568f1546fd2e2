"""Seeded families of puzzles that stall a plain model."""

import random
import string
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

Cell = str | int | None
"""A given letter, a number, or neither."""


class Instance(NamedTuple):
    rows: list[list[Cell]]
    words: list[str] | None = None
    """Its own word list, if not the dictionary."""

    @property
    def text(self) -> str:
        return "".join("".join(f"[{cell}]" if cell else "." for cell in row) + "\n" for row in self.rows)


def crowded(rows: int, chance: random.Random) -> Instance:
    words = ["".join(letters) for letters in islice(product(string.ascii_lowercase, repeat=4), rows - 1)]
    chance.shuffle(words)
    return Instance([[None] * 4 for _ in range(rows)], words)


def chain(rows: int, chance: random.Random, anchored: bool) -> Instance:
    """Each row fits two neighbouring words. There are `rows` + 1 fills, or one without the last word."""
    tags = ["".join(letters) for letters in islice(product(string.ascii_lowercase, repeat=3), rows + 2)]
    words = [tags[n] + tags[n + 1] if n % 2 == 0 else tags[n + 1] + tags[n] for n in range(rows + 1)]
    blank: list[Cell] = [None] * 3
    grid = [[*blank, *tags[n + 1]] if n % 2 == 0 else [*tags[n + 1], *blank] for n in range(rows)]
    words = words[:-1] if anchored else words
    chance.shuffle(grid)
    chance.shuffle(words)
    return Instance(grid, words)


def numbered(words: list[str], chance: random.Random, typo: bool) -> Instance:
    """15 to 30 rows with one given letter each, and 10 to 45 numbers on 2 to 4 cells each."""
    answers = chance.sample(words, chance.randint(15, 30))
    rows: list[list[Cell]] = [[None] * len(answer) for answer in answers]
    for row, answer in zip(rows, answers, strict=True):
        at = chance.randrange(len(answer))
        row[at] = answer[at]
    places: dict[str, list[tuple[int, int]]] = {}
    for r, c in chance.sample(everywhere := _blanks(rows), len(everywhere)):
        places.setdefault(answers[r][c], []).append((r, c))
    for number in range(1, chance.randint(10, 45) + 1):
        if letters := [letter for letter, free in places.items() for _ in free[1:]]:
            free = places[chance.choice(letters)]
            for r, c in (free.pop() for _ in range(min(len(free), chance.randint(2, 4)))):
                rows[r][c] = number
    if typo:
        filled = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell]
        r, c = chance.choice(filled)
        alike = (rows[i][j] for i, j in filled if type(rows[i][j]) is type(rows[r][c]))
        rows[r][c] = chance.choice([cell for cell in alike if cell != rows[r][c]])
    return Instance(rows)


def codeword(words: list[str], chance: random.Random) -> Instance:
    """15 rows with every cell numbered, one number a letter."""
    answers = chance.sample(words, 15)
    letters = sorted(set("".join(answers)))
    chance.shuffle(letters)
    return Instance([[letters.index(letter) + 1 for letter in answer] for answer in answers])


def twins(words: list[str], chance: random.Random) -> Instance:
    """Two rows with the same numbers, among 15 others."""
    rows = numbered(words, chance, typo=False).rows[:15]
    twin: list[Cell] = list(range(101, 101 + chance.randint(6, 11)))
    for _ in range(2):
        rows.insert(chance.randint(0, len(rows)), twin)
    return Instance(rows)


def all_families(words: list[str], seeds: int, scale: float) -> Iterator[tuple[str, bool, list[Instance]]]:
    """Each family's name, whether it is numbered, and its puzzles."""
    many, few = ([random.Random(seed) for seed in range(count)] for count in (seeds, max(1, seeds // 5)))
    rivals, links = int(200 * scale), int(2000 * scale)
    yield f"{rivals} rows, {rivals - 1} words", False, [crowded(rivals, chance) for chance in few]
    yield f"chain of {links:,}, one fill", False, [chain(links, chance, anchored=True) for chance in few]
    yield f"chain of {links:,}, open", False, [chain(links, chance, anchored=False) for chance in few]
    yield "numbered", True, [numbered(words, chance, typo=False) for chance in many]
    yield "numbered, with a typo", True, [numbered(words, chance, typo=True) for chance in many]
    yield "every cell numbered", True, [codeword(words, chance) for chance in many]
    yield "two rows the same word", True, [twins(words, chance) for chance in many]


def _blanks(rows: list[list[Cell]]) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell is None]
