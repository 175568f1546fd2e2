"""Give some rows of a double acrostic other words, and refit as few others as can be. Rows count from 0."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from filippine.compose.acrostic import checks
from filippine.compose.acrostic.grid import with_answers
from filippine.compose.acrostic.task import Task
from filippine.compose.context import MakingContext
from filippine.compose.editable import Editable
from filippine.compose.grid import layout
from filippine.compose.words.sampler import SampleSpec
from filippine.meaning.thesaurus import key_of
from filippine.messages import message
from filippine_models.entry import Entry
from filippine_models.errors import ImpossibleError
from filippine_models.puzzle import Puzzle


def with_new_words(
    opened: Editable, pins: Mapping[int, str], rerolled: Collection[int], context: MakingContext
) -> Puzzle:
    """`pins` counts rows from 1. Pinning the word that a row has holds it there, as a lock does."""
    puzzle, before = opened.puzzle, opened.puzzle.answers or ()
    new_pins = {row: word for row, word in pins.items() if key_of(word) != key_of(before[opened.row(row)])}
    if not new_pins and not rerolled:
        return puzzle
    checks.require_highs()
    from filippine.compose.acrostic.answers import choose_answers

    asked = {*rerolled, *map(opened.row, new_pins)}
    task = _task(puzzle, asked, held=set(map(opened.row, pins)), rerolled=rerolled)
    task = task.with_pins(new_pins, context.index.speller)
    try:
        answers = choose_answers(task, context)
    except ImpossibleError:
        opened.require_words()  # pins that use up each other's letters need no list
        raise
    if others := [r + 1 for r, entry in enumerate(answers) if entry.word != before[r] and r not in asked]:
        context.notes.append(message("acrostic.refitted", rows=others))
    return with_answers(puzzle, answers, task, context)


def other_words(
    puzzle: Puzzle, row: int, limit: int, containing: str, context: MakingContext
) -> Iterator[tuple[Entry, int]]:
    """Each with how many other rows it changes."""
    checks.require_highs()
    from filippine.compose.acrostic.answers import other_answers

    task = _task(puzzle, {row}, held=(), rerolled={row})
    wanted = SampleSpec(context.lengths, limit, context.index.speller.cells(containing))
    context.clue_chooser.hide(
        context.requirements((), [task.quotation, task.source]), layout.letters_of(puzzle)
    )
    return islice((each for each in other_answers(task, row, context) if wanted.admits(each[0].cells)), limit)


def _task(
    puzzle: Puzzle, changing: Collection[int], held: Collection[int], rerolled: Collection[int]
) -> Task:
    entries = [word.entry for word in layout.words_of(puzzle)]
    staying = {r: entry for r, entry in enumerate(entries) if r not in changing}
    fixed = {r: entry for r, entry in staying.items() if r in held or puzzle.rows[r].locked}
    quotation, source = layout.secrets_of(puzzle)
    old = {r: entry for r, entry in staying.items() if r not in fixed}
    return Task(quotation, source, fixed, old, barred=[entries[r].cells for r in rerolled])
