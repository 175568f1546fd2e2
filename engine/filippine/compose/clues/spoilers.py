"""Whether a clue tells what it should not: its own answer, that of another row, or the secret."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from filippine.compose.brief import Cells
from filippine.compose.languages import language
from filippine.compose.words.ranking import share_a_stem
from filippine.meaning.thesaurus import words_in
from filippine.spelling.speller import Speller

_SHORTEST_TELLING_WORD = 4
_SHORTEST_PART_OF_A_COMPOUND = 5
_SHORTEST_PHRASE = 6
_LONGEST_ENDING = 2
# An edit changes one row, and every clue is then held against every answer again.
_PAIRS_KEPT = 1 << 13


@lru_cache(_PAIRS_KEPT)
def gives_away(clue: str, answer: str, speller: Speller) -> bool:
    """Whether a word of the clue shares a stem with the answer, or with one of its words."""

    def words(text: str) -> list[Cells]:
        return [speller.cells(word) for word in words_in(text)]

    whole = speller.cells(answer)
    parts = [whole, *(part for part in words(answer) if len(part) >= _SHORTEST_TELLING_WORD)]
    # Without the limit, every "the" would give away "theatre".
    telling = [word for word in words(clue) if len(word) >= min(_SHORTEST_TELLING_WORD, len(whole))]
    own = language(speller.lang)
    return any(
        share_a_stem(part, word) or own.share_a_root("".join(part), "".join(word))
        for part in parts
        for word in telling
    )


def mentions(clue: str, hidden: Iterable[Cells], speller: Speller) -> bool:
    """Whether a solver can read one of these words in the clue, inflected or in a compound.

    This asks more than `gives_away`, since nobody looks for one row's answer in the clue of another.
    """
    return bool(clue) and any(_mentions_one(clue, cells, speller) for cells in hidden)


def parts_of_secret(secret: Cells, words: Iterable[Cells]) -> list[Cells]:
    """The secret, and those of its words that say something of it."""
    return [secret, *(word for word in words if len(word) >= _SHORTEST_TELLING_WORD)]


@lru_cache(_PAIRS_KEPT)
def _mentions_one(clue: str, cells: Cells, speller: Speller) -> bool:
    answer, (words, pairs) = "".join(cells), _spelled(clue, speller)
    return answer in pairs or any(_shows(word, answer, speller.lang) for word in words)


@lru_cache(1 << 12)
def _spelled(clue: str, speller: Speller) -> tuple[list[str], list[str]]:
    """Its words, and each two in a row that could be one answer, as "ice cream" could."""
    words = ["".join(speller.cells(word)) for word in words_in(clue)]
    return words, [pair for pair in map("".join, pairwise(words)) if len(pair) >= _SHORTEST_PHRASE]


def _shows(word: str, answer: str, lang: str | None) -> bool:
    if len(answer) >= _SHORTEST_PART_OF_A_COMPOUND and answer in word:
        return True
    shorter, longer = sorted((word, answer), key=len)
    if len(shorter) < _SHORTEST_TELLING_WORD:
        return word in (answer, f"{answer}s") and len(answer) > 1
    is_inflected = longer.startswith(shorter) and len(longer) - len(shorter) <= _LONGEST_ENDING
    return is_inflected or language(lang).share_a_root(word, answer)
