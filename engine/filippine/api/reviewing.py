"""`review` and `analyse_made`: what a maker wants to know before a puzzle goes out."""

from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from filippine.api.analysis import Analysis
from filippine.api.marking import with_saved_answers
from filippine.compose.clues.spoilers import gives_away
from filippine.compose.grid.uniqueness import unlisted_rows
from filippine.inputs.combined_lists import combined, excludes
from filippine.inputs.named_lists import lexicon_for
from filippine.inputs.prepared_puzzle import find_index
from filippine.inputs.puzzles import PuzzleSource
from filippine.inputs.word_lists import Lexicon, Words, as_lexicon, loader_of
from filippine.spelling.speller import Speller, speller_for
from filippine_models.puzzle import Puzzle
from filippine_models.review import Remark

_Addition = tuple[tuple[str, ...], bool]
"""The answers that a lexicon lacks, and whether it may go on excluding."""
_LAST_EXTENDED: WeakKeyDictionary[Lexicon, tuple[_Addition, Lexicon]] = WeakKeyDictionary()


def review(puzzle: PuzzleSource, earlier: Mapping[str, Puzzle] | None = None) -> tuple[Remark, ...]:
    """What there is to mend in the words and clues, row by row. `earlier` has other puzzles by name."""
    opened = with_saved_answers(puzzle)
    speller = speller_for(opened.rules)
    used = {name: set(map(speller.cells, other.answers or ())) for name, other in (earlier or {}).items()}
    remarks: list[Remark] = []
    for r, answer in enumerate(opened.answers or ()):
        remarks += _on_the_row(opened, r, answer, speller)
        cells = speller.cells(answer)
        if len(cells) > 1 and (names := tuple(name for name in used if cells in used[name])):
            remarks.append(Remark(r + 1, "used before", names))
    return tuple(remarks)


def analyse_made(puzzle: PuzzleSource, words: Words = None) -> Analysis:
    """The analysis of a puzzle with saved answers, as its solver will meet it.

    With a word bank, that is the only list. Answers that no list has are added, as the list `<words>`. So
    `unique` means that the answers are the only fill, and not that some other words are. If an answer is
    an excluded word, nothing is excluded.
    """
    opened = with_saved_answers(puzzle)
    blank = opened.unsolved()
    lexicon = Lexicon() if blank.word_bank and blank.word_list else lexicon_for(blank, as_lexicon(words))
    if index := find_index(blank, loader_of(lexicon)):
        answers = blank.answers or ()
        if unlisted := tuple(answers[r] for r in unlisted_rows(blank, index)):
            excluding = not any(excludes(index, index.speller.cells(word)) for word in unlisted)
            lexicon = _extended(lexicon, (unlisted, excluding))
    return Analysis(blank, lexicon)


def _extended(lexicon: Lexicon, addition: _Addition) -> Lexicon:
    """Most edits leave the unlisted answers as they are, and merging them into a large list is slow."""
    last = _LAST_EXTENDED.get(lexicon)
    if last is None or last[0] != addition:
        words, excluding = addition
        last = addition, combined([lexicon, Lexicon(list(words))], excluding=excluding)
        _LAST_EXTENDED[lexicon] = last
    return last[1]


def _on_the_row(puzzle: Puzzle, r: int, answer: str, speller: Speller) -> Iterator[Remark]:
    row = puzzle.rows[r]
    if len(row.cells) == 1 and not row.clue:
        yield Remark(r + 1, "no word")
    elif not row.clue and not puzzle.word_bank:
        yield Remark(r + 1, "no clue")
    elif row.clue and gives_away(row.clue, answer, speller):
        yield Remark(r + 1, "gives away")
