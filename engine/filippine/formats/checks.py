"""What must hold of any puzzle, whether it was read from text or ipuz, or built by a program."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from filippine.formats.text import keys, list_lines
from filippine.formats.text.rows import with_letters
from filippine.limits import MAX_CELLS, MAX_LINE_BYTES, MAX_NUMBER, MAX_ROWS
from filippine.messages import message
from filippine.prose import one_line, shortened
from filippine.spelling import phrases
from filippine.spelling.rules import overridden, with_implied_digraphs
from filippine.spelling.speller import Speller, graphemes, speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import RuleOptions, Rules

_STAND_FOR_UNKNOWN_LETTERS = "._?*…\ufffd"


def normalised(puzzle: Puzzle, options: RuleOptions) -> Puzzle:
    """The puzzle under its rules and these options, with its given letters as those rules spell them."""
    try:
        if not 0 < len(puzzle.rows) <= MAX_ROWS:
            raise InputError(message("formats.row_count", most=MAX_ROWS, rows=len(puzzle.rows)))
        rules = _rules(puzzle, options)
        rows = tuple(
            _numbered_row(number, row, speller_for(rules)) for number, row in enumerate(puzzle.rows, 1)
        )
        answers = tuple(puzzle.answers) if puzzle.answers else None
        puzzle = replace(
            puzzle, rows=rows, rules=rules, answers=answers, phrase=one_line(puzzle.phrase or "") or None
        )
        puzzle = _with_checked_lists(puzzle)
        check_secret(puzzle)
        puzzle = with_secret_numbers(puzzle, tuple(puzzle.secret_numbers))
        puzzle = replace(puzzle, source=one_line(puzzle.source or "") or None)
        check_source(puzzle)
        check_phrase(puzzle)
        check_answer_count(puzzle)
    except InputError as error:
        raise InputError(error.cause, puzzle.origin.source) from None
    return puzzle


def check_secret(puzzle: Puzzle) -> None:
    keys.check("read", puzzle.read)
    if puzzle.read == "numbers" and not puzzle.numbered:
        raise InputError(message("formats.no_numbers_to_read"))
    if puzzle.read == "columns" and not puzzle.columns:
        raise InputError(message("formats.no_columns_to_read"))


def with_secret_numbers(puzzle: Puzzle, numbers: tuple[int, ...]) -> Puzzle:
    if numbers and puzzle.read == "numbers":
        raise InputError(message("formats.two_secrets_by_numbers"))
    if missing := sorted(set(numbers) - puzzle.numbered.keys()):
        raise InputError(message("formats.secret_number_unused", numbers=missing[:10]))
    return replace(puzzle, secret_numbers=numbers)


def check_source(puzzle: Puzzle) -> None:
    if puzzle.source is None:
        return
    if not (puzzle.spelling_numbers and puzzle.shaded):
        raise InputError(message("formats.source_without_a_column"))
    if (size := phrases.cell_count(puzzle.source)) != len(puzzle.shaded):
        raise InputError(message("formats.phrase_size", cells=size, secret=len(puzzle.shaded)))


def check_phrase(puzzle: Puzzle) -> None:
    if puzzle.phrase is None:
        return
    if not puzzle.secret:
        raise InputError(message("formats.phrase_without_secret"))
    if (size := phrases.cell_count(puzzle.phrase)) != len(puzzle.secret):
        cause = message("formats.phrase_size", cells=size, secret=len(puzzle.secret))
        raise InputError(cause)


def check_answer_count(puzzle: Puzzle) -> None:
    if puzzle.answers is not None and len(puzzle.answers) != len(puzzle.rows):
        raise InputError(message("formats.answer_count", answers=len(puzzle.answers), rows=len(puzzle.rows)))


def check_known(row: Row, speller: Speller) -> None:
    """A known answer must fit its own row. Whether it goes with the other rows is for the solver to say."""
    if row.known is None:
        return
    letters, answer = speller.cells(row.known), shortened(row.known)
    if len(letters) != len(row.cells):
        raise InputError(
            message("formats.known_length", answer=answer, cells=len(letters), row=len(row.cells))
        )
    letter_of: dict[int, str] = {}
    for at, (cell, letter) in enumerate(zip(row.cells, letters, strict=True), 1):
        if cell.given is None and letter in _STAND_FOR_UNKNOWN_LETTERS:
            raise InputError(message("formats.known_has_a_blank", answer=answer, letter=letter, cell=at))
        if cell.given not in (None, letter):
            raise InputError(
                message(
                    "formats.known_against_given", answer=answer, letter=letter, cell=at, given=cell.given
                )
            )
        if cell.number is not None and letter_of.setdefault(cell.number, letter) != letter:
            raise InputError(
                message(
                    "formats.known_against_number",
                    answer=answer,
                    letters=[letter_of[cell.number], letter],
                    number=cell.number,
                )
            )


def check_answers(puzzle: Puzzle, answers: Iterable[tuple[int | None, str]], source: str) -> None:
    """Refuse answers, each with its line, that do not fit the grid."""
    speller = speller_for(puzzle.rules)
    letter_of: dict[int, str] = {}
    for number, (row, (line, answer)) in enumerate(zip(puzzle.rows, answers, strict=True), 1):
        if not fits_row(speller.cells(answer), row, letter_of):
            raise InputError(message("formats.answer_does_not_fit", answer=answer, row=number), source, line)


def fits_row(letters: Sequence[str], row: Row, letter_of: dict[int, str]) -> bool:
    """`letter_of` has the letter of each number in the rows so far, and gains those of this row."""
    return len(letters) == len(row.cells) and all(
        cell.given in (None, letter)
        and (cell.number is None or letter_of.setdefault(cell.number, letter) == letter)
        for cell, letter in zip(row.cells, letters, strict=True)
    )


def _with_checked_lists(puzzle: Puzzle) -> Puzzle:
    if puzzle.difficulty is not None:
        keys.check("difficulty", puzzle.difficulty)
    for name in puzzle.excluded:
        list_lines.check_file_name(name)
    return replace(
        puzzle, lists=tuple(map(list_lines.normalised, puzzle.lists)), excluded=tuple(puzzle.excluded)
    )


def _rules(puzzle: Puzzle, options: RuleOptions) -> Rules:
    own = puzzle.rules
    checked = overridden(
        own, RuleOptions(lang=own.lang, accents=own.accents, digraphs=own.digraphs, signs=own.signs)
    )
    rules = overridden(checked, options)
    if rules.digraphs is not None:
        return rules
    givens = dict.fromkeys(cell.given for row in puzzle.rows for cell in row.cells if cell.given)
    return with_implied_digraphs(rules, (given for given in givens if len(graphemes(given)) > 1))


def _numbered_row(number: int, row: Row, speller: Speller) -> Row:
    try:
        return _row(row, speller)
    except InputError as error:
        raise InputError(message("formats.in_row", row=number, cause=error.cause)) from None


def _row(row: Row, speller: Speller) -> Row:
    if not 0 < len(row.cells) <= MAX_CELLS:
        raise InputError(message("formats.cell_count", most=MAX_CELLS, cells=len(row.cells)))
    if not 0 <= row.indent < MAX_LINE_BYTES:
        raise InputError(message("formats.indent", most=MAX_LINE_BYTES - 1, indent=row.indent))
    if not all(0 < at < len(row.cells) for at in row.breaks):
        raise InputError(message("formats.break_outside_row"))
    cells = tuple(_cell(cell, speller) for cell in row.cells)
    row = replace(row, cells=cells, breaks=tuple(sorted(set(row.breaks))), known=row.known or None)
    check_known(row, speller)
    if row.letters:
        return with_letters(row, [_cell(Cell(letter or None), speller).given for letter in row.letters])
    return row


def _cell(cell: Cell, speller: Speller) -> Cell:
    if cell.number is not None and not 0 <= cell.number <= MAX_NUMBER:
        raise InputError(message("formats.number_range", most=MAX_NUMBER, number=shortened(str(cell.number))))
    if cell.given is None:
        return cell
    letters = speller.cells(speller.typed(cell.given)) if cell.given else (None,)
    if len(letters) != 1:
        raise InputError(message("formats.not_one_cell", text=shortened(cell.given), cells=len(letters)))
    return cell if letters[0] == cell.given else replace(cell, given=letters[0])
