"""Find the entries that a regular expression matches as a whole, within a time limit."""

from collections.abc import Callable
from math import prod

import regex

from filippine.lexicon.vocabulary import Vocabulary
from filippine_models.errors import InputError, OutOfTimeError

_MOST_REPEATS = 100_000
# Patterns built from these parts alone can be kept from matching a line end, or seeing past one.
_STAYS_ON_ITS_LINE = regex.compile(
    r"(?:[\w.|*+?^$) '-]|\{\d*,?\d*\}|\((?:\?(?::|<?[=!])|(?![?*]))"
    r"|\[\^?[\w '-]+\]|\\[wdb1-9.]|\\p\{L[lu]?\})*+"
)
_NEGATED_SET = regex.compile(r"\[\^[^\]]+\]")


class RegexSearch:
    def __init__(self, pattern: str) -> None:
        # The package unrolls counted repeats as it compiles, where no time limit reaches.
        if prod(max(1, int(count[:9])) for count in regex.findall(r"\{(\d+)[,}]", pattern)) > _MOST_REPEATS:
            raise InputError(f"the counted repeats in the regex multiply to more than {_MOST_REPEATS:,}")
        try:
            self._word = regex.compile(pattern, regex.IGNORECASE)
        except (regex.error, RecursionError, ValueError, KeyError) as error:
            raise InputError(f'"{pattern}" is not a valid regex: {error}') from None
        self._lines = None
        if _STAYS_ON_ITS_LINE.fullmatch(pattern):
            confined = _NEGATED_SET.sub(r"(?:(?!\\n)\g<0>)", pattern)
            self._lines = regex.compile(f"^(?:{confined})$", regex.IGNORECASE | regex.MULTILINE)

    def matching(self, words: list[str], time_left: Callable[[], float | None]) -> list[int]:
        """The indexes of the words that match. One scan over many words is several times quicker."""
        try:
            if self._lines is None:
                return [
                    at
                    for at, word in enumerate(words)
                    if word and self._word.fullmatch(word, timeout=time_left())
                ]
            found = {match[0] for match in self._lines.finditer("\n".join(words), timeout=time_left())} - {""}
        except (TimeoutError, MemoryError):
            raise OutOfTimeError("the regex ran out of time") from None
        return [at for at, word in enumerate(words) if word in found] if found else []

    def entries(self, vocabulary: Vocabulary, time_left: Callable[[], float | None]) -> list[int]:
        """The first matching entry of each word, best score first and otherwise in list order."""
        matching = {
            first + at
            for first, texts in vocabulary.texts()
            for at in self.matching(list(map(str.strip, texts)), time_left)
        }
        shelves = map(vocabulary.shelf, vocabulary.lengths)
        found = {number: number for shelf in shelves for number in matching.intersection(shelf.lines())}
        # The others are excluded, damaged or repeats; a repeat may match where the first spelling does not.
        for number in sorted(matching - found.keys()):
            cells = vocabulary.speller.cells(vocabulary.word_at(number))
            if (word := vocabulary.find(cells)) is not None:
                found.setdefault(vocabulary.shelf(len(cells)).line_of(word), number)
        scores = {first: vocabulary.score_at(first) for first in found} if vocabulary.scored else {}
        order = sorted(found, key=lambda first: (scores.get(first) is None, -(scores.get(first) or 0), first))
        return [found[first] for first in order]
