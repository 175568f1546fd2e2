"""A puzzle as the templates in `typst/` take it. A blank sheet holds no answers, so it can show none."""

from dataclasses import dataclass, replace

from filippine.prose import one_line, printable
from filippine.render.handouts import Handout
from filippine.render.labels import sheet_labels
from filippine.render.secret_bar import BarCell, bar_words
from filippine.spelling import phrases
from filippine.spelling.speller import Speller, speller_for
from filippine_models.layout import GridLayout, LayoutCell, LayoutSecret, lay_out, runs_right_to_left
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import SheetOptions


@dataclass(frozen=True)
class SheetRow:
    indent: int
    cells: list[LayoutCell]
    clue: str
    lengths: str
    answer: str = ""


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
    phrase: list[list[LayoutCell | str]]
    """Its words, each of cells and of text that is printed as it stands."""
    labels: dict[str, str]
    notes: tuple[str, ...] = ()
    name_line: bool = False
    word_bank: tuple[str, ...] = ()
    solved_phrase: str = ""


@dataclass(frozen=True)
class CompactKey:
    heading: Heading
    phrase: str
    answers: list[str]


def heading_of(puzzle: Puzzle, tag: str = "", number: int | None = None) -> Heading:
    title = as_line(puzzle.title) or "Filippine"
    return Heading(title, tag, number, puzzle.rules.lang or "en", runs_right_to_left(puzzle))


def blank_sheet(handout: Handout, heading: Heading, options: SheetOptions) -> SheetData:
    layout = lay_out(handout.puzzle, speller_for(handout.puzzle.rules).capital)
    return replace(
        _sheet(handout.puzzle, layout, heading, with_numbers=True),
        notes=_notes(handout, options),
        name_line=options.name_line or options.class_set,
        word_bank=tuple(map(as_line, handout.word_bank)),
    )


def filled_sheet(puzzle: Puzzle, heading: Heading, *, with_clues: bool) -> SheetData:
    """The numbers would crowd the letters, so they stay only where they spell the secret."""
    speller, key = speller_for(puzzle.rules), compact_key(puzzle, heading)
    layout = lay_out(puzzle, speller.capital, speller.cells)
    heading = replace(heading, tag=sheet_labels(puzzle.rules.lang)["key"])
    sheet = _sheet(puzzle, layout, heading, with_numbers=puzzle.read == "numbers")
    rows = [
        replace(row, answer=answer, clue=row.clue if with_clues else "")
        for row, answer in zip(sheet.rows, key.answers, strict=True)
    ]
    return replace(sheet, rows=rows, solved_phrase=key.phrase)


def compact_key(puzzle: Puzzle, heading: Heading) -> CompactKey:
    speller = speller_for(puzzle.rules)
    layout = lay_out(puzzle, speller.capital, speller.cells)
    phrase = " / ".join(_solved_phrase(secret, layout, speller) for secret in layout.secrets)
    return CompactKey(heading, printable(phrase), list(map(as_line, puzzle.answers or ())))


def as_line(text: str | None) -> str:
    return printable(one_line(text or ""))


def _sheet(puzzle: Puzzle, layout: GridLayout, heading: Heading, *, with_numbers: bool) -> SheetData:
    speller, labels = speller_for(puzzle.rules), sheet_labels(puzzle.rules.lang)

    def in_grid(cell: LayoutCell) -> LayoutCell:
        return replace(cell, letter=printable(cell.letter), number=cell.number if with_numbers else None)

    def in_bar(piece: BarCell | str) -> LayoutCell | str:
        if isinstance(piece, str):
            return piece
        cell = in_grid(layout.cell_at(piece.place))
        letter = speller.as_word(["", cell.letter]) if piece.ends_word else cell.letter
        return replace(cell, letter=letter, shaded=True, starts_word=False)

    rows = [
        SheetRow(row.indent, list(map(in_grid, row.cells)), as_line(row.clue), row.enumeration)
        for row in layout.rows
    ]
    return SheetData(
        heading=heading,
        author=as_line(puzzle.author),
        columns=layout.width,
        rows=rows,
        phrase=[list(map(in_bar, word)) for word in bar_words(layout, speller.capital)],
        labels={name: labels[name] for name in ("secret", "word_bank", "name", "date")},
    )


def _solved_phrase(secret: LayoutSecret, layout: GridLayout, speller: Speller) -> str:
    """Printed letters are capitals, like those in the cells."""
    words = [
        tuple(piece if isinstance(piece, int) else speller.capital(piece) for piece in word)
        for word in phrases.words_of(secret.phrase)
    ]
    return phrases.spelled(words, layout.letters_of(secret), speller)


def _notes(handout: Handout, options: SheetOptions) -> tuple[str, ...]:
    """Paragraphs: the maker's own words, and then the rules."""
    puzzle = handout.puzzle
    rules = []
    if options.how_to_play:
        rules.append("how_with_word_bank" if handout.word_bank else "how_with_clues")
    if options.how_to_play and puzzle.secret:
        rules.append(f"how_to_read_{puzzle.read}")
    if any(len(places) > 1 for places in puzzle.numbered.values()):
        rules.append("numbers")
    if puzzle.rules.distinct_numbers and len(puzzle.numbered) > 1:
        rules.append("different_numbers")
    explained = " ".join(sheet_labels(puzzle.rules.lang)[name] for name in rules)
    return tuple(filter(None, [as_line(puzzle.note), explained]))
