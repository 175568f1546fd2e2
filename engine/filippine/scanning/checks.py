"""Hold what was read against what a filippine implies, and settle it or doubt it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from filippine.messages import message
from filippine.scanning.clues import Clue
from filippine.scanning.draft import Draft, DraftCell, DraftRow, Unsure

_SURE = 0.9
_WORTH_NAMING = 0.01
_LEGIBLE = 0.8
# How much likelier a number is if another cell has it too, where nearly all numbers have a partner.
_PARTNER = 6
_OUT_OF_RANGE = 0.05
_FILLS_A_GAP = 20
_FEWEST_OF_A_RANGE = 8
_MOSTLY = 0.8
# A range may lack this many numbers that were misread.
_SLACK = 2


def drop_row_labels(draft: Draft) -> None:
    """Rows are counted in order, so 1, 2, 3 down their first cells ties no letters."""
    firsts = [row.cells[0] for row in draft.rows]
    starts = Counter(cell.cell.number - at for at, cell in enumerate(firsts) if cell.cell.number is not None)
    start, count = starts.most_common(1)[0] if starts else (0, 0)
    if count < max(3, 0.8 * len(firsts)) or start < 1:
        return
    others = {cell.cell.number for row in draft.rows for cell in row.cells[1:]}
    fill_their_boxes = sum(cell.has_large_number for cell in firsts) > len(firsts) / 2
    if not fill_their_boxes and any(cell.cell.number in others - {None} for cell in firsts):
        draft.doubts.append(message("scanning.may_be_labels"))
        return
    draft.first_label = start
    for row in draft.rows:
        if fill_their_boxes and len(row.cells) > 1:
            row.cells, row.indent = row.cells[1:], row.indent + 1
            row.cells[0].starts_word = False
        else:
            row.cells[0].cell, row.cells[0].odds = replace(row.cells[0].cell, number=None), {}


def settle_numbers(draft: Draft) -> None:
    """Numbers seldom stand alone: they are there to tie a cell to another, or to the secret's bar."""
    bar = [piece for piece in draft.bar if isinstance(piece, DraftCell)]
    counts = Counter(cell.cell.number for cell in [*draft.cells, *bar] if cell.cell.number is not None)
    alone = sum(count == 1 for count in counts.values())
    come_in_pairs = alone <= max(2, 0.25 * len(counts)) and alone < len(counts) - 1
    cells = [*draft.cells, *bar]
    for cell, ceiling in zip(cells, _ceilings([cell.cell.number for cell in cells]), strict=True):
        if not cell.odds:
            continue
        read = cell.cell.number
        partners = {number: counts[number] - (number == read) for number in cell.odds if number is not None}
        odds = {
            number: p
            * (_PARTNER if come_in_pairs and (number is None or partners[number]) else 1)
            * _by_range(number, ceiling, counts)
            for number, p in cell.odds.items()
        }
        best, *others = sorted(odds, key=lambda number: -odds[number])
        cell.cell, total = replace(cell.cell, number=best), sum(odds.values())
        named = [number for number in others if odds[number] > _WORTH_NAMING * total][:3]
        readings = tuple(replace(cell.cell, number=number) for number in named or others[:1])
        if odds[best] < _SURE * total:
            cell.doubts.append(Unsure(message("scanning.unsure_number"), readings))
        elif come_in_pairs and others and best is not None and not partners[best]:
            cell.doubts.append(Unsure(message("scanning.lone_number", number=best), readings))


def _ceilings(numbers: Sequence[int | None]) -> list[int | None]:
    """How high each is expected to go, if they fill a range. They often count up in reading order too."""
    firsts = list(dict.fromkeys(filter(None, numbers)))
    if len(firsts) < _FEWEST_OF_A_RANGE or sum(
        number <= len(firsts) + _SLACK for number in firsts
    ) < _MOSTLY * len(firsts):
        return [None] * len(numbers)
    if sum(after == before + 1 for before, after in pairwise(firsts)) < _MOSTLY * (len(firsts) - 1):
        return [len(firsts)] * len(numbers)
    return [len(set(numbers[: at + 1]) - {None}) for at in range(len(numbers))]


def _by_range(number: int | None, ceiling: int | None, counts: Counter[int]) -> float:
    if number is None or ceiling is None:
        return 1
    if number > ceiling + _SLACK:
        return _OUT_OF_RANGE
    return _FILLS_A_GAP if not counts[number] and counts[number + 1] else 1


def doubt_a_poor_picture(draft: Draft) -> None:
    """Where many cells are unsure, some of the others will be wrong too."""
    unsure = sum(bool(cell.doubts) for cell in draft.cells)
    if unsure > max(5, 0.1 * sum(bool(cell.odds) for cell in draft.cells)):
        draft.doubts.append(message("scanning.poor_picture"))


def add_clues(draft: Draft, clues: Mapping[int, Clue]) -> None:
    first = draft.first_label or 1
    if first > 1:
        draft.doubts.append(message("scanning.starts_late", first=first))
    last = first + len(draft.rows) - 1
    if last + 1 in clues:
        draft.doubts.append(message("scanning.more_clues", clues=max(clues), rows=len(draft.rows)))
    names_words = any(len(clue.lengths) > 1 for clue in clues.values())
    for number, row in enumerate(draft.rows, first):
        if clue := clues.get(number):
            row.clue = clue.text or None
            _compare_lengths(row, clue.lengths, names_words)
            if clue.certainty < _LEGIBLE:
                row.doubts.append(message("scanning.unsure_clue"))
        elif clues:
            row.doubts.append(message("scanning.no_clue"))
        for cell in row.cells:
            if cell.break_is_unsure:
                cell.doubts.append(Unsure(message("scanning.unsure_break")))


def _compare_lengths(row: DraftRow, lengths: tuple[int, ...], names_words: bool) -> None:
    """Some papers print only the total, also for an answer of several words."""
    if lengths and sum(lengths) != len(row.cells):
        row.doubts.append(message("scanning.other_length", printed=sum(lengths), cells=len(row.cells)))
    elif len(lengths) > 1 or (lengths and names_words):
        breaks = set(accumulate(lengths[:-1]))
        for at, cell in enumerate(row.cells):
            cell.break_is_unsure = cell.starts_word and not cell.break_is_unsure and at not in breaks
            cell.starts_word = at in breaks
    elif lengths:
        for cell in row.cells:
            if cell.break_is_unsure:
                cell.starts_word = False
