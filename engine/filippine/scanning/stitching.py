"""Join the grids of several pictures or pages: two halves, two shots of the same, or a sheet and its key."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from filippine.messages import message
from filippine.scanning.clues import Clue
from filippine.scanning.draft import Draft, DraftRow, Unsure

_LEAST_OVERLAP = 3


def stitch(drafts: Sequence[Draft]) -> Draft:
    whole, *others = sorted(drafts, key=lambda draft: draft.first_label or 1)
    for other in others:
        if (start := _start_of(other, whole)) is not None:
            whole = _joined(whole, other, start)
        elif (start := _start_of(whole, other)) is not None:
            whole = _joined(other, whole, start)
        else:
            whole.doubts.append(message("scanning.other_grid"))
    return whole


def _start_of(part: Draft, whole: Draft) -> int | None:
    """At which row of the whole a part starts: by its printed numbers, or by the rows that they share."""
    if part.first_label and part.first_label == (whole.first_label or 1) + len(whole.rows):
        return len(whole.rows)
    for start in range(len(whole.rows)):
        pairs = list(zip(whole.rows[start:], part.rows, strict=False))
        is_labelled = part.first_label == (whole.first_label or 1) + start > 1
        if (is_labelled or len(pairs) >= _LEAST_OVERLAP) and all(_are_alike(*pair) for pair in pairs):
            return start
    return None


def _are_alike(row: DraftRow, other: DraftRow) -> bool:
    if [cell.cell.marked for cell in row.cells] != [cell.cell.marked for cell in other.cells]:
        return False
    return (
        _is_filled_in(other)
        or sum(a.cell.number != b.cell.number for a, b in zip(row.cells, other.cells, strict=True)) <= 2
    )


def _is_filled_in(row: DraftRow) -> bool:
    """As on a key, which need not repeat the numbers."""
    return all(cell.cell.given for cell in row.cells)


def _joined(whole: Draft, part: Draft, start: int) -> Draft:
    for row, again in zip(whole.rows[start:], part.rows, strict=False):
        for cell, other in zip(row.cells, again.cells, strict=True):
            if cell.cell.number != other.cell.number and not _is_filled_in(again):
                reading = replace(cell.cell, number=other.cell.number)
                cell.doubts.append(Unsure(message("scanning.pictures_differ"), (reading,)))
    added = part.rows[len(whole.rows) - start :]
    if not added:
        return replace(whole, bar=whole.bar or part.bar)
    shift = _secret_column(whole.rows[-1]) - _secret_column(added[0])
    rows = whole.rows + [replace(row, indent=row.indent + shift) for row in added]
    # Where one picture cut the grid off, the other goes on.
    return replace(
        whole,
        rows=rows,
        bar=part.bar or whole.bar,
        is_cut_off=(whole.is_cut_off[0], part.is_cut_off[1]),
        doubts=whole.doubts + part.doubts,
    )


def _secret_column(row: DraftRow) -> int:
    return row.indent + next((at for at, cell in enumerate(row.cells) if cell.cell.marked), -row.indent)


def join_clues(pages: Sequence[Mapping[int, Clue]]) -> dict[int, Clue]:
    """The first page to have a clue gives it, unless a later one shows more of it or reads much better."""
    clues: dict[int, Clue] = {}
    for page in pages:
        for number, clue in page.items():
            known = clues.setdefault(number, clue)
            is_whole = clue.text.startswith(known.text[:-1] or known.text) and len(clue.text) > len(
                known.text
            )
            if is_whole or clue.certainty > known.certainty + 0.1:
                clues[number] = clue
    return clues
