"""From a grid with its words to a MadePuzzle: the word bank, the numbers, the proof and the notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from filippine.api import word_bank
from filippine.api.workshop import MakingContext, check_typed
from filippine.compose.clues.spoilers import gives_away, mentions, parts_of_secret
from filippine.compose.grid import layout, numbering, uniqueness
from filippine.compose.words import replacement
from filippine.compose.words.failure import quoted
from filippine.inputs.prepared_puzzle import doubt_warnings
from filippine.inputs.puzzles import in_folder, read_puzzle, write_puzzle
from filippine.inputs.word_lists import loader_of, required_index
from filippine.lexicon.merged_index import MergedIndex
from filippine.prose import counted, named
from filippine.spelling import phrases
from filippine.spelling.rules import effective_rules
from filippine.spelling.speller import Speller
from filippine_models.entry import WordList
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import PuzzleOptions
from filippine_models.puzzle import Puzzle

_BANK = "the word bank"
_UNLISTED = "the unlisted answers"
_PERCENT_THAT_GOES_UNNOTICED = 10


class _Basis(NamedTuple):
    """What a proof holds for."""

    words: MergedIndex
    lists: tuple[WordList, ...]


def check_finish(options: PuzzleOptions, *, has_bank: bool) -> None:
    check_typed(options.get("title"), "the title")
    numbers, share, decoys = options.get("numbers"), options.get("numbered"), options.get("decoys")
    if numbers is not None and share is not None:
        raise InputError("give either --numbers, a count of numbers, or --numbered, a share of the cells")
    if (numbers or 0) < 0 or (decoys or 0) < 0:
        raise InputError("there must be 0 or more numbers and decoys")
    if share is not None and not 0 <= share <= 100:
        raise InputError(f"the share of numbered cells is a percentage from 0 to 100, not {share:g}")
    if share is not None and 0 < share < 1:
        raise InputError(
            f"the share of numbered cells is a percentage, so give {share * 100:g}, not {share:g}"
        )
    if decoys and not has_bank:
        raise InputError("decoys stand in a word bank, so add --word-bank")


def finished(
    puzzle: Puzzle,
    context: MakingContext,
    options: PuzzleOptions,
    *,
    decoys: Sequence[str] = (),
    is_new: bool,
) -> MadePuzzle:
    """`decoys` are those that a word bank had before."""
    answers = puzzle.answers or ()
    unlisted = [answers[row] for row in uniqueness.unlisted_rows(puzzle, context.index)]
    if puzzle.word_bank:
        if (wanted := options.get("decoys")) is not None:
            decoys = word_bank.choose_decoys(puzzle, wanted, context)
        puzzle = word_bank.with_bank(puzzle, decoys)
    is_proved = puzzle.word_bank or options.get("unique", False)
    basis = _basis(puzzle, context.index, unlisted if is_proved else [])

    puzzle = _numbered(puzzle, context, options)
    if is_proved:
        puzzle = _made_unique(puzzle, basis.words, context, options, is_new=is_new)
    text = write_puzzle(puzzle)
    # What counts is the puzzle as it will be read, so that is the one to prove and to hand over.
    puzzle = in_folder(read_puzzle(text), puzzle.origin.folder)
    words = word_bank.bank_index(puzzle) if puzzle.word_bank else basis.words
    if is_proved and not uniqueness.is_unique(puzzle, words, context.clock):
        raise InputError("this puzzle would not read back the same, so it cannot be proved unique")

    speller, cells = context.index.speller, layout.letters_of(puzzle)
    letters = [cells[r][c] for r, c in puzzle.secret]
    return MadePuzzle(
        text=text,
        secret=speller.as_word(letters),
        words=answers,
        proven_unique=is_proved,
        seed=context.seed,
        warnings=(*doubt_warnings(context.index, puzzle.rows), *_shortfalls(puzzle, options)),
        lists=basis.lists,
        rules=effective_rules(puzzle.rules),
        puzzle=puzzle,
        phrase=phrases.spelled(phrases.words_in(puzzle), letters, speller),
        unlisted=tuple(unlisted),
        sources=context.index.describe(),
        thesauri=context.consulted,
        notes=(*context.notes, *_sign_notes(puzzle), *_clue_notes(puzzle, context)),
    )


def _basis(puzzle: Puzzle, index: MergedIndex, unlisted: list[str]) -> _Basis:
    if puzzle.word_bank:
        bank = word_bank.bank_index(puzzle)
        return _Basis(bank, tuple(replace(listed, name=_BANK) for listed in bank.describe()))
    if not unlisted:
        return _Basis(index, index.describe())
    # An answer may be unlisted because it is excluded, so this proof allows the excluded words too.
    extra = required_index(loader_of(unlisted), puzzle.rules)
    offered = [listed for listed in index.describe() if listed.role == "words"]
    return _Basis(
        MergedIndex([*index.lists, *extra.lists], [], index.speller, None),
        (*offered, *(replace(listed, name=_UNLISTED) for listed in extra.describe())),
    )


def _numbered(puzzle: Puzzle, context: MakingContext, options: PuzzleOptions) -> Puzzle:
    if (share := options.get("numbered")) is not None:
        return numbering.numbered_by_share(puzzle, share, context.rng)
    if (count := options.get("numbers")) is not None:
        return numbering.numbered_by_letter(puzzle, count, context.rng)
    return puzzle


def _made_unique(
    puzzle: Puzzle, index: MergedIndex, context: MakingContext, options: PuzzleOptions, *, is_new: bool
) -> Puzzle:
    rng, clock = context.rng, context.clock
    if not uniqueness.answers_are_a_fill(puzzle, index, clock):
        raise InputError("the answers break the puzzle's own rules, so no letters can make them its one fill")
    by_letter, by_share = options.get("numbers") is not None, options.get("numbered") is not None
    if is_new and not (
        by_letter or by_share or puzzle.word_bank or uniqueness.is_unique(puzzle, index, clock)
    ):
        puzzle, by_letter = numbering.numbered_by_letter(puzzle, None, rng), True
    unique = uniqueness.made_unique(puzzle, index, clock)
    if not by_letter:
        unique = numbering.repaired(unique, puzzle, (), rng)
    return layout.numbered_in_order(unique) if by_letter or by_share else unique


def _shortfalls(puzzle: Puzzle, options: PuzzleOptions) -> Iterator[str]:
    if len(puzzle.numbered) < (options.get("numbers") or 0):
        yield f"the grid has room for only {counted(len(puzzle.numbered), 'number')}"
    if wanted := options.get("numbered"):
        share = 100 * sum(map(len, puzzle.numbered.values())) / sum(len(row.cells) for row in puzzle.rows)
        if share < wanted - _PERCENT_THAT_GOES_UNNOTICED:
            yield f"the grid has room to number only {share:.0f}% of its cells"
        if untied := numbering.untied_rows(puzzle):
            yield f"no number could tie {named('row', (row + 1 for row in untied))} to another"


def _sign_notes(puzzle: Puzzle) -> Iterator[str]:
    """No solver expects to write the brackets of "sugar (cane)" in a box."""
    for number, (answer, cells) in enumerate(
        zip(puzzle.answers or (), layout.letters_of(puzzle), strict=True), 1
    ):
        if signs := [cell for cell in cells if not cell[0].isalnum()]:
            yield f'"{answer}" in row {number} needs a box for {quoted(signs)}; respell it, or reroll the row'


def _clue_notes(puzzle: Puzzle, context: MakingContext) -> Iterator[str]:
    unclued = [number for number, row in enumerate(puzzle.rows, 1) if not row.clue]
    if 0 < len(unclued) < len(puzzle.rows) and not puzzle.word_bank:
        yield f"there is no clue for {named('row', unclued)}"
    for number, (row, answer) in enumerate(zip(puzzle.rows, puzzle.answers or (), strict=True), 1):
        if row.clue and gives_away(row.clue, answer, context.index.speller):
            yield f'the clue of row {number} may give away "{answer}"'
    yield from _notes_on_mentions(puzzle, context.index.speller)


def _notes_on_mentions(puzzle: Puzzle, speller: Speller) -> Iterator[str]:
    requirements = replacement.requirements_without(puzzle, (), range(0), None)
    secret = parts_of_secret(requirements.secret, requirements.spoilers)
    for row, word in requirements.kept.items():
        if not (clue := word.entry.clue):
            continue
        if mentions(clue, secret, speller):
            yield f"the clue of row {row + 1} may give away the secret"
        for other_row, other in requirements.kept.items():
            if other_row != row and mentions(clue, [other.entry.cells], speller):
                yield f'the clue of row {row + 1} may give away "{other.entry.word}" of row {other_row + 1}'
