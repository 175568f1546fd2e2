"""A puzzle as the templates in `typst/` take it. A blank sheet holds no answers, so it can show none."""

from collections.abc import Container
from dataclasses import dataclass, replace

from filippine.prose import one_line, printable
from filippine.render import instructions
from filippine.render.handouts import Handout
from filippine.render.labels import labels_for
from filippine.render.secret_bar import BarCell, words_in_bar
from filippine.spelling import phrases
from filippine.spelling.speller import Speller, speller_for
from filippine_models.layout import (
    GridLayout,
    LayoutCell,
    LayoutRow,
    LayoutSecret,
    is_right_to_left,
    lay_out,
    runs_right_to_left,
)
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import SheetOptions


@dataclass(frozen=True)
class SheetRow:
    label: str
    indent: int
    cells: list[LayoutCell]
    clue: str
    lengths: str
    answer: str = ""


@dataclass(frozen=True)
class BarBox:
    cell: LayoutCell
    row_label: str


@dataclass(frozen=True)
class Bar:
    """Where a secret is written out."""

    title: str
    words: list[list[BarBox | str]]
    """Each of boxes, and of text that is printed as it stands."""
    shows_numbers: bool
    is_quotation: bool
    """Whether it is set as a grid, with a black square between its words."""
    solved: str = ""


@dataclass(frozen=True)
class Note:
    text: str
    right_to_left: bool


@dataclass(frozen=True)
class Heading:
    title: str
    tag: str
    """What stands opposite the title: the version, or the word for a key."""
    number: int | None
    """Its place in a booklet."""
    lang: str
    right_to_left: bool


@dataclass(frozen=True)
class SheetData:
    heading: Heading
    author: str
    columns: int
    rows: list[SheetRow]
    vertical: bool
    bars: list[Bar]
    labels: dict[str, str]
    notes: tuple[Note, ...] = ()
    name_line: bool = False
    word_bank: tuple[str, ...] = ()


@dataclass(frozen=True)
class CompactKey:
    heading: Heading
    phrase: str
    answers: list[tuple[str, str]]
    """Each after the label of its row."""


def heading_of(puzzle: Puzzle, tag: str = "", number: int | None = None) -> Heading:
    title = as_line(puzzle.title) or "Filippine"
    return Heading(title, tag, number, puzzle.rules.lang or "en", runs_right_to_left(puzzle))


def blank_sheet(handout: Handout, heading: Heading, options: SheetOptions) -> SheetData:
    layout = lay_out(handout.puzzle, speller_for(handout.puzzle.rules).capital)
    return replace(
        _sheet(handout.puzzle, layout, heading, options, shown_numbers=handout.puzzle.numbered),
        notes=_notes(handout, options),
        name_line=options.name_line or options.class_set,
        word_bank=tuple(map(as_line, handout.word_bank)),
    )


def filled_sheet(puzzle: Puzzle, heading: Heading, options: SheetOptions, *, with_clues: bool) -> SheetData:
    """The numbers would crowd the letters, so they stay only where they spell the secret."""
    speller = speller_for(puzzle.rules)
    layout = lay_out(puzzle, speller.capital, speller.cells)
    heading = replace(heading, tag=labels_for(puzzle, options)["key"])
    sheet = _sheet(puzzle, layout, heading, options, shown_numbers=set(puzzle.spelling_numbers))
    rows = [
        replace(row, answer=as_line(answer), clue=row.clue if with_clues else "")
        for row, answer in zip(sheet.rows, puzzle.answers or (), strict=True)
    ]
    bars = [
        replace(bar, solved=_solved_phrase(secret, layout, speller))
        for bar, secret in zip(sheet.bars, layout.secrets, strict=True)
    ]
    return replace(sheet, rows=rows, bars=bars)


def compact_key(puzzle: Puzzle, heading: Heading) -> CompactKey:
    speller = speller_for(puzzle.rules)
    layout = lay_out(puzzle, speller.capital, speller.cells)
    phrase = " / ".join(_solved_phrase(secret, layout, speller) for secret in layout.secrets)
    answers = zip(layout.rows, puzzle.answers or (), strict=True)
    return CompactKey(heading, phrase, [(row.label, as_line(answer)) for row, answer in answers])


def as_line(text: str | None) -> str:
    return printable(one_line(text or ""))


def _sheet(
    puzzle: Puzzle,
    layout: GridLayout,
    heading: Heading,
    options: SheetOptions,
    *,
    shown_numbers: Container[int | None],
) -> SheetData:
    speller, labels = speller_for(puzzle.rules), labels_for(puzzle, options)

    def in_grid(cell: LayoutCell) -> LayoutCell:
        number = cell.number if cell.number in shown_numbers else None
        return replace(cell, letter=printable(cell.letter), number=number)

    def in_bar(piece: BarCell | str, secret: LayoutSecret) -> BarBox | str:
        if isinstance(piece, str):
            return piece
        cell = in_grid(layout.cell_at(piece.place))
        letter = speller.as_word(["", cell.letter]) if piece.ends_word else cell.letter
        cell = replace(cell, letter=letter, shaded=not secret.shows_numbers, starts_word=False)
        return BarBox(cell, layout.rows[piece.place[0]].label if secret.shows_rows else "")

    def bar(secret: LayoutSecret, title: str) -> Bar:
        words = [[in_bar(piece, secret) for piece in word] for word in words_in_bar(secret, speller.capital)]
        return Bar(title, words, secret.shows_numbers, is_quotation=secret.shows_rows)

    def on_sheet(row: LayoutRow) -> SheetRow:
        lengths = row.enumeration if options.lengths else ""
        return SheetRow(row.label, row.indent, list(map(in_grid, row.cells)), as_line(row.clue), lengths)

    return SheetData(
        heading=heading,
        author=as_line(puzzle.author),
        columns=layout.width,
        rows=list(map(on_sheet, layout.rows)),
        vertical=layout.vertical,
        bars=list(map(bar, layout.secrets, instructions.secret_titles(puzzle, labels))),
        labels={name: labels[name] for name in ("word_bank", "name", "date")},
    )


def _solved_phrase(secret: LayoutSecret, layout: GridLayout, speller: Speller) -> str:
    """Printed letters are capitals, like those in the cells."""
    words = [
        tuple(piece if isinstance(piece, int) else speller.capital(piece) for piece in word)
        for word in phrases.words_of(secret.phrase)
    ]
    return printable(phrases.spelled(words, layout.letters_of(secret), speller))


def _notes(handout: Handout, options: SheetOptions) -> tuple[Note, ...]:
    """Paragraphs: the maker's own words, and then the rules."""
    puzzle, bank = handout
    labels = labels_for(puzzle, options)
    rules = instructions.how_to_play(puzzle, labels, bank) if options.how_to_play else []
    rules += instructions.number_rules(puzzle, labels) + instructions.spelling_rules(puzzle, labels, bank)
    return tuple(
        Note(text, is_right_to_left(text)) for text in (as_line(puzzle.note), " ".join(rules)) if text
    )
