"""A result as lines for a terminal."""

from collections.abc import Iterator
from itertools import groupby

from filippine.cli.grid_view import columns, grid_lines
from filippine.cli.terminal import (
    counted,
    describe_lists,
    describe_rules,
    field,
    named,
    padding,
    series,
    styled,
    width,
)
from filippine.prose import printable
from filippine_models.result import Hint, JointChange, KeyCheck, Result, RowResult, RowRivals

_COLOURS = {"unique": "green", "multiple": "yellow", "none": "red", "undecided": "magenta"}
_MEANINGS = {
    "unique": "exactly one fill",
    "multiple": "more than one fill",
    "none": "no fill",
    "undecided": "time ran out",
}


def solution(result: Result) -> Iterator[str]:
    if result.title:
        yield from (styled(result.title, bold=True), "")
    yield from _grid(result)
    yield ""
    yield from _secret(result)
    if result.checksum is not None:
        yield field("Checksum", str(result.checksum))
    yield field("Verdict", _verdict(result))
    yield from basis(result)
    if details := list(_details(result)):
        yield from ("", *details)


def finding(result: Result) -> Iterator[str]:
    yield ", ".join([f"{styled(result.puzzle)}: {_verdict(result)}", *_headline(result)])
    if _has_certain_letters_to_show(result):
        yield styled(f"  Certain in the secret: {result.secret_pattern}")
    yield from (f"  {line}" for line in _details(result))
    yield from (styled(f"  Note: {remark}.") for remark in (result.key.remarks if result.key else ()))


def hint(given: Hint) -> Iterator[str]:
    if given.text:
        place = f"Row {given.row}, cell {given.cell}" if given.cell else f"Row {given.row}"
        yield f"{place}: {styled(given.text, bold=True)}"
    yield styled(given.reason)
    if given.partial and given.partial.unproven != given.reason:
        yield styled(given.partial.unproven)
    yield from basis(given)


def basis(result: Result | Hint) -> list[str]:
    """What the verdict holds for."""
    return [
        field("Lists", styled(describe_lists(result.lists) or "none", dim=True)),
        field("Rules", styled(describe_rules(result.rules), dim=True)),
    ]


def _secret(result: Result) -> Iterator[str]:
    """Where saved answers do not hold, one fill among many spells nothing that the editor meant."""
    if result.key and not result.key.holds and result.verdict != "unique":
        if result.key.phrase:
            yield field("Secret", f"{styled(result.key.phrase, bold=True)} (of the saved answers)")
        return
    if result.secret:
        yield field("Secret", styled(result.phrase or result.secret, bold=True) + _secret_remark(result))
    yield from columns(result.secrets, result.secret, "" if result.verdict == "unique" else " (in this fill)")
    if _has_uncertain_letters(result):
        yield field("Certain", styled(result.secret_pattern or ""))


def _verdict(result: Result) -> str:
    meaning = _MEANINGS[result.verdict]
    if result.verified is not None:
        meaning = f"{meaning}; both engines agree" if result.verified else "THE ENGINES DISAGREE"
    return f"{styled(result.verdict, fg=_COLOURS[result.verdict], bold=True)} ({meaning})"


def _headline(result: Result) -> Iterator[str]:
    """A secret is named only if it is proved, or is that of saved answers which hold."""
    key = result.key
    if key and not key.holds:
        has_a_fill = result.verdict in ("unique", "multiple")
        yield styled(
            "but not with its saved answers" if has_a_fill else "the saved answers do not hold", fg="red"
        )
        return
    if key:
        yield "the saved answers hold"
    if phrase := key.phrase if key else result.secret_settled and result.phrase:
        yield f"secret {styled(phrase)}{_secret_remark(result)}"
    elif result.phrase:
        yield "the secret differs between fills" if result.secret_settled is False else "no secret is proven"
    if result.verdict == "unique" and result.checksum:
        yield f"checksum {result.checksum}"


def _has_certain_letters_to_show(result: Result) -> bool:
    """Beside answers that do not hold, the letters of other fills would only mislead."""
    if result.key and not result.key.holds:
        return False
    return _has_uncertain_letters(result) and any(map(str.isalpha, result.secret_pattern or ""))


def _has_uncertain_letters(result: Result) -> bool:
    return result.secret_pattern not in (None, result.phrase)


def _secret_remark(result: Result) -> str:
    if result.verdict == "unique":
        return ""
    remarks = {True: " (the same in every fill)", False: " (differs between fills)", None: " (not proven)"}
    return remarks[result.secret_settled]


def _grid(result: Result) -> Iterator[str]:
    rows = result.rows
    word_width = max(width(printable(row.word or "")) for row in rows)
    several_lists = len({row.source for row in rows} - {None}) > 1
    places = [_place(row, several_lists) for row in rows]
    place_width = max(width(printable(place)) for place in places)
    at_fault = set(result.conflict.rows if result.conflict else ())
    if result.partial:
        at_fault = set(result.partial.skipped)
    lines = grid_lines(rows, _letter)
    for number, (row, place, line) in enumerate(zip(rows, places, lines, strict=True), 1):
        if row.word:
            remark = f"{place}{padding(place, place_width)}  {', '.join(row.repairs)}".rstrip()
            note = f"{styled(row.word)}{padding(row.word, word_width)}  {styled(remark, dim=True)}"
        elif number in at_fault or row.near_misses is not None:
            note = styled("no word fits" if row.near_misses is not None else "in conflict", fg="red")
        else:
            note = ""
        yield f"{line}  {note}"


def _letter(row: RowResult, at: int, letter: str) -> str:
    return styled(letter, fg="yellow", bold=True) if at in row.secret_cells else styled(letter)


def _place(row: RowResult, name_the_list: bool) -> str:
    if row.line is None:
        return "known, not listed" if row.word else ""
    place = f"{row.source}, line {row.line}" if name_the_list else f"line {row.line}"
    return f"known, {place}" if row.known else place


def _details(result: Result) -> Iterator[str]:
    sentences = [
        *_about_written_letters(result),
        *_about_conflict(result),
        *(_against_the_key(result.key) if result.key else _about_other_fills(result)),
        *_about_requests(result),
    ]
    return map(styled, sentences)


def _about_written_letters(result: Result) -> Iterator[str]:
    if result.written_rows:
        yield f"This takes the letters after ~ in {named('row', result.written_rows)} as right."


def _against_the_key(key: KeyCheck) -> Iterator[str]:
    if key.reason:
        yield key.reason
    yield from key.summary
    findings: list[RowRivals | JointChange] = [*key.rivals, *key.together]
    for each in findings:
        yield each.text
        yield from (f"  {fix.text}" for fix in each.fixes)


def _about_conflict(result: Result) -> Iterator[str]:
    if result.conflict is None:
        return
    yield result.conflict.reason
    for number, row in enumerate(result.rows, 1):
        if row.near_misses is not None and result.conflict.rows != (number,):
            # Right after the pattern, a full stop would look like one more cell.
            yield f"No word fits row {number}, {row.pattern} ({counted(len(row.cells), 'cell')})."
        for kind, misses in groupby(row.near_misses or (), key=lambda miss: miss.kind):
            yield f"  {kind}: {', '.join(f'{miss.word} (line {miss.line})' for miss in misses)}"
    if result.partial:
        yield result.partial.unproven


def _about_other_fills(result: Result) -> Iterator[str]:
    if result.other_fill is None:
        return
    yield f"A second fill: {', '.join(result.other_fill)}"
    for number, (row, other) in enumerate(zip(result.rows, result.other_fill, strict=True), 1):
        if other != row.word:
            yield f"  row {number} has {other} instead of {row.word}"
    for settled, label in ((True, "Settled"), (None, "Not known in time")):
        if numbers := [number for number, row in enumerate(result.rows, 1) if row.settled is settled]:
            yield f"{label}: {named('row', numbers)}."
    for number, row in enumerate(result.rows, 1):
        if row.alternatives:
            words = list(row.alternatives)
            if row.possible_words is None:
                words.append("perhaps others")
            elif more := row.possible_words - len(words):
                words.append(f"{more:,} more")
            yield f"Row {number} can hold {series(words, most=len(words))}."


def _about_requests(result: Result) -> Iterator[str]:
    if result.fills is not None:
        count = counted(result.fills, "fill")
        yield (
            f"Exactly {count}."
            if result.fills_exact
            else f"At least {count}: a lower bound, as time ran out."
        )
    if result.suggestions:
        yield f"To leave one fill, give away {counted(len(result.suggestions), 'letter')}:"
        yield from (f"  row {item.row}, cell {item.cell}: {item.letter}" for item in result.suggestions)
