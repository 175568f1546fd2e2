"""Give each letter of a secret a row. Letters and rows are known by their indexes.

Keeping neighbours apart is list colouring of a path, and having every row give is bipartite matching. Each
can be tested by itself: a row that gives nothing can take any letter over without meeting itself next door.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain

from filippine.compose.requirements import Cells
from filippine.compose.rng import StableRandom

Words = Sequence[Collection[str]]
"""The letters of each row."""

_SHARED_CELL = 1000
"""What it costs that two letters of the secret have one cell. An uneven spread costs far less."""


def can_give(letters: Cells, words: Words) -> bool:
    return not bottleneck(letters, words) and each_can_give(letters, words)


def bottleneck(letters: Cells, words: Words) -> range:
    """The first run of letters for which the words are too few to keep neighbours apart. Empty if none."""
    start = 0
    for index, rows in enumerate(_options(letters, words)):
        if not rows:
            is_absent = not any(letters[index] in word for word in words)
            return range(index if is_absent else start, index + 1)
        if len(rows) > 1:
            start = index + 1
    return range(0)


def each_can_give(letters: Cells, words: Words) -> bool:
    givers: list[int | None] = [None] * len(letters)
    return all(_take_a_letter(row, letters, words, givers, set()) for row in range(len(words)))


def choose_givers(
    letters: Cells, words: Sequence[Cells], rng: StableRandom, earlier: Sequence[int | None]
) -> list[int]:
    """For words that `can_give`. A letter keeps its `earlier` giver if it has one, and if that can be."""
    chosen: list[int | None] = [None] * len(letters)
    following = None
    for index, rows in reversed(list(enumerate(_options(letters, words)))):
        wanted_next_door = earlier[index - 1] if index else None
        ranked = sorted(rng.shuffled(rows), key=lambda row: (row != earlier[index], row == wanted_next_door))
        chosen[index] = following = next(row for row in ranked if row != following)
    for row in range(len(words)):
        if row not in chosen:
            _take_a_letter(row, letters, words, chosen, set())
    givers = [row for row in chosen if row is not None]
    _even_out(letters, words, givers, rng.shuffled(at for at, row in enumerate(givers) if row != earlier[at]))
    return givers


def _options(letters: Cells, words: Words) -> list[list[int]]:
    """The rows that each letter can have, given the letters before it."""
    holders = {letter: [row for row, word in enumerate(words) if letter in word] for letter in set(letters)}
    options: list[list[int]] = []
    rows: list[int] = []
    for letter in letters:
        rows = [row for row in holders[letter] if [row] != rows] if len(rows) == 1 else holders[letter]
        options.append(rows)
    return options


def _take_a_letter(row: int, letters: Cells, words: Words, givers: list[int | None], seen: set[str]) -> bool:
    """Along an augmenting path, so that no other row is left without one."""
    within_reach = [at for at, letter in enumerate(letters) if letter in words[row] and letter not in seen]
    seen.update(words[row])

    def is_spare(at: int) -> bool:
        return givers[at] is None or givers.count(givers[at]) > 1

    def can_be_spared(at: int) -> bool:
        return (other := givers[at]) is not None and _take_a_letter(other, letters, words, givers, seen)

    for at in chain(filter(is_spare, within_reach), filter(can_be_spared, within_reach)):
        givers[at] = row
        return True
    return False


def _even_out(letters: Cells, words: Sequence[Cells], givers: list[int], movable: list[int]) -> None:
    """Move one letter at a time to a row with more room for it, until none can be."""
    load, uses = Counter(givers), Counter(zip(givers, letters, strict=True))

    def cost(row: int, letter: str) -> float:
        shared = max(0, uses[row, letter] + 1 - words[row].count(letter))
        return _SHARED_CELL * shared + (load[row] + 0.5) / len(words[row])

    is_moving = True
    while is_moving:
        is_moving = False
        for at in movable:
            old, letter, neighbours = givers[at], letters[at], givers[max(0, at - 1) : at + 2]
            if load[old] == 1:
                continue
            load[old] -= 1
            uses[old, letter] -= 1
            others = (row for row, word in enumerate(words) if letter in word and row not in neighbours)
            givers[at] = new = min([old, *others], key=partial(cost, letter=letter))
            load[new] += 1
            uses[new, letter] += 1
            is_moving |= new != old
