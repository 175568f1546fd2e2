"""What the maker of a finished puzzle is told: where it falls short of the options, and what to mend."""

from collections.abc import Iterator, Mapping

from filippine.compose.clues.spoilers import gives_away, mentions, telling_parts
from filippine.compose.grid import layout, numbering
from filippine.messages import Message, message
from filippine.spelling.speller import Speller, speller_for
from filippine_models.making import PuzzleOptions, Remark
from filippine_models.puzzle import Puzzle

_PERCENT_THAT_GOES_UNNOTICED = 10


def numbering_warnings(puzzle: Puzzle, options: PuzzleOptions) -> Iterator[Message]:
    if len(puzzle.numbered) < (options.get("numbers") or 0):
        yield message("compose.few_numbers", count=len(puzzle.numbered))
    if wanted := options.get("numbered"):
        if (percent := numbering.percent_numbered(puzzle)) < wanted - _PERCENT_THAT_GOES_UNNOTICED:
            yield message("compose.low_share", percent=round(percent))
        if untied := numbering.untied_rows(puzzle):
            yield message("compose.untied_rows", rows=[row + 1 for row in untied])


def sign_notes(puzzle: Puzzle) -> Iterator[Message]:
    """No solver expects to write the brackets of "sugar (cane)" in a box."""
    for row, (answer, cells) in enumerate(zip(puzzle.answers or (), layout.letters_of(puzzle), strict=True)):
        if signs := [cell for cell in cells if not cell[0].isalnum()]:
            yield message("compose.sign_in_a_box", word=answer, row=row + 1, signs=signs)


def clue_notes(puzzle: Puzzle, speller: Speller) -> Iterator[Message]:
    clues = {number: row.clue for number, row in enumerate(puzzle.rows, 1) if row.clue}
    answers, cells = dict(enumerate(puzzle.answers or (), 1)), layout.letters_of(puzzle)
    if clues and len(clues) < len(answers) and not puzzle.word_bank:
        yield message("compose.no_clue", rows=[row for row in answers if row not in clues])
    secrets = telling_parts(layout.secrets_of(puzzle))
    for row, clue in clues.items():
        if gives_away(clue, answers[row], speller):
            yield message("compose.clue_gives_answer", row=row, word=answers[row])
        if mentions(clue, secrets, speller):
            yield message("compose.clue_gives_secret", row=row)
        for other, word in answers.items():
            if other != row and mentions(clue, [cells[other - 1]], speller):
                yield message("compose.clue_gives_other_answer", row=row, word=word, other=other)


def remarks(puzzle: Puzzle, earlier: Mapping[str, Puzzle]) -> Iterator[Remark]:
    """What to mend, row by row and as data. `earlier` has other puzzles by name."""
    speller = speller_for(puzzle.rules)
    used = {name: set(map(speller.cells, other.answers or ())) for name, other in earlier.items()}
    for r, answer in enumerate(puzzle.answers or ()):
        yield from _remarks_on_row(puzzle, r, answer, speller)
        cells = speller.cells(answer)
        if len(cells) > 1 and (names := tuple(name for name in used if cells in used[name])):
            yield Remark(r + 1, "used before", names)


def _remarks_on_row(puzzle: Puzzle, r: int, answer: str, speller: Speller) -> Iterator[Remark]:
    row = puzzle.rows[r]
    if len(row.cells) == 1 and not row.clue:
        yield Remark(r + 1, "no word")
    elif not row.clue and not puzzle.word_bank:
        yield Remark(r + 1, "no clue")
    elif row.clue and gives_away(row.clue, answer, speller):
        yield Remark(r + 1, "gives away")
