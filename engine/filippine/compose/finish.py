"""From a grid with its words to a MadePuzzle: the word bank, the numbers, the proof and the notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from filippine.compose import notes
from filippine.compose.context import MakingContext
from filippine.compose.grid import layout, numbering, uniqueness, word_bank
from filippine.compose.requirements import Cells, Requirements, in_a_column
from filippine.inputs.prepared_puzzle import doubt_warnings
from filippine.inputs.puzzles import in_folder, read_puzzle, write_puzzle
from filippine.inputs.word_lists import loader_of, required_index
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import message
from filippine.spelling import phrases
from filippine.spelling.rules import effective_rules
from filippine_models.entry import WordList
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import PuzzleOptions
from filippine_models.puzzle import Puzzle


class _ProofBasis(NamedTuple):
    """What a proof holds for."""

    words: MergedIndex
    lists: tuple[WordList, ...]


def finish(
    puzzle: Puzzle,
    context: MakingContext,
    options: PuzzleOptions,
    *,
    decoys: Sequence[str] = (),
    is_new: bool,
) -> MadePuzzle:
    """`decoys` are those that a word bank had before."""
    answers = puzzle.answers or ()
    if (vertical := options.get("vertical")) is not None:
        puzzle = replace(puzzle, vertical=vertical)
    unlisted = [answers[row] for row in uniqueness.unlisted_rows(puzzle, context.index)]
    if puzzle.word_bank:
        if (wanted := options.get("decoys")) is not None:
            decoys = _choose_decoys(puzzle, wanted, context)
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
        raise InputError(message("compose.proof_unreadable"))

    speller = context.index.speller
    clue_notes = notes.clue_notes(puzzle) if any(row.clue for row in puzzle.rows) else ()
    return MadePuzzle(
        text=text,
        secret=speller.as_word(list(layout.secret_letters(puzzle))),
        words=answers,
        proven_unique=is_proved,
        seed=context.seed,
        warnings=(*doubt_warnings(context.index, puzzle.rows), *notes.numbering_warnings(puzzle, options)),
        lists=basis.lists,
        rules=effective_rules(puzzle.rules),
        puzzle=puzzle,
        phrase=layout.phrase_text(puzzle),
        unlisted=tuple(unlisted),
        sources=context.index.describe(),
        thesauri=context.thesauri_consulted,
        notes=(*context.notes, *notes.sign_notes(puzzle), *clue_notes, *context.notes_on_own_words(puzzle)),
        letters_left=context.letters_left,
        secrets=phrases.spell_secrets(puzzle.secrets, layout.letters_of(puzzle), speller),
    )


def _basis(puzzle: Puzzle, index: MergedIndex, unlisted: list[str]) -> _ProofBasis:
    if puzzle.word_bank:
        bank = word_bank.bank_index(puzzle)
        return _ProofBasis(
            bank, tuple(replace(listed, name=message("compose.the_word_bank")) for listed in bank.describe())
        )
    if not unlisted:
        return _ProofBasis(index, index.describe())
    # An answer may be unlisted because it is excluded, so this proof allows the excluded words too.
    extra = required_index(loader_of(unlisted), puzzle.rules)
    offered = [listed for listed in index.describe() if listed.role == "words"]
    return _ProofBasis(
        MergedIndex([*index.lists, *extra.lists], [], index.speller, None),
        (
            *offered,
            *(replace(listed, name=message("compose.the_unlisted_answers")) for listed in extra.describe()),
        ),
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
        raise InputError(message("compose.answers_break_rules"))
    by_letter, by_share = options.get("numbers") is not None, options.get("numbered") is not None
    if is_new and not (
        by_letter or by_share or puzzle.word_bank or uniqueness.is_unique(puzzle, index, clock)
    ):
        puzzle, by_letter = numbering.numbered_by_letter(puzzle, None, rng), True
    unique = uniqueness.made_unique(puzzle, index, clock)
    if not by_letter:
        unique = numbering.repaired(unique, puzzle, (), rng)
    return layout.numbered_in_order(unique) if by_letter or by_share else unique


def _choose_decoys(puzzle: Puzzle, wanted: int, context: MakingContext) -> list[str]:
    """Words for a bank that belong in no row. If possible each is as long as a row, or it fools nobody."""
    answers = context.rng.shuffled(layout.letters_of(puzzle))
    taken = set(answers)

    def fresh_words(letters: Cells, lengths: range) -> Iterator[str]:
        word_chooser = context.word_chooser(Requirements(in_a_column(letters), lengths))
        for row in range(len(letters)):
            for entry in word_chooser.words_for(row, taken):
                if entry.cells not in taken and not layout.has_signs(entry.cells):
                    taken.add(entry.cells)
                    yield context.clue_chooser.variants(entry)[0].word

    lookalikes = [fresh_words(cells, range(len(cells), len(cells) + 1)) for cells in answers]
    decoys = list(islice(_in_turn(lookalikes), wanted))
    decoys += islice(fresh_words(tuple(context.index.alphabet), context.lengths), wanted - len(decoys))
    if len(decoys) < wanted:
        context.notes.append(message("compose.few_decoys", count=len(decoys)))
    return decoys


def _in_turn(streams: list[Iterator[str]]) -> Iterator[str]:
    """One word of each stream, round and round, until all are used up."""
    misses = 0
    for stream in cycle(streams):
        if (word := next(stream, None)) is not None:
            misses = 0
            yield word
        elif (misses := misses + 1) == len(streams):
            return
