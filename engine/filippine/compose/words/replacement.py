"""Find new words and places for some rows of a puzzle. Rows count from 0, and the cells of a shift from 1."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from filippine.compose.brief import UNBOUNDED, PlacedWord, Requirements, window_around
from filippine.compose.grid import layout
from filippine.compose.words.chooser import WordChooser
from filippine.prose import named
from filippine.spelling import phrases
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.puzzle import Puzzle


def requirements_without(
    puzzle: Puzzle, rows: Collection[int], lengths: range, width: int | None
) -> Requirements:
    """For new words in some rows, while the others stay."""
    words = layout.words_of(puzzle)
    secret = tuple(entry.cells[position] for entry, position in words)
    spoilers = [tuple(secret[at] for at in word if isinstance(at, int)) for word in phrases.words_in(puzzle)]
    kept = {row: word for row, word in enumerate(words) if row not in rows}
    return Requirements(secret, lengths, width, kept=kept, spoilers=spoilers)


def new_words(
    requirements: Requirements,
    old_words: Sequence[PlacedWord],
    chooser_for: Callable[[Requirements], WordChooser],
) -> dict[int, PlacedWord]:
    """For the pinned rows, and for each open row that can have another word. At least one of those must."""
    if not requirements.pins and not requirements.open_rows:
        return {}
    # An open row holds on to its word until it has another, or else a pin takes it.
    pinned = {entry.cells for entry in requirements.pins.values()}
    barred = [old_words[row].entry.cells for row in requirements.open_rows]
    chosen = chooser_for(requirements).choose(barred)
    if not chosen.keys() >= {*requirements.kept, *requirements.pins} and requirements.width:
        pins = (UNBOUNDED.place(entry, requirements.secret[row]) for row, entry in requirements.pins.items())
        raise too_wide(requirements.width, sum(window_around([*requirements.kept.values(), *pins])) + 1)

    # The words that other rows have just given up may serve those that are left.
    hopeless: set[str] = set()
    for row in [row for row in requirements.open_rows if row not in chosen]:
        if requirements.secret[row] in hopeless:
            continue
        others = {other: chosen.get(other, word) for other, word in enumerate(old_words) if other != row}
        last_try = replace(requirements, pins={}, kept=others)
        if word := chooser_for(last_try).choose([old_words[row].entry.cells]).get(row):
            chosen[row] = word
            hopeless.clear()
        elif not requirements.width:
            # Only a width could make rows with one letter differ in what they can take.
            hopeless.add(requirements.secret[row])

    stuck = [row for row in requirements.open_rows if row not in chosen]
    if stuck and (
        len(stuck) == len(requirements.open_rows) or any(old_words[r].entry.cells in pinned for r in stuck)
    ):
        within = f" within a width of {requirements.width} (--width)" if requirements.width else ""
        raise ImpossibleError(
            f"there is no other word for {named('row', (row + 1 for row in stuck))}{within}"
        )
    return {row: word for row, word in chosen.items() if row not in requirements.kept}


def shifted(puzzle: Puzzle, shifts: Mapping[int, int | None]) -> Puzzle:
    words = layout.words_of(puzzle)
    return layout.with_secret_at(
        puzzle, {row: _position(words[row], row, cell) for row, cell in shifts.items()}
    )


def changed_rows(edited: Puzzle, before: Puzzle) -> list[int]:
    pairs = zip(edited.answers or (), before.answers or (), strict=True)
    return [row for row, (new, old) in enumerate(pairs) if new != old]


def brings_in_signs(edited: Puzzle, before: Puzzle) -> bool:
    """Whether a full stop or the like now takes a cell, and none did before."""
    return any(map(layout.has_signs, layout.letters_of(edited))) and not any(
        map(layout.has_signs, layout.letters_of(before))
    )


def too_wide(width: int, needed: int) -> ImpossibleError:
    return ImpossibleError(f"these rows do not fit within a width of {width}: they take --width {needed}")


def _position(word: PlacedWord, row: int, cell: int | None) -> int:
    letter = word.entry.cells[word.position]
    positions = [at for at, own in enumerate(word.entry.cells) if own == letter]
    if cell is None and len(positions) > 1:
        return next((at for at in positions if at > word.position), positions[0])
    if cell is not None and cell - 1 in positions:
        return cell - 1
    where = f"only in {named('cell', (at + 1 for at in positions))}"
    raise InputError(f'cannot shift row {row + 1}: "{word.entry.word}" has "{letter}" {where}')
