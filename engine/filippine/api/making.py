"""Making and editing puzzles: the public signatures and their argument checks. `compose` does the work."""

from collections.abc import Collection, Iterable, Mapping
from threading import Event
from typing import TYPE_CHECKING, Literal, Unpack, get_args

from filippine.compose import edit
from filippine.compose import make as maker
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT, check_limit
from filippine.inputs.puzzles import PuzzleSource, with_saved_answers
from filippine.inputs.word_lists import Words, as_lexicon
from filippine.limits import MAX_ROWS
from filippine.messages import Remedy, message
from filippine.prose import LOST_LETTER
from filippine.reading.opening import WordSource
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import (
    Alternative,
    Clue,
    MadeKind,
    MakeOptions,
    PuzzleOptions,
    Remark,
    Secrets,
    ThesaurusChoice,
    WordOptions,
)
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Difficulty, RuleOptions

if TYPE_CHECKING:
    from filippine.api.analysis import Analysis

_MOST_VERSIONS = MAX_ROWS // 10


def make(secret: str, words: Words = None, **options: Unpack[MakeOptions]) -> MadePuzzle:
    """A puzzle whose column spells the letters of `secret`, and whose phrase keeps the rest of it.

    `at` puts the secret at a place in each word: 1, "1,last" or "diagonal". With `kind="scattered"` numbers
    spell it, from as many `rows` as are asked for. With `kind="acrostic"` the words use each letter of
    `secret` once, and their initials spell `source`.

    `pins` fixes the words of some rows, counted from 1. `numbers` is how many different numbers to use, and
    `numbered` the percentage of cells to number instead. With `unique` or `word_bank`, the solver has proved
    that the result's `lists` allow exactly one fill. `MakeOptions` has all the options.

    Raises ImpossibleError if the words cannot cover the secret, and OutOfTimeError rather than guess.
    """
    return make_versions(secret, words, count=1, **options)[0]


def make_versions(
    secret: str, words: Words = None, *, count: int, **options: Unpack[MakeOptions]
) -> tuple[MadePuzzle, ...]:
    """Puzzles with one secret, no two of which have the same word in every row. The first is that of `make`.

    The time limit is for each. Raises ImpossibleError if the words allow fewer.
    """
    _check_puzzle_options(options, MakeOptions)
    _check_kind(options)
    _check_count(count)
    _check_text(secret)
    _check_text(options.get("source") or "")
    if options.get("allow_reuse"):
        raise InputError(message("compose.no_reuse"))
    return maker.make_versions(secret, as_lexicon(words), count, options)


def versions_of(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    count: int,
    seed: int | None = None,
    difficulty: Difficulty | None = None,
    cancel: Event | None = None,
) -> tuple[Puzzle, ...]:
    """A class set from a puzzle that has its answers: the puzzle itself, and others with the same secret.

    They have its wording, its share of numbers, a word bank with as many decoys, and its clues for its words.
    If it gives letters away and is unique, they are made unique too.
    """
    options = WordOptions(seed=seed, difficulty=difficulty, cancel=cancel)
    _check_word_options(options)
    _check_count(count)
    return maker.versions_of(with_saved_answers(puzzle), as_lexicon(words), count, options)


def secrets(
    words: Words = None,
    *,
    phrases: WordSource | None = None,
    limit: int = 20,
    difficulty: Difficulty | None = None,
    topic: str | None = None,
    min_length: int = 1,
    max_length: int | None = None,
    width: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    **rules: Unpack[RuleOptions],
) -> Secrets:
    """Secrets that `make` can spell with these words and limits, best first.

    `phrases` is a list with one on each line, and those come first. Built-in sayings and words follow, by
    `difficulty` and by `topic` or the topic of the lists, with the lists' own words. Longer ones go first.
    """
    options = WordOptions(
        min_length=min_length, max_length=max_length, width=width, timeout=timeout, cancel=cancel
    )
    options |= WordOptions(difficulty=difficulty, topic=topic)
    _check_word_options(options)
    check_limit(limit)
    return maker.find_secrets(as_lexicon(words), phrases, limit, options, rules)


def remake(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    reroll: Iterable[int] = (),
    shifts: Mapping[int, int | None] | None = None,
    **options: Unpack[PuzzleOptions],
) -> MadePuzzle:
    """The puzzle with some rows changed. The others keep their words and clues, and the numbers are mended.

    `pins` gives rows a word, and the rows in `reroll` get another. Then `shifts` slides rows until the cell
    that it names is in the secret's column; None names the next that has the letter. All count from 1.

    The other options are those of `make`. What they do not mention stays, but an earlier proof is void unless
    `unique` or a word bank renews it.
    """
    _check_puzzle_options(options, PuzzleOptions)
    rerolled = set(reroll)
    if both := sorted(rerolled.intersection(options.get("pins") or ())):
        raise InputError(message("compose.pinned_and_rerolled", rows=both))
    return edit.remake(puzzle, as_lexicon(words), rerolled, shifts or {}, options)


def alternatives(
    puzzle: PuzzleSource,
    row: int,
    words: Words = None,
    *,
    limit: int = 25,
    containing: str = "",
    **options: Unpack[WordOptions],
) -> tuple[Alternative, ...]:
    """Words that could be pinned to a row, best first: they have its letters, and are not in use.

    Unless a `seed` is given, the order is the same each time.
    """
    _check_word_options(options)
    check_limit(limit)
    return edit.alternatives(puzzle, row, as_lexicon(words), limit, containing, options)


def clues_for(
    word: str, words: Words = None, *, thesaurus: ThesaurusChoice = None, **rules: Unpack[RuleOptions]
) -> tuple[Clue, ...]:
    """The lists' clues for a word, the built-in one, and a thesaurus's. Each string has an `origin`."""
    return edit.clues_for(word, as_lexicon(words), thesaurus, rules)


def outline(
    secret: str,
    words: Words = None,
    *,
    like: PuzzleSource | None = None,
    lang: str | None = None,
    difficulty: Difficulty | None = None,
    topic: str | None = None,
    avoid: Collection[str] = (),
    cancel: Event | None = None,
) -> Puzzle:
    """As much of a puzzle as the words allow. A row without a word is just its letter, for `remake` to fill.

    `like` is the same puzzle with another secret. It lends its rules, title and share of numbers, and its
    rows stay as they are where the secrets agree. `lang` is for a puzzle that starts from nothing.
    A word bank is made anew with the same decoys, unless a row is left without a word. A puzzle of another
    kind than one ordinary column keeps its kind and the words that still fit. It can have no row without a
    word, so that raises `ImpossibleError`.
    """
    options = PuzzleOptions(difficulty=difficulty, topic=topic, avoid=avoid, cancel=cancel)
    _check_word_options(options)
    _check_text(secret)
    return edit.outline(secret, as_lexicon(words), with_saved_answers(like) if like else None, lang, options)


def give_letter(puzzle: PuzzleSource, row: int, cell: int, *, given: bool = True) -> Puzzle:
    """The puzzle with the answer's letter printed in a cell, or no longer printed. Both count from 1."""
    return edit.give_letter(with_saved_answers(puzzle), row, cell, given=given)


def number_cell(
    puzzle: PuzzleSource, row: int, cell: int, number: int | Literal["auto"] | None = "auto"
) -> Puzzle:
    """The puzzle with a number in a cell, or with None without one.

    `auto` takes a number that the letter has elsewhere, or else the lowest that is free.
    """
    return edit.number_cell(with_saved_answers(puzzle), row, cell, number)


def review(puzzle: PuzzleSource, earlier: Mapping[str, Puzzle] | None = None) -> tuple[Remark, ...]:
    """What there is to mend in the words and clues, row by row. `earlier` has other puzzles by name."""
    return tuple(edit.remarks(with_saved_answers(puzzle), earlier or {}))


def analyse_made(puzzle: PuzzleSource, words: Words = None) -> "Analysis":
    """The analysis of a puzzle with saved answers, as its solver will meet it.

    With a word bank, that is the only list. Otherwise answers that no list has are added, as the list
    `<words>`, so `unique` means that the answers are the only fill. If an answer is an excluded word, nothing
    is excluded.
    """
    from filippine.api.analysis import Analysis  # `make` starts sooner without it

    blank = with_saved_answers(puzzle).unsolved()
    return Analysis(blank, edit.lexicon_with_answers(blank, as_lexicon(words)))


def _check_word_options(options: WordOptions, kind: type[WordOptions] = WordOptions) -> None:
    """`kind` names every keyword that the function takes."""
    if unknown := options.keys() - kind.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    shortest, longest, width = options.get("min_length", 1), options.get("max_length"), options.get("width")
    if shortest < 1 or (longest is not None and longest < shortest) or (width is not None and width < 1):
        raise InputError(message("compose.bad_lengths"))
    if (difficulty := options.get("difficulty")) and difficulty not in get_args(Difficulty):
        raise InputError(message("compose.bad_difficulty", known=get_args(Difficulty), given=difficulty))
    if options.get("topic") and options.get("theme"):
        raise InputError(message("compose.topic_and_theme"))
    if isinstance(options.get("avoid"), str):
        raise TypeError("avoid takes a collection of words, not one string")


def _check_puzzle_options(options: PuzzleOptions, kind: type[PuzzleOptions]) -> None:
    _check_word_options(options, kind)
    for text in (options.get("title") or "", *(options.get("pins") or {}).values()):
        _check_text(text)
    numbers, share = options.get("numbers"), options.get("numbered")
    if numbers is not None and share is not None:
        raise InputError(message("compose.count_and_share"))
    if (numbers or 0) < 0 or (options.get("decoys") or 0) < 0:
        raise InputError(message("compose.negative_count"))
    if share is not None and not 0 <= share <= 100:
        raise InputError(message("compose.bad_share", share=share))
    if share is not None and 0 < share < 1:
        raise InputError(message("compose.share_is_a_fraction", percent=share * 100, share=share))


def _check_kind(options: MakeOptions) -> None:
    kind, rows = options.get("kind"), options.get("rows")
    if kind is not None and kind not in get_args(MadeKind):
        raise InputError(message("compose.bad_kind", known=get_args(MadeKind), given=kind))
    if kind and options.get("at") is not None:
        raise InputError(message("compose.kind_and_place", kind=kind))
    if kind == "acrostic" and options.get("source") is None:
        raise InputError(message("acrostic.needs_source", Remedy("source")))
    if kind != "acrostic" and options.get("source") is not None:
        raise InputError(message("acrostic.source_needs_kind", Remedy("kind", "acrostic")))
    if rows is not None and kind != "scattered":
        remedies = [] if kind or options.get("at") is not None else [Remedy("kind", "scattered")]
        raise InputError(message("compose.rows_without_scattered", *remedies))
    if rows is not None and rows < 1:
        raise InputError(message("compose.bad_rows"))


def _check_count(count: int) -> None:
    if not 0 < count <= _MOST_VERSIONS:
        raise InputError(message("compose.bad_version_count", most=_MOST_VERSIONS, count=count))


def _check_text(text: str) -> None:
    if LOST_LETTER.search(text):
        raise InputError(message("compose.lost_letter", text=LOST_LETTER.sub("?", text)))
