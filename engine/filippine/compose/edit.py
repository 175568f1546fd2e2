"""The way in for editing: from a puzzle to a changed one. The arguments have been checked.

Rows and cells in the arguments count from 1.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice

from filippine.compose.answer_lists import lexicon_with_answers
from filippine.compose.context import MakingContext, for_word_bank, with_seed
from filippine.compose.editable import Editable, open_editable
from filippine.compose.finish import finish
from filippine.compose.grid import layout, numbering, word_bank
from filippine.compose.grid.cell_edits import give_letter, number_cell
from filippine.compose.notes import remarks
from filippine.compose.phrase import phrase_of
from filippine.compose.requirements import PlacedWord, Requirements
from filippine.compose.rng import StableRandom
from filippine.compose.words import replacement
from filippine.compose.words.sampler import SampleSpec
from filippine.inputs.puzzles import PuzzleSource, read_puzzle
from filippine.inputs.word_lists import Lexicon, loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.thesaurus import key_of
from filippine.messages import message
from filippine.spelling.rules import overridden, with_default_signs
from filippine.spelling.speller import speller_for
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import Alternative, PuzzleOptions, ThesaurusChoice, WordOptions
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import RuleOptions, Rules

__all__ = [
    "alternatives",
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
    earlier = earlier or Puzzle((), overridden(Rules(), with_default_signs({"lang": lang})))
    puzzle = replace(
        _with_secret(earlier, secret), difficulty=options.get("difficulty") or earlier.difficulty
    )
    if earlier.word_bank:
        puzzle = replace(puzzle, word_bank=False, word_list=None)
    if empty := _empty_rows(puzzle):
        with suppress(ImpossibleError):
            puzzle = read_puzzle(remake(puzzle, lexicon, empty, {}, options))
    if earlier.numbered and not puzzle.numbered:
        puzzle = numbering.numbered_by_share(puzzle, numbering.percent_numbered(earlier), StableRandom(0))
    if earlier.word_bank and not _empty_rows(puzzle):
        puzzle = word_bank.with_bank(puzzle, word_bank.unused(word_bank.decoys_in(earlier), puzzle))
    return read_puzzle(remake(puzzle, lexicon, (), {}, {"cancel": options.get("cancel")}))


def alternatives(
    source: PuzzleSource, row: int, lexicon: Lexicon, limit: int, containing: str, options: WordOptions
) -> tuple[Alternative, ...]:
    opened = open_editable(source, lexicon, options, needs_words=True)
    context = MakingContext(lexicon, opened.index, options, saved_difficulty=opened.puzzle.difficulty)
    requirements = _requirements_for(opened.puzzle, {opened.row(row)}, context)
    context.clue_chooser.hide(requirements, requirements.taken)
    in_use = layout.letters_of(opened.puzzle)
    # One length alone may have to give all the words, beside those that are in use.
    size = limit + max(Counter(map(len, in_use)).values())
    sample = SampleSpec(context.lengths, size, opened.index.speller.cells(containing), few_first=True)
    words = context.word_chooser(requirements, sample=sample).words_for(opened.row(row), in_use)
    found = []
    for entry in islice(words, limit):
        best, *others = context.clue_chooser.variants(entry)
        clues = (each.clue for each in (best, *others) if each.clue and each.word == best.word)
        found.append(Alternative(best.word, tuple(dict.fromkeys(clues)), best.source))
    return tuple(found)


def clues_for(word: str, lexicon: Lexicon, thesaurus: ThesaurusChoice, rules: RuleOptions) -> tuple[str, ...]:
    speller = speller_for(overridden(Rules(), rules))
    index = loader_of(lexicon).index(speller) or MergedIndex([], [], speller, None)
    return tuple(MakingContext(lexicon, index, {"thesaurus": thesaurus}).clue_chooser.clues_for(word))


def _has_bank(puzzle: Puzzle, options: PuzzleOptions) -> bool:
    wanted = options.get("word_bank")
    return puzzle.word_bank if wanted is None else wanted


def _has_signs(puzzle: Puzzle) -> bool:
    return any(map(layout.has_signs, layout.letters_of(puzzle)))


def _requirements_for(puzzle: Puzzle, rows: Collection[int], context: MakingContext) -> Requirements:
    """For new words in some rows, counted from 0. The others stay, and their clues count as used."""
    kept = {row: word for row, word in enumerate(layout.words_of(puzzle)) if row not in rows}
    context.clue_chooser.note_used(word.entry.clue for word in kept.values())
    return replace(context.requirements(layout.secret_letters(puzzle), layout.secrets_of(puzzle)), kept=kept)


def _with_new_words(
    source: PuzzleSource, lexicon: Lexicon, reroll: Collection[int], options: PuzzleOptions
) -> tuple[Editable, MakingContext, Puzzle]:
    opened = open_editable(source, lexicon, options, needs_words=bool(reroll or options.get("decoys")))
    puzzle, has_bank = opened.puzzle, _has_bank(opened.puzzle, options)
    options = for_word_bank(options, has_bank=has_bank)
    if options.get("unique") and not has_bank:
        opened.require_words()
    context = MakingContext(lexicon, opened.index, options, saved_difficulty=puzzle.difficulty)

    rerolled, answers, pins = set(map(opened.row, reroll)), puzzle.answers or (), options.get("pins") or {}
    # Pinning the word that a row has only holds it there.
    pins = {row: word for row, word in pins.items() if key_of(word) != key_of(answers[opened.row(row)])}
    requirements = _requirements_for(puzzle, rerolled.union(map(opened.row, pins)), context)
    requirements = context.with_pins(requirements, pins)

    chosen = replacement.new_words(requirements, layout.words_of(puzzle), context.word_chooser)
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
    return layout.with_words(replace(puzzle, rows=tuple(rows)), {row: words[row] for row in chosen})


def _with_secret(puzzle: Puzzle, secret: str) -> Puzzle:
    """Its rows stay where the two secrets agree. Each other row is empty: only its letter of the secret."""
    speller = speller_for(puzzle.rules)
    phrase = phrase_of(secret, speller).printing_digits()
    if not phrase.letters:
        raise InputError(message("compose.secret_without_letters"))
    rows = [Row((Cell(marked=True),))] * len(phrase.letters)
    answers = list(map(speller.typed, phrase.letters))
    if puzzle.rows and layout.has_one_secret_cell_a_row(puzzle):
        old = layout.with_secret_at(puzzle, dict(puzzle.secret))
        shared = SequenceMatcher(None, layout.secret_letters(puzzle), phrase.letters, autojunk=False)
        for was, now, size in shared.get_matching_blocks():
            rows[now : now + size] = old.rows[was : was + size]
            answers[now : now + size] = (old.answers or ())[was : was + size]
    return replace(puzzle, rows=tuple(rows), answers=tuple(answers), phrase=phrase.pattern, read="column")


def _empty_rows(puzzle: Puzzle) -> list[int]:
    """Counted from 1."""
    return [number for number, row in enumerate(puzzle.rows, 1) if len(row.cells) == 1]
