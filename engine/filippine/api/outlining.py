"""`outline`."""

from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from threading import Event

from filippine.api import word_bank
from filippine.api.editing import remake
from filippine.api.marking import with_saved_answers
from filippine.api.varying import share_numbered
from filippine.api.workshop import check_typed
from filippine.compose.grid import layout, numbering
from filippine.compose.phrase import phrase_of
from filippine.compose.rng import StableRandom
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.inputs.word_lists import Words, as_lexicon
from filippine.spelling.rules import overridden, with_default_signs
from filippine.spelling.speller import speller_for
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.making import Difficulty
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import Rules


def outline(
    secret: str,
    words: Words = None,
    *,
    like: PuzzleSource | None = None,
    lang: str | None = None,
    difficulty: Difficulty | None = None,
    cancel: Event | None = None,
) -> Puzzle:
    """As much of a puzzle as the words allow. A row without a word is just its letter, for `remake` to fill.

    `like` is the same puzzle with another secret. It lends its rules, title and share of numbers, and its
    rows stay as they are where the secrets agree. `lang` is for a puzzle that starts from nothing.
    A word bank is made anew with the same decoys, unless a row is left without a word.
    """
    lexicon = as_lexicon(words)
    earlier = (
        with_saved_answers(like)
        if like
        else Puzzle((), overridden(Rules(), with_default_signs({"lang": lang})))
    )
    puzzle = _with_kept_rows(_bare(secret, earlier), earlier)
    puzzle = replace(puzzle, difficulty=difficulty or earlier.difficulty)
    if earlier.word_bank:
        puzzle = replace(puzzle, word_bank=False, word_list=None)
    if gaps := _gaps(puzzle):
        with suppress(ImpossibleError):
            puzzle = read_puzzle(remake(puzzle, lexicon, reroll=gaps, difficulty=difficulty, cancel=cancel))
    if earlier.numbered and not puzzle.numbered:
        puzzle = numbering.numbered_by_share(puzzle, share_numbered(earlier), StableRandom(0))
    if earlier.word_bank and not _gaps(puzzle):
        puzzle = word_bank.with_bank(puzzle, word_bank.unused(word_bank.decoys_in(earlier), puzzle))
    return read_puzzle(remake(puzzle, lexicon, cancel=cancel))


def _gaps(puzzle: Puzzle) -> list[int]:
    return [number for number, row in enumerate(puzzle.rows, 1) if len(row.cells) == 1]


def _bare(secret: str, earlier: Puzzle) -> Puzzle:
    check_typed(secret, "the secret")
    speller = speller_for(earlier.rules)
    phrase = phrase_of(secret, speller).printing_digits()
    if not phrase.letters:
        raise InputError("the secret has no letters")
    rows = (Row((Cell(marked=True),)),) * len(phrase.letters)
    answers = tuple(map(speller.typed, phrase.letters))
    return replace(earlier, rows=rows, answers=answers, phrase=phrase.pattern, read="column")


def _with_kept_rows(bare: Puzzle, earlier: Puzzle) -> Puzzle:
    if not earlier.rows or [r for r, _ in earlier.secret] != list(range(len(earlier.rows))):
        return bare
    old, new = layout.words_of(earlier), layout.words_of(bare)
    secrets = [[word.entry.cells[word.position] for word in words] for words in (old, new)]
    alike = SequenceMatcher(None, secrets[0], secrets[1], autojunk=False).get_matching_blocks()
    marked = layout.with_secret_at(earlier, dict(earlier.secret))
    rows, answers = list(bare.rows), [word.entry.word for word in new]
    for was, now, size in alike:
        rows[now : now + size] = marked.rows[was : was + size]
        answers[now : now + size] = (word.entry.word for word in old[was : was + size])
    return replace(bare, rows=tuple(rows), answers=tuple(answers))
