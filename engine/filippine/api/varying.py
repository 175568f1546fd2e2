"""`versions_of`."""

from dataclasses import replace
from threading import Event

from filippine.api import word_bank
from filippine.api.marking import with_saved_answers
from filippine.api.new_puzzles import make_versions
from filippine.api.reviewing import analyse_made
from filippine.compose.grid import layout
from filippine.inputs.combined_lists import combine
from filippine.inputs.named_lists import lexicon_for
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.inputs.word_lists import Lexicon, Words, as_lexicon
from filippine.spelling import phrases
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.making import Difficulty
from filippine_models.puzzle import Puzzle
from filippine_models.text import Text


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
    first = with_saved_answers(puzzle)
    if count < 1 or not first.secret:
        raise InputError("a class set needs a puzzle with a secret, and 1 or more versions")
    lexicon, rules = lexicon_for(first, as_lexicon(words)), first.rules
    is_unique = (
        bool(layout.given_places(first)) and analyse_made(first, lexicon).verdict(cancel=cancel) == "unique"
    )
    made = make_versions(
        _phrase(first),
        _with_own_words(first, lexicon),
        count=count,
        seed=seed,
        numbered=round(share_numbered(first)),
        show_secret=layout.shows_secret(first),
        word_bank=first.word_bank,
        decoys=len(word_bank.decoys_in(first)) or None,
        difficulty=difficulty or (first.difficulty if rules.lang else None),
        unique=is_unique,
        cancel=cancel,
        lang=rules.lang,
        accents=rules.accents,
        digraphs=rules.digraphs,
        distinct_numbers=rules.distinct_numbers,
        signs=rules.signs,
    )
    others = [_worded_like(read_puzzle(each), first) for each in made if each.words != first.answers]
    return (first, *others[: count - 1])


def share_numbered(puzzle: Puzzle) -> float:
    """As a percentage of its cells."""
    return 100 * sum(map(len, puzzle.numbered.values())) / sum(len(row.cells) for row in puzzle.rows)


def _phrase(puzzle: Puzzle) -> str:
    cells = layout.letters_of(puzzle)
    letters = [cells[r][c] for r, c in puzzle.secret]
    return phrases.spelled(phrases.words_in(puzzle), letters, speller_for(puzzle.rules))


def _with_own_words(puzzle: Puzzle, lexicon: Lexicon) -> Lexicon:
    """Its answers may be in no list, and may be the only words with some letter."""
    own = [Lexicon(Text(puzzle.word_list))] if puzzle.word_list else []
    return combine(lexicon, Lexicon(puzzle), *own)


def _worded_like(version: Puzzle, first: Puzzle) -> Puzzle:
    clues = dict(zip(layout.letters_of(first), (row.clue for row in first.rows), strict=True))
    rows = (
        replace(row, clue=clues.get(cells) or row.clue)
        for row, cells in zip(version.rows, layout.letters_of(version), strict=True)
    )
    return replace(
        version,
        rows=tuple(rows),
        title=first.title,
        author=first.author,
        note=first.note,
        lists=first.lists,
        excluded=first.excluded,
    )
