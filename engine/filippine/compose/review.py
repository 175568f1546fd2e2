"""What a maker wants to know before a puzzle goes out. Each puzzle here has its answers."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from threading import Event
from weakref import WeakKeyDictionary

from filippine.compose.clues.spoilers import gives_away
from filippine.compose.grid.uniqueness import is_unique, unlisted_rows
from filippine.inputs.combined_lists import combined, excludes
from filippine.inputs.named_lists import lexicon_for
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT, find_index, prepare
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.solver.clock import Clock
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import OutOfTimeError
from filippine_models.puzzle import Puzzle
from filippine_models.review import Remark

_Addition = tuple[tuple[str, ...], bool]
"""The answers that a lexicon lacks, and whether it may go on excluding."""
_LAST_EXTENDED: WeakKeyDictionary[Lexicon, tuple[_Addition, Lexicon]] = WeakKeyDictionary()


def remarks(puzzle: Puzzle, earlier: Mapping[str, Puzzle]) -> Iterator[Remark]:
    speller = speller_for(puzzle.rules)
    used = {name: set(map(speller.cells, other.answers or ())) for name, other in earlier.items()}
    for r, answer in enumerate(puzzle.answers or ()):
        yield from _on_the_row(puzzle, r, answer, speller)
        cells = speller.cells(answer)
        if len(cells) > 1 and (names := tuple(name for name in used if cells in used[name])):
            yield Remark(r + 1, "used before", names)


def lexicon_with_answers(blank: Puzzle, given: Lexicon) -> Lexicon:
    """What to check a puzzle against: its word bank or else its lists, with any answers that they lack."""
    lexicon = Lexicon() if blank.word_bank and blank.word_list else lexicon_for(blank, given)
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


def _on_the_row(puzzle: Puzzle, r: int, answer: str, speller: Speller) -> Iterator[Remark]:
    row = puzzle.rows[r]
    if len(row.cells) == 1 and not row.clue:
        yield Remark(r + 1, "no word")
    elif not row.clue and not puzzle.word_bank:
        yield Remark(r + 1, "no clue")
    elif row.clue and gives_away(row.clue, answer, speller):
        yield Remark(r + 1, "gives away")
