"""Number the cells of a puzzle, and mend the numbers after an edit. `ties` has the terms and the steps."""

from collections.abc import Collection

from filippine.compose import grid
from filippine.compose.dice import Dice
from filippine.compose.ties import LARGEST_GROUP, SMALLEST_GROUP, Ties, open_places
from filippine_models.puzzle import Puzzle


def numbered_by_letter(puzzle: Puzzle, wanted: int | None, dice: Dice) -> Puzzle:
    """Number the commonest letters, each in all its cells; all that occur twice if `wanted` is None.

    Past that, a common letter gets several numbers. There are fewer than `wanted` only if cells run out.
    """
    groups = [group for group in dice.shuffled(open_places(puzzle).values()) if len(group) > 1]
    while True:
        groups.sort(key=len, reverse=True)
        may_split = groups and len(groups[0]) >= 2 * SMALLEST_GROUP and not puzzle.rules.distinct_numbers
        if wanted is None or len(groups) >= wanted or not may_split:
            return grid.with_numbers(puzzle, dict(enumerate(sorted(groups[:wanted]), 1)))
        groups[:1] = groups[0][0::2], groups[0][1::2]


def numbered_by_share(puzzle: Puzzle, percent: float, dice: Dice) -> Puzzle:
    """As newspapers do it: small groups across different rows, spread evenly, with every row tied."""
    ties = Ties(grid.with_numbers(puzzle, {}), dice)
    left = round(percent / 100 * sum(len(row.cells) for row in puzzle.rows))
    rows = dice.shuffled(range(len(puzzle.rows))) if percent else []
    while rows:
        row = min(rows, key=ties.share)
        if left <= 0 and ties.share(row):
            break
        size = min(SMALLEST_GROUP + dice.below(LARGEST_GROUP - 1), max(left, SMALLEST_GROUP))
        if added := ties.start(row, size) or ties.join(row) or ties.split_off(row):
            left -= added
        else:
            rows.remove(row)
    return grid.numbered_in_order(ties.result())


def mended(edited: Puzzle, before: Puzzle, new_rows: Collection[int], dice: Dice) -> Puzzle:
    """Number the new rows as the old ones were, touching as few cells of the other rows as can be.

    A cell that has been given since loses its number. No number is left without a partner by this.
    """
    newly_given = grid.given_places(edited) - {p for p in grid.given_places(before) if p[0] not in new_rows}
    groups = {n: [p for p in places if p not in newly_given] for n, places in edited.numbered.items()}
    ties = Ties(grid.with_numbers(edited, groups), dice)
    lonely = [n for n, places in groups.items() if len(places) == 1 < len(before.numbered[n])]
    if _is_numbered_by_letter(before):
        ties.join_all(new_rows)
        ties.dissolve(lonely)
        return ties.result()

    old = Ties(before, dice)
    ties.find_partners(lonely, new_rows)
    # Half a cell less, so that a row ends on the count that is nearest to its old share.
    wanted = {row: old.share(row) - 0.5 / len(edited.rows[row].cells) for row in new_rows}
    while short := [row for row in wanted if ties.share(row) < wanted[row]]:
        row = min(short, key=ties.share)
        if not (ties.join(row) or ties.start(row, SMALLEST_GROUP, among=new_rows)):
            del wanted[row]
    ties.dissolve(lonely)
    for row in range(len(edited.rows)):
        if old.share(row) and not ties.share(row):
            ties.tie(row)
    return ties.result()


def untied_rows(puzzle: Puzzle) -> list[int]:
    reaches = ({row for row, _ in places} for places in puzzle.numbered.values())
    tied = {row for rows in reaches if len(rows) > 1 for row in rows}
    return [row for row in range(len(puzzle.rows)) if row not in tied]


def _is_numbered_by_letter(puzzle: Puzzle) -> bool:
    """Whether each letter has a number in all its cells or in none, and that is not a newspaper's 100%."""
    groups = list(puzzle.numbered.values())
    numbered = {place for group in groups for place in group}
    letters = [places for places in open_places(puzzle).values() if not numbered.isdisjoint(places)]
    are_small = all(len({row for row, _ in group}) == len(group) <= LARGEST_GROUP for group in groups)
    return all(map(numbered.issuperset, letters)) and (len(letters) == len(groups) or not are_small)
