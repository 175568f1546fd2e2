"""Number the cells that spell a scattered secret, and mend those numbers when rows get other words."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, pairwise, zip_longest

from filippine.compose.grid import layout
from filippine.compose.requirements import Cells, Need
from filippine.compose.rng import StableRandom
from filippine.compose.scattered import givers
from filippine_models.puzzle import Place, Puzzle


def with_secret(puzzle: Puzzle, letters: Cells, rng: StableRandom) -> Puzzle:
    """For a puzzle without numbers, whose words can give the letters."""
    return _numbered(puzzle, _places(puzzle, letters, [None] * len(letters), rng), ())


def mended(edited: Puzzle, before: Puzzle, new_rows: Collection[int], rng: StableRandom) -> Puzzle:
    """The letters of the new rows may move to other rows. The other letters stay where they can."""
    if not _is_well_spread(before):
        return edited
    staying = [None if place[0] in new_rows else place for place in before.secret]
    places = _places(edited, layout.secret_letters(before), staying, rng)
    cleared = {
        (r, c): replace(cell, number=None)
        for r, row in enumerate(edited.rows)
        for c, cell in enumerate(row.cells)
        if r in new_rows or ((r, c) in staying and (r, c) not in places)
    }
    return _numbered(layout.with_cells(edited, cleared), places, before.secret_numbers)


def relaxed(needs: Sequence[Need], puzzle: Puzzle, changing: Mapping[int, Cells | None]) -> list[Need]:
    """The rows that are `changing`, some to a known word, need only the letters that no other can take."""
    if not _is_well_spread(puzzle):
        return list(needs)
    letters, old = layout.secret_letters(puzzle), layout.letters_of(puzzle)
    words = [set(changing.get(row) or word) for row, word in enumerate(old)]
    open_rows = [row for row in changing if not changing[row]]
    if not givers.can_give(letters, words):
        # Start from the old words, so that the need of a pinned row names a letter that the pin lacks.
        words, open_rows = list(map(set, old)), list(changing)
    elif len(open_rows) == 1:
        (only,) = open_rows
        others = words[:only] + words[only + 1 :]
        lacking = tuple(sorted(set(letters).difference(*others)))
        exact = needs[only]._replace(
            loose=lacking, condition=lambda word: givers.can_give(letters, [*others, word])
        )
        return [exact if row == only else need._replace(loose=()) for row, need in enumerate(needs)]

    def spared_first(row: int) -> list[tuple[int, str]]:
        """Each keeps a letter at least, and a common one leaves most choice."""
        pin = changing[row] or ()
        order = sorted(words[row], key=lambda letter: (letter in pin, letters.count(letter), letter))
        return [(row, letter) for letter in order]

    # The rows take turns, so that the last is not left with all that the others gave up.
    for row, letter in filter(None, chain(*zip_longest(*map(spared_first, sorted(open_rows))))):
        words[row].remove(letter)
        if not givers.can_give(letters, words):
            words[row].add(letter)
    return [
        need._replace(loose=tuple(sorted(words[row]))) if row in changing else need
        for row, need in enumerate(needs)
    ]


def _is_well_spread(puzzle: Puzzle) -> bool:
    """If a secret was scattered by other rules than ours, each row keeps the letters that it has."""
    rows = [row for row, _ in puzzle.secret]
    return (
        bool(puzzle.secret_numbers)
        and not puzzle.rules.distinct_numbers
        and len(set(rows)) == len(puzzle.rows)
        and all(first != second for first, second in pairwise(rows))
    )


def _places(
    puzzle: Puzzle, letters: Cells, staying: Sequence[Place | None], rng: StableRandom
) -> list[Place]:
    words = layout.letters_of(puzzle)
    rows = givers.choose_givers(letters, words, rng, [place[0] if place else None for place in staying])
    kept = {at: place for at, place in enumerate(staying) if place and place[0] == rows[at]}
    uses = Counter(kept.values())

    def drawbacks(place: Place) -> tuple[int, bool, bool]:
        cell = puzzle.rows[place[0]].cells[place[1]]
        return uses[place], cell.given is not None, cell.number is not None

    def new_place(row: int, letter: str) -> Place:
        place = min(
            rng.shuffled((row, c) for c, own in enumerate(words[row]) if own == letter), key=drawbacks
        )
        uses[place] += 1
        return place

    return [kept.get(at) or new_place(rows[at], letter) for at, letter in enumerate(letters)]


def _numbered(puzzle: Puzzle, places: Sequence[Place], earlier: Sequence[int]) -> Puzzle:
    """A cell keeps a number that spelled the secret. Another gets its letter's old number if it is free."""
    words, cells = layout.letters_of(puzzle), {(r, c): puzzle.rows[r].cells[c] for r, c in places}
    numbers = {place: cell.number for place, cell in cells.items() if cell.number and cell.number in earlier}
    unused = (number for number in count(1) if number not in puzzle.numbered and number not in earlier)
    of_letter: dict[str, int] = {}
    for (r, c), old in zip_longest(places, earlier):
        if (r, c) not in numbers:
            if puzzle.rules.distinct_numbers:
                old = of_letter[words[r][c]] = of_letter.get(words[r][c]) or next(unused)
            elif old is None or old in puzzle.numbered or old in numbers.values():
                old = next(unused)
            numbers[r, c] = old
    numbered = layout.with_cells(puzzle, {at: replace(cells[at], number=new) for at, new in numbers.items()})
    return replace(numbered, secret_numbers=tuple(numbers[place] for place in places))
