"""`match`."""

import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import Unpack, overload

from filippine.api.job import DEFAULT_TIMEOUT, Words, lexicon_of, required_vocabulary
from filippine.bitsets import members
from filippine.formats import puzzle_text
from filippine.lexicon import doubts
from filippine.lexicon.regex_search import RegexSearch
from filippine.lexicon.vocabulary import Vocabulary
from filippine.solver.clock import Clock
from filippine.spelling.rules import overridden, spelled_out
from filippine_models.entry import Entry, Matches
from filippine_models.errors import InputError
from filippine_models.rules import RuleOptions, Rules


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
        chosen, search = overridden(Rules(), rules), RegexSearch(pattern)
        vocabulary = required_vocabulary(lexicon_of(words), chosen)
        time_left = Clock(timeout).remaining
        numbers = search.entries(vocabulary, time_left)
        count, numbers = len(numbers), numbers[:limit]
        # A regex cannot be asked what a lost letter would have to be, so any loss counts.
        doubtful = (
            doubt
            for doubt in vocabulary.doubts()
            if doubts.LOST in "".join(doubt.readings) or search.matching(list(doubt.readings), time_left)
        )
    else:
        row, chosen = puzzle_text.parse_pattern(pattern, rules)
        vocabulary = required_vocabulary(lexicon_of(words), chosen)
        shelf = vocabulary.shelf(len(row.cells))
        fitting = shelf.fitting(row, distinct_numbers=chosen.distinct_numbers)
        count = fitting.bit_count()
        listed = islice(members(fitting), count if limit is None else min(limit, count))
        numbers = [shelf.line_of(word, row.breaks) for word in listed]
        doubtful = (doubt for doubt, _ in doubts.could_fit(vocabulary.doubts(), [row], vocabulary.speller))
    return Matches(
        count,
        tuple(map(vocabulary.word_at, numbers)),
        _Entries(vocabulary, numbers),
        tuple(doubts.capped(f"{doubt}, and could fit" for doubt in doubtful)),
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
