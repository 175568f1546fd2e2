"""Check a puzzle against lists that hold its answers, adding those that they lack."""

from contextlib import suppress
from threading import Event
from weakref import WeakKeyDictionary

from filippine.compose.grid.uniqueness import is_unique, unlisted_rows
from filippine.inputs.combined_lists import combined, excludes
from filippine.inputs.named_lists import lexicon_for
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT, find_index, prepare
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.solver.clock import Clock
from filippine_models.errors import OutOfTimeError
from filippine_models.puzzle import Puzzle

_Addition = tuple[tuple[str, ...], bool]
"""The answers that a lexicon lacks, and whether it may go on excluding."""
_LAST_EXTENDED: WeakKeyDictionary[Lexicon, tuple[_Addition, Lexicon]] = WeakKeyDictionary()


def lexicon_with_answers(blank: Puzzle, given: Lexicon) -> Lexicon:
    """What to check a puzzle against: its word bank alone, or else its lists and any answers they lack."""
    if blank.shows_a_bank:
        return Lexicon()
    lexicon = lexicon_for(blank, given)
    if index := find_index(blank, loader_of(lexicon)):
        answers = blank.answers or ()
        if unlisted := tuple(answers[r] for r in unlisted_rows(blank, index)):
            excluding = not any(excludes(index, index.speller.cells(word)) for word in unlisted)
            return _extended(lexicon, (unlisted, excluding))
    return lexicon


def has_one_fill(puzzle: Puzzle, lexicon: Lexicon, cancel: Event | None) -> bool:
    """False too if time runs out."""
    blank = puzzle.unsolved()
    prepared = prepare(blank, find_index(blank, loader_of(lexicon_with_answers(blank, lexicon))), None)
    with suppress(OutOfTimeError):
        return is_unique(prepared.puzzle, prepared.index, Clock(DEFAULT_TIMEOUT, cancel))
    return False


def _extended(lexicon: Lexicon, addition: _Addition) -> Lexicon:
    """Most edits leave the unlisted answers as they are, and merging them into a large list is slow."""
    last = _LAST_EXTENDED.get(lexicon)
    if last is None or last[0] != addition:
        words, excluding = addition
        last = addition, combined([lexicon, Lexicon(list(words))], excluding=excluding)
        _LAST_EXTENDED[lexicon] = last
    return last[1]
