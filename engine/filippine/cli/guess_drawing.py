"""A guess as lines for a terminal."""

from collections.abc import Iterator

from filippine.cli.terminal import describe_lists, padding, styled, width
from filippine.prose import counted, printable
from filippine_models.guess import Candidate, Guess, GuessedRow, Review

_SURE, _LIKELY = 0.9, 0.5
_LABEL_WIDTH = 10
_LEAST_SHOWN = 0.01


def guess(result: Guess) -> Iterator[str]:
    if result.title:
        yield from (styled(result.title, bold=True), "")
    yield from _grid(result.rows)
    if doubts := [line for row in result.rows if row.confidence < _SURE for line in _next_candidates(row)]:
        yield from ("", *doubts)
    yield ""
    if result.marked_phrase:
        remark = "" if result.marked_phrase == result.phrase else "  (letters in brackets are doubtful)"
        yield _field("Secret", styled(result.marked_phrase, bold=True) + styled(remark, dim=True))
    sure = sum(row.confidence >= _SURE for row in result.rows)
    yield _field("Guess", f"not proved; {sure} of {counted(len(result.rows), 'row')} at 90% or more")
    yield from _basis(result)


def hint(row: GuessedRow | None) -> Iterator[str]:
    if row is None:
        yield "There is no guess for a row that is not filled in."
        return
    yield f"Row {row.row}: {styled(row.word or '', bold=True)} (a guess, {_percentage(row.confidence)})"
    if evidence := row.candidates[0].evidence:
        yield styled(f"Evidence: {'; '.join(evidence)}")


def review(result: Review) -> Iterator[str]:
    if result.title:
        yield from (styled(result.title, bold=True), "")
    contested = [row for row in result.rows if row.rivals]
    for row in contested:
        yield styled(f"Row {row.row}, {row.answer}" + (f": {row.clue}" if row.clue else ""))
        for rival in row.rivals:
            evidence = f" ({'; '.join(rival.evidence)})" if rival.evidence else ""
            yield f"  could be {styled(rival.word, bold=True)}{styled(evidence, dim=True)}"
    if contested:
        yield ""
    rows = counted(len(result.rows), "row")
    yield _field("Rivals", f"found in {len(contested)} of {rows}")
    yield _field(
        "Level", f"{result.difficulty}: a guess gets about {result.expected_right:.0f} of {rows} right"
    )
    yield from _basis(result)


def _basis(result: Guess | Review) -> Iterator[str]:
    yield _field("Evidence", styled(", ".join(result.evidence) or "the numbers alone", dim=True))
    yield _field("Lists", styled(describe_lists(result.lists) or "none", dim=True))


def _field(label: str, value: str) -> str:
    return f"{label:{_LABEL_WIDTH}}{value}"


def _percentage(confidence: float) -> str:
    """Rounded down, so that what reads as 90% is at least that."""
    return f"{int(confidence * 100 + 1e-6)}%"


def _grid(rows: tuple[GuessedRow, ...]) -> Iterator[str]:
    cell_width = max(width(printable(cell)) for row in rows for cell in row.cells)
    columns = max(row.indent + len(row.cells) for row in rows)
    word_width = max(width(printable(row.word or "?")) for row in rows)
    for row in rows:
        before, after = (
            " " * (cell_width + 1) * gap for gap in (row.indent, columns - row.indent - len(row.cells))
        )
        label = styled(f"{row.row:>{len(str(len(rows)))}}", dim=True)
        word = row.word or "?"
        evidence = "; ".join(row.candidates[0].evidence[:1]) if row.word else "its likeliest letters"
        share = styled(f"{_percentage(row.confidence) if row.word else '':>4}", fg=_colour_of(row.confidence))
        note = f"{share}  {styled(word)}{padding(word, word_width)}  {styled(evidence, dim=True)}"
        yield f"{label} {before}{_cells(row, cell_width)}{after} {note}"


def _colour_of(confidence: float) -> str:
    if confidence >= _SURE:
        return "green"
    return "yellow" if confidence >= _LIKELY else "red"


def _cells(row: GuessedRow, cell_width: int) -> str:
    """Brackets stand in the gaps beside the secret's cells, so that they show without colour too."""
    text = ""
    for at, letter in enumerate([*row.cells, ""], 1):
        inside, was_inside = at in row.secret_cells, at - 1 in row.secret_cells
        text += " " if inside == was_inside else styled("[" if inside else "]", fg="yellow")
        if letter:
            text += styled(letter, bold=inside, dim=row.cell_confidences[at - 1] < _LIKELY) + padding(
                letter, cell_width
            )
    return text


def _next_candidates(row: GuessedRow) -> Iterator[str]:
    others = [item for item in row.candidates if item.word != row.word and item.confidence >= _LEAST_SHOWN]
    if others:
        yield styled(f"Row {row.row}" + (f": {row.clue}" if row.clue else ""))
        yield from map(_candidate, others)


def _candidate(candidate: Candidate) -> str:
    evidence = styled(f"  {'; '.join(candidate.evidence)}", dim=True) if candidate.evidence else ""
    return f"  {_percentage(candidate.confidence):>4}  {styled(candidate.word)}{evidence}"
