"""`match`."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import islice
from math import prod
from typing import Unpack, overload

import regex as regexes

from filippine.api.job import DEFAULT_TIMEOUT, Words, lexicon_of, required_vocabulary
from filippine.bitsets import members
from filippine.formats import puzzle_text
from filippine.lexicon import doubts
from filippine.lexicon.vocabulary import Vocabulary
from filippine.solver.clock import Clock
from filippine.spelling.rules import overridden, spelled_out
from filippine_models.entry import Doubt, Entry, Matches
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.rules import RuleOptions, Rules

_MOST_REPEATS = 100_000


def match(
    pattern: str,
    words: Words = None,
    *,
    limit: int | None = None,
    regex: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> Matches:
    """The words that fit one row, best score first and otherwise in list order.

    With `regex`, the pattern is one for the `regex` package. It must match a whole entry as the list spells
    it, ignoring case, within `timeout` seconds for the whole list.
    """
    if limit is not None and limit < 0:
        raise InputError("the limit cannot be negative")
    pattern = unicodedata.normalize("NFC", pattern)
    if regex:
        chosen, compiled = overridden(Rules(), rules), _compiled(pattern)
        vocabulary = required_vocabulary(lexicon_of(words), chosen)
        fits = _timed(compiled, Clock(timeout))
        numbers = _scan(fits, vocabulary)
        count, numbers = len(numbers), numbers[:limit]
        doubtful = [doubt for doubt in vocabulary.doubts() if _could_match(doubt, fits)]
    else:
        row, chosen = puzzle_text.parse_pattern(pattern, rules)
        vocabulary = required_vocabulary(lexicon_of(words), chosen)
        shelf = vocabulary.shelf(len(row.cells))
        fitting = shelf.fitting(row, distinct_numbers=chosen.distinct_numbers)
        count = fitting.bit_count()
        listed = islice(members(fitting), count if limit is None else min(limit, count))
        numbers = [shelf.line_of(word, row.breaks) for word in listed]
        doubtful = [doubt for doubt, _ in doubts.could_fit(vocabulary.doubts(), [row], vocabulary.speller)]
    return Matches(
        count,
        tuple(map(vocabulary.word_at, numbers)),
        _Entries(vocabulary, numbers),
        tuple(f"{doubt}, and could fit" for doubt in doubtful),
        vocabulary.describe(),
        spelled_out(chosen),
    )


class _Entries(Sequence[Entry]):
    """Read when asked for, since most callers want only the words of what may be a million matches."""

    def __init__(self, vocabulary: Vocabulary, numbers: list[int]) -> None:
        self._vocabulary = vocabulary
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Entry]: ...
    def __getitem__(self, at: int | slice) -> Entry | Sequence[Entry]:
        if isinstance(at, slice):
            return _Entries(self._vocabulary, self._numbers[at])
        return self._vocabulary.entry_at(self._numbers[at])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


def _compiled(pattern: str) -> regexes.Pattern[str]:
    # The package unrolls counted repeats as it compiles, where no time limit reaches.
    if prod(max(1, int(count[:9])) for count in regexes.findall(r"\{(\d+)[,}]", pattern)) > _MOST_REPEATS:
        raise InputError(f"the counted repeats in the regex multiply to more than {_MOST_REPEATS:,}")
    try:
        return regexes.compile(pattern, regexes.IGNORECASE)
    except (regexes.error, RecursionError, ValueError, KeyError) as error:
        raise InputError(f'"{pattern}" is not a valid regex: {error}') from None


def _timed(pattern: regexes.Pattern[str], clock: Clock) -> Callable[[str], bool]:
    def fits(word: str) -> bool:
        try:
            return pattern.fullmatch(word, timeout=clock.remaining()) is not None
        except (TimeoutError, MemoryError):
            raise OutOfTimeError(f'the regex ran out of time on "{word}"') from None

    return fits


def _scan(fits: Callable[[str], bool], vocabulary: Vocabulary) -> list[int]:
    """The first matching entry of each word."""
    matching = {
        number
        for first, texts in vocabulary.texts()
        for number, text in enumerate(texts, first)
        if text and fits(text.strip())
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


def _could_match(doubt: Doubt, fits: Callable[[str], bool]) -> bool:
    """A pattern cannot be asked what a lost letter would have to be, so any loss counts."""
    return any(doubts.LOST in reading or fits(reading) for reading in doubt.readings)
