"""What stands at the top of a table, above its entries: titles and a header."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import RowDoubt
from filippine.reading.table.records import Record
from filippine.reading.text import features, headings, malformed
from filippine.reading.text.features import SEPARATOR_LINE
from filippine_models.reading import Fate

_RECORDS_ABOVE = 10
_is_rule = re.compile(":?-+:?").fullmatch

_HEADINGS_BY_CHANCE = 0.4
"""If this share of the words are known as headings too, the first line is just one of them."""


@dataclass
class HeaderBlock:
    header: Record | None = None
    is_certain: bool = False
    passed: dict[int, Fate] = field(default_factory=dict)
    unsure: list[RowDoubt] = field(default_factory=list)

    def doubt(self, record: Record, cause: str, fate: Fate | None = None) -> None:
        """Without a fate, the record stays an entry."""
        readings = tuple(word for cell in record.filled for word in malformed.possible_words(cell))
        self.unsure.append(RowDoubt(record.row, record.filled[0], cause, readings))
        if fate:
            self.passed[record.row] = fate


def find_header(records: list[Record], stands_alone: Callable[[Record], bool]) -> HeaderBlock:
    top = HeaderBlock()
    if records and (SEPARATOR_LINE.match(records[0].cells[0]) or records[0].filled == ["sep="]):
        top.passed[records[0].row], records = "markup", records[1:]
    # The rule below the header of a Markdown table says nothing about the entries.
    ruled = _above_a_rule(records)
    records = [record for record in records if any(map(str.isalnum, "".join(record.cells)))]
    first = next((at for at, record in enumerate(records) if not stands_alone(record)), 0)
    at = _certain_header(records, first)
    top.is_certain = at is not None
    body = records[first:] if first < _RECORDS_ABOVE else []
    if at is None and body and (body[0] is ruled or _may_be_header(body[0], body[1:])):
        at = first

    if at is not None:
        top.header, body = records[at], records[at + 1 :]
        top.passed[top.header.row] = "header"
        if not top.is_certain or at > first:
            top.doubt(top.header, message("reading.taken_for_a_header"))
        _sort_out(records[:at], records[at], body, top)
    elif body:
        # Where other words have no clue either, a lone one at the top is nothing special.
        if 0 < first <= len(body) and (
            _has_gap(records[first - 1], body[0]) or not any(map(stands_alone, body))
        ):
            _sort_out(records[:first], body[0], body, top)
        if _looks_like_headings(body[0], body[1:]):
            top.doubt(body[0], message("reading.may_be_a_header"))
        elif _lies_on_its_side(body):
            top.doubt(body[0], message("reading.word_in_each_column"))
    return top


def _above_a_rule(records: list[Record]) -> Record | None:
    """Markdown has one rule, and that is below the header."""
    rules = [at for at, record in enumerate(records) if all(map(_is_rule, record.cells))]
    has_one_rule = len(rules) == 1 and rules[0] and len(records[rules[0]].cells) > 1
    return records[rules[0] - 1] if has_one_rule else None


def _lies_on_its_side(body: list[Record]) -> bool:
    """A row of words, above a row of their clues."""
    if len(body) != 2 or len(body[0].filled) < 3:
        return False
    above, below = (features.mean(map(features.word_score, record.filled)) for record in body)
    return above > below + weights.SLIGHT_CONTRAST


def _certain_header(records: list[Record], first: int) -> int | None:
    for at, record in enumerate(records[: first + _RECORDS_ABOVE][first:], first):
        if headings.is_header(record.cells) and not _is_on_every_line(record, records[at + 1 :]):
            is_on_top = at == first or _heads_the_rest(records[first:at], record, records[at + 1 :])
            return at if is_on_top else None
    return None


def _is_on_every_line(record: Record, others: list[Record]) -> bool:
    """A translator's export starts each line with `English,German`."""
    shared = [other for other in others if other.cells[0] == record.cells[0] and other.cells != record.cells]
    return len(record.filled) > 3 and len(shared) * 2 > len(others)


def _heads_the_rest(above: list[Record], header: Record, body: list[Record]) -> bool:
    """`hint;word` below `cat;pet` is one more entry, but `word;clue` below `Class:;4B` is a header."""
    roles = list(map(headings.role_of, header.cells))
    if "word" in roles and "clue" in roles:
        words, clues = ([record.cell(roles.index(role)) for record in body] for role in ("word", "clue"))
        if features.mean(map(features.word_score, words)) < features.mean(map(features.word_score, clues)):
            return False
    cases = _first_cases(body)
    return (len(body) > 1 and _is_unlike(header, body)) or all(
        record.filled[0].endswith(":") or features.case_of(record.filled[0]) not in cases for record in above
    )


def _may_be_header(record: Record, body: list[Record]) -> bool:
    """`word;a unit of speech` is an entry, and `word;notes` may be."""
    roles = list(map(headings.role_of, record.filled))
    if not body:
        return False
    if _names_subjects(record, body):
        return True
    if not _is_terse(record):
        # `Term,What you think it is` stands out above words in small letters.
        stands_out = features.case_of(record.filled[0]) not in {"lower", *_first_cases(body)}
        return roles[0] == "word" and len(roles) > 1 and stands_out
    if "word" in roles:
        return True
    over_numbers = any(
        cell and all(features.is_number(other.cell(column)) for other in body)
        for column, cell in enumerate(record.cells)
    )
    if over_numbers:
        return any(roles) or _looks_like_headings(record, body)
    are_all_known = all(roles) and set(roles) != {"side"}
    return len(roles) > 1 and (are_all_known or ("clue" in roles and _is_unlike(record, body)))


def _names_subjects(record: Record, body: list[Record]) -> bool:
    """`Country,Capital` above lines that have no such words."""
    if len(record.filled) < 2 or not _is_terse(record):
        return False
    are_known = all(map(headings.is_known, record.filled)) or headings.are_language_codes(record.filled)
    others = features.mean(headings.is_known(other.filled[0]) for other in body[:_RECORDS_ABOVE])
    is_one_language = set(map(headings.role_of, record.filled)) == {"side"}
    return are_known and others < _HEADINGS_BY_CHANCE and not is_one_language


def _looks_like_headings(record: Record, body: list[Record]) -> bool:
    """`Animal,Sound` above words in small letters."""
    return (
        len(body) > 1
        and len(record.filled) > 1
        and _is_terse(record)
        and all(cell[0].isupper() for cell in record.filled)
        and features.case_of(record.filled[0]) not in _first_cases(body)
        and not any(_shape(other.filled[-1]) == _shape(record.filled[-1]) for other in body)
    )


def _sort_out(above: Sequence[Record], below: Record, body: list[Record], top: HeaderBlock) -> None:
    """A line above the table is a title if it differs from the words in it, and otherwise one of them."""
    cases = {features.case_of(cell) for record in body for cell in record.filled[:2] if " " not in cell}
    first_cases = _first_cases(body)
    usual_cases = first_cases & cases or cases or first_cases
    for record, following in zip(above, [*above[1:], below], strict=False):
        text = " ".join(record.filled)
        is_like_a_word = features.case_of(text) in usual_cases and " " not in text
        if is_like_a_word and not _has_gap(record, following) and not text.endswith(":"):
            top.doubt(record, message("reading.stands_alone"))
        else:
            top.doubt(record, message("reading.taken_for_a_title"), "title")


def _first_cases(records: list[Record]) -> set[str]:
    return {features.case_of(record.filled[0]) for record in records}


def _has_gap(record: Record, following: Record) -> bool:
    return following.row > record.row + 1


def _is_terse(record: Record) -> bool:
    return all(len(cell.split()) < 3 and not features.is_number(cell) for cell in record.filled)


def _is_unlike(record: Record, others: list[Record]) -> bool:
    return all(list(map(_shape, other.filled)) != list(map(_shape, record.filled)) for other in others)


def _shape(cell: str) -> tuple[str, bool, bool]:
    return features.case_of(cell), " " in cell, bool(features.is_number(cell))
