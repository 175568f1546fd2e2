"""Which kind of puzzle it is, by its marks and by the bar in which its secret is written out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from filippine.messages import message
from filippine.scanning.draft import Draft, DraftCell, Unsure
from filippine_models.puzzle import Place, Puzzle

Bar = Sequence[DraftCell | str]


def with_secret(puzzle: Puzzle, draft: Draft) -> Puzzle:
    """Adds to the draft's doubts whatever does not add up."""
    marks = [[row.indent + at for at, cell in enumerate(row.cells) if cell.marked] for row in puzzle.rows]
    firsts = {columns[0] for columns in marks if columns}
    puzzle = replace(puzzle, keeps_indents=len(firsts) > 1 and all(marks))
    boxes = [piece for piece in draft.bar if isinstance(piece, DraftCell)]
    numbers = [box.cell.number for box in boxes]
    usual = Counter(map(len, marks)).most_common(1)[0][0]
    if usual > 1:
        by_columns = replace(puzzle, read="columns")
        reads_across = _agreement(puzzle, puzzle.shaded, numbers) > _agreement(
            puzzle, by_columns.shaded, numbers
        )
        puzzle = puzzle if reads_across else by_columns
    if spelled := _spelled_by_numbers(puzzle, draft, numbers):
        return spelled
    # The last row of two columns may be short of a letter.
    for row, columns in zip(draft.rows[: -1 if usual > 1 else None], marks, strict=False):
        if len(columns) != usual:
            row.doubts.append(message("scanning.other_marks", marks=len(columns), usual=usual))
    if not puzzle.secret:
        draft.doubts.append(message("scanning.no_secret"))
    elif len(boxes) == len(puzzle.secret):
        _compare(draft, puzzle.secret, boxes)
        return replace(puzzle, phrase=_phrase(draft.bar))
    elif boxes:
        draft.doubts.append(message("scanning.other_bar", boxes=len(boxes), cells=len(puzzle.secret)))
    return puzzle


def _spelled_by_numbers(puzzle: Puzzle, draft: Draft, numbers: list[int | None]) -> Puzzle | None:
    """A scattered secret or a double acrostic, whose bar may go on with the source that the column spells."""
    is_one_column = len(puzzle.shaded) == len(puzzle.rows)
    repeats_shaded = _agreement(puzzle, puzzle.shaded, numbers) > 0.7 and len(numbers) == len(puzzle.shaded)
    if repeats_shaded and (is_one_column or None in numbers):
        return None
    tail = len(puzzle.shaded)
    has_source = (
        is_one_column and len(numbers) > tail and _agreement(puzzle, puzzle.shaded, numbers[-tail:]) > 0.7
    )
    main = numbers[:-tail] if has_source else numbers
    known = tuple(number for number in main if number in puzzle.numbered and number is not None)
    if (
        not main
        or len(known) < 0.8 * len(main)
        or list(main) == _numbers_at(puzzle, puzzle.shaded) != sorted(known)
    ):
        return None
    boxes = [at for at, piece in enumerate(draft.bar) if isinstance(piece, DraftCell)]
    cut = boxes[len(main)] if has_source else len(draft.bar)
    if len(known) < len(main) or any(isinstance(box, DraftCell) and box.doubts for box in draft.bar[:cut]):
        draft.doubts.append(message("scanning.unsure_bar"))
    if list(known) == sorted(puzzle.numbered):
        puzzle = replace(puzzle, read="numbers")
    else:
        puzzle = replace(puzzle, read="column", secret_numbers=known)
    # Cells that are shaded for their number's sake are no second secret.
    if not is_one_column and set(_numbers_at(puzzle, puzzle.shaded)) <= set(known):
        rows = (
            replace(row, cells=tuple(replace(cell, marked=False) for cell in row.cells))
            for row in puzzle.rows
        )
        puzzle = replace(puzzle, rows=tuple(rows), keeps_indents=False)
    phrase = _phrase(draft.bar[:cut]) if len(known) == len(main) else None
    return replace(puzzle, phrase=phrase, source=_phrase(draft.bar[cut:]))


def _numbers_at(puzzle: Puzzle, places: Sequence[Place]) -> list[int | None]:
    return [puzzle.rows[r].cells[c].number for r, c in places]


def _agreement(puzzle: Puzzle, places: Sequence[Place], numbers: Sequence[int | None]) -> float:
    pairs = zip(_numbers_at(puzzle, places), numbers, strict=False)
    return sum(this == that for this, that in pairs) / max(len(numbers), 1)


def _compare(draft: Draft, places: Sequence[Place], boxes: Sequence[DraftCell]) -> None:
    """Where the bar repeats the secret's numbers, it is a second reading of them."""
    pairs = [(draft.rows[r].cells[c], box.cell.number) for (r, c), box in zip(places, boxes, strict=True)]
    numbered = [(cell, number) for cell, number in pairs if number is not None]
    if sum(cell.cell.number == number for cell, number in numbered) <= len(numbered) / 2:
        return
    for cell, number in numbered:
        if cell.cell.number != number:
            cell.doubts.append(Unsure(message("scanning.bar_differs"), (replace(cell.cell, number=number),)))


def _phrase(bar: Bar) -> str | None:
    """None for one bare word, which is how a secret is printed anyway."""
    phrase = "".join(piece.replace(".", "\\.") if isinstance(piece, str) else "." for piece in bar).strip()
    return " ".join(phrase.split()) if phrase.strip(".") else None
