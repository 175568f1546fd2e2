"""`make`."""

import random
import re
from collections.abc import Callable, Mapping
from typing import Unpack

from filippine.api.job import DEFAULT_TIMEOUT, Words, doubt_warnings, lexicon_of, required_vocabulary
from filippine.compose.choice import Brief, Chooser
from filippine.compose.dice import Dice
from filippine.compose.grid import Draft
from filippine.formats.puzzle_text import write_grid
from filippine.lexicon.vocabulary import Vocabulary
from filippine.limits import MAX_CELLS, MAX_ROWS
from filippine.prose import counted
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.solver.clock import Clock
from filippine.spelling.profiles import profile_of
from filippine.spelling.rules import overridden, spelled_out
from filippine_models.entry import Entry
from filippine_models.errors import InputError
from filippine_models.result import MadePuzzle
from filippine_models.rules import RuleOptions, Rules

_SEEDS = 1_000_000


def make(
    secret: str,
    words: Words = None,
    *,
    seed: int | None = None,
    title: str | None = None,
    min_length: int = 1,
    max_length: int | None = None,
    width: int | None = None,
    pins: Mapping[int, str] | None = None,
    numbers: int | None = None,
    show_secret: bool = False,
    unique: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> MadePuzzle:
    """A puzzle whose column spells `secret`, less its spaces and punctuation.

    `pins` fixes the words of some rows, counted from 1. `numbers` is how many different numbers to use.
    With `unique`, the solver has proved that the words allow exactly one fill.
    Raises ImpossibleError if the words cannot cover the secret, and OutOfTimeError rather than guess.
    """
    chosen = overridden(Rules(), rules)
    if chosen.allow_reuse:
        raise InputError("a new puzzle never repeats a word, so reuse cannot be allowed")
    longest = MAX_CELLS if max_length is None else max_length
    if not 0 < min_length <= longest or (width is not None and width < 1) or (numbers or 0) < 0:
        raise InputError(
            "lengths and width must be 1 or more, the minimum not above the maximum, and numbers 0 or more"
        )
    if re.search("[\ud800-\udfff\ufffd]", secret + (title or "")):
        raise InputError("the secret or the title has lost a letter; check that the terminal uses UTF-8")
    vocabulary = required_vocabulary(lexicon_of(words), chosen)
    letters = vocabulary.speller.letters(secret)
    if not 0 < len(letters) <= MAX_ROWS:
        raise InputError(f"the secret must have 1 to {MAX_ROWS:,} letters")

    seed = random.randrange(_SEEDS) if seed is None else seed
    dice, clock = Dice(seed), Clock(timeout)
    pinned = _pinned(pins or {}, letters, vocabulary)
    brief = Brief(letters, range(min_length, longest + 1), width, pinned, _coarseness(vocabulary))
    placed = Chooser(brief, vocabulary, dice, clock).choose()
    draft = Draft(placed, chosen, title, show_secret, vocabulary)
    if numbers is None and (not unique or draft.is_unique([], clock)):
        numbers = 0
    numbering = draft.numbered(numbers, dice)
    puzzle = draft.made_unique(numbering, clock) if unique else draft.puzzle(numbering)

    warnings = doubt_warnings(vocabulary, puzzle.rows)
    if len(puzzle.numbered) < (numbers or 0):
        warnings.append(f"the grid has room for only {counted(len(puzzle.numbered), 'number')}")
    return MadePuzzle(
        text=write_grid(puzzle),
        secret=vocabulary.speller.as_word(list(letters)),
        words=puzzle.answers or (),
        proven_unique=unique,
        seed=seed,
        warnings=tuple(warnings),
        lists=vocabulary.describe(),
        rules=spelled_out(chosen),
    )


def _pinned(pins: Mapping[int, str], secret: tuple[str, ...], vocabulary: Vocabulary) -> dict[int, Entry]:
    entries: dict[int, Entry] = {}
    for row, word in sorted(pins.items()):
        cells = vocabulary.speller.cells(word)
        if not 1 <= row <= len(secret):
            cause = f"the puzzle has {counted(len(secret), 'row')}"
        elif secret[row - 1] not in cells:
            cause = f'it has no "{secret[row - 1]}"'
        elif any(entry.cells == cells for entry in entries.values()):
            cause = "it is pinned to another row too"
        elif (found := vocabulary.find(cells)) is None:
            cause = "it is not in the word list"
        else:
            entries[row - 1] = vocabulary.entry(len(cells), found)
            continue
        raise InputError(f'cannot pin "{word}" to row {row}: {cause}')
    return entries


def _coarseness(vocabulary: Vocabulary) -> Callable[[Entry], bool]:
    """The built-in lists come from the web. What stands in a user's own list is the user's choice."""
    patterns = {
        index.name: re.compile("|".join(avoid))
        for index in vocabulary.lists
        if index.name.startswith(BUILT_IN_PREFIX)
        and (avoid := profile_of(index.name.removeprefix(BUILT_IN_PREFIX)).avoid)
    }
    return lambda entry: entry.source in patterns and patterns[entry.source].search(entry.word) is not None
