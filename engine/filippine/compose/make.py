"""The way in for making: from a secret to puzzles. The arguments have been checked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from filippine.compose.acrostic import draft as acrostic
from filippine.compose.answer_lists import has_one_fill
from filippine.compose.built_in_lists import with_built_in_lists
from filippine.compose.clues.spoilers import names_a_secret
from filippine.compose.context import MakingContext, for_word_bank, with_seed
from filippine.compose.draft import draft
from filippine.compose.finish import finish
from filippine.compose.grid import layout, numbering
from filippine.compose.grid.uniqueness import unlisted_rows
from filippine.compose.puzzle_options import kind_of, word_options_of
from filippine.compose.secrets import find_secrets
from filippine.inputs.combined_lists import combine
from filippine.inputs.named_lists import lexicon_for, with_lists_named
from filippine.inputs.puzzles import read_puzzle
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.messages import message
from filippine.spelling.speller import speller_for
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions, WordOptions
from filippine_models.puzzle import Puzzle
from filippine_models.text import Text

__all__ = ["find_secrets", "make_versions", "versions_of"]


def make_versions(secret: str, lexicon: Lexicon, count: int, options: MakeOptions) -> tuple[MadePuzzle, ...]:
    options = for_word_bank(with_seed(options), has_bank=bool(options.get("word_bank")))
    given, lexicon = lexicon, with_built_in_lists(lexicon, options)
    made: list[MadePuzzle] = []
    while len(made) < count:
        puzzle, context = _draft(secret, given, lexicon, options, made)
        puzzle = with_lists_named(puzzle, loader_of(lexicon))
        if options.get("show_secret"):
            puzzle = layout.with_given(puzzle, puzzle.secret)
        made.append(finish(puzzle, context, options, is_new=True))
    return tuple(made)


def _draft(
    secret: str, given: Lexicon, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]
) -> tuple[Puzzle, MakingContext]:
    """wordfreq takes seconds to index and has no clues, so we do without it where we can."""
    is_acrostic = options.get("kind") == "acrostic"
    # To prove that the clued words make no acrostic can take minutes, and would tell the user nothing.
    first_try = partial(acrostic.draft, exhaustive=False) if is_acrostic else draft
    needs_every_word = any(map(options.get, ("unique", "pins", "theme", "print_missing")))
    if not loader_of(given).lists and len(loader_of(lexicon).lists) > 1 and not needs_every_word:
        with suppress(ImpossibleError):
            return first_try(secret, with_built_in_lists(given, options, wordfreq=False), options, earlier)
    return (acrostic.draft if is_acrostic else draft)(secret, lexicon, options, earlier)


def versions_of(first: Puzzle, lexicon: Lexicon, count: int, options: WordOptions) -> tuple[Puzzle, ...]:
    """A puzzle that has its answers, and other versions that are made and worded as it is."""
    if not first.secret:
        raise InputError(message("compose.versions_need_a_secret"))
    lexicon = lexicon_for(first, lexicon)
    like_first = word_options_of(first)
    like_first |= MakeOptions(
        seed=options.get("seed"),
        cancel=options.get("cancel"),
        difficulty=options.get("difficulty") or like_first["difficulty"],
        numbered=round(numbering.percent_numbered(first)) if layout.ties_of(first) else 0,
        show_secret=layout.shows_secret(first),
        unique=bool(layout.given_places(first)) and has_one_fill(first, lexicon, options.get("cancel")),
        distinct_numbers=first.rules.distinct_numbers,
    )
    like_first |= kind_of(first)
    own_words = [Lexicon(own)] if (own := _own_words(first, lexicon)) else []
    own_words += [Lexicon(Text(first.word_list))] if first.word_list and (own or not first.word_bank) else []
    made = make_versions(layout.phrase_text(first), combine(lexicon, *own_words), count, like_first)
    others = [_worded_like(read_puzzle(each), first) for each in made if each.words != first.answers]
    return (first, *others[: count - 1])


def _own_words(puzzle: Puzzle, lexicon: Lexicon) -> list[tuple[str, str]]:
    """The answers that the user chose or clued, with their clues. Other versions keep to those.

    They may be in no list, and may be the only words with some letter.
    """
    rows = [(word, row.clue or "") for word, row in zip(puzzle.answers or (), puzzle.rows, strict=True)]
    if (index := loader_of(lexicon).index(speller_for(puzzle.rules))) is None:
        return rows
    chooser, unlisted = MakingContext(lexicon, index, {}).clue_chooser, unlisted_rows(puzzle, index)
    # With no list named, a word without a clue was as likely typed in as drawn.
    has_lists = bool(loader_of(lexicon).lists)
    return [
        (word, clue)
        for r, (word, clue) in enumerate(rows)
        if r in unlisted
        or chooser.is_own(word)
        or (chooser.origin_of(word, clue) == "own" if clue else not has_lists and puzzle.word_bank)
    ]


def _worded_like(version: Puzzle, first: Puzzle) -> Puzzle:
    clues = dict(zip(layout.letters_of(first), (row.clue for row in first.rows), strict=True))
    secrets, speller = [sum(words, ()) for words in layout.secrets_of(first)], speller_for(first.rules)
    clues = {cells: clue for cells, clue in clues.items() if not names_a_secret(clue or "", secrets, speller)}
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
        lists=first.lists or version.lists,
        excluded=first.excluded,
    )
