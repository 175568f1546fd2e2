"""Whether a clue tells what it should not: its own answer, that of another row, or the secret."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import regex

from filippine.compose.languages import language
from filippine.compose.requirements import Cells
from filippine.compose.words.ranking import share_a_stem
from filippine.meaning.thesaurus import words_in
from filippine.spelling.speller import Speller

_SHORTEST_TELLING_WORD = 4
_MOST_WORDS_IN_A_SAYING = 10
_SHORTEST_IN_A_QUOTATION = 6
"""In a longer secret, words such as "that" and "which" tell nothing."""
_SHORTEST_PART_OF_A_COMPOUND = 5
_SHORTEST_PHRASE = 6
_LONGEST_ENDING = 2
_SHORTEST_BLANK = 3
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
# An edit changes one row, and every clue is then checked again.
_CLUES_KEPT = 1 << 12


@lru_cache(_CLUES_KEPT)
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
    words, pairs = _spelled(clue, speller)
    text = "".join(words)
    return any(
        answer in pairs or any(_shows(word, answer, speller.lang) for word in words)
        for answer in map("".join, hidden)
        if answer[:2] in text  # every kind of mention has these, and most clues do not
    )


def names_a_secret(clue: str, secrets: Sequence[Cells], speller: Speller) -> bool:
    """Whether a solver can read a whole secret in it."""
    return mentions(clue, secrets, speller) or with_secrets_blanked(clue, secrets, speller) != clue


def with_secrets_blanked(clue: str, secrets: Sequence[Cells], speller: Speller) -> str:
    """With dots for each run of words that spells a whole secret, or its plural."""
    for secret in map("".join, secrets):
        if len(secret) >= _SHORTEST_BLANK and secret in "".join(_spelled(clue, speller)[0]):
            while span := _span_of(secret, clue, speller):
                clue = f"{clue[: span[0]]}...{clue[span[1] :]}"
    return clue


def _span_of(secret: str, clue: str, speller: Speller) -> tuple[int, int] | None:
    words = list(_LETTERS.finditer(clue))
    for at, first in enumerate(words):
        letters = ""
        for last in words[at:]:
            letters += "".join(speller.cells(last[0]))
            if letters in (secret, f"{secret}s") and (last is first or len(secret) >= _SHORTEST_PHRASE):
                return first.start(), last.end()
            if not secret.startswith(letters):
                break
    return None


def telling_parts(secrets: Iterable[Sequence[Cells]]) -> list[Cells]:
    """Each secret as a whole, and those of its words that say something of it."""
    parts = []
    for words in secrets:
        shortest = (
            _SHORTEST_TELLING_WORD if len(words) <= _MOST_WORDS_IN_A_SAYING else _SHORTEST_IN_A_QUOTATION
        )
        parts += [sum(words, ()), *(word for word in words if len(word) >= shortest)]
    return parts


@lru_cache(_CLUES_KEPT)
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
