"""The way in for making: from a secret to puzzles. The arguments have been checked."""

from dataclasses import replace

from filippine.compose.answer_lists import has_one_fill
from filippine.compose.context import for_word_bank, with_seed
from filippine.compose.draft import draft
from filippine.compose.finish import finish
from filippine.compose.grid import layout, numbering, word_bank
from filippine.compose.secrets import find_secrets
from filippine.inputs.combined_lists import combine
from filippine.inputs.named_lists import lexicon_for, with_lists_named
from filippine.inputs.puzzles import read_puzzle
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions, WordOptions
from filippine_models.puzzle import Puzzle
from filippine_models.text import Text

__all__ = ["find_secrets", "make_versions", "versions_of"]


def make_versions(secret: str, lexicon: Lexicon, count: int, options: MakeOptions) -> tuple[MadePuzzle, ...]:
    options = for_word_bank(with_seed(options), has_bank=bool(options.get("word_bank")))
    made: list[MadePuzzle] = []
    while len(made) < count:
        puzzle, context = draft(secret, lexicon, options, made)
        puzzle = with_lists_named(puzzle, loader_of(lexicon))
        if options.get("show_secret"):
            puzzle = layout.with_given(puzzle, puzzle.secret)
        made.append(finish(puzzle, context, options, is_new=True))
    return tuple(made)


def versions_of(first: Puzzle, lexicon: Lexicon, count: int, options: WordOptions) -> tuple[Puzzle, ...]:
    """A puzzle that has its answers, and other versions that are made and worded as it is."""
    if not first.secret:
        raise InputError(message("compose.versions_need_a_secret"))
    lexicon = lexicon_for(first, lexicon)
    rules = first.rules
    like_first = MakeOptions(
        seed=options.get("seed"),
        cancel=options.get("cancel"),
        difficulty=options.get("difficulty") or (first.difficulty if rules.lang else None),
        numbered=round(numbering.percent_numbered(first)),
        show_secret=layout.shows_secret(first),
        word_bank=first.word_bank,
        decoys=len(word_bank.decoys_in(first)) or None,
        unique=bool(layout.given_places(first)) and has_one_fill(first, lexicon, options.get("cancel")),
        lang=rules.lang,
        accents=rules.accents,
        digraphs=rules.digraphs,
        distinct_numbers=rules.distinct_numbers,
        signs=rules.signs,
    )
    # Its answers may be in no list, and may be the only words with some letter.
    own_words = [Lexicon(first), *([Lexicon(Text(first.word_list))] if first.word_list else [])]
    made = make_versions(layout.phrase_text(first), combine(lexicon, *own_words), count, like_first)
    others = [_worded_like(read_puzzle(each), first) for each in made if each.words != first.answers]
    return (first, *others[: count - 1])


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
