"""Number the cells of a puzzle, and repair the numbers after an edit. `number_groups` has the terms."""

from collections.abc import Collection

from filippine.compose.grid import layout
from filippine.compose.grid.number_groups import LARGEST_GROUP, SMALLEST_GROUP, NumberGroups, open_places
from filippine.compose.rng import StableRandom
from filippine_models.puzzle import Puzzle


def numbered_by_letter(puzzle: Puzzle, wanted: int | None, rng: StableRandom) -> Puzzle:
    """Number the commonest letters, each in all its cells; all that occur twice if `wanted` is None.

    Past that, a common letter gets several numbers. There are fewer than `wanted` only if cells run out.
    """
    groups = [group for group in rng.shuffled(open_places(puzzle).values()) if len(group) > 1]
    while True:
        groups.sort(key=len, reverse=True)
        may_split = groups and len(groups[0]) >= 2 * SMALLEST_GROUP and not puzzle.rules.distinct_numbers
        if wanted is None or len(groups) >= wanted or not may_split:
            return layout.with_ties_in_order(puzzle, groups[:wanted])
        groups[:1] = groups[0][0::2], groups[0][1::2]


def numbered_by_share(puzzle: Puzzle, percent: float, rng: StableRandom) -> Puzzle:
    """As newspapers do it: small groups across different rows, spread evenly, with every row tied."""
    untied = layout.with_ties(puzzle, {})
    number_groups = NumberGroups(untied, rng)
    left = round((percent - percent_numbered(untied)) / 100 * sum(len(row.cells) for row in puzzle.rows))
    rows = rng.shuffled(range(len(puzzle.rows))) if percent else []
    while rows:
        row = min(rows, key=number_groups.share)
        if left <= 0 and number_groups.share(row):
            break
        size = min(SMALLEST_GROUP + rng.below(LARGEST_GROUP - 1), max(left, SMALLEST_GROUP))
        if added := number_groups.start(row, size) or number_groups.join(row) or number_groups.split_off(row):
            left -= added
        else:
            rows.remove(row)
    return layout.numbered_in_order(number_groups.result())


def repaired(edited: Puzzle, before: Puzzle, new_rows: Collection[int], rng: StableRandom) -> Puzzle:
    """Number the new rows as the old ones were, touching as few cells of the other rows as can be.

    A cell that has been given since loses its number. No number is left without a partner by this.
    """
    newly_given = layout.given_places(edited) - {
        p for p in layout.given_places(before) if p[0] not in new_rows
    }
    groups = {n: [p for p in places if p not in newly_given] for n, places in layout.ties_of(edited).items()}
    number_groups = NumberGroups(layout.with_ties(edited, groups), rng)
    lonely = [n for n, places in groups.items() if len(places) == 1 < len(before.numbered[n])]
    if _is_numbered_by_letter(before):
        number_groups.join_all(new_rows)
        number_groups.dissolve(lonely)
        return number_groups.result()

    old = NumberGroups(before, rng)
    number_groups.find_partners(lonely, new_rows)
    # Half a cell less, so that a row ends on the count that is nearest to its old share.
    wanted = {row: old.share(row) - 0.5 / len(edited.rows[row].cells) for row in new_rows}
    while short := [row for row in wanted if number_groups.share(row) < wanted[row]]:
        row = min(short, key=number_groups.share)
        if not (number_groups.join(row) or number_groups.start(row, SMALLEST_GROUP, among=new_rows)):
            del wanted[row]
    number_groups.dissolve(lonely)
    for row in range(len(edited.rows)):
        if old.share(row) and not number_groups.share(row):
            number_groups.tie(row)
    return number_groups.result()


def percent_numbered(puzzle: Puzzle) -> float:
    return 100 * sum(map(len, puzzle.numbered.values())) / sum(len(row.cells) for row in puzzle.rows)


def untied_rows(puzzle: Puzzle) -> list[int]:
    reaches = ({row for row, _ in places} for places in puzzle.numbered.values())
    tied = {row for rows in reaches if len(rows) > 1 for row in rows}
    return [row for row in range(len(puzzle.rows)) if row not in tied]


def _is_numbered_by_letter(puzzle: Puzzle) -> bool:
    """Whether each letter has a number in all its cells or in none, and that is not a newspaper's 100%."""
    groups = list(layout.ties_of(puzzle).values())
    numbered = {place for group in groups for place in group}
    letters = [places for places in open_places(puzzle).values() if not numbered.isdisjoint(places)]
    are_small = all(len({row for row, _ in group}) == len(group) <= LARGEST_GROUP for group in groups)
    return all(map(numbered.issuperset, letters)) and (len(letters) == len(groups) or not are_small)
