"""`make` and `make_versions`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from threading import Event
from typing import Unpack

from filippine.api.drafting import draft
from filippine.api.finishing import check_finish, finished
from filippine.api.workshop import check_typed, lengths_in, rules_in, seed_in
from filippine.compose.grid import layout
from filippine.inputs.named_lists import with_lists_named
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.word_lists import Lexicon, Words, as_lexicon, loader_of
from filippine.limits import MAX_ROWS
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import Difficulty, MakeOptions, ThesaurusChoice
from filippine_models.rules import RuleOptions

_MOST_VERSIONS = MAX_ROWS // 10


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
    numbered: float | None = None,
    show_secret: bool = False,
    unique: bool = False,
    word_bank: bool | None = False,
    decoys: int | None = None,
    difficulty: Difficulty | None = None,
    theme: str | None = None,
    thesaurus: ThesaurusChoice = None,
    print_missing: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    **rules: Unpack[RuleOptions],
) -> MadePuzzle:
    """A puzzle whose column spells the letters of `secret`, and whose phrase keeps the rest of it.

    `pins` fixes the words of some rows, counted from 1. `numbers` is how many different numbers to use, and
    `numbered` the percentage of cells to number instead. With `unique` or `word_bank`, the solver has proved
    that the result's `lists` allow exactly one fill.

    Raises ImpossibleError if the words cannot cover the secret, and OutOfTimeError rather than guess.
    """
    options: MakeOptions = {
        "seed": seed,
        "title": title,
        "min_length": min_length,
        "max_length": max_length,
        "width": width,
        "pins": pins,
        "numbers": numbers,
        "numbered": numbered,
        "show_secret": show_secret,
        "unique": unique,
        "word_bank": word_bank,
        "decoys": decoys,
        "difficulty": difficulty,
        "theme": theme,
        "thesaurus": thesaurus,
        "print_missing": print_missing,
        "timeout": timeout,
        "cancel": cancel,
        **rules,
    }
    return make_versions(secret, words, count=1, **options)[0]


def make_versions(
    secret: str, words: Words = None, *, count: int, **options: Unpack[MakeOptions]
) -> tuple[MadePuzzle, ...]:
    """Puzzles with one secret, no two of which have the same word in every row. The first is that of `make`.

    The time limit is for each. Raises ImpossibleError if the words allow fewer.
    """
    if not 0 < count <= _MOST_VERSIONS:
        raise InputError(f"there can be 1 to {_MOST_VERSIONS:,} versions, not {count:,}")
    if rules_in(options, MakeOptions).get("allow_reuse"):
        raise InputError("a new puzzle never repeats a word, so reuse cannot be allowed")
    check_typed(secret, "the secret")
    check_finish(options, has_bank=bool(options.get("word_bank")))
    lengths_in(options)
    options["seed"] = seed_in(options)
    if options.get("word_bank") and not options.get("theme"):
        options["thesaurus"] = options.get("thesaurus") or False

    lexicon = as_lexicon(words)
    made: list[MadePuzzle] = []
    while len(made) < count:
        made.append(_version(secret, lexicon, options, made))
    return tuple(made)


def _version(
    secret: str, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]
) -> MadePuzzle:
    puzzle, context = draft(secret, lexicon, options, earlier)
    puzzle = with_lists_named(replace(puzzle, difficulty=options.get("difficulty")), loader_of(lexicon))
    if options.get("show_secret"):
        puzzle = layout.with_given(puzzle, puzzle.secret)
    return finished(puzzle, context, options, is_new=True)
