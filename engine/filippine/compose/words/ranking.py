"""Which words make a good puzzle. These are preferences: the chooser gives them up rather than fail."""

import unicodedata
from collections.abc import Sequence
from itertools import takewhile

from filippine.compose.rng import StableRandom
from filippine_models.entry import Entry

PLEASANT_LENGTHS = range(4, 11)
_SHARED_STEM = 4
# Penalties, on a scale where the commonest word on offer has 0 and the rarest 1.
_RANDOM_NOISE = 0.3
_PER_CELL_OUT_OF_RANGE = 0.4
_NAME_OR_PHRASE = 0.5
_NO_CLUE = 2.0
_NOT_ALL_LETTERS = 3.0


def best_first(entries: Sequence[Entry], rng: StableRandom) -> list[Entry]:
    scores = sorted({entry.score for entry in entries if entry.score is not None}, reverse=True)
    rarity = {score: rank / len(scores) for rank, score in enumerate(scores)}
    has_clues = any(entry.clue for entry in entries)
    # Where most words have a capital, as in German or in a list of names, it says nothing.
    capitals_stand_out = sum(entry.word[0].isupper() for entry in entries) * 4 < len(entries)

    def penalty(entry: Entry) -> float:
        size = len(entry.cells)
        odd_spelling = (capitals_stand_out and entry.word != entry.word.lower()) or not is_letters(entry.word)
        return (
            (1.0 if entry.score is None else rarity[entry.score])
            + _RANDOM_NOISE * rng.random()
            + _PER_CELL_OUT_OF_RANGE * max(0, PLEASANT_LENGTHS[0] - size, size - PLEASANT_LENGTHS[-1])
            + _NAME_OR_PHRASE * (odd_spelling and not has_clues)
            + _NO_CLUE * (has_clues and not entry.clue)
            + _NOT_ALL_LETTERS * (not is_letters("".join(entry.cells)))
        )

    return sorted(entries, key=penalty)


def share_a_stem(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """`cat` and `cats`, `walked` and `walking`, `boat` and `sailboat`."""
    short, long = sorted((first, second), key=len)
    common = sum(takewhile(bool, map(str.__eq__, short, long)))
    if len(short) < _SHARED_STEM:
        return common == len(short) and (common > 2 or short == long)
    return common >= _SHARED_STEM or "".join(short) in "".join(long)


def is_letters(text: str) -> bool:
    return text.isalpha() or all(unicodedata.category(character)[0] in "LM" for character in text)
