"""Read a secret out of answers that are already known. Spaces and punctuation are never counted."""

import string
from collections.abc import Iterable
from typing import Literal, Unpack

from filippine.messages import message
from filippine.spelling.rules import overridden
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.rules import RuleOptions, Rules


def letters_at(pairs: Iterable[tuple[str, int]], **rules: Unpack[RuleOptions]) -> str:
    """The letter at an index of each word, in capitals. The first is 1 and the last is -1."""
    found = []
    for word, index in pairs:
        letters = _letters(word, rules)
        if not 0 < abs(index) <= len(letters):
            raise InputError(message("inputs.no_letter_at", word=word, letters=len(letters), index=index))
        found.append(letters[index - 1 if index > 0 else index])
    return "".join(found)


def shared_letters(
    words: Iterable[str], align: Literal["left", "right"] = "left", **rules: Unpack[RuleOptions]
) -> str:
    """The letter of each column in which the aligned words all agree, in capitals. Empty if there is none."""
    if align not in ("left", "right"):
        raise InputError(message("inputs.unknown_alignment", value=align))
    direction = 1 if align == "left" else -1
    spelled = [_letters(word, rules)[::direction] for word in words]
    if len(spelled) < 2:
        raise InputError(message("inputs.too_few_to_share"))
    return "".join(
        [column[0] for column in zip(*spelled, strict=False) if len(set(column)) == 1][::direction]
    )


def numbers_as_letters(numbers: Iterable[int]) -> str:
    """1 is A and 26 is Z."""
    found = []
    for number in numbers:
        if not 1 <= number <= len(string.ascii_uppercase):
            raise InputError(message("inputs.number_is_no_letter", number=number))
        found.append(string.ascii_uppercase[number - 1])
    return "".join(found)


def _letters(word: str, rules: RuleOptions) -> list[str]:
    speller = speller_for(overridden(Rules(), rules))
    return list(map(speller.capital, speller.letters(word)))
