"""What the maker of a finished puzzle is told: where it falls short of the options, and what to mend."""

from collections.abc import Iterator, Mapping

from filippine.compose.clues.spoilers import gives_away, mentions, telling_parts
from filippine.compose.grid import layout, numbering
from filippine.compose.requirements import Cells
from filippine.messages import Message, message
from filippine.spelling.speller import Speller, speller_for
from filippine_models.making import PuzzleOptions, Remark
from filippine_models.puzzle import Puzzle

_PERCENT_THAT_GOES_UNNOTICED = 10
_WITHOUT_A_CLUE = ("no word", "no clue")


def numbering_warnings(puzzle: Puzzle, options: PuzzleOptions) -> Iterator[Message]:
    if (count := len(layout.ties_of(puzzle))) < (options.get("numbers") or 0):
        yield message("compose.few_numbers", count=count)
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


def clue_notes(puzzle: Puzzle) -> Iterator[str]:
    """The remarks as sentences, with one for all the clues that are missing."""
    found = list(remarks(puzzle, {}))
    missing = [each.row for each in found if each.kind in _WITHOUT_A_CLUE and not puzzle.word_bank]
    if len(missing) == len(puzzle.rows):
        yield message("compose.no_clues")
    elif missing:
        yield message("compose.no_clue", rows=missing)
    yield from (each.text for each in found if each.kind not in _WITHOUT_A_CLUE)


def remarks(puzzle: Puzzle, earlier: Mapping[str, Puzzle]) -> Iterator[Remark]:
    """What to mend, row by row. `earlier` has other puzzles by name."""
    speller, letters = speller_for(puzzle.rules), layout.letters_of(puzzle)
    secrets = telling_parts(layout.secrets_of(puzzle))
    used = {name: set(map(speller.cells, other.answers or ())) for name, other in earlier.items()}
    for r, (row, answer) in enumerate(zip(puzzle.rows, puzzle.answers or (), strict=True)):
        if row.clue:
            yield from _spoilers(puzzle, r + 1, row.clue, secrets, speller)
        elif len(row.cells) == 1:
            yield Remark(r + 1, "no word", text=message("compose.no_word", row=r + 1))
        elif not puzzle.word_bank:
            yield Remark(r + 1, "no clue", text=message("compose.no_clue", rows=[r + 1]))
        if len(letters[r]) > 1 and (names := tuple(name for name in used if letters[r] in used[name])):
            yield Remark(
                r + 1, "used before", names, message("compose.used_before", word=answer, puzzles=names)
            )


def _spoilers(
    puzzle: Puzzle, row: int, clue: str, secrets: list[Cells], speller: Speller
) -> Iterator[Remark]:
    answers, letters = dict(enumerate(puzzle.answers or (), 1)), layout.letters_of(puzzle)
    if gives_away(clue, answers[row], speller):
        yield Remark(row, "gives away", text=message("compose.clue_gives_answer", row=row, word=answers[row]))
    if mentions(clue, secrets, speller):
        yield Remark(row, "gives secret away", text=message("compose.clue_gives_secret", row=row))
    for other, word in answers.items():
        if other != row and mentions(clue, [letters[other - 1]], speller):
            text = message("compose.clue_gives_other_answer", row=row, word=word, other=other)
            yield Remark(row, "gives other away", text=text)
