"""Read the grid of a puzzle file. docs/puzzle-format.md gives the format."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, cast

from filippine.formats import checks
from filippine.formats.text import keys, list_lines
from filippine.formats.text import rows as row_text
from filippine.formats.text.rows import ParsedRow
from filippine.limits import MAX_ROWS
from filippine.messages import message
from filippine.prose import shortened
from filippine.spelling.rules import overridden, with_implied_digraphs
from filippine.spelling.speller import speller_for
from filippine_models.entry import Doubt
from filippine_models.errors import InputError
from filippine_models.puzzle import NamedList, Origin, Puzzle, Row, SecretReading, TypedRow
from filippine_models.rules import Difficulty, RuleOptions, Rules

NumberedLines = Mapping[int, str]
"""Lines of text by their numbers, in order."""


class LineKind(Enum):
    KEY = auto()
    MARKER = auto()
    ROW = auto()
    COMMENT = auto()
    """Or an empty line."""


def kind_of(line: str) -> LineKind:
    if keys.split(line):
        return LineKind.KEY
    if row_text.is_marker(line):
        return LineKind.MARKER
    return LineKind.COMMENT if line.strip()[:1] in ("", "#") else LineKind.ROW


class _Setting(NamedTuple):
    line: int
    value: str


def parse_grid(lines: NumberedLines, origin: Origin, options: RuleOptions) -> Puzzle:
    """The InputError for the first bad line has all the others in its `errors`."""
    return _GridReader(origin).read(lines, options)


def parse_pattern(pattern: str, options: RuleOptions) -> tuple[Row, Rules]:
    """One row by itself, and the rules that it implies."""
    rules = overridden(Rules(), options)
    try:
        if rules.digraphs is None:
            rules = with_implied_digraphs(rules, row_text.multi_letter_cells(pattern))
        row = row_text.parse(pattern, speller_for(rules)).row
        if row.known is not None:
            raise InputError(message("formats.pattern_with_answer"))
    except InputError as error:
        raise InputError(error.cause, message("formats.pattern", text=shortened(pattern, 200))) from None
    return row, rules


class _GridReader:
    """Goes on past a bad line, so that one reading finds them all."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._settings: dict[str, _Setting] = {}
        self._lists: list[NamedList] = []
        self._excluded: list[str] = []
        self._markers: dict[int, int] = {}
        self._row_lines: dict[int, str] = {}
        self._errors: dict[int | None, InputError] = {}

    def read(self, lines: NumberedLines, options: RuleOptions) -> Puzzle:
        self._sort(lines)
        spaced = self._value("cells") == "spaced"
        rules = self._rules(options, spaced)
        speller, column = speller_for(rules), self._marked_column()
        typed: dict[int, TypedRow] = {}
        for number, line in self._row_lines.items():
            with self._at(number):
                parsed = row_text.parse(line, speller, spaced=spaced)
                checks.check_known(parsed.row, speller)
                typed[number] = TypedRow(_marked(parsed, column), parsed.pattern)
        if not self._row_lines:
            with self._at(self._origin.last_line):
                raise InputError(message("formats.no_rows"))
        # What is said of the grid as a whole cannot be held against a part of it.
        if not typed or len(typed) < len(self._row_lines):
            raise self._first_error()
        doubts = (*self._origin.doubts, *self._doubts_about_spacing(typed))
        puzzle = self._puzzle(
            rules, replace(self._origin, spaced=spaced, typed=tuple(typed.values()), doubts=doubts)
        )
        if self._errors:
            raise self._first_error()
        return puzzle

    def _sort(self, lines: NumberedLines) -> None:
        """Tell the keys, the markers and the rows apart."""
        for number, line in lines.items():
            kind = kind_of(line)
            if kind is LineKind.KEY:
                with self._at(number):
                    self._set(number, line)
            elif kind is LineKind.MARKER:
                self._markers[number] = row_text.indent_of(line)
            elif kind is LineKind.ROW:
                self._row_lines[number] = line
            if len(self._row_lines) > MAX_ROWS:
                with self._at(number):
                    raise InputError(message("formats.too_many_rows", most=MAX_ROWS))
                raise self._first_error()

    def _set(self, number: int, line: str) -> None:
        key, value = keys.split(line) or ("", "")
        keys.check(key, value)
        if key == "list":
            self._lists.append(list_lines.parse(value))
        elif key == "exclude":
            list_lines.check_file_name(value)
            self._excluded.append(value)
        elif key in self._settings:
            raise InputError(message("formats.key_repeated", key=key, line=self._settings[key].line))
        else:
            self._settings[key] = _Setting(number, value)

    def _rules(self, options: RuleOptions, spaced: bool) -> Rules:
        rules = Rules()
        for key, (number, value) in self._settings.items():
            with self._at(number):
                rules = _spellable(overridden(rules, keys.as_rule(key, value)))
        rules = overridden(rules, options)
        if rules.digraphs is not None:
            return rules
        for number, line in self._row_lines.items():
            with self._at(number):
                if letters := list(row_text.multi_letter_cells(line, spaced=spaced)):
                    rules = _spellable(with_implied_digraphs(rules, letters))
        return rules

    def _marked_column(self) -> int | None:
        column = next(iter(self._markers.values()), None)
        for number, other in self._markers.items():
            with self._at(number):
                if other != column:
                    raise InputError(message("formats.marker_moved"))
        return column

    def _puzzle(self, rules: Rules, origin: Origin) -> Puzzle:
        puzzle = Puzzle(
            tuple(typed.row for typed in origin.typed),
            rules,
            title=self._value("title"),
            author=self._value("author"),
            note=self._value("note"),
            read=cast("SecretReading", self._value("read") or "column"),
            keeps_indents="typed" in (self._value("layout") or ""),
            vertical="vertical" in (self._value("layout") or ""),
            word_bank=self._value("bank") == "shown",
            lists=tuple(self._lists),
            excluded=tuple(self._excluded),
            difficulty=cast("Difficulty | None", self._value("difficulty")),
            origin=origin,
        )
        if read := self._settings.get("read"):
            with self._at(read.line):
                checks.check_secret(puzzle)
        if secret := self._settings.get("secret"):
            with self._at(secret.line):
                puzzle = checks.with_secret_numbers(puzzle, keys.as_numbers(secret.value))
        if source := self._settings.get("source"):
            with self._at(source.line):
                puzzle = replace(puzzle, source=keys.as_phrase(source.value, len(puzzle.shaded)))
                checks.check_source(puzzle)
        # A phrase cannot be held against a secret that was refused.
        if (phrase := self._settings.get("phrase")) and not (secret and secret.line in self._errors):
            with self._at(phrase.line):
                puzzle = replace(puzzle, phrase=keys.as_phrase(phrase.value, len(puzzle.secret)))
                checks.check_phrase(puzzle)
        if answers := self._settings.get("answers"):
            with self._at(answers.line):
                puzzle = replace(puzzle, answers=keys.as_answers(answers.value))
                checks.check_answer_count(puzzle)
        return puzzle

    def _doubts_about_spacing(self, typed: Mapping[int, TypedRow]) -> list[Doubt]:
        """Without `cells: spaced`, the row `3 8 12 *6` is four words of one or two cells."""
        if "cells" in self._settings:
            return []
        for number, item in typed.items():
            words = len(item.row.breaks) + 1
            if words > 2 and len(item.row.cells) < 1.5 * words:
                cause = message("formats.read_as_words", words=words)
                return [Doubt(self._origin.source, number, item.pattern, cause, ())]
        return []

    def _value(self, key: str) -> str | None:
        return self._settings[key].value or None if key in self._settings else None

    @contextmanager
    def _at(self, line: int | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._errors.setdefault(line, InputError(error.cause, self._origin.source, line))

    def _first_error(self) -> InputError:
        first, *others = sorted(self._errors.values(), key=lambda error: error.line or 0)
        return InputError(first.cause, first.source, first.line, tuple(others))


def _spellable(rules: Rules) -> Rules:
    speller_for(rules)  # refuses too many digraphs
    return rules


def _marked(parsed: ParsedRow, column: int | None) -> Row:
    if column is None:
        return parsed.row
    under = parsed.cells_under(column)
    if len(under) != 1:
        raise InputError(message("formats.row_misses_marker"))
    cells = list(parsed.row.cells)
    cells[under[0]] = replace(cells[under[0]], marked=True)
    return replace(parsed.row, cells=tuple(cells))
