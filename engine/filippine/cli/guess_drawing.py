"""A guess as lines for a terminal."""

from collections.abc import Iterator

from filippine.cli.grid_view import columns, grid_lines
from filippine.cli.terminal import counted, describe_lists, field, padding, styled, width
from filippine.prose import printable
from filippine_models.guess import Candidate, Guess, GuessedRow, Review

_SURE, _LIKELY = 0.9, 0.5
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
        yield field("Secret", styled(result.marked_phrase, bold=True) + styled(remark, dim=True))
    yield from columns(result.secrets, result.secret)
    sure = sum(row.confidence >= _SURE for row in result.rows)
    yield field("Guess", f"not proved; {sure} of {counted(len(result.rows), 'row')} at 90% or more")
    for slip in result.slips:
        yield field("Slip?", styled(slip.cause, fg="yellow"))
    yield from _basis(result)


def hint(result: Guess) -> Iterator[str]:
    if result.hint is None:
        yield "There is no guess for a row that is not filled in."
    else:
        yield from _one_row(result.hint)
    yield from _slips_beside(result, result.hint)


def nudge(result: Guess, row: GuessedRow) -> Iterator[str]:
    yield from _one_row(row)
    if row.confidence < _SURE:
        yield from map(_candidate, _others(row))
    yield from _slips_beside(result, row)


def _one_row(row: GuessedRow) -> Iterator[str]:
    if row.word is None:
        letters = zip(row.cells, row.cell_confidences, strict=True)
        likely = " ".join(letter if confidence >= _LIKELY else "." for letter, confidence in letters)
        yield f"Row {row.row}: no word is likely; the likely letters are {styled(likely, bold=True)}"
    elif row.filled_in:
        yield f"Row {row.row}: {styled(row.word, bold=True)} (filled in)"
    else:
        yield f"Row {row.row}: {styled(row.word, bold=True)} (a guess, {_percentage(row.confidence)})"
        if evidence := row.candidates[0].evidence:
            yield styled(f"Evidence: {'; '.join(evidence)}")


def _slips_beside(result: Guess, row: GuessedRow | None) -> Iterator[str]:
    """Without giving away the word of any other row."""
    for slip in result.slips:
        is_shown = row is not None and slip.row == row.row
        yield styled(slip.cause if is_shown else f"Row {slip.row} may be copied wrongly.", fg="yellow")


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
    yield field("Rivals", f"found in {len(contested)} of {rows}")
    yield field(
        "Level", f"{result.difficulty}: a guess gets about {result.expected_right:.0f} of {rows} right"
    )
    yield from _basis(result)


def _basis(result: Guess | Review) -> Iterator[str]:
    yield field("Evidence", styled(", ".join(result.evidence) or "the numbers alone", dim=True))
    yield field("Lists", styled(describe_lists(result.lists) or "none", dim=True))


def _percentage(confidence: float) -> str:
    """Rounded down, so that what reads as 90% is at least that."""
    return f"{int(confidence * 100 + 1e-6)}%"


def _grid(rows: tuple[GuessedRow, ...]) -> Iterator[str]:
    word_width = max(width(printable(row.word or "?")) for row in rows)
    for row, line in zip(rows, grid_lines(rows, _letter), strict=True):
        word = row.word or "?"
        evidence = "; ".join(row.candidates[0].evidence[:1]) if row.word else "its likeliest letters"
        share = styled(f"{_percentage(row.confidence) if row.word else '':>4}", fg=_colour_of(row.confidence))
        note = f"{share}  {styled(word)}{padding(word, word_width)}  {styled(evidence, dim=True)}"
        yield f"{line} {note}"


def _letter(row: GuessedRow, at: int, letter: str) -> str:
    return styled(letter, bold=at in row.secret_cells, dim=row.cell_confidences[at - 1] < _LIKELY)


def _colour_of(confidence: float) -> str:
    if confidence >= _SURE:
        return "green"
    return "yellow" if confidence >= _LIKELY else "red"


def _others(row: GuessedRow) -> list[Candidate]:
    return [item for item in row.candidates if item.word != row.word and item.confidence >= _LEAST_SHOWN]


def _next_candidates(row: GuessedRow) -> Iterator[str]:
    if others := _others(row):
        yield styled(f"Row {row.row}" + (f": {row.clue}" if row.clue else ""))
        yield from map(_candidate, others)


def _candidate(candidate: Candidate) -> str:
    evidence = styled(f"  {'; '.join(candidate.evidence)}", dim=True) if candidate.evidence else ""
    return f"  {_percentage(candidate.confidence):>4}  {styled(candidate.word)}{evidence}"
