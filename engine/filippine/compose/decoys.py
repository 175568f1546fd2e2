"""Choose words for a word bank that belong in no row."""

from collections.abc import Iterator
from itertools import cycle, islice

from filippine.compose.context import MakingContext
from filippine.compose.grid import layout
from filippine.compose.requirements import Cells, Requirements
from filippine.messages import message
from filippine_models.puzzle import Puzzle


def choose_decoys(puzzle: Puzzle, wanted: int, context: MakingContext) -> list[str]:
    """Each is as long as some row if that can be, since others are ruled out by counting."""
    answers = context.rng.shuffled(layout.letters_of(puzzle))
    taken = set(answers)

    def fresh_words(letters: Cells, lengths: range) -> Iterator[str]:
        word_chooser = context.word_chooser(Requirements(letters, lengths))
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
    misses = 0
    for stream in cycle(streams):
        if (word := next(stream, None)) is not None:
            misses = 0
            yield word
        elif (misses := misses + 1) == len(streams):
            return
