"""What stands at the top of a table, above its entries: titles and a header."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import RowDoubt
from filippine.reading.table.records import Record
from filippine.reading.text import features, headings
from filippine_models.reading import Fate

_RECORDS_ABOVE = 10
_is_rule = re.compile(r":?-+:?(?:\t:?-+:?)+").fullmatch
"""Markdown has one rule in a table, and that is below the header."""
_HEADINGS_BY_CHANCE = 0.4
"""If this share of the words are known as headings too, the first line is just one of them."""


@dataclass
class HeaderBlock:
    header: Record | None = None
    is_certain: bool = False
    first_row: int = 0
    """The row of the list from which these rows count."""
    passed: dict[int, Fate] = field(default_factory=dict)
    unsure: list[RowDoubt] = field(default_factory=list)


def find_header(records: list[Record], stands_alone: Callable[[Record], bool]) -> HeaderBlock:
    top = HeaderBlock()
    if records and (features.SEPARATOR_LINE.match(records[0].cells[0]) or records[0].filled == ["sep="]):
        top.passed[records[0].row], records = "markup", records[1:]
    ruled = [record for record, below in pairwise(records) if _is_rule("\t".join(below.cells))]
    records = [record for record in records if any(map(str.isalnum, "".join(record.cells)))]
    first = next((at for at, record in enumerate(records) if not stands_alone(record)), 0)
    body = records[first:] if first < _RECORDS_ABOVE else []
    at = _certain_header(records, first)
    top.is_certain = at is not None
    if at is None and body and (ruled == body[:1] or _may_be_header(body[0], body[1:])):
        at = first

    if at is not None:
        top.header, top.passed[records[at].row] = records[at], "header"
        if not top.is_certain or at > first:
            top.unsure.append(records[at].doubt(message("reading.taken_for_a_header")))
        _sort_out(records[: at + 1], records[at + 1 :], top)
    elif _lies_on_its_side(body):
        top.unsure.append(body[0].doubt(message("reading.word_in_each_column")))
    # Where other words have no clue either, a lone one at the top is nothing special.
    is_set_apart = 0 < first <= len(body) and records[first - 1].row + 1 < body[0].row
    if at is None and first <= len(body) and (is_set_apart or not any(map(stands_alone, body))):
        _sort_out(records[: first + 1], body, top)
    return top


def heads_another_table(record: Record, following: Record, top: HeaderBlock) -> bool:
    """For a record below a gap."""
    is_ruled = _is_rule("\t".join(following.cells))
    return bool(is_ruled or headings.is_header(record.cells) or (top.header and _names_subjects(record, [])))


def _lies_on_its_side(body: list[Record]) -> bool:
    """A row of words, above a row of their clues."""
    if len(body) != 2 or len(body[0].filled) < 3:
        return False
    above, below = (features.mean(map(features.word_score, record.filled)) for record in body)
    return above > below + weights.SLIGHT_CONTRAST


def _certain_header(records: list[Record], first: int) -> int | None:
    for at, record in enumerate(records[: first + _RECORDS_ABOVE][first:], first):
        body = records[at + 1 :]
        # A translator's export starts each line with `English,German`.
        alike = sum(other.cells[0] == record.cells[0] and other.cells != record.cells for other in body)
        if headings.is_header(record.cells) and not (len(record.filled) > 3 and alike * 2 > len(body)):
            return at if at == first or _heads_the_rest(records[first:at], record, body) else None
    return None


def _heads_the_rest(above: list[Record], header: Record, body: list[Record]) -> bool:
    """`hint;word` below `cat;pet` is one more entry, but `word;clue` below `Class:;4B` is a header."""
    scores = {
        headings.role_of(heading): features.mean(features.word_score(record.cell(at)) for record in body)
        for at, heading in enumerate(header.cells)
    }
    are_titles = all(record.filled[0].endswith(":") or _stands_out(record, body) for record in above)
    is_apart = are_titles or (len(body) > 1 and _is_unlike(header, body))
    return is_apart and scores.get("word", 1) >= scores.get("clue", 0)


def _may_be_header(record: Record, body: list[Record]) -> bool:
    """`word;notes` may be one, as may `Hero,Cry` above small letters, but not `word;a unit of speech`."""
    roles = list(map(headings.role_of, record.filled))
    if not body:
        return False
    if not _is_terse(record):
        return roles[0] == "word" and record.filled[0][0].isupper() and _stands_out(record, body)
    are_all_known = len(roles) > 1 and all(roles) and set(roles) != {"side"}
    if "word" in roles or are_all_known or _names_subjects(record, body):
        return True
    heads_numbers = any(roles) and all(any(map(features.is_number, other.filled)) for other in body)
    if len(roles) > 1 and (heads_numbers or "clue" in roles or "_" in "".join(record.cells)):
        return _is_unlike(record, body)
    are_capitalised = len(roles) > 1 and len(body) > 1 and all(cell[0].isupper() for cell in record.filled)
    ends_unlike = all(_shape(other.filled[-1]) != _shape(record.filled[-1]) for other in body)
    return are_capitalised and ends_unlike and _stands_out(record, body)


def _names_subjects(record: Record, body: list[Record]) -> bool:
    """`Country,Capital` above lines that have no such words."""
    if len(record.filled) < 2 or not _is_terse(record):
        return False
    unknown = [cell for cell in record.filled if not headings.is_known(cell)]
    others = features.mean(headings.is_known(other.filled[0]) for other in body[:_RECORDS_ABOVE])
    is_one_language = set(map(headings.role_of, record.filled)) == {"side"}
    return len(unknown) * 3 < len(record.filled) and others < _HEADINGS_BY_CHANCE and not is_one_language


def _sort_out(lines: list[Record], body: list[Record], top: HeaderBlock) -> None:
    """Those above the last of `lines` are titles if they differ from the table's words, and else words."""
    cases = {features.case_of(min(record.filled[:2], key=lambda cell: " " in cell)) for record in body}
    for record, following in pairwise(lines):
        text = " ".join(record.filled)
        has_gap = following.row > record.row + 1
        if has_gap or features.case_of(text) not in cases or " " in text or text.endswith(":"):
            top.passed[record.row] = "title"
        code = "reading.taken_for_a_title" if record.row in top.passed else "reading.stands_alone"
        top.unsure.append(record.doubt(message(code)))


def _stands_out(record: Record, others: list[Record]) -> bool:
    return features.case_of(record.filled[0]) not in {features.case_of(other.filled[0]) for other in others}


def _is_terse(record: Record) -> bool:
    return all(len(cell.split()) < 3 and not features.is_number(cell) for cell in record.filled)


def _is_unlike(record: Record, others: list[Record]) -> bool:
    return all(list(map(_shape, other.filled)) != list(map(_shape, record.filled)) for other in others)


def _shape(cell: str) -> tuple[str, bool, bool, bool]:
    return features.case_of(cell), " " in cell, "_" in cell, bool(features.is_number(cell))
