"""The way in for editing: from a puzzle to a changed one. The arguments have been checked.

Rows and cells in the arguments count from 1.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from itertools import islice

from filippine.compose import placement, reshape
from filippine.compose.acrostic import edit as acrostic
from filippine.compose.acrostic.checks import check_options, is_double_acrostic
from filippine.compose.answer_lists import lexicon_with_answers
from filippine.compose.built_in_lists import with_built_in_lists
from filippine.compose.clues.chooser import ClueChooser
from filippine.compose.context import MakingContext, for_word_bank, with_seed
from filippine.compose.editable import Editable, open_editable
from filippine.compose.finish import finish
from filippine.compose.grid import layout, numbering, word_bank
from filippine.compose.grid.cell_edits import give_letter, number_cell
from filippine.compose.notes import remarks
from filippine.compose.phrase import phrase_of
from filippine.compose.puzzle_options import kind_of
from filippine.compose.requirements import Cells, Need, PlacedWord, Requirements
from filippine.compose.rng import StableRandom
from filippine.compose.scattered import cells as scattered_cells
from filippine.compose.words import replacement
from filippine.compose.words.sampler import SampleSpec
from filippine.inputs.named_lists import with_lists_named
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.thesaurus import key_of
from filippine.messages import message
from filippine.spelling.rules import overridden, with_default_signs
from filippine.spelling.speller import speller_for
from filippine_models.entry import Entry
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import (
    Alternative,
    Clue,
    ClueOrigin,
    MakeOptions,
    PuzzleOptions,
    ThesaurusChoice,
    WordOptions,
)
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import RuleOptions, Rules

__all__ = [
    "alternatives",
    "clue_origins",
    "clues_for",
    "give_letter",
    "lexicon_with_answers",
    "number_cell",
    "outline",
    "remake",
    "remarks",
]


def remake(
    source: PuzzleSource,
    lexicon: Lexicon,
    reroll: Collection[int],
    shifts: Mapping[int, int | None],
    options: PuzzleOptions,
) -> MadePuzzle:
    options = with_seed(options)
    opened, context, edited = _with_new_words(source, lexicon, reroll, options)
    before = opened.puzzle
    if is_double_acrostic(before):
        check_options({**options, "shifts": shifts})
    if options.get("signs") is None and _has_signs(edited) and not _has_signs(before):
        opened, context, edited = _with_new_words(before, lexicon, reroll, {**options, "signs": "ignore"})

    answers = zip(edited.answers or (), before.answers or (), strict=True)
    new_rows = [row for row, (new, old) in enumerate(answers) if new != old]
    edited = layout.shifted(edited, {opened.row(row): cell for row, cell in shifts.items()})
    if context.width and (needed := layout.width_of(edited)) > context.width:
        raise replacement.too_wide(context.width, needed)
    if options.get("show_secret"):
        edited = layout.with_given(edited, edited.secret)
    edited = numbering.repaired(edited, before, new_rows, context.rng)

    title, has_bank = options.get("title"), _has_bank(before, options)
    edited = replace(
        edited,
        title=before.title if title is None else title,
        difficulty=options.get("difficulty") or before.difficulty,
        word_bank=has_bank,
        word_list=None if before.word_bank and not has_bank else edited.word_list,
    )
    decoys = word_bank.unused(word_bank.decoys_in(before), edited)
    return finish(edited, context, options, decoys=decoys, is_new=False)


def outline(
    secret: str, lexicon: Lexicon, earlier: Puzzle | None, lang: str | None, options: PuzzleOptions
) -> Puzzle:
    """The `earlier` puzzle with another secret, or a new puzzle. Rows that no word fits stay empty."""
    if earlier is None:
        lexicon = with_built_in_lists(lexicon, {"topic": options.get("topic"), "lang": lang})
        rules = overridden(Rules(), with_default_signs({"lang": lang}))
        earlier = with_lists_named(Puzzle((), rules), loader_of(lexicon))
    elif earlier.secret and ((kind := kind_of(earlier)).get("kind") or kind.get("at")):
        return _of_its_kind(earlier, kind, secret, lexicon, options)
    puzzle = replace(
        _with_secret(earlier, secret), difficulty=options.get("difficulty") or earlier.difficulty
    )
    if earlier.word_bank:
        puzzle = replace(puzzle, word_bank=False, word_list=None)
    if empty := _empty_rows(puzzle):
        with suppress(ImpossibleError):
            puzzle = read_puzzle(remake(puzzle, lexicon, empty, {}, options))
    if layout.ties_of(earlier) and not puzzle.numbered:
        puzzle = numbering.numbered_by_share(puzzle, numbering.percent_numbered(earlier), StableRandom(0))
    if earlier.word_bank and not _empty_rows(puzzle):
        puzzle = word_bank.with_bank(puzzle, word_bank.unused(word_bank.decoys_in(earlier), puzzle))
    return read_puzzle(remake(puzzle, lexicon, (), {}, {"cancel": options.get("cancel")}))


def alternatives(
    source: PuzzleSource, row: int, lexicon: Lexicon, limit: int, containing: str, options: WordOptions
) -> tuple[Alternative, ...]:
    opened = open_editable(source, lexicon, options, needs_words=True)
    context = MakingContext(lexicon, opened.index, options, edited=opened.puzzle)
    other_words = acrostic.other_words if is_double_acrostic(opened.puzzle) else _other_words
    found = []
    for entry, refits in other_words(opened.puzzle, opened.row(row), limit, containing, context):
        best, *others = context.clue_chooser.variants(entry)
        clues = (each.clue for each in (best, *others) if each.clue and each.word == best.word)
        origin_of = context.clue_chooser.origin_of
        offered = tuple(Clue.of(clue, origin_of(best.word, clue)) for clue in dict.fromkeys(clues))
        found.append(Alternative(best.word, offered, best.source, refits))
    return tuple(found)


def clues_for(
    word: str, lexicon: Lexicon, thesaurus: ThesaurusChoice, rules: RuleOptions
) -> tuple[Clue, ...]:
    return tuple(_clue_chooser(lexicon, overridden(Rules(), rules), thesaurus).clues_for(word))


def clue_origins(
    puzzle: Puzzle, lexicon: Lexicon, thesaurus: ThesaurusChoice = None
) -> tuple[ClueOrigin | None, ...]:
    """Where the clue of each row came from, if it has one. The puzzle has its answers."""
    chooser = _clue_chooser(lexicon, puzzle.rules, thesaurus)
    rows = zip(puzzle.answers or (), puzzle.rows, strict=True)
    return tuple(chooser.origin_of(word, row.clue) if row.clue else None for word, row in rows)


def _clue_chooser(lexicon: Lexicon, rules: Rules, thesaurus: ThesaurusChoice) -> ClueChooser:
    speller, loader = speller_for(rules), loader_of(lexicon)
    index = (loader.index(speller) if loader.lists else None) or MergedIndex([], [], speller, None)
    return MakingContext(lexicon, index, {"thesaurus": thesaurus}).clue_chooser


def _other_words(
    puzzle: Puzzle, row: int, limit: int, containing: str, context: MakingContext
) -> Iterator[tuple[Entry, int]]:
    """Each with how many other rows it changes, which is none."""
    requirements = _requirements_for(puzzle, {row: None}, context)
    context.clue_chooser.hide(requirements, requirements.taken)
    in_use = layout.letters_of(puzzle)
    # One length alone may have to give all the words, beside those that are in use.
    size = limit + max(Counter(map(len, in_use)).values())
    sample = SampleSpec(requirements.lengths, size, context.index.speller.cells(containing), few_first=True)
    words = context.word_chooser(requirements, sample=sample).words_for(row, in_use)
    return ((entry, 0) for entry in islice(words, limit))


def _has_bank(puzzle: Puzzle, options: PuzzleOptions) -> bool:
    wanted = options.get("word_bank")
    return puzzle.word_bank if wanted is None else wanted


def _has_signs(puzzle: Puzzle) -> bool:
    return any(map(layout.has_signs, layout.letters_of(puzzle)))


def _needs_for(puzzle: Puzzle, changing: Mapping[int, Cells | None]) -> list[Need]:
    return scattered_cells.relaxed(placement.needs_of(puzzle), puzzle, changing)


def _requirements_for(
    puzzle: Puzzle, rows: Mapping[int, Cells | None], context: MakingContext
) -> Requirements:
    """For new words in some rows, counted from 0, each with any pin. The others' clues count as used."""
    kept = {row: word for row, word in enumerate(layout.words_of(puzzle)) if row not in rows}
    context.clue_chooser.note_used(word.entry.clue for word in kept.values())
    requirements = context.requirements(_needs_for(puzzle, rows), layout.secrets_of(puzzle))
    return replace(requirements, kept=kept, lengths=placement.lengths_for(puzzle, context.lengths))


def _with_new_words(
    source: PuzzleSource, lexicon: Lexicon, reroll: Collection[int], options: PuzzleOptions
) -> tuple[Editable, MakingContext, Puzzle]:
    opened = open_editable(source, lexicon, options, needs_words=bool(reroll or options.get("decoys")))
    puzzle, has_bank = opened.puzzle, _has_bank(opened.puzzle, options)
    options = for_word_bank(options, has_bank=has_bank)
    if options.get("unique") and not has_bank:
        opened.require_words()
    context = MakingContext(lexicon, opened.index, options, edited=puzzle)

    rerolled, answers, pins = set(map(opened.row, reroll)), puzzle.answers or (), options.get("pins") or {}
    if is_double_acrostic(puzzle):
        return opened, context, acrostic.with_new_words(opened, pins, rerolled, context)
    # Pinning the word that a row has only holds it there.
    pins = {row: word for row, word in pins.items() if key_of(word) != key_of(answers[opened.row(row)])}
    pinned = {opened.row(row): opened.index.speller.cells(word) for row, word in pins.items()}
    requirements = context.with_pins(
        _requirements_for(puzzle, dict.fromkeys(rerolled) | pinned, context), pins
    )

    chosen = replacement.new_words(
        requirements, layout.words_of(puzzle), context.word_chooser, partial(_needs_for, puzzle)
    )
    if unchanged := [row + 1 for row in sorted(rerolled - chosen.keys())]:
        context.notes.append(message("compose.rows_unchanged", rows=unchanged))
    return opened, context, _with_clued_words(puzzle, chosen, requirements, context) if chosen else puzzle


def _with_clued_words(
    puzzle: Puzzle, chosen: Mapping[int, PlacedWord], requirements: Requirements, context: MakingContext
) -> Puzzle:
    """A row that stays gets another clue only if a thesaurus gave it one that mentions a hidden word."""
    kept = {row: word for row, word in enumerate(layout.words_of(puzzle)) if row not in chosen}
    words = context.clue_chooser.assign_clues({**kept, **chosen}, replace(requirements, kept=kept))
    rows = list(puzzle.rows)
    for row, word in kept.items():
        if (clue := words[row].entry.clue) != word.entry.clue:
            rows[row] = replace(rows[row], clue=clue)
            context.notes.append(message("compose.clue_replaced", row=row + 1))
    edited = layout.with_words(replace(puzzle, rows=tuple(rows)), {row: words[row] for row in chosen})
    edited = scattered_cells.mended(edited, puzzle, chosen.keys(), context.rng)
    return layout.with_given(edited, edited.secret) if layout.shows_secret(puzzle) else edited


def _of_its_kind(
    earlier: Puzzle, kind: MakeOptions, secret: str, lexicon: Lexicon, options: PuzzleOptions
) -> Puzzle:
    """Only along one column can a row wait for its word, so any other kind is made whole or not at all."""
    wishes = MakeOptions(rows=None, avoid=options.get("avoid", ()), cancel=options.get("cancel"))
    if topic := options.get("topic"):
        wishes |= MakeOptions(topic=topic, theme=None)
    earlier = replace(earlier, difficulty=options.get("difficulty") or earlier.difficulty)
    return reshape.reshape(earlier, secret, lexicon, kind | wishes)[0]


def _with_secret(puzzle: Puzzle, secret: str) -> Puzzle:
    """Its rows stay where the two secrets agree. Each other row is empty: only its letter of the secret."""
    speller = speller_for(puzzle.rules)
    phrase = phrase_of(secret, speller).printing_digits()
    if not phrase.letters:
        raise InputError(message("compose.secret_without_letters"))
    rows = [Row((Cell(marked=True),))] * len(phrase.letters)
    answers = list(map(speller.typed, phrase.letters))
    if puzzle.rows and puzzle.kind == "column" and layout.slides(puzzle):
        old = layout.with_marks(puzzle, puzzle.shaded)
        shared = SequenceMatcher(None, layout.secret_letters(puzzle), phrase.letters, autojunk=False)
        for was, now, size in shared.get_matching_blocks():
            rows[now : now + size] = old.rows[was : was + size]
            answers[now : now + size] = (old.answers or ())[was : was + size]
    in_a_column = replace(puzzle, read="column", secret_numbers=(), source=None, keeps_indents=False)
    return replace(in_a_column, rows=tuple(rows), answers=tuple(answers), phrase=phrase.pattern)


def _empty_rows(puzzle: Puzzle) -> list[int]:
    """Counted from 1."""
    return [number for number, row in enumerate(puzzle.rows, 1) if len(row.cells) == 1]
