"""Read ipuz: all of a file that Filippine wrote, and from other programs whatever is a filippine."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from filippine.formats import checks
from filippine.formats.ipuz import ipuz_clues, ipuz_grid, ipuz_vertical
from filippine.formats.ipuz.ipuz_grid import GridLine, IpuzDocument, html_to_text, tidy
from filippine.formats.ipuz.ipuz_writer import EXTENSION, LOCALE
from filippine.formats.text import keys, list_lines
from filippine.formats.text.rows import checked_breaks
from filippine.messages import message
from filippine.prose import shortened
from filippine.spelling.profiles import language_code
from filippine.spelling.rules import overridden, with_implied_digraphs
from filippine.spelling.speller import graphemes, speller_for
from filippine_models.entry import Doubt
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Origin, Puzzle, Row, SecretReading
from filippine_models.rules import RuleOptions, Rules

_FILIPPINE = "libipuz.org/filippine"
_CODED = "crosswordnexus.com/ipuz/coded"
_CROSSWORDS = {"ipuz.org/crossword", "ipuz.org/crossword/crypticcrossword"}
_HOMES_OF_OTHER_PUZZLES = ("ipuz.org/", "libipuz.org/")
_PLACEHOLDERS = {".", "?", "_", "-", "*"}

Numbers = list[list[int | None]]


def read(text: str, origin: Origin, options: RuleOptions) -> Puzzle:
    source = origin.source
    if text.lstrip().startswith("ipuz("):
        text = text.replace("ipuz(", "", 1).rstrip().removesuffix(";").removesuffix(")")
    try:
        return _IpuzReader(json.loads(unicodedata.normalize("NFC", text)), origin).puzzle(options)
    except json.JSONDecodeError as error:
        line = min(error.lineno, text.rstrip().count("\n") + 1)
        raise InputError(message("formats.ipuz_invalid", reason=error.msg), source, line) from None
    except InputError as error:
        raise InputError(error.cause, source) from None
    except KeyError as error:
        raise InputError(message("formats.ipuz_field_missing", field=str(error)), source) from None
    except (TypeError, ValueError, AttributeError, IndexError, OverflowError, RecursionError) as error:
        raise InputError(message("formats.ipuz_field_shape", reason=str(error)), source) from None


class _IpuzReader:
    def __init__(self, document: IpuzDocument, origin: Origin) -> None:
        self._is_vertical = ipuz_vertical.is_vertical(document)
        self._document = document = ipuz_vertical.turned(document) if self._is_vertical else document
        self._origin = origin
        self._doubts = list[Doubt]()
        self._extension = document.get(EXTENSION) or {}
        self._kinds = _kinds_of(document)
        self._check_kinds()
        self._runs = ipuz_grid.grid_lines(document, has_zeros=bool(self._extension))
        self._labels_are_numbers = not self._extension and (
            _CODED in self._kinds or ipuz_grid.labels_repeat(self._runs)
        )

    def puzzle(self, options: RuleOptions) -> Puzzle:
        document, extension = self._document, self._extension
        rules = self._rules(options)
        puzzle = Puzzle(
            tuple(self._with_clues(list(self._rows(rules)))),
            rules,
            title=html_to_text(document.get("title")),
            author=html_to_text(document.get("author")),
            note=self._note(),
            read=extension.get("read") or "column",
            phrase=extension.get("phrase") and tidy(extension["phrase"]),
            answers=self._answers(),
            word_bank=bool(extension.get("word_bank")),
            word_list="\n".join(extension.get("word_list") or ()).encode("utf-8", "replace").decode() or None,
            lists=tuple(map(list_lines.parse, extension.get("lists") or ())),
            excluded=tuple(extension.get("excluded") or ()),
            difficulty=extension.get("difficulty"),
            secret_numbers=tuple(map(int, extension.get("secret") or ())),
            source=tidy(extension.get("source") or "") or None,
            keeps_indents=bool(extension.get("keeps_indents")),
            vertical=self._is_vertical,
        )
        puzzle = checks.normalised(puzzle, {})
        if not extension:
            puzzle = _in_its_own_shape(self._with_secret(puzzle))
            self._check_numbers(puzzle)
            self._check_squares()
        return replace(puzzle, origin=replace(self._origin, doubts=tuple(self._doubts)))

    def _check_kinds(self) -> None:
        """A kind that extends the crossword lists that too, and may have rules of its own."""
        for kind in sorted(self._kinds - _CROSSWORDS - {_CODED, _FILIPPINE}):
            if kind.startswith(_HOMES_OF_OTHER_PUZZLES) or self._kinds.isdisjoint(_CROSSWORDS):
                raise InputError(message("formats.ipuz_other_kind", kind=shortened(kind, 80)))
            self._doubt(kind, message("formats.ipuz_unknown_kind"))

    def _rules(self, options: RuleOptions) -> Rules:
        own = (
            overridden(Rules(), self._extension.get("rules", {})) if self._extension else self._local_rules()
        )
        rules = overridden(own, options)
        if rules.digraphs is not None:
            return rules
        values = (
            text for run in self._runs for square in run.squares for text in (square.value, square.solution)
        )
        return with_implied_digraphs(
            rules, (text for text in dict.fromkeys(values) if len(graphemes(text)) > 1)
        )

    def _local_rules(self) -> Rules:
        """The locale's language, less those of its habits that the grid's own letters go against."""
        try:
            rules = Rules(language_code(str(self._document.get(LOCALE)).partition(".")[0]))
        except InputError:
            return Rules()
        speller = speller_for(rules)
        rows = [[square.solution or square.value or "." for square in run.squares] for run in self._runs]
        single_letters = {text for row in rows for text in row if len(graphemes(text)) == 1}
        if any(len(speller.cells(letter)) > 1 for letter in single_letters):
            keeping = replace(rules, accents="keep")
            is_enough = all(len(speller_for(keeping).cells(letter)) <= 1 for letter in single_letters)
            rules = keeping if is_enough else Rules()
        if speller.digraphs and any(len(speller.cells("".join(row))) < len(row) for row in rows):
            rules = replace(rules, digraphs=())
        return rules

    def _rows(self, rules: Rules) -> Iterator[Row]:
        speller, secret = speller_for(rules), ipuz_grid.secret_places(self._runs)
        known = self._extension.get("known") or [None] * len(self._runs)
        written = self._extension.get("letters") or [()] * len(self._runs)
        locked = self._extension.get("locked") or ()
        for r, (run, numbers, answer) in enumerate(zip(self._runs, self._numbers(), known, strict=True)):
            cells = []
            for c, (square, number) in enumerate(zip(run.squares, numbers, strict=True)):
                letters = speller.cells(square.value)
                if len(letters) > 1:
                    raise InputError(message("formats.not_one_cell", text=square.value, cells=len(letters)))
                cells.append(Cell(letters[0] if letters else None, number, (r, c) in secret))
            row = Row(tuple(cells), run.start, _bars(run, self._is_vertical), known=answer and tidy(answer))
            yield replace(row, letters=tuple(written[r]), locked=r + 1 in locked)

    def _numbers(self) -> Numbers:
        if stated := self._extension.get("numbers"):
            numbers = [[None if number is None else abs(int(number)) for number in row] for row in stated]
            self._check_corners(numbers)
            return numbers
        if self._labels_are_numbers:
            if _CODED not in self._kinds:
                self._doubt("puzzle", message("formats.ipuz_labels_repeat"))
            number_of = ipuz_grid.numbers_of_labels(self._runs)
            return [[number_of.get(square.label) for square in run.squares] for run in self._runs]
        marks = Counter(
            mark for run in self._runs for square in run.squares for mark in ipuz_grid.marks_of(square)
        )
        if repeated := [mark for mark, count in marks.items() if count > 1 and not mark.isdecimal()]:
            self._doubt(repeated[0], message("formats.ipuz_mark_is_no_number"))
        return [list(map(ipuz_grid.number_in_corner, run.squares)) for run in self._runs]

    def _check_corners(self, numbers: Numbers) -> None:
        """Another program may have changed a mark, and left our field as it was."""
        for r, (run, own) in enumerate(zip(self._runs, numbers, strict=True), 1):
            for square, number in zip(run.squares, own, strict=True):
                if any(mark.isdecimal() and mark != str(number) for mark in ipuz_grid.marks_of(square)):
                    cause = message("formats.ipuz_corners_changed", field=EXTENSION)
                    self._doubt(message("formats.row", number=r), cause)
                    break

    def _with_clues(self, rows: list[Row]) -> list[Row]:
        for clue in ipuz_clues.clues_of(self._document, self._runs, by_label=not self._labels_are_numbers):
            if clue.row is None or rows[clue.row].clue:
                self._doubt(
                    message("formats.clue", label=clue.label), message("formats.ipuz_clue_without_row")
                )
                continue
            row = rows[clue.row] = replace(rows[clue.row], clue=clue.text)
            try:
                if clue.lengths:
                    breaks = checked_breaks(clue.lengths, len(row.cells), row.breaks)
                    # Where no bars show the breaks, the text does.
                    text = clue.text if row.breaks or not breaks else clue.text_without_lengths
                    rows[clue.row] = replace(row, clue=text, breaks=breaks)
            except InputError as error:
                self._doubt(
                    message("formats.clue", label=clue.label),
                    message("formats.ipuz_enumeration_ignored", cause=error.cause),
                )
        return rows

    def _note(self) -> str | None:
        down = ipuz_clues.down_clues(self._document)
        # In a file that calls itself a filippine, one such clue is the secret's.
        if len(down) > (1 if _FILIPPINE in self._kinds else 0):
            raise InputError(message("formats.ipuz_down_clues"))
        texts = [html_to_text(self._document.get("intro")), html_to_text(self._document.get("notes")), *down]
        return " ".join(filter(None, texts)) or None

    def _answers(self) -> tuple[str, ...] | None:
        if answers := self._extension.get("answers"):
            return tuple(map(tidy, answers))
        if not all(square.solution for run in self._runs for square in run.squares):
            return None
        return tuple("".join(square.solution for square in run.squares) for run in self._runs)

    def _with_secret(self, puzzle: Puzzle) -> Puzzle:
        """The fields `answer` and `enumeration` are about the secret."""
        speller, stated = speller_for(puzzle.rules), self._document.get("answer")
        if puzzle.answers and isinstance(stated, str):
            is_marked = bool(ipuz_grid.secret_places(self._runs))
            for read in get_args(SecretReading) if is_marked else ("numbers",):
                reading = replace(puzzle, read=read)
                solution = "".join(self._runs[r].squares[c].solution for r, c in reading.secret)
                if (read != "numbers" or puzzle.numbered) and speller.cells(solution) == speller.cells(
                    stated
                ):
                    puzzle = reading
                    break
        with suppress(InputError):
            phrase = keys.as_phrase(str(self._document.get("enumeration") or ""), len(puzzle.secret))
            puzzle = checks.normalised(replace(puzzle, phrase=phrase), {})
        return puzzle

    def _check_numbers(self, puzzle: Puzzle) -> None:
        speller = speller_for(puzzle.rules)
        for number, places in puzzle.numbered.items():
            if len({speller.cells(self._runs[r].squares[c].solution) for r, c in places} - {()}) > 1:
                raise InputError(message("formats.ipuz_number_differs", number=number))

    def _check_squares(self) -> None:
        for r, run in enumerate(self._runs, 1):
            if ipuz_grid.differs_in_solution(run, self._document):
                self._doubt(message("formats.row", number=r), message("formats.ipuz_solution_shape"))
        givens = {square.value for run in self._runs for square in run.squares}
        for sign in sorted(givens & _PLACEHOLDERS):
            self._doubt(sign, message("formats.ipuz_placeholder"))

    def _doubt(self, field: str, cause: str) -> None:
        self._doubts.append(Doubt(self._origin.source, 1, shortened(field), cause, ()))


def _kinds_of(document: IpuzDocument) -> set[str]:
    stated = document.get("kind") or []
    kinds = {
        re.sub(r"^https?://(www\.)?|#.*", "", kind)
        for kind in ([stated] if isinstance(stated, str) else stated)
    }
    return {_FILIPPINE} if any("filippine" in kind for kind in kinds) and _CODED not in kinds else kinds


def _in_its_own_shape(puzzle: Puzzle) -> Puzzle:
    """Another program's grid is a drawing, so a diagonal in it is meant."""
    as_drawn = replace(puzzle, keeps_indents=True)
    return puzzle if as_drawn.indents == puzzle.indents else as_drawn


def _bars(run: GridLine, is_vertical: bool) -> tuple[int, ...]:
    """Bars between squares are word breaks."""
    bars = {
        at + after
        for at, square in enumerate(run.squares)
        for after, side in enumerate("TB" if is_vertical else "LR")
        if side in square.style.get("barred", "")
    }
    return tuple(sorted(bars - {0, len(run.squares)}))
