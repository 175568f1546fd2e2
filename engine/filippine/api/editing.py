"""`remake`, `alternatives` and `clues_for`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Unpack

from filippine.api import word_bank
from filippine.api.editable import Editable, open_editable
from filippine.api.finishing import check_finish, finished
from filippine.api.workshop import MakingContext, rules_in, seed_in
from filippine.compose.brief import PlacedWord, Requirements
from filippine.compose.grid import layout, numbering
from filippine.compose.words import replacement
from filippine.compose.words.sampler import SampleSpec
from filippine.inputs.prepared_puzzle import check_limit
from filippine.inputs.puzzles import PuzzleSource
from filippine.inputs.word_lists import Lexicon, Words, as_lexicon, loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.thesaurus import key_of
from filippine.prose import named
from filippine.spelling.rules import overridden
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import Alternative, PuzzleOptions, ThesaurusChoice, WordOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import RuleOptions, Rules


def remake(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    reroll: Iterable[int] = (),
    shifts: Mapping[int, int | None] | None = None,
    **options: Unpack[PuzzleOptions],
) -> MadePuzzle:
    """The puzzle with some rows changed. The others keep their words and clues, and the numbers are repaired.

    `pins` gives rows a word, and the rows in `reroll` get another. Then `shifts` slides rows until the cell
    that it names is in the secret's column; None names the next that has the letter. All count from 1.

    The other options are those of `make`. What they do not mention stays, but an earlier proof is void unless
    `unique` or a word bank renews it.
    """
    lexicon, rerolled = as_lexicon(words), set(reroll)
    options["seed"] = seed_in(options)
    opened, context, edited = _with_new_words(puzzle, lexicon, rerolled, options)
    before = opened.puzzle
    if options.get("signs") is None and replacement.brings_in_signs(edited, before):
        opened, context, edited = _with_new_words(before, lexicon, rerolled, {**options, "signs": "ignore"})

    new_rows = replacement.changed_rows(edited, before)
    edited = replacement.shifted(edited, {opened.row(row): cell for row, cell in (shifts or {}).items()})
    if context.width and (needed := layout.width_of(edited)) > context.width:
        raise replacement.too_wide(context.width, needed)
    if options.get("show_secret"):
        edited = layout.with_given(edited, edited.secret)
    edited = numbering.repaired(edited, before, new_rows, context.rng)

    title, has_bank = options.get("title"), _has_bank(before, options)
    edited = replace(edited, title=before.title if title is None else title, word_bank=has_bank)
    edited = replace(edited, difficulty=options.get("difficulty") or before.difficulty)
    if before.word_bank and not has_bank:
        edited = replace(edited, word_list=None)
    decoys = word_bank.unused(word_bank.decoys_in(before), edited)
    return finished(edited, context, options, decoys=decoys, is_new=False)


def alternatives(
    puzzle: PuzzleSource,
    row: int,
    words: Words = None,
    *,
    limit: int = 25,
    containing: str = "",
    **options: Unpack[WordOptions],
) -> tuple[Alternative, ...]:
    """Words that could be pinned to a row, best first: they have its letter, and are not in use.

    Unless a `seed` is given, the order is the same each time.
    """
    check_limit(limit)
    lexicon = as_lexicon(words)
    opened = open_editable(puzzle, lexicon, rules_in(options, WordOptions), options, needs_words=True)
    options["seed"] = options.get("seed") or 0
    context = MakingContext(lexicon, opened.index, options, usual=opened.puzzle.difficulty)
    r = opened.row(row)
    requirements = replacement.requirements_without(opened.puzzle, {r}, context.lengths, context.width)
    context.clue_chooser.note_used(word.entry.clue for word in requirements.kept.values())
    context.clue_chooser.hide(requirements, requirements.taken)
    in_use = layout.letters_of(opened.puzzle)
    # One length alone may have to give all the words, beside those that are in use.
    size = limit + max(Counter(map(len, in_use)).values())
    sample = SampleSpec(requirements.lengths, size, opened.index.speller.cells(containing), few_first=True)
    word_chooser = context.word_chooser(requirements, sample=sample)
    found = []
    for entry in islice(word_chooser.words_for(r, in_use), limit):
        best, *others = context.clue_chooser.variants(entry)
        clues = (way.clue for way in (best, *others) if way.clue and way.word == best.word)
        found.append(Alternative(best.word, tuple(dict.fromkeys(clues)), best.source))
    return tuple(found)


def clues_for(
    word: str, words: Words = None, *, thesaurus: ThesaurusChoice = None, **rules: Unpack[RuleOptions]
) -> tuple[str, ...]:
    """The clues that the lists have for a word, and then those that a thesaurus gives."""
    speller = speller_for(overridden(Rules(), rules))
    lexicon = as_lexicon(words)
    index = loader_of(lexicon).index(speller) or MergedIndex([], [], speller, None)
    return tuple(MakingContext(lexicon, index, {"thesaurus": thesaurus}).clue_chooser.clues_for(word))


def _has_bank(puzzle: Puzzle, options: PuzzleOptions) -> bool:
    wanted = options.get("word_bank")
    return puzzle.word_bank if wanted is None else wanted


def _with_new_words(
    source: PuzzleSource, lexicon: Lexicon, reroll: set[int], options: PuzzleOptions
) -> tuple[Editable, MakingContext, Puzzle]:
    pins = options.get("pins") or {}
    if both := sorted(reroll & pins.keys()):
        raise InputError(f"{named('row', both)} cannot be both pinned and rerolled")
    needs_words = bool(reroll or options.get("decoys"))
    opened = open_editable(
        source, lexicon, rules_in(options, PuzzleOptions), options, needs_words=needs_words
    )
    puzzle, has_bank = opened.puzzle, _has_bank(opened.puzzle, options)
    check_finish(options, has_bank=has_bank)
    if options.get("unique") and not has_bank:
        opened.require_words()
    if has_bank and not options.get("theme"):
        options = {**options, "thesaurus": options.get("thesaurus") or False}
    context = MakingContext(lexicon, opened.index, options, usual=puzzle.difficulty)

    rerolled, answers = set(map(opened.row, reroll)), puzzle.answers or ()
    # Pinning the word that a row has only holds it there.
    pins = {row: word for row, word in pins.items() if key_of(word) != key_of(answers[opened.row(row)])}
    requirements = replacement.requirements_without(
        puzzle, rerolled | {row - 1 for row in pins}, context.lengths, context.width
    )
    context.clue_chooser.note_used(word.entry.clue for word in requirements.kept.values())
    kept = {row: word.entry.cells for row, word in requirements.kept.items()}
    requirements = replace(requirements, pins=context.pinned(pins, requirements.secret, kept))

    chosen = replacement.new_words(requirements, layout.words_of(puzzle), context.word_chooser)
    if same := [row + 1 for row in sorted(rerolled - chosen.keys())]:
        context.notes.append(f"no other word was left for {named('row', same)}")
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
            context.notes.append(f"the clue of row {row + 1} gave away another word, and had to go")
    return layout.with_words(replace(puzzle, rows=tuple(rows)), {row: words[row] for row in chosen})
