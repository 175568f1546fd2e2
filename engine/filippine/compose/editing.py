"""Find new words and places for some rows of a puzzle. Rows count from 0, and the cells of a shift from 1."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from filippine.compose import grid
from filippine.compose.brief import UNBOUNDED, Brief, Placed, window_around
from filippine.compose.curating import Curator
from filippine.prose import named
from filippine.spelling import phrases
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.puzzle import Puzzle


def brief_without(puzzle: Puzzle, rows: Collection[int], lengths: range, width: int | None) -> Brief:
    """For new words in some rows, while the others stay."""
    words = grid.words_of(puzzle)
    secret = tuple(entry.cells[position] for entry, position in words)
    spoilers = [tuple(secret[at] for at in word if isinstance(at, int)) for word in phrases.words_in(puzzle)]
    kept = {row: word for row, word in enumerate(words) if row not in rows}
    return Brief(secret, lengths, width, kept=kept, spoilers=spoilers)


def new_words(
    brief: Brief, old_words: Sequence[Placed], curator_for: Callable[[Brief], Curator]
) -> dict[int, Placed]:
    """For the pinned rows, and for each open row that can have another word. At least one of those must."""
    if not brief.pins and not brief.open_rows:
        return {}
    # An open row holds on to its word until it has another, or else a pin takes it.
    pinned = {entry.cells for entry in brief.pins.values()}
    barred = [old_words[row].entry.cells for row in brief.open_rows]
    chosen = curator_for(brief).choose(barred)
    if not chosen.keys() >= {*brief.kept, *brief.pins} and brief.width:
        pins = (UNBOUNDED.place(entry, brief.secret[row]) for row, entry in brief.pins.items())
        raise too_wide(brief.width, sum(window_around([*brief.kept.values(), *pins])) + 1)

    # The words that other rows have just given up may serve those that are left.
    hopeless: set[str] = set()
    for row in [row for row in brief.open_rows if row not in chosen]:
        if brief.secret[row] in hopeless:
            continue
        others = {other: chosen.get(other, word) for other, word in enumerate(old_words) if other != row}
        last_try = replace(brief, pins={}, kept=others)
        if word := curator_for(last_try).choose([old_words[row].entry.cells]).get(row):
            chosen[row] = word
            hopeless.clear()
        elif not brief.width:
            # Only a width could make rows with one letter differ in what they can take.
            hopeless.add(brief.secret[row])

    stuck = [row for row in brief.open_rows if row not in chosen]
    if stuck and (
        len(stuck) == len(brief.open_rows) or any(old_words[r].entry.cells in pinned for r in stuck)
    ):
        within = f" within a width of {brief.width} (--width)" if brief.width else ""
        raise ImpossibleError(
            f"there is no other word for {named('row', (row + 1 for row in stuck))}{within}"
        )
    return {row: word for row, word in chosen.items() if row not in brief.kept}


def shifted(puzzle: Puzzle, shifts: Mapping[int, int | None]) -> Puzzle:
    words = grid.words_of(puzzle)
    return grid.with_secret_at(
        puzzle, {row: _position(words[row], row, cell) for row, cell in shifts.items()}
    )


def changed_rows(edited: Puzzle, before: Puzzle) -> list[int]:
    pairs = zip(edited.answers or (), before.answers or (), strict=True)
    return [row for row, (new, old) in enumerate(pairs) if new != old]


def brings_in_signs(edited: Puzzle, before: Puzzle) -> bool:
    """Whether a full stop or the like now takes a cell, and none did before."""
    return any(map(grid.has_signs, grid.letters_of(edited))) and not any(
        map(grid.has_signs, grid.letters_of(before))
    )


def too_wide(width: int, needed: int) -> ImpossibleError:
    return ImpossibleError(f"these rows do not fit within a width of {width}: they take --width {needed}")


def _position(word: Placed, row: int, cell: int | None) -> int:
    letter = word.entry.cells[word.position]
    positions = [at for at, own in enumerate(word.entry.cells) if own == letter]
    if cell is None and len(positions) > 1:
        return next((at for at in positions if at > word.position), positions[0])
    if cell is not None and cell - 1 in positions:
        return cell - 1
    where = f"only in {named('cell', (at + 1 for at in positions))}"
    raise InputError(f'cannot shift row {row + 1}: "{word.entry.word}" has "{letter}" {where}')
