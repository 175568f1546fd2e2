"""How many packs of cards it takes, on average, to own a deck. Computed exactly, as a Markov chain."""

from collections.abc import Iterator
from functools import cache
from math import ceil

from hunt_data import load

Needs = tuple[tuple[int, ...], ...]
"""For each rarity, the copies still needed of each wanted card, sorted because the cards are alike."""


def rarity_chances(start: int, rarities: int, upgrade: float) -> list[float]:
    chances = [0.0 if rarity < start else upgrade ** (rarity - start) for rarity in range(rarities)]
    return [chance * (1 - upgrade) for chance in chances[:-1]] + chances[-1:]


def useful_cards(needs: Needs, distinct: list[int]) -> Iterator[tuple[int, float, Needs]]:
    """Each kind of card that helps: its rarity, its share of that rarity, and what is needed after it."""
    for rarity, copies in enumerate(needs):
        for missing in set(copies) - {0}:
            at = copies.index(missing)
            after = (*copies[:at], missing - 1, *copies[at + 1 :])
            yield (
                rarity,
                copies.count(missing) / distinct[rarity],
                (*needs[:rarity], after, *needs[rarity + 1 :]),
            )


def expected_packs(
    distinct: list[int], wanted: list[int], copies: list[int], pack: list[int], upgrade: float
) -> float:
    cards = [
        rarity_chances(start, len(distinct), upgrade)
        for start, count in enumerate(pack)
        for _ in range(count)
    ]

    @cache
    def still_to_open(needs: Needs) -> list[float]:
        """The packs expected after the open one, before each of its cards is seen and after the last."""
        useful = list(useful_cards(needs, distinct))
        if not useful:
            return [0.0] * (len(cards) + 1)
        # Each value is a + b * x, where x is the last one. Working back to the first gives x = 1 + a + b * x.
        terms = [(0.0, 1.0)]
        for at, chances in reversed(list(enumerate(cards))):
            miss = 1 - sum(chances[rarity] * share for rarity, share, _ in useful)
            hits = sum(
                chances[rarity] * share * still_to_open(after)[at + 1] for rarity, share, after in useful
            )
            terms.insert(0, (hits + miss * terms[0][0], miss * terms[0][1]))
        x = (1 + terms[0][0]) / (1 - terms[0][1])
        return [a + b * x for a, b in terms]

    return still_to_open(tuple((each,) * count for count, each in zip(wanted, copies, strict=True)))[-1]


if __name__ == "__main__":
    puzzle = load("deck")
    keys = ("distinct_cards", "wanted_cards", "copies_of_each", "pack", "upgrade_chance")
    print(ceil(expected_packs(*(puzzle[key] for key in keys))))
