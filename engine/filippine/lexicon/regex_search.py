"""Find the entries that a regular expression matches as a whole, within a time limit."""

from collections.abc import Callable

import regex

from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import message
from filippine_models.errors import InputError, OutOfTimeError

_MOST_REPEATS = 100_000
_MOST_UNROLLED_CHARACTERS = 5_000_000
# In a verbose pattern, spaces and comments may stand between the digits of a count.
_COUNT = regex.compile(r"\{(?:(?P<digit>\d)|[\s\x1c-\x1f]|#.*+)*+[,}]")
# Patterns built from these parts alone can be kept from matching a line end, or seeing past one.
_STAYS_ON_ITS_LINE = regex.compile(
    r"(?:[\w.|*+?^$) '-]|\{\d*,?\d*\}|\((?:\?(?::|<?[=!])|(?![?*]))"
    r"|\[\^?[\w '-]+\]|\\[wdb1-9.]|\\p\{L[lu]?\})*+"
)
_NEGATED_SET = regex.compile(r"\[\^[^\]]+\]")


def _refuse_if_vast(pattern: str) -> None:
    """The package unrolls counted repeats as it compiles, where no time limit reaches."""
    repeats = 1
    for found in _COUNT.finditer(pattern, overlapped=True):
        digits = "".join(found.captures("digit")).lstrip("0")
        repeats *= max(1, int(digits[:9] or 0))
        if repeats > _MOST_REPEATS:
            raise InputError(message("lexicon.too_many_repeats", limit=_MOST_REPEATS))
    if repeats * len(pattern) > _MOST_UNROLLED_CHARACTERS:
        raise InputError(message("lexicon.regex_too_long"))


class RegexSearch:
    def __init__(self, pattern: str) -> None:
        _refuse_if_vast(pattern)
        try:
            self._word = regex.compile(pattern, regex.IGNORECASE)
        except (regex.error, RecursionError, ValueError, KeyError) as error:
            raise InputError(message("lexicon.bad_regex", pattern=pattern, cause=str(error))) from None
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
            raise OutOfTimeError(message("lexicon.regex_out_of_time")) from None
        return [at for at, word in enumerate(words) if word in found] if found else []

    def entries(self, index: MergedIndex, time_left: Callable[[], float | None]) -> list[int]:
        """The first matching entry of each word, best score first and otherwise in list order."""
        matching = {
            first + at
            for first, texts in index.texts()
            for at in self.matching(list(map(str.strip, texts)), time_left)
        }
        by_length = map(index.of_length, index.lengths)
        found = {
            number: number
            for same_length in by_length
            for number in matching.intersection(same_length.lines())
        }
        # The others are excluded, damaged or repeats; a repeat may match where the first spelling does not.
        for number in sorted(matching - found.keys()):
            cells = index.speller.cells(index.word_at(number))
            if (word := index.find(cells)) is not None:
                found.setdefault(index.of_length(len(cells)).line_of(word), number)
        scores = {first: index.score_at(first) for first in found} if index.scored else {}
        order = sorted(found, key=lambda first: (scores.get(first) is None, -(scores.get(first) or 0), first))
        return [found[first] for first in order]
