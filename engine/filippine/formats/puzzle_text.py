"""The grid of a puzzle file, read and written. docs/puzzle-format.md gives the format."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from filippine.formats import rows as row_text
from filippine.limits import MAX_ROWS
from filippine.prose import counted, one_line, series
from filippine.spelling.rules import overridden, with_implied_digraphs
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle, Row
from filippine_models.rules import RuleOptions, Rules

HEADER = re.compile(r"\s*([A-Za-z]{2,})\s*:(.*)")
KEYS = ("title", "lang", "read", "accents", "digraphs", "reuse", "numbers", "answers")
_CHOICES = {
    "read": ("column", "numbers"),
    "accents": ("keep", "ignore"),
    "reuse": ("forbidden", "allowed"),
    "numbers": ("free", "distinct"),
}


def parse_grid(lines: list[str], source: str, first_line: int, options: RuleOptions) -> Puzzle:
    headers: dict[str, tuple[int, str]] = {}
    markers: dict[int, int] = {}
    written: dict[int, str] = {}
    for number, line in enumerate(lines, first_line):
        with _at(source, number):
            text = line.strip()
            if header := HEADER.fullmatch(line):
                key, value = _checked_header(header[1].lower(), one_line(header[2]), headers)
                headers[key] = number, value
            elif text[:1] == "|" and row_text.split_clue(text)[0].strip() == "|":
                markers[number] = row_text.indent_of(line)
            elif text and not text.startswith("#"):
                written[number] = line
                if len(written) > MAX_ROWS:
                    raise InputError(f"the grid has more rows than the limit of {MAX_ROWS:,}")
    if not written:
        raise InputError("there is no grid", source, max(first_line, first_line + len(lines) - 1))

    rules = _rules(headers, written, source, options)
    rows = {}
    for number, line in written.items():
        with _at(source, number):
            rows[number] = row_text.parse_row(line, speller_for(rules))
    values = {key: value for key, (_, value) in headers.items()}
    puzzle = Puzzle(
        tuple(_marked(rows, markers, source)),
        rules,
        source,
        values.get("title") or None,
        "numbers" if values.get("read") == "numbers" else "column",
    )
    if puzzle.read == "numbers" and not puzzle.numbered:
        raise InputError(
            "the secret is to be read from numbers, but no cell has one", source, headers["read"][0]
        )
    if "answers" in values:
        with _at(source, headers["answers"][0]):
            puzzle = replace(puzzle, answers=_answers(values["answers"], len(rows)))
    return puzzle


def parse_pattern(pattern: str, options: RuleOptions) -> tuple[Row, Rules]:
    """One row by itself, and the rules that it implies."""
    rules = overridden(Rules(), options)
    with _at(f'pattern "{pattern}"', None):
        if rules.digraphs is None:
            rules = with_implied_digraphs(rules, row_text.multi_letter_cells(pattern))
        return row_text.parse_row(pattern, speller_for(rules)), rules


def write_grid(puzzle: Puzzle) -> str:
    rules = puzzle.rules
    headers = {
        "title": puzzle.title,
        "lang": rules.lang,
        "accents": rules.accents,
        "digraphs": None if rules.digraphs is None else ", ".join(rules.digraphs) or "none",
        "reuse": "allowed" if rules.allow_reuse else None,
        "numbers": "distinct" if rules.distinct_numbers else None,
        "read": "numbers" if puzzle.read == "numbers" else None,
    }
    lines = [f"{key}: {one_line(value)}" for key, value in headers.items() if value]
    patterns = [" " * row.indent + row_text.write_pattern(row) for row in puzzle.rows]
    width = max(map(len, patterns))
    for row, pattern in zip(puzzle.rows, patterns, strict=True):
        lines.append(f"{pattern:{width}}  # {one_line(row.clue)}" if row.clue else pattern)
    if puzzle.answers:
        answers = io.StringIO()
        csv.writer(answers, lineterminator="").writerow(map(one_line, puzzle.answers))
        lines.append(f"answers: {answers.getvalue()}")
    return "\n".join(lines) + "\n"


@contextmanager
def _at(source: str, line: int | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, source, line) from None


def _checked_header(key: str, value: str, earlier: dict[str, tuple[int, str]]) -> tuple[str, str]:
    key = "lang" if key == "language" else key
    if key not in KEYS:
        raise InputError(f'unknown key "{key}"; the keys are {series(KEYS)}')
    if key in earlier:
        raise InputError(f'"{key}" was already set on line {earlier[key][0]}')
    if key not in ("title", "answers"):
        value = value.partition("#")[0].strip().lower()
    if key in _CHOICES and value not in _CHOICES[key]:
        raise InputError(f'{key} must be "{_CHOICES[key][0]}" or "{_CHOICES[key][1]}", not "{value}"')
    return key, value


def _rules(
    headers: dict[str, tuple[int, str]], rows: dict[int, str], source: str, options: RuleOptions
) -> Rules:
    rules = Rules()
    for key, (number, value) in headers.items():
        stated: dict[str, RuleOptions] = {
            "lang": {"lang": value},
            "accents": {"accents": "keep" if value == "keep" else "ignore"},
            "digraphs": {"digraphs": value},
            "reuse": {"allow_reuse": value == "allowed"},
            "numbers": {"distinct_numbers": value == "distinct"},
        }
        with _at(source, number):
            rules = overridden(rules, stated.get(key, {}))
    rules = overridden(rules, options)
    for number, line in rows.items() if rules.digraphs is None else ():
        if "[" in line:
            with _at(source, number):
                rules = with_implied_digraphs(rules, row_text.multi_letter_cells(line))
    return rules


def _marked(rows: dict[int, Row], markers: dict[int, int], source: str) -> Iterator[Row]:
    column = next(iter(markers.values()), None)
    for number, other in markers.items():
        if other != column:
            raise InputError("this | stands in another column than the first one", source, number)
    for number, row in rows.items():
        if column is None:
            yield row
            continue
        if not 0 <= column - row.indent < len(row.cells):
            raise InputError("the row does not reach the column marked with |", source, number)
        cells = list(row.cells)
        cells[column - row.indent] = replace(cells[column - row.indent], marked=True)
        yield replace(row, cells=tuple(cells))


def _answers(text: str, rows: int) -> tuple[str, ...]:
    answers = tuple(answer.strip() for answer in next(csv.reader([text], skipinitialspace=True), []))
    if len(answers) != rows:
        raise InputError(f"there are {counted(len(answers), 'answer')} for {counted(rows, 'row')}")
    return answers
