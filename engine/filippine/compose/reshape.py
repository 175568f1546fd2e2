"""Make a puzzle anew, as another kind or with another secret, and keep what can be kept of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from filippine.compose import placement
from filippine.compose.acrostic.task import Task
from filippine.compose.context import rule_options
from filippine.compose.grid import layout, numbering
from filippine.compose.make import make_versions
from filippine.compose.phrase import phrase_of
from filippine.compose.puzzle_options import word_options_of
from filippine.compose.requirements import Cells
from filippine.inputs.named_lists import lexicon_for
from filippine.inputs.puzzles import read_puzzle
from filippine.inputs.word_lists import Lexicon
from filippine.limits import MAX_CELLS
from filippine.messages import message
from filippine.spelling.rules import overridden
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import ImpossibleError, InputError, OutOfTimeError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Rules

_SECONDS_FOR_OLD_WORDS = 3
"""For each try. Old words can leave a double acrostic with letters that are hard to use up."""


def pinned_acrostic(quotation: str, source: str, words: Sequence[str], speller: Speller) -> Task:
    """Each word stands in the first row that is free and has its initial."""
    quoted, named = (phrase_of(text, speller).printing_digits() for text in (quotation, source))
    task = Task(quoted.word_cells, named.word_cells)
    for word in words:
        task = _with_pin(task, word, speller)
    return task


def reshape(
    puzzle: Puzzle, secret: str, lexicon: Lexicon, options: MakeOptions
) -> tuple[Puzzle, tuple[str, ...]]:
    """The puzzle of the kind that the options name, with notes. Its words stay as far as they fit."""
    lexicon = lexicon_for(puzzle, lexicon)
    options = _options_from(puzzle, options) | options
    old = {word: row for word, row in zip(puzzle.answers or (), puzzle.rows, strict=True) if row.cells[1:]}
    words = sorted(old, key=lambda word: (not old[word].locked, not old[word].clue))
    locked = [word for word in words if old[word].locked]
    if options.get("kind") == "scattered" and not options.get("rows"):
        usual = read_puzzle(make_versions(secret, lexicon, 1, options)[0])
        earlier = len(words if puzzle.kind == "scattered" else locked)
        options["rows"] = max(len(usual.rows), min(earlier, len(usual.secret)))
    made = _with_most_of(words, len(locked), secret, lexicon, options)

    new, held = read_puzzle(made), {*locked, *(options.get("pins") or {}).values()}
    rows = (
        replace(row, clue=old[word].clue if word in old else row.clue, locked=word in held)
        for word, row in zip(made.words, new.rows, strict=True)
    )
    new = replace(new, rows=tuple(rows), author=puzzle.author, note=puzzle.note)
    new = replace(new, difficulty=puzzle.difficulty, lists=puzzle.lists, excluded=puzzle.excluded)
    if not puzzle.word_bank:
        new = replace(new, word_list=puzzle.word_list)
    gone = [word for word in old if word not in made.words]
    return new, (*([message("compose.words_gone", words=gone)] if gone else []), *made.notes)


def _options_from(puzzle: Puzzle, kind: MakeOptions) -> MakeOptions:
    options = word_options_of(puzzle) | MakeOptions(title=puzzle.title)
    if kind.get("kind") != "acrostic":
        options["distinct_numbers"] = puzzle.rules.distinct_numbers
        options["numbered"] = round(numbering.percent_numbered(puzzle)) if layout.ties_of(puzzle) else None
    return options


def _with_most_of(
    words: list[str], locked: int, secret: str, lexicon: Lexicon, options: MakeOptions
) -> MadePuzzle:
    """If there is no puzzle with all those that fit, we give up the last ones. The first are `locked`."""
    speller, asked = speller_for(overridden(Rules(), rule_options(options))), options.get("pins") or {}
    fitting = list(_places(words, secret, options, speller))
    sure = sum(word in words[:locked] for _, word in fitting)
    for count in sorted({len(fitting), (len(fitting) + sure) // 2, sure} - {0}, reverse=True):
        pins = {**dict(fitting[:count]), **asked}
        trial = MakeOptions(pins=pins, timeout=_SECONDS_FOR_OLD_WORDS)
        with suppress(ImpossibleError, InputError, OutOfTimeError):
            return make_versions(secret, lexicon, 1, options | trial)[0]
    return make_versions(secret, lexicon, 1, options)[0]


def _places(
    words: list[str], secret: str, options: MakeOptions, speller: Speller
) -> Iterator[tuple[int, str]]:
    """A row, counted from 1, for each word that one can take. The first words choose first."""
    letters = phrase_of(secret, speller).printing_digits().letters
    if options.get("kind") == "acrostic":
        task = pinned_acrostic(secret, options.get("source") or "", (), speller)
        task = task.with_pins(options.get("pins") or {}, speller)
        for word in words:
            with suppress(InputError):
                before, task = task.pins, _with_pin(task, word, speller)
                yield from ((row + 1, word) for row in task.pins.keys() - before.keys())
    elif options.get("kind") == "scattered":
        givers = [word for word in words if Counter(speller.cells(word)) & Counter(letters)]
        yield from enumerate(givers[: options.get("rows")], 1)
    elif letters:
        yield from _marked_places(words, letters, options, speller)


def _marked_places(
    words: list[str], letters: Cells, options: MakeOptions, speller: Speller
) -> Iterator[tuple[int, str]]:
    """A matching: a word moves on to another row if that makes room for the next."""
    shortest, longest = options.get("min_length", 1), options.get("max_length") or MAX_CELLS
    needs = placement.placements(letters, placement.parse_at(options.get("at")), longest)[0].needs
    cells = {word: own for word in words if shortest <= len(own := speller.cells(word)) <= longest}
    rows_for = {word: [r for r, need in enumerate(needs) if need.admits(cells[word])] for word in cells}
    word_in: dict[int, str] = {}

    def seat(word: str, tried: set[int]) -> bool:
        for row in sorted(rows_for[word], key=word_in.__contains__):
            if row not in tried:
                tried.add(row)
                if row not in word_in or seat(word_in[row], tried):
                    word_in[row] = word
                    return True
        return False

    seated = [word for word in cells if seat(word, set())]
    row_of = {word: row for row, word in word_in.items()}
    return ((row_of[word] + 1, word) for word in seated)


def _with_pin(task: Task, word: str, speller: Speller) -> Task:
    initial = speller.cells(word)[:1]
    row = next((row for row, own in task.open_rows.items() if (own,) == initial), None)
    if row is None:
        raise InputError(message("compose.no_row_for_pin", word=word))
    return task.with_pins({row + 1: word}, speller)
