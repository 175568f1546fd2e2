"""Seeded families of puzzles that are hard in different ways."""

import random
import string
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from filippine import Lexicon, Rules
from filippine.benchmarking.generator import PuzzleGenerator
from filippine.inputs.word_lists import loader_of, required_index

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


def generator_for(words: list[str]) -> PuzzleGenerator:
    """The one that `filippine benchmark` draws its puzzles from."""
    return PuzzleGenerator(required_index(loader_of(Lexicon(words, cache=False)), Rules()), Rules(), seed=0)


def generated(generator: PuzzleGenerator, percent: int, chance: random.Random) -> Instance:
    puzzle = generator.puzzle(chance.getrandbits(32), percent)
    return Instance([[cell.number for cell in row.cells] for row in puzzle.rows])


def newspaper(
    words: list[str], chance: random.Random, rows: int, share: float, largest_group: int
) -> Instance:
    """Nothing is given, and about `share` of the cells are numbered. Small groups make a harder search."""
    answers = chance.sample(words, rows)
    grid: list[list[Cell]] = [[None] * len(answer) for answer in answers]
    everywhere = _blanks(grid)
    places: dict[str, list[tuple[int, int]]] = {}
    for r, c in chance.sample(everywhere, len(everywhere)):
        places.setdefault(answers[r][c], []).append((r, c))
    groups = []
    for free in places.values():
        while len(one_a_row := dict(free)) > 1:
            group = list(one_a_row.items())[: chance.randint(2, largest_group)]
            groups.append(group)
            free[:] = [place for place in free if place not in group]
    chance.shuffle(groups)
    cells_left = share * len(everywhere)
    for number, group in enumerate(groups, 1):
        if cells_left > 0:
            cells_left -= len(group)
            for r, c in group:
                grid[r][c] = number
    return Instance(grid)


class Family(NamedTuple):
    name: str
    make: Callable[[random.Random], Instance]
    puzzles: int
    is_dense: bool = False
    """Whether it is numbered as a newspaper would, with nothing given."""

    def instances(self, most: int) -> list[Instance]:
        return [self.make(random.Random(seed)) for seed in range(min(self.puzzles, most))]


def all_families(words: list[str], scale: float = 1) -> list[Family]:
    """`scale` shrinks the grids, for a quick run."""
    rivals, links = int(200 * scale), int(2000 * scale)
    many, fewer = (max(5, int(rows * scale)) for rows in (18, 15))

    def dense(name: str, rows: int, share: float, largest_group: int) -> Family:
        make = partial(newspaper, words, rows=rows, share=share, largest_group=largest_group)
        return Family(name, make, 40, is_dense=True)

    return [
        Family("numbered", partial(numbered, words, typo=False), 40),
        Family("numbered, with a typo", partial(numbered, words, typo=True), 40),
        Family("one number a letter", partial(codeword, words), 40),
        Family("two rows the same word", partial(twins, words), 40),
        Family("80% numbered", partial(generated, generator_for(words), 80), 40, is_dense=True),
        dense("90% in groups of 2-3", many, 0.9, 3),
        dense("all in pairs", fewer, 1, 2),
        Family(f"{rivals} rows, {rivals - 1} words", partial(crowded, rivals), 3),
        Family(f"chain of {links:,}, one fill", partial(chain, links, anchored=True), 3),
        Family(f"chain of {links:,}, open", partial(chain, links, anchored=False), 3),
    ]


def _blanks(rows: list[list[Cell]]) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell is None]
