"""Find new words for some rows of a puzzle. Rows count from 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from filippine.compose.requirements import UNBOUNDED, Cells, Need, PlacedWord, Requirements, window_around
from filippine.compose.words.chooser import WordChooser
from filippine.messages import Remedy, message
from filippine_models.errors import ImpossibleError


def new_words(
    requirements: Requirements,
    old_words: Sequence[PlacedWord],
    chooser_for: Callable[[Requirements], WordChooser],
    needs_for: Callable[[Mapping[int, Cells | None]], Sequence[Need]],
) -> dict[int, PlacedWord]:
    """For the pinned rows, and for each open row that can have another word. At least one of those must.

    `needs_for` tells what the rows need once some have these new words, or None for one yet to be found.
    """
    if not requirements.pins and not requirements.open_rows:
        return {}
    # An open row holds on to its word until it has another, or else a pin takes it.
    pinned = {entry.cells for entry in requirements.pins.values()}
    barred = [old_words[row].entry.cells for row in requirements.open_rows]
    chosen = chooser_for(requirements).choose(barred)
    if not chosen.keys() >= {*requirements.kept, *requirements.pins} and requirements.width:
        settled = [*requirements.kept.values(), *requirements.placed_pins(UNBOUNDED).values()]
        raise too_wide(requirements.width, sum(window_around(settled)) + 1)

    # The words that other rows have just given up may serve those that are left.
    hopeless: set[Need] = set()
    for row in [row for row in requirements.open_rows if row not in chosen]:
        needs = needs_for({**{other: word.entry.cells for other, word in chosen.items()}, row: None})
        if needs[row] in hopeless:
            continue
        others = {other: chosen.get(other, word) for other, word in enumerate(old_words) if other != row}
        last_try = replace(requirements, needs=needs, pins={}, kept=others)
        if word := chooser_for(last_try).choose([old_words[row].entry.cells]).get(row):
            chosen[row] = word
            hopeless.clear()
        elif not requirements.width:
            # Only a width could make rows with one need differ in what they can take.
            hopeless.add(needs[row])

    stuck = [row for row in requirements.open_rows if row not in chosen]
    if stuck and (
        len(stuck) == len(requirements.open_rows) or any(old_words[r].entry.cells in pinned for r in stuck)
    ):
        rows, width = [row + 1 for row in stuck], requirements.width
        raise ImpossibleError(
            message("compose.no_other_word_within", Remedy("width"), rows=rows, width=width)
            if width
            else message("compose.no_other_word", rows=rows)
        )
    return {row: word for row, word in chosen.items() if row not in requirements.kept}


def too_wide(width: int, needed: int) -> ImpossibleError:
    remedy = Remedy("width", str(needed))
    return ImpossibleError(message("compose.rows_too_wide", remedy, width=width, needed=needed))
