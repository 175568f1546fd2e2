"""Seeded puzzles to print. The words are real, and the clues are strings of real words."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import cache

from wordfreq import top_n_list

from filippine_models.puzzle import Cell, Row

LANGUAGES = ("nl", "en", "de", "fr", "pl", "cs")


@dataclass
class Invented:
    lang: str
    rows: list[Row]
    answers: list[str]
    phrase: list[int]
    """The lengths of the secret's words."""


@cache
def vocabulary(lang: str) -> list[str]:
    return [word for word in top_n_list(lang, 6000) if word.isalpha() and len(word) > 1 and max(word) < "ƀ"]


def sentence(rng: random.Random, lang: str, words: int) -> str:
    chosen = [rng.choice(vocabulary(lang)[: rng.choice([60, 6000, 6000])]) for _ in range(words)]
    if words > 3 and rng.random() < 0.15:
        chosen[rng.randrange(1, words)] = str(rng.choice([rng.randint(2, 20), rng.randint(1800, 2020)]))
    return " ".join(chosen).capitalize()


def invent(rng: random.Random, lang: str, longest_clue: int) -> Invented:
    words = [word for word in vocabulary(lang) if 4 <= len(word) <= 11 and "ß" not in word]
    short = [word for word in words if len(word) <= 6]
    pairs = rng.choice([0, 0.15])
    parts = [
        rng.sample(short, 2) if rng.random() < pairs else [rng.choice(words)]
        for _ in range(rng.randint(8, 20))
    ]
    answers = ["".join(part) for part in parts]
    share, given = rng.choice([0, 0.3, 0.6, 0.6, 0.9, 1]), rng.choice([0, 0, 0.03, 0.1])
    chosen = [(r, c) for r, word in enumerate(answers) for c in range(len(word)) if rng.random() < share]
    # A letter may have two numbers, and a number has two cells or more.
    ties = {(r, c): (answers[r][c], rng.randrange(2)) for r, c in chosen}
    shared = [tie for tie, count in Counter(ties.values()).items() if count > 1]
    numbers = dict(zip(shared, rng.sample(range(1, len(shared) + 1), len(shared)), strict=True))
    rows = []
    for r, (word, part) in enumerate(zip(answers, parts, strict=True)):
        mark = rng.randrange(max(0, len(word) - 8), min(len(word), 7))
        cells = [
            Cell(letter if rng.random() < given else None, numbers.get(ties.get((r, c), ("", 0))), c == mark)
            for c, letter in enumerate(word)
        ]
        breaks = (len(part[0]),) if len(part) > 1 else ()
        rows.append(Row(tuple(cells), 6 - mark, breaks, sentence(rng, lang, rng.randint(1, longest_clue))))
    cuts = sorted(rng.sample(range(2, len(rows) - 1, 2), rng.randint(1, 2)))
    return Invented(
        lang, rows, answers, [end - start for start, end in zip([0, *cuts], [*cuts, len(rows)], strict=True)]
    )
